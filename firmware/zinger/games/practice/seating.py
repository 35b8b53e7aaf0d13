"""Who sits down to Practice: people only, each with what the Zinger remembers of them."""

from zinger import const
from zinger.core.practice_answers import LADDER, MEMORY
from zinger.core.setup import Setup
from zinger.games.seating import Seating
from zinger.ui.look import NIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from zinger.core.setup import Entrant
    from zinger.ui.entries import Entry
    from zinger.ui.layout import Layout

EACH = (12, 6, 5, 5, 5, 5)  # a child's questions, by the number of children


class PracticeSeating(Seating):
    seat_words = "levels"

    def equip(self, entrants: "list[Entrant]") -> None:
        for entrant in entrants:
            entrant.memory = tuple(self.child_value(entrant, name) for name in MEMORY)

    def setup(self, seed: int, entrants: "list[Entrant]") -> Setup:
        return Setup("practice", seed, entrants, options=[EACH[len(entrants) - 1], LADDER])

    def draw_hand(self, draw: "Layout", entrant: "Entrant", x: int, y: int) -> None:
        friends = entrant.memory[MEMORY.index("friends")]
        if friends:
            draw.sprite("medium", "egg", x + 12, y - 14, NIGHT)
            draw.number(min(friends, 99), x + 12, y + 10, NIGHT, "text")

    def seat_menu(self, seat: int, entrants: "Callable[[], list[Entrant]]") -> "Sequence[Entry]":
        from zinger.games.practice.menu import seat_entries

        return seat_entries(entrants(), seat)
