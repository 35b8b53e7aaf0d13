"""The pictures of Practice, drawn for the child whose turn it is, and turned if they sit opposite."""

from zinger import const
from zinger.core.practice_answers import ADD, COUNT, MORE, TAKE, UPPER, solution
from zinger.games.practice import friends
from zinger.games.practice.turning import turn
from zinger.table import WHOSE_TURN
from zinger.ui import look
from zinger.ui.dots import dots, frames
from zinger.ui.enlarge import doubled
from zinger.ui.layout import WIDTH, mix
from zinger.ui.look import GOLD, NIGHT, SEAT, TILE, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.practice import Learner
    from zinger.core.practice_answers import Question
    from zinger.core.setup import Entrant
    from zinger.ui.layout import Layout
    from zinger.ui.stage import Stage

THINGS, SIGN, TILES, _TRAIL, _SPARKS = range(5)  # the layers of the picture
ALL = 1000  # as `counted`: everything has been counted
INK = (NIGHT, WHITE)  # the colour of what is drawn on the yellow tile, and on the blue one
_FRAME_COLOURS = (mix(TILE[0], NIGHT, 11), mix(TILE[1], WHITE, 11))
_MINUS = "\u2212"
_TILE_Y = const(163)
_TRAIL_Y = const(226)
_ROUND_THE_STAR = ((-9, -5), (9, -5), (-10, 0), (10, 0), (-8, 6), (8, 6))


def numeral(draw: "Layout", number: "int | str", x: int, y: int, colour: int) -> None:
    """Draw a large number or sign. A 6 or a 9 is underlined, since half the table sees it upside down."""
    draw.text(str(number), x, y, colour, WIDTH, "digits")
    if number in (6, 9):
        draw.rect(x - 12, y + 23, 26, 3, colour)


def view_for(question: "Question") -> "type[PracticeView]":
    """The class that draws this question. Those of the upper rungs are loaded only when they are needed."""
    if question.difficulty < UPPER:
        return PracticeView
    from zinger.games.practice.pictures import find

    return find(question.kind)


class PracticeView:
    """Draws the questions of the lower rungs. Making one clears the screen to the child's colour."""

    def __init__(self, stage: "Stage", entrant: "Entrant", facing: bool) -> None:
        self.stage = stage
        self.entrant = entrant
        self.turned = facing and not look.SEAT_ROW[entrant.seat]
        self.colour = SEAT[entrant.seat]
        self.shade = mix(NIGHT, self.colour, 7)
        self.frame_colour = mix(self.colour, WHITE, 6)
        self.ground = mix(NIGHT, self.colour, 2)
        stage.clear(self.ground)
        stage.art.trim(0)  # the next question seldom has the same sprites

    def trail(self, results: "list[bool]", length: int) -> None:
        """Draw the child's animal on its way to the egg, with a star behind it for each right answer."""
        draw = self.stage.redraw(_TRAIL)
        draw.rect(0, _TRAIL_Y - 14, WIDTH, 28, self.colour)
        for step in range(length + 1):
            x = 16 + step * 288 // length
            if step == len(results):
                draw.sprite("medium", look.picture(self.entrant), x, _TRAIL_Y, NIGHT)
            elif step == length:
                draw.sprite("medium", "egg", x, _TRAIL_Y, WHITE)
            elif step < len(results) and results[step]:
                draw.sprite("small", "star", x, _TRAIL_Y, WHITE)
            else:
                draw.sprite("shape", "disc7", x, _TRAIL_Y, WHITE if step < len(results) else NIGHT)
        self._turn_if_needed(draw)

    @staticmethod
    def counting(question: "Question") -> "list[int]":
        """The numbers to say one by one after a mistake.

        Counting starts at 10 if a ten-frame is full, and at the first number for a sum above 5.
        """
        answer = solution(question)
        known = min(question.choices) if question.kind == MORE else answer
        start = question.first if question.kind == ADD and answer > 5 else 10 if known >= 10 < answer else 1
        return list(range(min(start, answer), answer + 1))

    def things(self, question: "Question", thing: str, whole: bool = True, counted: int = ALL) -> None:
        """Draw the things to count, each as the sprite `thing`. Those after the first `counted` are dim.

        If it is not `whole`, only the first number's things show, before any are added or taken away.
        """
        kind, first, second = question[:3]
        total = first + second if kind == ADD else first
        large = total <= (10 if kind == COUNT else 5)
        sheet = "large" if large else "medium"
        draw = self.stage.redraw(THINGS)
        y = 58 if kind == COUNT else 84
        cells = frames(
            draw, total, 160, y, 52 if large else 28 if kind != COUNT else 30, self.frame_colour, True
        )
        for index, (x, y) in enumerate(cells if whole else cells[:first]):
            gone = whole and index >= solution(question)
            colour = self.shade if gone or index >= counted else WHITE if index < first else self.colour
            draw.sprite(sheet, thing, x, y, colour)
            if gone:
                draw.sprite("medium" if large else "small", "cross", x, y, self.colour)
        self._turn_if_needed(draw)

    def sum(self, question: "Question", over_things: bool, whole: bool = True, solved: bool = False) -> None:
        """Draw the sum. Each number has the colour of the things that it stands for."""
        parts = (question.first, _MINUS if question.kind == TAKE else "+", question.second, "=", "?")
        self._draw_row(question, parts, 28 if over_things else 58, whole, solved)

    def _draw_row(
        self, question: "Question", parts: "tuple[int | str, ...]", y: int, whole: bool, solved: bool
    ) -> None:
        """Draw five numbers and signs in a row. The "?" is given room for either answer."""
        draw = self.stage.redraw(SIGN)
        widths = [32 * len(str(max(question.choices) if part == "?" else part)) + 11 for part in parts]
        x = (WIDTH - sum(widths)) // 2
        for index, part in enumerate(parts):
            if whole or not index:
                colour = self.colour if 0 < index < 3 else WHITE
                shown = solution(question) if solved and part == "?" else part
                numeral(draw, shown, x + widths[index] // 2, y, colour)
            x += widths[index]
        self._turn_if_needed(draw)

    def crown(self, question: "Question", solved: bool) -> None:
        """Ask which is more by crowning the tallest of three towers. If `solved`, crown the right tile."""
        draw = self.stage.redraw(SIGN)
        if solved:
            draw.sprite(
                "large", "crown", self.tile_centre(question, question.second > question.first)[0], 44, GOLD
            )
        else:
            for tower in range(3):
                for block in range(tower + 1):
                    colour = WHITE if tower == 2 else self.colour
                    draw.sprite("shape", "12x12", 124 + tower * 18, 64 - block * 13, colour)
            numeral(draw, "?", 196, 46, WHITE)
            draw.sprite("medium", "crown", 160, 19, GOLD)
        self._turn_if_needed(draw)

    def tiles(self, question: "Question", dotted: bool, only: int = -1, counted: int = ALL) -> None:
        """Draw both answers, or `only` one button's. Dots after the first `counted` are small."""
        draw = self.stage.redraw(TILES)
        size = 12 if max(question.choices) <= 5 else 7  # the same on both, or fewer could look like more
        for button, number in enumerate(question.choices):
            ink = INK[button]
            x, y = self.tile_centre(question, button)
            if only == 1 - button:
                continue
            if question.kind != MORE:
                draw.sprite("shape", ("disc94", "88x88")[button], x, y, TILE[button])
                draw.touch(WHOSE_TURN + button)
                numeral(draw, number, x, y - 18 * dotted, ink)
                if dotted:
                    dots(draw, number, x, y + (16 if size == 12 else 22), size, ink, _FRAME_COLOURS[button])
                continue
            draw.sprite("shape", ("disc142", "138x138")[button], x, y, TILE[button])
            draw.touch(WHOSE_TURN + button)
            if dotted:
                self._draw_amount(draw, number, x, y, button, counted)
            else:
                numeral(draw, number, x, y, ink)
        self._turn_if_needed(draw)

    def _draw_amount(self, draw: "Layout", number: int, x: int, y: int, button: int, counted: int) -> None:
        """Draw one of the two numbers to compare, as dots on its tile."""
        for index, cell in enumerate(frames(draw, number, x, y, 21, _FRAME_COLOURS[button])):
            draw.sprite("shape", "disc18" if index < counted else "disc7", cell[0], cell[1], INK[button])

    def count(self, question: "Question", number: int) -> None:
        """Draw the number that counting has reached: above a comparison, or where the answers were."""
        more = question.kind == MORE
        draw = self.stage.redraw(SIGN if more else TILES)
        if number >= 0:
            numeral(draw, number, 160, 32 if more else _TILE_Y, WHITE)
        self._turn_if_needed(draw)

    def praise(self, question: "Question", button: int, frame: int, knew: "list[Entrant]") -> None:
        """Put a tick on the right tile. From frame 1 on, draw a bursting star where the wrong tile was.

        The animals of the waiting children who `knew` the answer too stand round the star.
        """
        draw = self.stage.redraw(_SPARKS)
        x, y = self.tile_centre(question, button)
        reach = 52 if question.kind == MORE else 40
        x += reach if button else -reach
        draw.sprite("shape", "disc32", x, y - reach + 8, WHITE)
        draw.sprite("small", "check", x, y - reach + 8, NIGHT)
        if frame:
            x, y = self.tile_centre(question, 1 - button)
            draw.sprite("large", "star", x, y, GOLD)
            for entrant, (across, down) in zip(knew, _ROUND_THE_STAR):
                draw.sprite("medium", look.picture(entrant), x + across * 5, y + down * 5, SEAT[entrant.seat])
            for across, down in _ROUND_THE_STAR[len(knew) :]:
                sheet = "small" if frame % 2 else "tiny"
                draw.sprite(sheet, "star", x + across * (2 + frame), y + down * (3 + frame), WHITE)
        self._turn_if_needed(draw)

    def egg(self, cracks: int) -> None:
        """Draw the egg, and a hand that asks for a press to crack it."""
        draw = self.stage.redraw(THINGS)
        draw.sprite("shape", "disc142", 160, 104, self.colour)
        doubled(draw, "large", "hatching" if cracks > 1 else "egg", 160 + (0, -8, 6)[cracks], 102, WHITE)
        draw.sprite("large", look.picture(self.entrant), 46, 104, self.colour)
        draw.sprite("large", "hand", 274, 92, WHITE)
        look.key(draw, "yellow", 262, 130)
        look.key(draw, "blue", 286, 130)
        draw.touch(WHOSE_TURN, len(draw.items))
        self._turn_and_forget(draw)

    def hatched(self, learner: "Learner") -> None:
        """Draw the new friend beside the child's album."""
        profile, newest = self.entrant.profile, learner.friends - 1
        draw = self.stage.redraw(THINGS)
        draw.sprite("shape", "disc116", 61, 114, friends.colour(newest))
        doubled(draw, "large", friends.friend(profile, newest), 61, 115, NIGHT)
        draw.sprite("large", "sparkle", 63, 29, GOLD)
        friends.album(draw, profile, learner)
        self._turn_and_forget(draw)

    def tile_centre(self, question: "Question", button: int) -> "tuple[int, int]":
        """The centre of a button's tile."""
        return (76 + 170 * button, 138) if question.kind == MORE else (98 + 124 * button, _TILE_Y)

    def _turn_if_needed(self, draw: "Layout") -> None:
        if self.turned:
            turn(draw)

    def _turn_and_forget(self, draw: "Layout") -> None:
        """Turn the picture if needed, and keep none of its sprites: a full album takes 12 KB each way up."""
        self.stage.art.trim(0)
        self._turn_if_needed(draw)
