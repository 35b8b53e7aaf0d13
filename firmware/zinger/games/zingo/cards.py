"""Pictures of the printed cards, for joining, the menu, a pause and new cards. A race does not load them."""

from zinger import const
from zinger.table import CARD_MARKS, DEAL, SEAT_EMBLEMS, SEATS
from zinger.ui import look
from zinger.ui.look import GOLD, NIGHT, PANEL, SEAT, SIDE, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.deck import Deck
    from zinger.core.setup import Setup
    from zinger.ui.layout import Layout
    from zinger.ui.stage import Stage


def card(draw: "Layout", deck: "Deck | None", face: int, x: int, y: int) -> None:
    """Draw what is printed at a card's top: its mark, its number, and its side's colour and sign."""
    draw.sprite("shape", "44x58", x, y, WHITE)
    draw.sprite("shape", "40x54", x, y, SIDE[face % 2])
    draw.sprite("medium", CARD_MARKS[face // 2], x, y - 10, WHITE)
    draw.text(str(face // 2 + 1), x - 9, y + 15, WHITE)
    _side(draw, deck, face, x + 8, y + 15)


def hand(draw: "Layout", deck: "Deck | None", faces: "tuple[int, ...]", x: int, y: int) -> None:
    """Draw one to three cards, in 46 x 62 pixels."""
    if len(faces) == 1:
        card(draw, deck, faces[0], x, y)
        return
    for index, face in enumerate(faces):
        row = y - 20 + index * 21
        draw.sprite("shape", "46x21", x, row, SIDE[face % 2])
        draw.sprite("small", CARD_MARKS[face // 2], x - 10, row, WHITE)
        _side(draw, deck, face, x + 12, row)


def _side(draw: "Layout", deck: "Deck | None", face: int, x: int, y: int) -> None:
    if face % 2 and deck and max(min(parts) for parts in deck.spaces(face)) < 0:
        draw.rect(x - 5, y - 1, 11, 3, WHITE)
    else:
        draw.sprite("tiny", "plus" if face % 2 else "apple", x, y, WHITE)


def whole_card(draw: "Layout", setup: "Setup", player: int, which: int, covered: int) -> None:
    """Draw a whole card with its covered spaces, so that people can check their counters."""
    from zinger.games.zingo import signs  # at the top, imports would nest deeper than a Pico's stack allows

    entrant = setup.entrants[player]
    face = entrant.faces[which]
    card(draw, setup.deck, face, 52, 156)
    for space, parts in enumerate(setup.deck.spaces(face) if setup.deck else ()):
        x, y = 140 + space % 3 * 70, 62 + space // 3 * 50
        done = covered >> space & 1
        draw.sprite("shape", "66x46", x, y, SEAT[entrant.seat] if done else PANEL)
        signs.space(draw, parts, x, y, NIGHT if done else WHITE, 66)


def passed_round(stage: "Stage", setup: "Setup") -> None:
    """Show which card each player is to take, now that they have been passed round."""
    for entrant in setup.entrants:
        seat = entrant.seat
        x, y = look.SEAT_X[seat], 50 + 140 * look.SEAT_ROW[seat]
        draw = stage.redraw(seat)
        draw.sprite("shape", "102x96", x, y, SEAT[seat])
        draw.sprite("large", look.picture(entrant), x - 24, y - 12, NIGHT)
        draw.sprite("small", SEAT_EMBLEMS[seat], x - 24, y + 26, NIGHT)
        hand(draw, setup.deck, entrant.faces, x + 25, y)
    draw = stage.redraw(SEATS)
    draw.sprite("small", "cards", 16, 120, GOLD)
    draw.text_from(stage.words("zingo.new_cards"), 32, 120, GOLD, 150)
    draw.sprite("shape", "130x40", 252, 120, WHITE)
    draw.touch(DEAL)
    draw.sprite("small", "deal", 201, 120, NIGHT)
    draw.text(stage.words("join.press_deal"), 264, 120, NIGHT, 104)
