"""Buzzer's referee: it puts timed presses in order, and counts the points.

A question's record is whole numbers: the mask of players who pressed early, how many places were refused the
point, the mask of players who got it, and then the player, time and place of each buzz.
"""

from zinger import const
from zinger.core.paces import PACES
from zinger.core.rng import Rng
from zinger.core.setup import Setup, within

_WAIT_US = const(1_000_000)  # after arming, for whoever pressed too early


class Buzz:
    def __init__(self, player: int, us: int, at: int) -> None:
        self.player, self.us, self.at = player, us, at  # `at` is `us` plus the player's delay
        self.verdict = ""  # "took" or "tie" if it may answer at once, or else "beaten"


class BuzzerMatch:
    """For each question: `press` and `advance`, `refuse` any wrong answers, and then `end_question`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = self
        self.target = within("the points to win", sum(setup.options[:1]), 1, 99)
        self.scores = [0] * len(setup.entrants)
        self.times_ms: list[list[int]] = [[] for _ in self.scores]  # of each player's buzzes, unless refused
        self.scorers: list[int] = []  # of the last question
        self.winners: list[int] = []
        self.questions = self.early = self.refused = 0
        self.places: list[list[Buzz]] = []  # in order; those who tied share one
        self.waiting: list[Buzz] = []
        self.finished = False

    def computers_presses(self) -> "list[tuple[int, int, int]]":
        """For `Race.planned`. A computer always knows, after half to one and a half times its usual time."""
        below, levels = Rng(self.setup.seed, self.questions).below, [e.computer for e in self.setup.entrants]
        return sorted((PACES[n - 1][1] * (500 + below(1000)), who, 0) for who, n in enumerate(levels) if n)

    def answering(self) -> "list[int]":
        """The players whose turn it is to answer."""
        return [buzz.player for buzz in self.places[self.refused]] if self.places[self.refused :] else []

    def resting(self, player: int) -> bool:
        return False

    def press(self, player: int, us: int) -> bool:
        """A press `us` after arming. False if it is a second one, or if the player has to wait."""
        is_again = any(buzz.player == player for buzz in sum(self.places, self.waiting))
        if is_again or (self.early >> player & 1 and us < _WAIT_US):
            return False
        self.waiting.append(Buzz(player, us, us + self.setup.entrants[player].delay_ms * 1000))
        self.waiting.sort(key=lambda buzz: (buzz.at, buzz.player))
        return True

    def due(self) -> "int | None":
        """When the next place is settled: a tie's window after its first press."""
        return self.waiting[0].at + self.setup.tie_ms * 1000 if self.waiting else None

    def advance(self, us: int) -> "list[Buzz]":
        """Every press before `us` is in. Returns those that now have their place."""
        placed = []
        while (end := self.due()) is not None and end <= us:
            place = [buzz for buzz in self.waiting if buzz.at < end]
            del self.waiting[: len(place)]
            for buzz in place:
                buzz.verdict = "beaten" if self.answering() else "tie" if len(place) > 1 else "took"
            self.places.append(place)
            placed += place
        return placed

    def refuse(self) -> bool:
        """Give no point to those who are answering. True if anyone is left to try."""
        self.refused += 1
        return sum(len(place) for place in self.places[: self.refused]) < len(self.scores)

    def end_question(self, point: bool) -> "tuple[int, ...]":
        scorers = self.scorers = self.answering() if point else []
        record = [self.early, self.refused, sum(1 << player for player in scorers)]
        for number, place in enumerate(self.places):
            for buzz in place:
                record += (buzz.player, buzz.us, number)
                self.scores[buzz.player] += buzz.player in scorers
                if number >= self.refused:
                    self.times_ms[buzz.player].append(min(buzz.us // 1000, 30_000))
        self.winners = [player for player, score in enumerate(self.scores) if score >= self.target]
        self.finished = bool(self.winners)
        self.questions += 1
        self.early, self.refused, self.places, self.waiting = 0, 0, [], []
        return tuple(record)

    def catch_up(self, record: "list[int]", until_us: int = 0x3FFFFFFF) -> None:
        """Play a question again, as far as it had come."""
        if self.winners or not record or len(record) % 3:
            raise ValueError("this cannot be the game's next question")
        self.early = record[0]
        for at in range(3, len(record), 3):
            self.press(within("player", record[at], 0, len(self.scores) - 1), record[at + 1])
        self.advance(until_us)
        self.refused = min(record[1], len(self.places))

    def replay(self, record: "tuple[int, ...]") -> "tuple[int, ...]":
        """Play a recorded question again. The result equals the record if the record is true."""
        self.catch_up(list(record))
        return self.end_question(bool(record[2]))
