"""The join screen's pictures: a panel for each seat, and between them the game and what to do next."""

from zinger import const
from zinger.table import BLUE, DEAL, MENU, SEAT_EMBLEMS, SEATS, YELLOW
from zinger.ui import look
from zinger.ui.look import GOLD, NIGHT, PALE, PANEL, SEAT, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.setup import Entrant
    from zinger.games.seating import Seating
    from zinger.ui.layout import Layout
    from zinger.ui.stage import Stage

_ROW_Y = (50, 190)
_BANNER, _PROMPT = SEATS, SEATS + 1


def banner(stage: "Stage", seating: "Seating") -> None:
    """Draw the game's name, on a plate with the button that changes it."""
    draw = stage.redraw(_BANNER)
    draw.sprite("shape", "180x40", 93, 120, PANEL)
    draw.touch(MENU)
    draw.sprite("small", "menu", 17, 113, WHITE)
    draw.sprite("tiny", "round", 17, 131, WHITE)
    draw.sprite("word", stage.words("title." + seating.game.name), 87, 121, GOLD)
    seating.draw_sign(draw, 162, 120, WHITE)


def prompt(stage: "Stage", anyone: bool) -> None:
    draw = stage.redraw(_PROMPT)
    if anyone:
        draw.sprite("shape", "130x40", 252, 120, WHITE)
        draw.touch(DEAL)
        draw.sprite("small", "deal", 201, 120, NIGHT)
        draw.text(stage.words("join.press_deal"), 264, 120, NIGHT, 104)
    else:
        look.key(draw, "yellow", 240, 110)
        look.key(draw, "blue", 264, 110)
        draw.text(stage.words("join.press_to_join"), 252, 130, PALE, 130)


def remark(stage: "Stage", icon: str, key: str) -> None:
    draw = stage.redraw(_PROMPT)
    draw.sprite("shape", "130x40", 252, 120, PANEL)
    if icon == "menu":
        draw.touch(MENU)
    draw.sprite("small", icon, 201, 120, GOLD)
    draw.text(stage.words(key), 264, 120, GOLD, 102)


def empty_seat(draw: "Layout", seat: int, expected: "Entrant | None") -> None:
    """Draw an empty seat, with the child of the group who is `expected` there, if there is one."""
    x, y = look.SEAT_X[seat], _ROW_Y[look.SEAT_ROW[seat]]
    draw.sprite("shape", "102x96", x, y, look.SEAT_DIM[seat])
    draw.touch(seat * 2 + YELLOW)
    if expected:
        draw.sprite("large", look.picture(expected), x - 14, y - 18, SEAT[seat])
        draw.sprite("small", SEAT_EMBLEMS[seat], x + 33, y - 31, SEAT[seat])
        draw.sprite("medium", "hand", x + 31, y + 6, WHITE)
        draw.text(look.title(draw, expected), x, y + 36, WHITE, 100)
    else:
        draw.sprite("large", SEAT_EMBLEMS[seat], x, y - 4, SEAT[seat])
        draw.sprite("medium", "hand", x + 31, y + 28, WHITE)


def player(draw: "Layout", seating: "Seating", entrant: "Entrant", wins: int, settled: bool) -> None:
    seat = entrant.seat
    x, y = look.SEAT_X[seat], _ROW_Y[look.SEAT_ROW[seat]]
    draw.sprite("shape", "102x96", x, y, SEAT[seat])
    draw.touch(seat * 2 + BLUE)
    face_x = x - 24 if seating.game.has_hands else x
    draw.sprite("large", look.picture(entrant), face_x, y - 20, NIGHT)
    before = len(draw.items)
    seating.draw_hand(draw, entrant, x + 25, y - 14)
    if len(draw.items) > before:
        draw.touch(seat * 2 + YELLOW, len(draw.items) - before)
    if not entrant.computer:  # which button changes what
        if settled:
            draw.sprite("tiny", "lock", face_x - 16, y + 14, NIGHT)
        else:
            draw.sprite("shape", "16x16", face_x - 16, y + 14, NIGHT)
            draw.sprite("shape", "12x12", face_x - 16, y + 14, look.TILE[1])
        if seating.game.has_hands:
            draw.sprite("shape", "disc18", x + 1, y + 14, NIGHT)
            draw.sprite("shape", "disc12", x + 1, y + 14, look.TILE[0])
    draw.sprite("small", SEAT_EMBLEMS[seat], face_x + 4, y + 14, NIGHT)
    if entrant.delay_ms:
        draw.sprite("tiny", "hourglass", x + 20, y + 23, NIGHT)
    if wins:
        draw.sprite("shape", "disc22", x + 39, y + 18, NIGHT)
        draw.text(str(min(wins, 99)), x + 39, y + 18, GOLD)
    if entrant.easy:
        draw.sprite("tiny", "feather", x - 41, y + 37, NIGHT)
    draw.text(look.title(draw, entrant), x + 7 * entrant.easy, y + 37, NIGHT, 100 - 14 * entrant.easy)
