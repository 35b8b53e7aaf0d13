"""What comes next: the child's animal hops along a number line, which has a mark for every number."""

from zinger import const
from zinger.games.practice.view import ALL, SIGN, THINGS, PracticeView, numeral
from zinger.ui import look
from zinger.ui.look import WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.practice_answers import Question

_LEFT = const(40)
_HOP = const(80)
_LINE_Y = const(50)


class HopsView(PracticeView):
    @staticmethod
    def counting(question: "Question") -> "list[int]":
        return [question.first + hops * question.second for hops in range(-2, 2)]

    def things(self, question: "Question", thing: str, whole: bool = True, counted: int = ALL) -> None:
        """The animal stands on the number that is `counted`, or else on the last that is known."""
        draw = self.stage.redraw(THINGS)
        numbers, step = self.counting(question), question.second
        draw.rect(_LEFT, _LINE_Y - 1, 3 * _HOP, 2, self.frame_colour)
        for mark in range(3 * step + 1):
            x = _LEFT + mark * _HOP // step
            if mark % step:
                draw.rect(x - 1, _LINE_Y - 5, 2, 10, self.frame_colour)
            else:
                draw.sprite("shape", "disc12", x, _LINE_Y, WHITE)
        at = 2 if counted == ALL else numbers.index(max(counted, numbers[0]))
        for hop in range(3):
            for across, up in ((20, 15), (30, 20), (40, 22), (50, 20), (60, 15)):
                colour = self.colour if hop < at else self.shade
                draw.sprite("shape", "disc7", _LEFT + hop * _HOP + across, _LINE_Y - up, colour)
        draw.sprite("medium", look.picture(self.entrant), _LEFT + at * _HOP, _LINE_Y - 23, WHITE)
        self._turn_if_needed(draw)

    def sum(self, question: "Question", over_things: bool, whole: bool = True, solved: bool = False) -> None:
        draw = self.stage.redraw(SIGN)
        for index, number in enumerate(self.counting(question)):
            shown = number if index < 3 or solved else "?"
            numeral(draw, shown, _LEFT + index * _HOP, 84, self.colour if index % 2 else WHITE)
        self._turn_if_needed(draw)


VIEW = HopsView
