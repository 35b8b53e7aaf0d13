"""Who sits down to Zoinx."""

from zinger import const
from zinger.core.setup import Setup
from zinger.games.seating import Seating
from zinger.table import SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from zinger.core.setup import Entrant
    from zinger.ui.entries import Entry


class ZoinxSeating(Seating):
    takes_computers = True
    seat_words = "computers"

    def computers(self, people: "list[int]") -> "list[int]":
        seats = super().computers(people)
        if len(people) == 1 and not seats:  # it takes two
            return [(people[0] + SEATS // 2) % SEATS]
        return seats

    def setup(self, seed: int, entrants: "list[Entrant]") -> Setup:
        from zinger.core.names import starter_by_name

        starter = starter_by_name(entrants)  # the log has no names to work it out from
        return Setup("zoinx", seed, entrants, final_round=self.get("final_round"), options=starter)

    def seat_menu(self, seat: int, entrants: "Callable[[], list[Entrant]]") -> "Sequence[Entry]":
        from zinger.games.zoinx.menu import seat_entries

        return seat_entries(seat)
