"""Refuses a deck that cannot be played, with a ValueError that says why. Play does not load this."""

from zinger.core.deck import FACES, MAX_TILES, MIN_TILES, Deck, face_name


def format_of(data: bytes) -> int:
    if not isinstance(data, (bytes, bytearray, memoryview)):
        raise ValueError("a deck is made from bytes, not %r" % (data,))
    if len(data) == 121:
        return 1
    if len(data) != 144 or data[0] != 2:
        raise ValueError("a deck is 121 bytes, or 144 that start with a 2; this has %d" % len(data))
    return 2


def check(deck: Deck) -> None:
    if not MIN_TILES <= sum(deck.tiles) <= MAX_TILES:
        raise ValueError("a deck has %d to %d tiles, not %d" % (MIN_TILES, MAX_TILES, sum(deck.tiles)))
    for face in range(FACES):
        numbers = deck.numbers(face)
        for number in numbers:
            if number > deck.highest:
                raise ValueError(
                    "%s has a space for %d; tiles end at %d" % (face_name(face), number, deck.highest)
                )
            if numbers.count(number) > deck.tiles[number]:
                raise ValueError(
                    "%s cannot be completed: it needs %d of tile %d and the deck has %d"
                    % (face_name(face), numbers.count(number), number, deck.tiles[number])
                )
