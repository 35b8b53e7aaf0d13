"""Practice for a child who has one switch, or who needs to hear the answers."""

from zinger import const
from zinger.core.practice_answers import MORE
from zinger.games.choices import Offer
from zinger.games.practice.scene import HATCHING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.games.practice.scene import PracticeScene


class PracticeOffer(Offer):
    scene: "PracticeScene"

    def players(self) -> "Sequence[int]":
        return self.scene.awaited()

    def press(self, player: int, stamp: int) -> None:
        if self.scene.phase == HATCHING:  # either button cracks an egg
            self.scene.seat_press(player, 0, stamp)
        else:
            super().press(player, stamp)

    def number(self, choice: int) -> int:
        return self.scene.game.question.choices[choice]

    def box(self, choice: int) -> "tuple[int, int, int]":
        question = self.scene.game.question
        x, y = self.scene.view.tile_centre(question, choice)
        return x, y, 74 if question.kind == MORE else 50
