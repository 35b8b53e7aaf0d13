"""Plays a game that has no module here: Deal, then each seat's two buttons, until the log shows its end."""

from collections.abc import Sequence

from emulator.chip import Chip
from emulator.play import await_calm, logged_game
from zinger import table

CALM_MS = 1300
MOST_ROUNDS = 200


def play(chip: Chip) -> Sequence[int]:
    for _ in range(MOST_ROUNDS):
        await_calm(chip, CALM_MS)
        logged = logged_game(chip)
        if logged.state == "finished":
            return logged.winners
        chip.tap(table.DEAL)
        chip.settle()
        for entrant in logged.setup.entrants:
            chip.tap(2 * entrant.seat + table.YELLOW)
            chip.tap(2 * entrant.seat + table.BLUE)
    raise RuntimeError("pressing every button in turn does not end this game: give it a module here")
