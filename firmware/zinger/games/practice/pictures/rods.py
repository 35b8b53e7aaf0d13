"""Numbers to 100 as rods of ten and loose cubes: to name, to compare, to add and to take away.

The rods lie in rows, and the cubes after them. So ten cubes line up as a rod, and a carry can be seen.
"""

from zinger import const
from zinger.core.practice_answers import ADD, MORE, TAKE, TENS, solution
from zinger.games.practice.view import ALL, INK, THINGS, PracticeView
from zinger.ui.layout import mix
from zinger.ui.look import TILE, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.practice_answers import Question
    from zinger.ui.layout import Layout

    Piece = tuple[int, int, int]  # its place in the rows, its size (1 or 10) and its colour


def _draw_pieces(draw: "Layout", left: int, top: int, pitch: int, pieces: "list[Piece]", ground: int) -> None:
    """Draw rows of ten from this corner. Nine lines nick the tops of all the rods, to save on rectangles."""
    side = pitch - 3
    rods = [(top + place // 10 * pitch, colour) for place, size, colour in pieces if size == 10]
    for y, colour in rods:
        draw.rect(left, y, 9 * pitch + side, 3, colour)
    for part in range(1, 10) if rods else ():
        draw.rect(left + part * pitch - 2, top, 1, rods[-1][0] - top + 3, ground)
    for place, size, colour in pieces:
        x, y = left + place % 10 * pitch, top + place // 10 * pitch
        nicked = 3 if size == 10 else 0
        draw.rect(x, y + nicked, (size - 1) * pitch + side, side - nicked, colour)


def _places(total: int, rods: int, broken: int = -1) -> "list[tuple[int, int]]":
    """The place and size of each piece. The rod in row `broken` lies as ten cubes."""
    return [
        (place, 10 if place < 10 * rods and place // 10 != broken else 1)
        for place in range(total)
        if place % 10 == 0 or place >= 10 * rods or place // 10 == broken
    ]


class RodsView(PracticeView):
    @staticmethod
    def counting(question: "Question") -> "list[int]":
        """Ten at a time, and then the ones, with a stop at any ten that they cross."""
        kind, first, second = question[:3]
        answer = solution(question)
        if kind in (TENS, MORE):
            return list(range(10, answer, 10)) + [answer]
        sign = 1 if kind == ADD else -1
        numbers = [first + sign * tens for tens in range(0, second + 1, 10)]
        low, high = sorted((numbers[-1], answer))
        crossed = [ten for ten in (high - high % 10,) if low < ten < high]
        return numbers + crossed + [answer] * (low < high)

    def things(self, question: "Question", thing: str, whole: bool = True, counted: int = ALL) -> None:
        kind, first, second = question[:3]
        draw = self.stage.redraw(THINGS)
        total = first if kind == TAKE else first + second
        rods = first // 10 + (0 if kind == TAKE else second // 10)
        # Taking away breaks up the last rod that stays, if there are too few cubes.
        broken = rods - second // 10 - 1 if kind == TAKE and second % 10 > first % 10 and whole else -1
        pitch, top = (15, 22) if kind == TENS else (12, 55)
        across = 10 * pitch + 8  # from the first five rows to the rest
        left = 162 - 5 * pitch - (across // 2 if total > 50 else 0)
        places = _places(total, rods, broken)
        for start in range(0, total, 50):
            pieces = [
                (place - start, size, self._piece_colour(question, place, whole, counted))
                for place, size in places
                if start <= place < start + 50
            ]
            _draw_pieces(draw, left, top, pitch, pieces, self.ground)
            for place, size, colour in pieces if kind == TAKE else ():
                if colour != WHITE:  # struck out
                    x, y = left + place % 10 * pitch, top + place // 10 * pitch
                    draw.rect(x - 1, y + 3, size * pitch - 1, 3, self.colour)
            left += across
        self._turn_if_needed(draw)

    def _piece_colour(self, question: "Question", place: int, whole: bool, counted: int) -> int:
        """Of the rod that starts at this place in the rows, or of the cube there."""
        kind, first, second = question[:3]
        if kind == TENS:
            return self.shade if place >= counted else WHITE if place < first else self.colour
        # `order` is the count at which a piece joins or leaves: the second number's rods go first.
        ones, tens = first % 10, second - second % 10
        cubes_at = first - ones + (tens if kind == ADD else 0)
        if kind == TAKE:
            order = place - tens if place >= cubes_at else place + ones if place >= cubes_at - tens else place
            left = solution(question) if counted == ALL else counted if counted >= 0 else first
            return self.shade if whole and order >= left else WHITE
        if place < first - ones or cubes_at <= place < cubes_at + ones:
            return WHITE
        order = place + ones if place < cubes_at else place
        return self.ground if not whole else self.colour if order < counted else self.shade

    def sum(self, question: "Question", over_things: bool, whole: bool = True, solved: bool = False) -> None:
        if question.kind != TENS:
            super().sum(question, over_things, whole, solved)

    def _draw_amount(self, draw: "Layout", number: int, x: int, y: int, button: int, counted: int) -> None:
        draw.number(number, x, y - 50, INK[button])
        dim = mix(TILE[button], INK[button], 5)
        pieces = [
            (at, size, INK[button] if at < counted else dim) for at, size in _places(number, number // 10)
        ]
        _draw_pieces(draw, x - 43, y - 34, 9, pieces, TILE[button])


VIEW = RodsView
