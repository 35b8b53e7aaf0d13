"""A Zingo deck: six two-sided cards, and how many tiles there are of each number."""

from zinger import const
from zinger.core.checks import one_of, shown, within

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

CARDS = 6
FACES = 12  # a face is card * 2 + side
SIDES = ("green", "red")
NUMBERS = 13  # 0 to 12, as in the box and in format 1
HIGHEST = 20  # in format 2
DECKS = ("classic", "starter", "twenty", "takeaway")  # those that are built in
MAX_TILES = 200
# Cards hold eight tiles each without winning, and a deal needs two more.
MIN_TILES = CARDS * 8 + 2


def face_name(face: int) -> str:
    return "card %d %s" % (within("a face", face, 0, FACES - 1) // 2 + 1, SIDES[face % 2])


class Deck:
    """A deck, held as the bytes in which it is stored and sent, which docs/decks.md describes.

    Its tiles run from 0 to `highest`: 12 in format 1, and 20 in format 2. A deck that cannot be played
    raises ValueError.
    """

    __repr__ = shown

    def __init__(self, data: bytes) -> None:
        from zinger.core import deck_checks

        self.format = deck_checks.format_of(data)
        self.data = bytes(data)
        self.highest = NUMBERS - 1 if self.format == 1 else HIGHEST
        self.tiles = tuple(self.data[-self.highest - 1 :])
        deck_checks.check(self)

    def spaces(self, face: int) -> "list[tuple[int, ...]]":
        """What a face shows, in reading order: `(7,)` for seven things, `(3, 4)` for 3+4, `(9, -2)` for 9-2.

        Each adds up to the tile that it needs.
        """
        start = within("a face", face, 0, FACES - 1) * 9
        return [self._space(index) for index in range(start, start + 9)]

    def space(self, face: int, space: int) -> "tuple[int, ...]":
        """One of a face's `spaces`."""
        return self._space(within("a face", face, 0, FACES - 1) * 9 + within("a space", space, 0, 8))

    def numbers(self, face: int) -> "list[int]":
        """The tile that each space of a face needs."""
        return [sum(space) for space in self.spaces(face)]

    def _space(self, index: int) -> "tuple[int, ...]":
        data = self.data
        if self.format == 1:
            first, second = divmod(data[index], 16)
            return (first,) if second == 15 else (first, second)
        first, tile = divmod((data[109 + index // 8] >> index % 8 & 1) << 8 | data[1 + index], 22)
        within("the number that a space starts with", first, 0, HIGHEST)
        return (first,) if tile == 21 else (first, tile - first)


def make_deck(faces: "Sequence[Sequence[Sequence[int]]]", tiles: "Sequence[int]") -> Deck:
    """A deck from twelve faces as `Deck.spaces` gives them, and the tile counts from 0 to 12 or to 20.

    It is in format 1 if that can hold it.
    """
    from zinger.core.deck_packing import pack  # a Pico is sent its decks ready made

    return Deck(pack(faces, tiles))


def built_in(name: str = "classic") -> Deck:
    """One of the Zinger's own `DECKS`."""
    if one_of("a built-in deck", name, DECKS) == "classic":
        return Deck(bytes.fromhex(_CLASSIC))
    from zinger.core.more_decks import MORE_DECKS

    return Deck(bytes.fromhex(MORE_DECKS[name]))


# From tools/design_deck.py: a card a line, green side then red, and then the tile counts.
_CLASSIC = (
    "5f1f3f9f8faf7f2f4f434641214200626563"
    "7f1f8fcf4f9f3f0f5f265551113612146652"
    "5f2f3f9f7fbf4f0f8f615623213510456615"
    "8fbf4f0f7f6f5faf3f240154664413160032"
    "3fcf5f6f8f2f7faf4f411125223365530063"
    "7fcf8f1f4f6f5fbf3f621142643631341014"
    "05050506060606060606050505"
)
