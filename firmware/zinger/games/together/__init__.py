"""Together: Zingo's cards and tiles, with the whole table against a tortoise."""

from zinger import const
from zinger.games import DeviceGame

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.games import ChildValue, Codec
    from zinger.games.mats import Mats
    from zinger.games.scene import GameScene, Start
    from zinger.games.seating import Choices, Seating
    from zinger.ui.entries import Entry
    from zinger.ui.scene import Ui


class TogetherOnDevice(DeviceGame):
    name = "together"
    icon = "tortoise"
    is_contest = False
    has_hands = True
    options = ("dots",)
    learns = ("friends",)

    def scene(self, ui: "Ui", start: "Start") -> "GameScene":
        from zinger.games.together.scene import TogetherScene

        return TogetherScene(ui, start)

    def rules_menu(self) -> "Sequence[Entry]":
        from zinger.games.zingo.menu import DECK, DOTS

        return DECK, DOTS

    def seating(self, choices: "Choices", child_value: "ChildValue") -> "Seating":
        from zinger.games.together.seating import TogetherSeating

        return TogetherSeating(self, choices, child_value)

    def mats(self, scene: "Any", first_game: bool) -> "Mats":
        from zinger.games.together.mats import TogetherMats

        return TogetherMats(scene, first_game)

    def codec(self) -> "Codec":
        from zinger.games.together import codec

        return codec


GAME = TogetherOnDevice()
