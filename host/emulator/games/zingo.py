"""People who play Zingo. They keep their own account of it, from the logged setup and their presses."""

from collections.abc import Sequence

from emulator.chip import Chip
from emulator.play import await_calm, logged_game
from zinger import table
from zinger.core.deals import DealRecord
from zinger.core.stacks import ZingoMatch
from zinger.core.zingo import Call
from zinger.games.zingo.tiles import TILE_X, TILE_Y
from zinger.ui.look import TILE

FIRST_CALL_MS = 700  # once the deal's own light and tune are over, and too late to be a guess
SHOWN_MS = 300  # by when the last call's verdict is on show
DAWDLE_MS = 8000  # until after the hints
_DEAL_EVERY_MS = 700
_NEXT_TILE_MS = 400  # clear of 1 s after the reveal, before which an easy player's press is a guess


def play(chip: Chip) -> Sequence[int]:
    """Everyone calls what they need, but for a deal that they miss and one with a wrong call."""
    zingo = ZingoTable(chip)
    while True:
        mishap = zingo.game.deals % 8
        for which in (0, 1) if mishap != 2 else ():
            callers = zingo.needing(which)
            if mishap == 4 and which:
                callers += [player for player in zingo.awake() if player not in callers][:1]
            for turn, player in enumerate(callers):  # all but the first are beaten
                zingo.call(
                    player, which, FIRST_CALL_MS + _NEXT_TILE_MS * which + 1.5 * zingo.game.tie_ms * turn
                )
        if not zingo.next_deal(DAWDLE_MS if mishap == 2 else 0):
            return zingo.game.winners


class ZingoTable:
    """Make one as Deal is pressed on the join screen. It runs the chip until the first tiles are drawn."""

    def __init__(self, chip: Chip) -> None:
        self.chip = chip
        self.revealed = self.drawing_began = 0.0  # when the tiles' last pixel came, and their first
        self._last_ms = 0.0  # when the deal's last call counts
        self._await_tiles(chip.now + 3_000_000)
        self.setup = logged_game(chip).setup
        self._match = ZingoMatch(self.setup)
        self._match.deal()
        self.game = self._match.game
        self.seats = [entrant.seat for entrant in self.setup.entrants]
        self.deals: list[DealRecord] = []

    def awake(self) -> list[int]:
        return [player for player in range(len(self.seats)) if not self.game.resting(player)]

    def needing(self, which: int) -> list[int]:
        """The players who could take this tile."""
        return [player for player in self.awake() if self.game.needs(player, self.game.tiles[which])]

    def call(self, player: int, which: int, ms: float) -> Call:
        """Press a button this long after the reveal. The call gets its verdict in `judge`."""
        self.chip.press(2 * self.seats[player] + which, self.revealed + ms * 1000, hold=80)
        call = self.game.press(player, which, round(ms * 1000))
        self._last_ms = max(self._last_ms, call.at / 1000)
        return call

    def judge(self) -> None:
        """Run until every call has had its verdict."""
        ms = self._last_ms + SHOWN_MS
        self.chip.run_to(self.revealed + ms * 1000)
        self.game.advance(round(ms * 1000))

    def next_deal(self, patience_ms: float = 0) -> bool:
        """Await the next tiles. If the game is over, hold the chip's log against ours instead."""
        self.judge()
        self.deals.append(self._match.end_deal())
        if self.game.finished:
            await_calm(self.chip, 6000)  # saving a class is silent, and comes before the log's last deal
            if _untimed(logged_game(self.chip).plays) != _untimed(self.deals):
                raise RuntimeError("the chip did not judge the calls as the rules do")
            return False
        self._await_tiles(self.chip.now + (patience_ms + _DEAL_EVERY_MS) * 1000)
        self._match.deal()
        self._last_ms = 0
        return True

    def _await_tiles(self, deal_at: float) -> None:
        """The Zinger may deal by itself. From the instant `deal_at`, someone presses Deal until it has."""
        chip = self.chip
        began = chip.now

        def drawn() -> bool:
            nonlocal deal_at
            if chip.now >= deal_at:
                deal_at = chip.press(table.DEAL) + _DEAL_EVERY_MS * 1000
            for region in reversed(chip.panel.regions[-3:]):
                if region.start > began and all(region.covers(x, TILE_Y) for x in TILE_X):
                    if not region.end:
                        break
                    self.drawing_began, self.revealed = region.start, region.end
                    pixels = chip.panel.pixels()
                    return all(pixels[TILE_Y, x - 66] == TILE[which] for which, x in enumerate(TILE_X))
            return False

        chip.run_until(drawn, ms=40_000, step=5)


def _untimed(deals: Sequence[DealRecord]) -> list[object]:
    """Calls made at one instant may be logged in any order."""
    return [(deal.tiles, sorted((c.player, c.button, c.verdict) for c in deal.calls)) for deal in deals]
