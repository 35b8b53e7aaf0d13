"""What a question of Practice is, and what its answer leaves behind for the log."""

from zinger import const

KINDS = ("count", "more", "add", "take", "missing", "next", "tens", "groups")  # logs store these by position
COUNT, MORE, ADD, TAKE, MISSING, NEXT, TENS, GROUPS = KINDS
HIGHEST = 20  # on the lower rungs
RUNG = 100  # a level's hundreds are its rung
UPPER = 15 * RUNG  # the upper rungs start here
MIXED = 28 * RUNG  # the last rung, which has no questions of its own
TOP = MIXED + RUNG - 1
LADDER = 2  # the version of the rules for climbing. A stored round is replayed by the version that it names
SETTLED = 40  # `settled` rises with each answer to this, at which a level moves at its slowest
MOST_EARNED = 9999

# An entrant's `memory`, in order, and the most that each may be. Both masks have a bit for each number.
MEMORY = ("level", "stars", "friends", "settled", "tricky", "right_once")
MOST = (TOP, MOST_EARNED, MOST_EARNED, SETTLED, (2 << HIGHEST) - 1, (2 << HIGHEST) - 1)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import NamedTuple

    class Question(NamedTuple):
        kind: str
        first: int
        second: int  # 0 when counting; the total of a `missing` sum; the step to the `next` number
        choices: tuple[int, int]  # on yellow and on blue
        difficulty: int  # as a level

    class AnswerRecord(NamedTuple):
        player: int
        question: Question
        button: int
        level: int  # the player's, afterwards
else:
    from collections import namedtuple

    Question = namedtuple("Question", ("kind", "first", "second", "choices", "difficulty"))
    AnswerRecord = namedtuple("AnswerRecord", ("player", "question", "button", "level"))


def solution(question: Question) -> int:
    kind, first, second = question[:3]
    if kind == MORE:
        return max(first, second)
    if kind == GROUPS:
        return first * second
    return first - second if kind == TAKE else second - first if kind == MISSING else first + second


def is_right(record: AnswerRecord) -> bool:
    return record.question.choices[record.button] == solution(record.question)
