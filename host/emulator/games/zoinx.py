"""People who play Zoinx as the best computer player would."""

from collections.abc import Sequence

from emulator.chip import Chip
from emulator.play import await_calm, await_scene, logged_game
from zinger import table
from zinger.core.bettors import bettor
from zinger.core.rng import Rng
from zinger.core.turns import TurnRecord
from zinger.core.zoinx import ZoinxMatch
from zinger.games.zoinx.scene import ZOINX_MS

CALM_MS = 700  # longer than any pause within a throw, or before the bets are shown


def play(chip: Chip) -> Sequence[int]:
    zoinx = ZoinxTable(chip)
    while not zoinx.game.finished:
        zoinx.bet()
        while not zoinx.over():
            zoinx.throw()
        zoinx.score()
        if (plays := logged_game(chip).plays) != zoinx.turns:
            raise RuntimeError(f"the chip played {plays}, and not {zoinx.turns}")
        chip.press(table.DEAL)
        await_calm(chip, CALM_MS)
    return zoinx.game.winners


class ZoinxTable:
    """Make one as Deal is pressed on the join screen. It runs the chip until bets can be made."""

    def __init__(self, chip: Chip) -> None:
        self.chip = chip
        await_scene(chip)
        await_calm(chip, CALM_MS)
        self.setup = logged_game(chip).setup
        self._match = ZoinxMatch(self.setup)
        self.game = self._match.game
        self.seats = [entrant.seat for entrant in self.setup.entrants]
        self.turns: list[TurnRecord] = []
        self._mind = bettor(Rng(0), 3)

    def bet(self) -> None:
        """Everyone steps up to their bet at once, and then they lock them."""
        bets = [self._mind.bet(self.game, player) for player in range(len(self.seats))]
        steps = [self.game.allowed_bets(player).index(bet) for player, bet in enumerate(bets)]
        for step in range(max(steps) + 1):
            for seat, wanted in zip(self.seats, steps, strict=True):
                if step <= wanted:
                    self.chip.press(2 * seat + (table.YELLOW if step < wanted else table.BLUE))
            self.chip.run(40)
            self.chip.settle()
        self.game.bet(bets)
        await_calm(self.chip, CALM_MS)

    def over(self) -> bool:
        return self.game.zoinxed or (self.game.may_stop and self._mind.stops(self.game))

    def throw(self) -> int:
        self.chip.press(2 * self.seats[self.game.roller] + table.YELLOW)
        await_calm(self.chip, CALM_MS)
        return self._match.throw()

    def score(self) -> None:
        """End the turn, and run until Deal may start the next."""
        if not self.game.zoinxed:
            self.chip.press(2 * self.seats[self.game.roller] + table.BLUE)
        self.turns.append(self._match.end_turn())
        self._mind.watch(self.turns[-1])
        await_calm(self.chip, ZOINX_MS + CALM_MS)
