"""Equal groups: plates, each with as many dots as the others, laid out as on a die."""

from zinger import const
from zinger.games.practice.view import ALL, THINGS, PracticeView
from zinger.ui.look import NIGHT, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.practice_answers import Question

_PIPS = ((-1, -1), (1, 1), (-1, 1), (1, -1))


class GroupsView(PracticeView):
    @staticmethod
    def counting(question: "Question") -> "list[int]":
        return [(group + 1) * question.second for group in range(question.first)]

    def things(self, question: "Question", thing: str, whole: bool = True, counted: int = ALL) -> None:
        draw = self.stage.redraw(THINGS)
        each = question.second
        for group, total in enumerate(self.counting(question)):
            x = 160 + (2 * group + 1 - question.first) * 31
            lit = total <= counted
            draw.sprite("shape", "54x54", x, 84, WHITE if lit else self.shade)
            draw.sprite("shape", "48x48", x, 84, NIGHT)
            for across, down in _PIPS[: each - each % 2] + ((0, 0),) * (each % 2):
                colour = self.colour if lit else self.shade
                draw.sprite("shape", "disc12", x + 13 * across, 84 + 13 * down, colour)
        self._turn_if_needed(draw)

    def sum(self, question: "Question", over_things: bool, whole: bool = True, solved: bool = False) -> None:
        self._draw_row(question, (question.first, "\u00d7", question.second, "=", "?"), 28, whole, solved)


VIEW = GroupsView
