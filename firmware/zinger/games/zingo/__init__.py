"""Zingo! 1-2-3 on the device."""

from zinger import const
from zinger.games import DeviceGame

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.games import ChildValue, Codec, GameSettings
    from zinger.games.mats import Mats
    from zinger.games.scene import GameScene, Start
    from zinger.games.seating import Choices, Seating
    from zinger.ui.entries import Entry
    from zinger.ui.scene import Ui


class ZingoOnDevice(DeviceGame):
    name = "zingo"
    icon = "card"
    has_hands = True
    options = ("dots", "hints", "dealer", "pace_s", "move_on", "pass_cards")
    pace = "think_ms"
    learns = ("think_ms", "tricky", "right_once")

    def scene(self, ui: "Ui", start: "Start") -> "GameScene":
        from zinger.games.zingo.scene import ZingoScene

        return ZingoScene(ui, start)

    def settings(self) -> "GameSettings":
        from zinger.games.zingo.settings import SETTINGS

        return SETTINGS

    def rules_menu(self) -> "Sequence[Entry]":
        from zinger.games.zingo.menu import RULES

        return RULES

    def seating(self, choices: "Choices", child_value: "ChildValue") -> "Seating":
        from zinger.games.zingo.seating import ZingoSeating

        return ZingoSeating(self, choices, child_value)

    def mats(self, scene: "Any", first_game: bool) -> "Mats":
        from zinger.games.zingo.mats import ZingoMats

        return ZingoMats(scene, first_game)

    def codec(self) -> "Codec":
        from zinger.games.zingo import codec

        return codec


GAME = ZingoOnDevice()
