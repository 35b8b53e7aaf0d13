"""What a person at the table would see and hear."""

from tests.logs.family import games_in
from zinger.table import SEATS


def logged(table):
    return games_in(table.board.files.root)


def outputs(table):
    board = table.board
    return table.console.stage.items(), list(board.leds.colours), board.piezo.hertz, board.screen.backlight


def record(table, what=outputs):
    """A list that gains (microseconds, value) whenever `what` changes."""
    changes = []

    def watch():
        if not changes or changes[-1][1] != what(table):
            changes.append((table.clock.elapsed_us, what(table)))

    table.watcher = watch
    return changes


def shows(table, sheet, name, colour=None):
    mask = table.console.stage.art.sprite(sheet, name)
    return any(item[5] == mask and colour in (None, item[4]) for item in table.console.stage.items())


def verdicts(table):
    seats = [entrant.seat for entrant in table.scene.setup.entrants]
    return [(seats[call.player], call.verdict) for call in table.scene.game.calls]


def deal_until(table, wanted):
    for _ in range(200):
        if found := wanted():
            table.look()
            return found
        table.next_deal()
    raise AssertionError("no such deal came")


def contested(table, first, second):
    """Deals until both seats need the one tile of a number, and returns their buttons for it."""

    def both():
        tiles = table.scene.game.tiles
        shared = {button % 2 for button in table.needed(first)} & {
            button % 2 for button in table.needed(second)
        }
        return tiles[0] != tiles[1] and shared and (first * 2 + min(shared), second * 2 + min(shared))

    return deal_until(table, both)


def wrong_button(table, seat):
    """Deals until this seat has a button that would be a wrong call."""
    return deal_until(table, lambda: sorted({seat * 2, seat * 2 + 1} - set(table.needed(seat))))[0]


EVERYONE = tuple(range(SEATS))
