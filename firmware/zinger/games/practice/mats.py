"""Practice on a touch screen: whose turn it is, and the answer that each of their buttons gives."""

from zinger import const
from zinger.games.mats import Mat, Mats
from zinger.table import BLUE, YELLOW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.games.practice.scene import PracticeScene


class PracticeMats(Mats):
    scene: "PracticeScene"

    def awaited(self, player: int) -> "Sequence[int]":
        return (YELLOW, BLUE) if self.scene.ready and player == self.scene.player else ()

    def mat(self, player: int) -> Mat:
        mat = super().mat(player)
        if player in self.scene.absences.away:
            mat.state = "zzz"
        elif player != self.scene.player:
            mat.state = "hourglass"
        elif self.scene.ready:
            mat.labels = self.scene.game.question.choices
        return mat
