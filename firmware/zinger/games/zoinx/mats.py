"""Zoinx on a touch screen: each button says what it does now."""

from zinger import const
from zinger.games.mats import Mat, Mats
from zinger.games.zoinx.offer import ROLL, STOP
from zinger.games.zoinx.scene import BETTING
from zinger.table import BLUE, YELLOW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.games.zoinx.scene import ZoinxScene


class ZoinxMats(Mats):
    scene: "ZoinxScene"

    def awaited(self, player: int) -> "Sequence[int]":
        scene = self.scene
        if player not in scene.awaited():
            return ()
        return (YELLOW, BLUE) if scene.phase == BETTING or scene.game.may_stop else (YELLOW,)

    def mat(self, player: int) -> Mat:
        scene = self.scene
        mat = super().mat(player)
        icons = ("plus", "lock") if scene.phase == BETTING else ("dice", "check")
        mat.labels = [icons[button] for button in self.awaited(player)]
        if player in scene.absences.away:
            mat.state = "zzz"
        elif scene.game.zoinxed and player == scene.game.roller:
            mat.state = "bolt" if scene.dice_at_rest else ""
        return mat

    def describe_choice(self, choice: int) -> "tuple[str | int, int]":
        return {ROLL: ("dice", YELLOW), STOP: ("check", BLUE)}.get(choice, (choice, YELLOW))
