"""Practice: children take turns to answer questions, each at a level that follows their answers."""

from zinger import const
from zinger.core.checks import listed, of_type, within
from zinger.core.practice_answers import (
    HIGHEST,
    LADDER,
    MEMORY,
    MIXED,
    MORE,
    MOST,
    MOST_EARNED,
    RUNG,
    SETTLED,
    TOP,
    UPPER,
    AnswerRecord,
    Question,
    solution,
)
from zinger.core.practice_ladder import any_answer, pose, rung_for
from zinger.core.rng import COMPUTERS, Rng
from zinger.core.setup import Setup

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

QUESTIONS = 12  # in a round, shared out, unless its setup says how many each child gets
# How far a fresh question may lie from the level.
_EASIER = const(140)
_HARDER = const(60)
_REACH = 2 * RUNG  # and a missed one, to be asked again
_FIRST_STAKE = const(640)  # Elo's K, for a new child
_LAST_STAKE = const(120)  # and for a settled one
_CLIMBING = const(16)  # `settled`, for a child who has been waiting at the top of the lower rungs
_MIXED_FROM = 7 * RUNG  # every kind of question lies above this
_HARDEST_FROM = MIXED - 2 * RUNG
_MISS = const(4)  # a wrong answer settles a level this many times as much as a right one: the climb is over


def expected(level: int, difficulty: int) -> int:
    """The chance of a right answer, in per cent. However hard the question, a guess gets 50."""
    return max(50, min(77 + (level - difficulty) // 10, 97))


class Learner:
    """One child's questions. `memory` is as `MEMORY` names it, and what it leaves out is 0."""

    def __init__(self, rng: Rng, memory: "Sequence[int]" = (), ladder: int = LADDER) -> None:
        self._rng = of_type("rng", rng, Rng)
        self.level, self.stars, self.friends, self.settled, self.tricky, self.right_once = (
            within(name, value, 0, most)
            for name, value, most in zip(MEMORY, listed("memory", memory) + [0] * len(MOST), MOST)
        )
        self.right_once &= self.tricky
        self._ladder = within("the ladder", ladder, 0, LADDER)
        self._top = TOP if ladder or self.level >= UPPER else UPPER - 1
        if ladder and self.level == UPPER - 1:
            self.settled = min(self.settled, _CLIMBING)
        self.results: list[bool] = []
        self._missed: Question | None = None
        self.question = self._next(-1)

    @property
    def memory(self) -> "tuple[int, ...]":
        return self.level, self.stars, self.friends, self.settled, self.tricky, self.right_once

    def __repr__(self) -> str:
        return "Learner(%s)" % ", ".join("%s=%d" % pair for pair in zip(MEMORY, self.memory))

    def answer(self, button: int) -> bool:
        """Yellow is 0 and blue 1. Returns whether that was right, and moves on to the next `question`."""
        question = self.question
        number = solution(question)
        right = question.choices[within("a button", button, 0, 1)] == number
        # A higher level moves faster, or a new child of eight would take over 30 questions.
        if self._ladder == LADDER:
            first_stake = max(self.level if right else self.level // 2, _FIRST_STAKE)
        else:
            first_stake = self.level * 2 // 3 if right and self.level >= UPPER else _FIRST_STAKE
        stake = first_stake - (first_stake - _LAST_STAKE) * self.settled // SETTLED
        surprise = 100 * right - expected(self.level, question.difficulty)
        self.level = max(0, min(self.level + (stake * surprise + 50) // 100, self._top))
        self.settled = min(self.settled + (1 if right else _MISS), SETTLED)
        bit = 1 << number if question.difficulty < UPPER else 0
        if right:
            self.stars = min(self.stars + 1, MOST_EARNED)
            self.tricky &= ~(self.right_once & bit)  # once may be luck
            self.right_once = (self.right_once | bit) & self.tricky
        else:
            self.tricky |= bit
            self.right_once &= ~bit
            self._missed = question
        self.results.append(right)
        self.question = self._next(number)
        return right

    def _next(self, last: int) -> Question:
        """Choose the next question. Every third repeats a mistake, but never the number just shown."""
        rng = self._rng
        difficulty = max(0, min(self.level - _EASIER + rng.below(_EASIER + _HARDER + 1), self._top))
        if difficulty >= MIXED:
            # Most of the mix is easy by now, so every other question is one of the hardest.
            lowest = _HARDEST_FROM if self._ladder == LADDER and len(self.results) % 2 else _MIXED_FROM
            difficulty = lowest + rng.below(MIXED - lowest)
        if len(self.results) % 3 == 1:
            missed = self._missed
            if missed and solution(missed) != last and missed.difficulty <= self.level + _REACH:
                self._missed = None
                return self._again(missed)
            rung = difficulty // RUNG
            due = [
                n for n in range(HIGHEST + 1) if self.tricky >> n & 1 and n != last and rung_for(n, rung) >= 0
            ]
            if due:
                number = due[rng.below(len(due))]
                other = rung_for(number, rung)
                return pose(rng, max(other * RUNG, min(difficulty, other * RUNG + RUNG - 1)), number)
        if difficulty >= UPPER:
            from zinger.core.practice_upper import pose_upper  # a Pico loads it only for those who need it

            return pose_upper(rng, difficulty)
        return pose(rng, difficulty, any_answer(rng, difficulty, last))

    def _again(self, question: Question) -> Question:
        """The same question, with its colours drawn afresh."""
        kind, first, second, choices, difficulty = question
        if self._rng.below(2):
            if kind == MORE:
                first, second = second, first
            choices = choices[1], choices[0]
        return Question(kind, first, second, choices, difficulty)


class PracticeMatch:
    """A round from its setup: `answer` the `question` of `player`, until `finished`. Everyone then wins.

    The setup's `options` are the number of questions for each child, and the `LADDER`. With only the first,
    the ladder is 1. With none, it is 0, as version 2 logged it.
    """

    def __init__(self, setup: Setup) -> None:
        if of_type("setup", setup, Setup).game != "practice":
            raise ValueError("this is a setup for %s" % setup.game)
        self.setup = setup
        ladder = setup.options[1] if len(setup.options) > 1 else len(setup.options)
        # A stream for each seat, so that nobody's questions depend on another's answers.
        self.learners = [
            Learner(Rng(setup.seed, COMPUTERS + 1 + each.seat), each.memory, ladder)
            for each in setup.entrants
        ]
        each = setup.options[0] if setup.options else QUESTIONS // len(self.learners)
        self.each = within("the number of questions for each child", each, 1, QUESTIONS)
        self.player = 0
        self.winners: list[int] = []

    def __repr__(self) -> str:
        return "PracticeMatch(player=%d, learners=%r)" % (self.player, self.learners)

    @property
    def game(self) -> "PracticeMatch":
        """The referee. Practice has no tiles or dice to keep apart from it, so that is the match itself."""
        return self

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def question(self) -> Question:
        return self.learners[self.player].question

    def answer(self, button: int) -> AnswerRecord:
        """A right answer earns a star, and the end of the round a friend for everybody."""
        if self.winners:
            raise ValueError("the round is over")
        learner = self.learners[self.player]
        question = learner.question
        learner.answer(button)
        record = AnswerRecord(self.player, question, button, learner.level)
        if self.unfinished():
            self.pass_turn()
        else:
            self.finish()
        return record

    def unfinished(self) -> "list[int]":
        """The players who have questions left."""
        return [player for player, learner in enumerate(self.learners) if len(learner.results) < self.each]

    def pass_turn(self) -> None:
        """Go on to the next player who has questions left. One who is passed over keeps theirs."""
        if self.winners:
            raise ValueError("the round is over")
        left = self.unfinished()
        self.player = ([player for player in left if player > self.player] or left)[0]

    def finish(self) -> None:
        """End the round without those who have questions left. Everyone else wins, and earns a friend."""
        left = self.unfinished()
        if self.winners or len(left) == len(self.learners):
            raise ValueError("the round is over" if self.winners else "nobody has finished the round")
        self.player = 0
        self.winners = [player for player in range(len(self.learners)) if player not in left]
        for player in self.winners:
            self.learners[player].friends = min(self.learners[player].friends + 1, MOST_EARNED)

    def replay(self, record: AnswerRecord) -> AnswerRecord:
        """Press a recorded answer's button again. The result equals the record if the record is true."""
        parts: list[Any] = listed("an answer's record", record)
        if len(parts) != 4:
            raise ValueError("an answer's record holds its player, question, button and level")
        within("a button", parts[2], 0, 1)
        if not self.winners and parts[0] in self.unfinished():  # those in between were passed over
            self.player = parts[0]
        return self.answer(parts[2])
