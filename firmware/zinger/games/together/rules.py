"""Together's referee. Each player has a game of Zingo to themselves, and all are dealt the same tiles.

A deal's record is whole numbers: the two tiles, the masks of the players who were away and who had a hint,
and then the player, button and verdict of each call.
"""

from zinger import const
from zinger.core.checks import within
from zinger.core.rng import Rng
from zinger.core.zingo import Player, Zingo
from zinger.games.together.tiles import tile_numbers

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.core.setup import Setup

VERDICTS = ("took", "wrong", "resting")  # the last is a wrong call that earns a rest
_FORGIVEN = const(2)  # wrong calls in a row; leaving a tile alone starts the count again


class TogetherMatch:
    """`deal`, `press` and `end_deal`, until `finished`.

    The options are the tortoise's `steps` to home, and how many of the numbers dealt each card must lack.
    """

    def __init__(self, setup: "Setup") -> None:
        deck = setup.deck
        if not deck or any(len(entrant.faces) != 1 for entrant in setup.entrants):
            raise ValueError("Together needs a deck, and one card for each player")
        self.setup = setup
        self.game = self
        self.steps = within("the tortoise's steps", sum(setup.options[:1]), 1, 999)
        cards = [deck.numbers(entrant.faces[0]) for entrant in setup.entrants]
        self.games = [Zingo([Player([card], highest=deck.highest)], highest=deck.highest) for card in cards]
        self._lacking = sum(setup.options[1:2])
        self._numbers = tile_numbers(deck, cards, self._lacking)
        self.rng = Rng(setup.seed)
        self._wrong_calls = [0] * len(cards)
        self.deals = 0  # each is one step
        self.dealing = False
        self.tiles = (0, 0)
        self.calls: list[tuple[int, int, int]] = []
        self.winners: list[int] = []

    @property
    def finished(self) -> bool:
        return bool(self.winners) or (self.deals == self.steps and not self.dealing)

    def scores(self) -> "list[int]":
        """How many spaces each player has covered."""
        return [bin(game.covered[0][0]).count("1") for game in self.games]

    def usable(self, player: int) -> "list[int]":
        """The tiles that the player can take now."""
        game = self.games[player]
        if not game.dealing or game.resting(0):
            return []
        return [tile for tile in (0, 1) if game.on_show[tile] and game.needs(0, self.tiles[tile])]

    def deal(self) -> None:
        """Draw two numbers afresh. They differ, unless there is only one."""
        if self.dealing or self.finished:
            raise ValueError("the last deal has not ended" if self.dealing else "the game is over")
        self.rng.shuffle(self._numbers)
        self.tiles = self._numbers[0], self._numbers[-1]
        self.calls = []
        self.deals += 1
        self.dealing = True
        for game in self.games:
            if not game.winners:
                game.deal(*self.tiles)

    def press(self, player: int, button: int) -> str:
        """Return one of `VERDICTS`, or "" for a press that changes nothing."""
        game = self.games[within("player", player, 0, len(self.games) - 1)]
        again = any(call[:2] == (player, button) for call in self.calls)
        if again or not game.dealing or game.winners or game.resting(0):
            return ""
        verdict = "took"
        if within("button", button, 0, 1) not in self.usable(player):
            self._wrong_calls[player] += 1
            verdict = "resting" if self._wrong_calls[player] > _FORGIVEN else "wrong"
        if verdict != "wrong":
            us = len(self.calls) * 1_000_000  # nobody races, so any later time will do
            game.press(0, button, us)
            game.advance(us + 1_000_000)
        self.calls.append((player, button, VERDICTS.index(verdict)))
        return verdict

    def end_deal(self, away: int = 0, hints: int = 0) -> "tuple[int, ...]":
        """Both are masks of players. The table wins once all who are not `away` have filled their cards."""
        if not self.dealing:
            raise ValueError("no tiles are on show")
        self.dealing = False
        for player, game in enumerate(self.games):
            if game.dealing:
                verdicts = [call[2] for call in self.calls if call[0] == player]
                # Taking both tiles is no sign of looking, except in a log that has only the first option.
                if not game.resting(0) and not any(verdicts) and (len(verdicts) < 2 or not self._lacking):
                    self._wrong_calls[player] = 0
                game.end_deal()
        if all(game.winners or away >> player & 1 for player, game in enumerate(self.games)):
            self.winners = [player for player, game in enumerate(self.games) if game.winners]
        return sum(self.calls, self.tiles + (away, hints))

    def replay(self, record: "Sequence[int]") -> "tuple[int, ...]":
        """Play a recorded deal again. The result equals the record if the record is true."""
        self.deal()
        for at in range(4, len(record), 3):
            self.press(record[at], record[at + 1])
        return self.end_deal(record[2], record[3])
