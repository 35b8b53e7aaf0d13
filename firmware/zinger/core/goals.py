"""The patterns that win Zingo. A set of spaces is a bit mask; spaces run from 0 to 8 in reading order."""

from zinger.core.checks import one_of, within
from zinger.core.setup import GOALS

# In octal each digit is a row of the card, the top row last.
PATTERNS = {
    "full": (0o777,),
    "line": (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124),
    "frame": (0o757,),
    "x": (0o525,),
    "corners": (0o505,),
    "z": (0o727,),
}
_IN_ROW = (0, 1, 1, 2, 1, 2, 2, 3)  # the spaces in one such digit


def lacking(goal: str, covered: int) -> int:
    """How many more spaces a card needs to reach the goal."""
    if goal not in GOALS or type(covered) is not int or covered >> 9:  # two calls would slow a verdict
        one_of("goal", goal, GOALS)
        within("a mask of spaces", covered, 0, 0o777)
    fewest = 9
    index = len(PATTERNS[goal])
    while index:
        index -= 1
        missing = PATTERNS[goal][index] & ~covered
        count = _IN_ROW[missing & 7] + _IN_ROW[missing >> 3 & 7] + _IN_ROW[missing >> 6]
        if count < fewest:
            fewest = count
    return fewest


def spaces(mask: int) -> "list[int]":
    """The spaces in a mask, in rising order."""
    within("a mask of spaces", mask, 0, 0o777)
    return [space for space in range(9) if mask >> space & 1]
