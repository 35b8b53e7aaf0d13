"""People who play Together, take what they need, and play again until they win."""

from collections.abc import Sequence

from emulator.chip import Chip
from emulator.play import CELEBRATION_MS, await_calm, logged_game
from zinger import table
from zinger.games.together.rules import TogetherMatch
from zinger.games.zingo.tiles import TILE_X, TILE_Y
from zinger.ui.look import TILE

_CALL_MS = 300


def play(chip: Chip) -> Sequence[int]:
    def await_tiles(shown: bool) -> None:
        def is_so() -> bool:
            return bool(chip.panel.pixels()[TILE_Y + 50, TILE_X[1] + 60] == TILE[1]) == shown

        chip.run_until(is_so, ms=40_000, step=100)

    while True:
        await_tiles(True)
        match = TogetherMatch(logged_game(chip).setup)
        deals = []
        while not match.finished:
            await_tiles(True)
            match.deal()
            for player, entrant in enumerate(match.setup.entrants):
                for tile in match.usable(player):
                    chip.run(_CALL_MS)
                    chip.tap(2 * entrant.seat + tile)
                    match.press(player, tile)
            await_tiles(False)
            deals.append(match.end_deal())
        await_calm(chip, CELEBRATION_MS)
        if logged_game(chip).plays != deals:
            raise RuntimeError("the chip did not judge the calls as the rules do")
        if match.winners:
            return match.winners
        chip.tap(table.DEAL)
