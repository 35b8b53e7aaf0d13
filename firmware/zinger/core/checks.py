"""How the core refuses an argument: with a ValueError that names it, before anything has changed."""

from zinger import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import TypeVar

    T = TypeVar("T")

MAX_SEED = 0x3FFFFFFF


def one_of(name: str, value: str, choices: "Sequence[str]") -> str:
    if value not in choices:
        raise ValueError("%s is one of %s, not %r" % (name, ", ".join(choices), value))
    return value


def within(name: str, value: int, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError("%s is a whole number from %d to %d, not %r" % (name, lowest, highest, value))
    return value


def switch(name: str, value: bool) -> bool:
    if not isinstance(value, (bool, int)) or value not in (0, 1):
        raise ValueError("%s is true or false, not %r" % (name, value))
    return bool(value)


def of_type(name: str, value: "T", kind: type) -> "T":
    if not isinstance(value, kind):
        raise ValueError("%s must be of type %s, not %r" % (name, kind.__name__, value))
    return value


def listed(name: str, values: "Iterable[T]") -> "list[T]":
    try:
        if not isinstance(values, (str, dict, set)):
            return list(values)
    except TypeError:
        pass
    raise ValueError("%s must be a list, not %r" % (name, values))


def all_within(name: str, values: "Iterable[int]", highest: int, most: int) -> "tuple[int, ...]":
    """Check that there are at most `most` whole numbers, each from 0 to `highest`."""
    values = listed(name, values)
    within("the length of " + name, len(values), 0, most)
    for value in values:
        within("each of " + name, value, 0, highest)
    return tuple(values)


def shown(thing: object) -> str:
    """A `__repr__` whose code a Pico loads only if someone asks."""
    from zinger.core.reprs import describe

    return describe(thing)
