"""The referee of Zingo! 1-2-3: it is shown tiles and timed presses, and says who takes what.

The functions that a verdict runs are kept small. "The main loop" in docs/architecture.md says why.
"""

from zinger import const
from zinger.core.checks import listed, of_type, one_of, shown, switch, within
from zinger.core.deck import HIGHEST, NUMBERS
from zinger.core.goals import lacking
from zinger.core.penalties import Penalties
from zinger.core.setup import GOALS, MAX_PLAYERS, WRONG_CALLS
from zinger.core.setup import MAX_DELAY_MS as MAX_DELAY_MS
from zinger.core.setup import MAX_TIE_MS as MAX_TIE_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

MAX_US = 1_000_000_000  # with the longest delay, wait and window, still under 2**30
_END_OF_DEAL = const(0x3FFFFFFF)
_SPACES = (1, 2, 4, 8, 16, 32, 64, 128, 256)  # each as a mask

WAITING = "waiting"  # not judged yet, or in an open window
TOOK = "took"
TIE = "tie"
WRONG = "wrong"
# The rest change nothing.
BEATEN = "beaten"  # too late for a number that the player needed
LATE = "late"  # too late for any other
AGAIN = "again"  # the player has called this number rightly in this deal, or has a guess waiting
RESTING = "resting"
OVER = "over"
EARLY = "early"


class Player:
    """One or more cards of nine numbers up to `highest`, in reading order, and the player's handicaps."""

    __repr__ = shown

    def __init__(
        self,
        cards: "Sequence[Sequence[int]]",
        delay_ms: int = 0,
        easy: bool = False,
        think_ms: int = 0,
        highest: int = NUMBERS - 1,
    ) -> None:
        within("highest", highest, 1, HIGHEST)
        self.cards = [listed("a card", card) for card in listed("cards", cards)]
        within("the number of a player's cards", len(self.cards), 1, 12)
        for card in self.cards:
            if len(card) != 9:
                raise ValueError("a card has nine numbers, not %d" % len(card))
            for number in card:
                within("a card's number", number, 0, highest)
        self.delay_ms = within("delay_ms", delay_ms, 0, MAX_DELAY_MS)
        self.easy = switch("easy", easy)
        self.think_ms = within("think_ms", think_ms, 0, MAX_DELAY_MS)


class Call:
    """A press and what became of it. A call that took a tile has the `card` and `space` that it covered."""

    __repr__ = shown

    def __init__(self, player: int, button: int, us: int, at: int, number: int) -> None:
        self.player = player
        self.button = button
        self.us = us
        self.at = at  # `us` plus the player's delay, and any wait
        self.guess = False
        self.number = number
        self.verdict = WAITING
        self.tile = button  # the tile called or taken, which easy play or a pair can make the other one
        self.card = 0
        self.space = 0

    def comes_before(self, other: "Call") -> bool:
        """Order calls by time, then yellow first, then guesses last, so the order of entry never matters."""
        if self.at != other.at:
            return self.at < other.at
        if self.button != other.button:
            return self.button < other.button
        return other.guess and not self.guess


def _blank_call() -> Call:
    return Call(0, 0, 0, 0, 0)


def _open_spaces(card: "Sequence[int]", number: int, covered: int) -> int:
    """The mask of a card's uncovered spaces that have this number."""
    mask = 0
    space = -1
    left = card.count(number)
    while left:
        left -= 1
        space = card.index(number, space + 1)
        mask |= 1 << space
    return mask & ~covered


class Zingo:
    """Call `deal`, then `press` for each press in any order, then `end_deal`.

    A live game also calls `advance` as time passes. Breaking a rule raises ValueError and changes nothing.
    """

    __repr__ = shown

    def __init__(
        self,
        players: "Sequence[Player]",
        goal: str = "full",
        tie_ms: int = 20,
        wrong_call: str = "next",
        highest: int = NUMBERS - 1,
    ) -> None:
        self.players = players = [of_type("a player", each, Player) for each in listed("players", players)]
        within("the number of players", len(players), 1, MAX_PLAYERS)
        self.highest = within("highest", highest, 1, HIGHEST)
        self.goal = one_of("goal", goal, GOALS)
        self.tie_ms = within("tie_ms", tie_ms, 1, MAX_TIE_MS)
        self.wrong_call = one_of("wrong_call", wrong_call, WRONG_CALLS)
        self.covered = [[0] * len(player.cards) for player in players]  # a mask of spaces for each card
        self.winners: list[int] = []
        self.deals = 0
        self.dealing = False
        self.tiles = (0, 0)
        self.on_show = [False, False]
        self.calls: list[Call] = []  # those of this deal that are worth recording, in the order judged
        self._penalties = Penalties(players, wrong_call)
        self._rests_through = self._penalties.rests_through
        self._needed = [0] * len(players)  # under `slow`, a bit for each tile that a player needed as dealt
        self._latest: list[Call | None] = []  # in `calls`, for each player and number: a search is slow
        self._queue: list[Call] = []
        self._windows: list[list[Call]] = []
        # One for each button, made before the race: on a Pico, making a call takes as long as judging it.
        self._blanks: list[Call | None] = [_blank_call() for _ in range(2 * len(players))]
        self._known_us = 0

    @property
    def finished(self) -> bool:
        return bool(self.winners) and not self._windows

    def resting(self, player: int) -> bool:
        """Whether the player is out of the deal on show or, between deals, of the next."""
        return self._rests_through[self._checked(player)] >= self.deals + (0 if self.dealing else 1)

    def rest_left(self, player: int) -> int:
        """How many deals after the latest one the player still has to sit out."""
        return max(0, self._rests_through[self._checked(player)] - self.deals)

    def slowed(self, player: int) -> bool:
        """Whether the player's right calls have to wait in the deal on show or, between deals, the next."""
        return self._penalties.slowed[self._checked(player)] if self.dealing else self.slow_left(player) > 0

    def slow_left(self, player: int) -> int:
        """In how many deals after the latest one they still will."""
        return max(0, self._penalties.slow_through[self._checked(player)] - self.deals)

    def needs(self, player: int, number: int) -> bool:
        """Whether the player has an uncovered space with this number."""
        return self._needs(self._checked(player), within("a number", number, 0, HIGHEST))

    def wanted(self, number: int) -> bool:
        """Whether anyone who is not resting needs this number."""
        return any(self.needs(each, number) and not self.resting(each) for each in range(len(self.players)))

    def _checked(self, player: int) -> int:
        return within("player", player, 0, len(self.players) - 1)

    def _needs(self, player: int, number: int) -> bool:
        card = len(self.covered[player])
        while card:
            card -= 1
            if _open_spaces(self.players[player].cards[card], number, self.covered[player][card]):
                return True
        return False

    def completed(self, player: int) -> "list[int]":
        """Those of the player's cards that have reached the goal."""
        masks = self.covered[self._checked(player)]
        return [card for card, covered in enumerate(masks) if not lacking(self.goal, covered)]

    def check_deal(self) -> None:
        """Raise ValueError unless tiles may be dealt now."""
        if self.dealing:
            raise ValueError("the last deal has not ended")
        if self.winners:
            raise ValueError("the game is over")

    def deal(self, yellow: int, blue: int) -> None:
        """Show two tiles. Time starts at 0."""
        self.check_deal()
        self.tiles = (within("a tile", yellow, 0, self.highest), within("a tile", blue, 0, self.highest))
        self.on_show = [True, True]
        self.calls = []
        self._latest = [None] * len(self._blanks)
        self.deals += 1
        self.dealing = True
        self._known_us = 0
        if self._penalties.slows:
            self._penalties.begin(self.deals)
            for player in range(len(self.players)):
                self._needed[player] = self._needs(player, yellow) + 2 * self._needs(player, blue)

    def press(self, player: int, button: int, us: int) -> Call:
        """A press of the yellow (0) or blue (1) button, `us` after the reveal. Its verdict comes later."""
        if not self.dealing:
            raise ValueError("no tiles are on show")
        if not (
            type(player) is type(button) is type(us) is int
            and 0 <= player < len(self.players)
            and 0 <= button <= 1
            and 0 <= us <= MAX_US
        ):
            self.check_press(player, button, us)
        call = self._blanks[2 * player + button] or _blank_call()
        self._blanks[2 * player + button] = None
        call.player = player
        call.button = call.tile = button
        call.us = us
        call.number = self.tiles[button]
        self._enqueue(call)
        return call

    def due(self) -> "int | None":
        """The time at which `advance` next has something to decide, or None if no call is waiting."""
        queue = self._queue
        if self._windows:
            end = self._windows[0][0].at + self.tie_ms * 1000
            if not queue or end <= queue[0].at:
                return end
        return queue[0].at + 1 if queue else None

    def advance(self, us: int) -> "list[Call]":
        """Every press before `us` is in: judge up to there, and return the calls that got their verdicts."""
        if type(us) is not int:
            raise ValueError("us is a whole number, not %r" % (us,))
        decided: list[Call] = []
        while True:
            # A window settles ahead of a call made at the very moment that it ends.
            end = self._windows[0][0].at + self.tie_ms * 1000 if self._windows else us
            if self._queue and end > self._queue[0].at < us:
                call = self._queue.pop(0)
                self._judge(call)
                if call.verdict != WAITING:
                    decided.append(call)
            elif self._windows and end <= us:
                decided += self._windows[0]
                self._settle(self._windows.pop(0))
            else:
                break
        if us > self._known_us:
            self._known_us = us
        return decided

    def end_deal(self) -> "list[int]":
        """Judge whatever is waiting, and return the tiles that nobody took, yellow first."""
        if not self.dealing:
            raise ValueError("no tiles are on show")
        self.advance(_END_OF_DEAL)
        self.dealing = False
        for index, blank in enumerate(self._blanks):
            self._blanks[index] = blank or _blank_call()
        taken = [call.tile for call in self.calls if call.verdict == TOOK]
        return [self.tiles[tile] for tile in (0, 1) if tile not in taken]

    def check_press(self, player: int, button: int, us: int) -> None:
        """Raise ValueError unless these could be a press."""
        self._checked(player)
        within("button", button, 0, 1)
        within("us", us, -MAX_US, MAX_US)

    def _enqueue(self, call: Call) -> None:
        player = call.player
        if call.us < 0:
            call.at = call.us + self.players[player].delay_ms * 1000
            call.verdict = EARLY
            return
        if self.players[player].easy:
            call.guess = self._penalties.guess_wait(player, call.us) > 0
        call.at = self._penalties.counts_at(player, call.button, call.us, self._needed[player])
        if call.at < self._known_us:
            raise ValueError("the deal has been judged up to %d us already" % self._known_us)
        place = len(self._queue)
        while place and call.comes_before(self._queue[place - 1]):
            place -= 1
        self._queue.insert(place, call)

    def _judge(self, call: Call) -> None:
        player = call.player
        verdict = (
            self._easy_verdict(call) if self.players[player].easy else self._verdict(player, call.number)
        )
        call.verdict = verdict
        slot = 2 * player + (call.number != self.tiles[0])
        earlier = self._latest[slot]
        if verdict == WAITING:
            self._join(call)
        elif verdict not in (WRONG, BEATEN) or (earlier and earlier.verdict == verdict):
            return
        elif verdict == WRONG:
            self._penalties.called_wrongly(player, self.deals)
        self.calls.append(call)
        self._latest[slot] = call

    def _easy_verdict(self, call: Call) -> str:
        """Judge an easy player's call, which may move it to the other tile."""
        if not call.guess and self._is_guessing(call.player):
            return AGAIN
        verdict = self._verdict(call.player, call.number)
        if verdict not in (OVER, RESTING) and self._presses_both(call):
            call.tile = self._needed[call.player] & 1  # the one that they did not need
            verdict = WRONG
        elif verdict != WAITING:
            other = self._verdict(call.player, self.tiles[1 - call.button])
            # A child who was only beaten to the right tile, or pressed twice, has not called the other.
            if other == WAITING or verdict not in (BEATEN, AGAIN):
                call.tile = 1 - call.button
                verdict = other
        call.number = self.tiles[call.tile]
        return verdict

    def _presses_both(self, call: Call) -> bool:
        """Under `slow`, either button will do for an easy player who needs one of the tiles, but not both."""
        if self._needed[call.player] in (1, 2):
            for earlier in self.calls:
                if earlier.player == call.player and earlier.button != call.button:
                    return True
        return False

    def _is_guessing(self, player: int) -> bool:
        for waiting in self._queue:  # noqa: SIM110 - a generator allocates
            if waiting.guess and waiting.player == player:
                return True
        return False

    def _verdict(self, player: int, number: int) -> str:
        if self.winners and not self._window(number):
            return OVER
        if self._rests_through[player] >= self.deals:
            return RESTING
        earlier = self._latest[2 * player + (number != self.tiles[0])]
        before = earlier.verdict if earlier else ""
        if not self._showing(number):
            if before in (TOOK, TIE):
                return AGAIN
            return BEATEN if self._needs(player, number) else LATE
        if before == WAITING:
            return AGAIN
        if not self._needs(player, number):
            return AGAIN if before == TOOK else WRONG
        return WAITING

    def _showing(self, number: int) -> "tuple[int, ...]":
        """The tiles on show with this number."""
        yellow, blue = self.tiles
        if yellow == number and self.on_show[0]:
            return (0, 1) if blue == number and self.on_show[1] else (0,)
        return (1,) if blue == number and self.on_show[1] else ()

    def _window(self, number: int) -> "list[Call] | None":
        for window in self._windows:
            if window[0].number == number:
                return window
        return None

    def _join(self, call: Call) -> None:
        window = self._window(call.number)
        if window:
            window.append(call)
        elif self._windows and self._windows[0][0].at == call.at and call.tile == 0:
            self._windows.insert(0, [call])  # opened together: yellow's first, whoever opened it
        else:
            self._windows.append([call])

    def _settle(self, window: "list[Call]") -> None:
        showing = self._showing(window[0].number)
        if len(showing) < len(window):
            for call in window:
                call.verdict = TIE
            self.on_show[showing[0]] = self.on_show[showing[-1]] = False
        else:
            for call in window:
                if not self.on_show[call.tile]:
                    call.tile = 1 - call.tile
                self.on_show[call.tile] = False
                self._cover(call)

    def _cover(self, call: Call) -> None:
        fewest = 10
        card = 0
        while card < len(self.covered[call.player]):
            fewest = self._choose_space(call, card, fewest)
            card += 1
        self.covered[call.player][call.card] |= 1 << call.space
        call.verdict = TOOK
        if fewest == 0 and call.player not in self.winners:
            self.winners.append(call.player)
            self.winners.sort()

    def _choose_space(self, call: Call, card: int, fewest: int) -> int:
        """Give the call any space that leaves this card lacking under `fewest`. Returns the new fewest."""
        spaces = _open_spaces(
            self.players[call.player].cards[card], call.number, self.covered[call.player][card]
        )
        while spaces:
            lacks = lacking(self.goal, spaces & -spaces | self.covered[call.player][card])
            if lacks < fewest:
                fewest = lacks
                call.card = card
                call.space = _SPACES.index(spaces & -spaces)
            spaces &= spaces - 1
        return fewest
