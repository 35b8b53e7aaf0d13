"""Which tiles Together deals. The join screen needs this too, and has no room for the referee."""

from zinger import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.core.deck import Deck

LACKING = 3


def tile_numbers(deck: "Deck", cards: "list[list[int]]", lacking: int = LACKING) -> "list[int]":
    """The numbers that are dealt: those on the cards, and a few more so that it pays to look.

    If the deck is too small for every card to be `lacking` so many, the nearest other numbers are added.
    """
    numbers = [number for number, count in enumerate(deck.tiles) if count]
    others = [number for number in numbers if not any(number in card for card in cards)]
    numbers = [number for number in numbers if number not in others[4:]]
    others = [number for number in range(1, deck.highest + 1) if number not in numbers]
    others.sort(key=lambda number: (abs(number - numbers[-1]), number))
    return numbers + others[: max(max(len(set(card)) for card in cards) + lacking - len(numbers), 0)]
