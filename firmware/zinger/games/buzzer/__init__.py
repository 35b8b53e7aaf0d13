"""Buzzer: a lock-out buzzer, for real tiles or a family's own questions."""

from zinger import const
from zinger.games import DeviceGame, GameSettings

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.games.scene import GameScene, Start
    from zinger.ui.entries import Entry
    from zinger.ui.scene import Ui

POINTS = (3, 5, 9, 15)  # to win; nine fill a Zingo card


class BuzzerOnDevice(DeviceGame):
    name = "buzzer"
    icon = "bulb"
    needs_deal = True
    options = ("points",)
    pace = "buzz_ms"
    learns = (pace,)

    def scene(self, ui: "Ui", start: "Start") -> "GameScene":
        from zinger.games.buzzer.scene import BuzzerScene

        return BuzzerScene(ui, start)

    def settings(self) -> GameSettings:
        return GameSettings({"points": (9, POINTS)}, child={"buzz_ms": (0, range(30_001))})

    def rules_menu(self) -> "list[Entry]":
        from zinger.ui.entries import Choice, Setting

        return [Setting("points", *[Choice(points, "flag", str(points)) for points in POINTS])]


GAME = BuzzerOnDevice()
