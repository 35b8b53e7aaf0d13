"""3 + ? = 10: three things, and an empty place for each of the rest."""

from zinger import const
from zinger.core.practice_answers import solution
from zinger.games.practice.view import ALL, THINGS, PracticeView
from zinger.ui.dots import frames
from zinger.ui.look import WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.practice_answers import Question


class MissingView(PracticeView):
    @staticmethod
    def counting(question: "Question") -> "list[int]":
        return list(range(1, solution(question) + 1))

    def things(self, question: "Question", thing: str, whole: bool = True, counted: int = ALL) -> None:
        """The places fill as they are `counted`."""
        draw = self.stage.redraw(THINGS)
        filled = question.first + (0 if counted == ALL else max(counted, 0))
        for index, (x, y) in enumerate(frames(draw, question.second, 160, 84, 28, self.frame_colour, True)):
            if index < filled:
                draw.sprite("medium", thing, x, y, WHITE if index < question.first else self.colour)
            else:
                draw.sprite("shape", "disc22", x, y, self.colour)
                draw.sprite("shape", "disc18", x, y, self.ground)
        self._turn_if_needed(draw)

    def sum(self, question: "Question", over_things: bool, whole: bool = True, solved: bool = False) -> None:
        self._draw_row(question, (question.first, "+", "?", "=", question.second), 28, whole, solved)


VIEW = MissingView
