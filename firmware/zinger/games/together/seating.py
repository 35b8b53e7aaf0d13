"""Who sits down to Together: people with one card each, either side up. Their cards set the challenge."""

from zinger import const
from zinger.core.setup import Setup
from zinger.games.seating import Seating
from zinger.games.together.tiles import LACKING, tile_numbers
from zinger.games.zingo.seating import ZingoSeating

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from zinger.core.deck import Deck
    from zinger.core.setup import Entrant
    from zinger.games import ChildValue, DeviceGame
    from zinger.games.seating import Choices
    from zinger.ui.entries import Entry
    from zinger.ui.layout import Layout

_RULES = {"cards": 1, "side": "mixed"}  # in place of Zingo's settings
_CHANCE = 0.74


def _steps(deck: "Deck", entrants: "Sequence[Entrant]") -> int:
    """The deals in which these players fill their cards about three times in four, if they rest in none."""
    cards = [deck.numbers(entrant.faces[0]) for entrant in entrants]
    needs = [max(card.count(number) for card in cards) for number in tile_numbers(deck, cards)]
    shown = min(2 / len(needs), 1)  # the chance that a deal has any one number
    at_least = [1.0] + [0.0] * max(needs)  # the chance that a number has come so many times
    deals, chance = 0, 0.0
    while chance < _CHANCE:
        deals += 1
        for times in range(len(at_least) - 1, 0, -1):
            at_least[times] += shown * (at_least[times - 1] - at_least[times])
        chance = 1
        for need in needs:
            chance *= at_least[need]
    # Young children rest more, so each with easy play adds a fiftieth.
    return deals + (deals * sum(entrant.easy for entrant in entrants) + 25) // 50


def challenge(seed: int, entrants: "Sequence[Entrant]", deck: "Deck") -> Setup:
    return Setup("together", seed, entrants, deck, options=[_steps(deck, entrants), LACKING])


class TogetherSeating(ZingoSeating):
    takes_computers = False
    seat_words = "together"

    def __init__(self, game: "DeviceGame", choices: "Choices", child_value: "ChildValue") -> None:
        super().__init__(game, choices, child_value)
        self.get = lambda key: _RULES.get(key) or choices.get(key)

    def equip(self, entrants: "list[Entrant]") -> None:
        for entrant, _, face in self._hand_out(entrants):
            entrant.faces = (face,)
            entrant.delay_ms = 0  # nobody races

    def setup(self, seed: int, entrants: "list[Entrant]") -> Setup:
        return challenge(seed, entrants, self.deck())

    def game_finished(self, setup: Setup) -> None:
        """Everyone keeps their card."""

    def seat_menu(self, seat: int, entrants: "Callable[[], list[Entrant]]") -> "Sequence[Entry]":
        return super().seat_menu(seat, entrants)[1:]  # without the computer

    def draw_sign(self, draw: "Layout", x: int, y: int, colour: int) -> None:
        Seating.draw_sign(self, draw, x, y, colour)
