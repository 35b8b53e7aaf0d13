"""The family preset, which makes the quicker players of a race wait for the slowest."""

from zinger import const
from zinger.core.paces import PACES
from zinger.core.setup import family_delays
from zinger.games.seating import Seating
from zinger.store.schema import seat_key

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from zinger.core.setup import Entrant
    from zinger.ui.entries import Entry

SPEEDS = {"slow": 5000, "medium": 2000, "quick": 1200}  # ms to think


class EvenSeating(Seating):
    """The seating of a game that the quickest press wins."""

    takes_computers = True
    seat_words = "computers"

    def seat_menu(self, seat: int, entrants: "Callable[[], list[Entrant]]") -> "Sequence[Entry]":
        from zinger.ui.entries import Choice, Setting

        levels = Choice(0, "chair"), Choice(1, "snail"), Choice(2, "tortoise"), Choice(3, "hare")
        return [Setting(seat_key(seat, "computer"), *levels, name="caller")]

    def equip(self, entrants: "list[Entrant]") -> None:
        people = [entrant for entrant in entrants if not entrant.computer]
        if not people or not (self.get("family") or self._is_needed(people)):
            return
        thinks = [self._think_ms(entrant) for entrant in people]
        for entrant, think, delay in zip(people, thinks, family_delays(thinks)):
            entrant.think_ms = think
            entrant.delay_ms = delay
        for entrant in entrants:
            if entrant.computer:  # it waits for the slowest person, but nobody waits for it
                entrant.delay_ms = max(max(thinks) - PACES[entrant.computer - 1][1], 0)

    def _is_needed(self, people: "list[Entrant]") -> bool:
        """Whether a child's settings call for the preset. Delays that were set by hand come first."""
        if not self.get("auto_family") or any(entrant.delay_ms for entrant in people):
            return False
        return any(
            self.child_value(entrant, name) for entrant in people for name in ("easy", "one_switch", "spoken")
        )

    def _think_ms(self, entrant: "Entrant") -> int:
        """Until this game has timed a child, Zingo's time stands in, and one with easy play counts as slow.

        Otherwise each question would be over before they had pressed, and they would never be timed.
        """
        value = self.child_value
        guess = max(value(entrant, "think_ms"), SPEEDS["slow"] * entrant.easy)
        return int(SPEEDS.get(value(entrant, "speed")) or value(entrant, self.game.pace) or guess)
