"""Who would play if Deal were pressed now.

Choices are kept in the settings, so the next game, or the next day's, starts from them.
"""

from zinger import const, games
from zinger.core.setup import Entrant
from zinger.games.seating import share_out
from zinger.shell.children import StoredChildren
from zinger.store.schema import seat_key
from zinger.table import CHILDREN, GUEST, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from zinger.core.setup import Setup
    from zinger.shell.sitting import Sitting
    from zinger.ui.scene import Ui

_FIRST_PICTURES = const(8)


def start_game(ui: "Ui", sitting: "Sitting") -> None:
    """Begin a game with the present lineup, after any news of the log that has not been told yet."""
    log = sitting.log
    sitting.follow_group()
    if not sitting.joined:
        ui.go("join")
    elif log.warning and log.warning != sitting.warned:
        ui.go("notice", log.warning)
    else:
        ui.go("starting")


class Lineup:
    """The players of the next game. It holds for the game and the group that are chosen when it is made."""

    def __init__(self, sitting: "Sitting") -> None:
        self.sitting = sitting
        self.laid: dict[int, int] = {}  # the children that were last shown at a group's empty seats
        self.settings = sitting.settings
        self._get: Any = sitting.settings.get
        self.children = StoredChildren(sitting.settings)
        sitting.choose(str(self._get("game")))
        self.game = games.find(sitting.game)
        self.seating = self.game.seating(sitting.settings, self.children.value)

    def join(self, seat: int) -> bool:
        """Seat a person. False if the game has no room."""
        self.sitting.follow_group()
        if len(self.sitting.joined) >= self.seating.room():
            return False
        key = seat_key(seat, "player")
        if self._get(key) != GUEST + 1 or self._get("group"):
            self.settings.set(key, self.places(seat)[seat] + 1)
        self.sitting.joined.append(seat)
        return True

    def make_room(self) -> None:
        """Let the last to join go, if a change of settings has left no room for them."""
        del self.sitting.joined[self.seating.room() :]

    def pictures(self) -> "list[int]":
        """The pictures on offer: the first eight, and as they come into use, always one more."""
        used = self.children.known()
        return list(range(min(max(_FIRST_PICTURES, used[-1] + 2 if used else 0), CHILDREN)))

    def places(self, *joining: int) -> "dict[int, int]":
        """The profile at each joined seat, no two alike but guests. A group has its empty seats laid too.

        Whoever has joined keeps their seat, whatever else has changed.
        """
        joined = self.sitting.joined[: self.seating.room()]
        remembered = [self._get(seat_key(seat, "player")) - 1 for seat in range(SEATS)]
        places: dict[int, int] = {}
        for seat in joined:
            if remembered[seat] == GUEST or remembered[seat] not in [-1] + list(places.values()):
                places[seat] = remembered[seat]
        seats: list[int] = []
        for seat in joined + (self.sitting.seats() if self._get("group") else []) + list(joining):
            if seat not in places and seat not in seats:
                seats.append(seat)
        free = [profile for profile in self._candidates() if profile not in places.values()]
        wishes = [self.laid.get(seat, remembered[seat]) for seat in seats]
        places.update(zip(seats, share_out(wishes, free, remembered, GUEST)))
        return places

    def only_switches(self) -> bool:
        """Whether everyone who has joined has one switch, so that none of them can press Deal."""
        places = self.places()
        return all(self.children.get(places.get(seat, GUEST), "one_switch") for seat in self.sitting.joined)

    def entrants(self) -> "list[Entrant]":
        """Everyone who would play now, in seat order. Changes nothing."""
        return sorted(self._by_precedence(), key=lambda entrant: entrant.seat)

    def remember(self) -> None:
        """Make what each seat has been given its own choice, so that it stays as others come and go."""
        self.laid = self.places()
        for seat in self.sitting.joined[: self.seating.room()]:
            self.settings.set(seat_key(seat, "player"), self.laid.pop(seat) + 1)
        self.seating.remember(self._by_precedence())

    def setup(self, seed: int) -> "Setup":
        self.make_room()
        self.remember()
        for seat in self.sitting.joined:
            self.children.enrol(self._get(seat_key(seat, "player")) - 1)
        entrants = self.entrants()
        playing = [entrant.profile + 1 for entrant in entrants if not entrant.computer]
        for seat in range(SEATS):  # a player who has changed chairs is forgotten at the old one
            if seat not in self.sitting.joined and self._get(seat_key(seat, "player")) in playing:
                self.settings.set(seat_key(seat, "player"), 0)
        return self.seating.setup(seed, entrants)

    def next_profile(self, seat: int) -> None:
        places = self.places()
        taken = [places.get(other) for other in self.sitting.joined]
        free = [profile for profile in self._candidates() if profile not in taken]
        if self._get("group") or self._is_full():
            free.append(GUEST)  # no picture is going spare
        later = [profile for profile in free if profile > places[seat]]
        self.settings.set(seat_key(seat, "player"), (later or free)[0] + 1)

    def _is_full(self) -> bool:
        return len(self.children.known()) == CHILDREN

    def _candidates(self) -> "list[int]":
        group = self._get("group")
        return self.children.in_group(group) if group else self.pictures()

    def _by_precedence(self) -> "list[Entrant]":
        """People in the order that they joined, and then computers."""
        room = self.seating.room()
        people = self.sitting.joined[:room]
        places = self.places()
        entrants = [self.children.entrant(seat, places[seat]) for seat in people]
        for seat in self.seating.computers(people)[: room - len(people)]:
            entrants.append(Entrant(seat, computer=self._get(seat_key(seat, "computer")) or 1))
        self.seating.equip(entrants)
        return entrants
