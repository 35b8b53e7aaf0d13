"""Who sits where with which cards, who deals, and the wins of this sitting.

Choices are kept in the settings, so the next game, or the next day's, starts from them.
"""

from zinger.core.deck import CARDS
from zinger.core.setup import Entrant, Setup, family_delays
from zinger.table import PICTURES, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.app.console import Console
    from zinger.store.settings import Settings

SPEEDS = {"slow": 5000, "medium": 2000, "quick": 1200}  # ms to think


def seat_key(seat: int, name: str) -> str:
    return "seat%d.%s" % (seat + 1, name)


def player_key(profile: int, name: str) -> str:
    return "player%d.%s" % (profile + 1, name)


def start_game(console: "Console") -> None:
    """Begin a game with the present lineup, after any news of the log that has not been told yet."""
    if console.log.warning and console.log.warning != console.warned:
        console.go("notice", console.log.warning)
        return
    setup = console.lineup.setup(console.board.entropy())
    console.log.begin(setup)
    console.go(setup.game, setup)


def _share_out(wishes: "list[int]", count: int, remembered: "list[int]") -> "list[int]":
    """Something of range(count) for each wish, no two alike. Earlier wishes win; -1 is no wish.

    What any seat remembers is given away last, since its owner may be about to join.
    """
    given = [-1 if wish in wishes[:index] else wish for index, wish in enumerate(wishes)]
    free = [value for value in range(count) if value not in given]
    free.sort(key=lambda value: (value in remembered, value))
    return [free.pop(0) if value < 0 else value for value in given]


class Lineup:
    def __init__(self, settings: "Settings") -> None:
        self._settings = settings
        self._get: Any = settings.get
        self.joined: list[int] = []  # seats, in the order that people joined
        self.dealer = -1
        self._swapping = (-1, 0, 0)  # the seat and hand that last swapped cards, and the card they began with
        self._wins: dict[int, int] = {}

    def join(self, seat: int) -> bool:
        """False if the cards would not go round."""
        if len(self.joined) >= self._room():
            return False
        self.joined.append(seat)
        return True

    def make_room(self) -> None:
        """Let the last to join go, if a change of settings has left too few cards for them."""
        del self.joined[self._room() :]

    def entrants(self) -> "list[Entrant]":
        """Everyone who would play now, in seat order, each with a profile and cards that are theirs alone."""
        get = self._get
        room = self._room()
        people = self.joined[:room]
        seats = people + [
            seat for seat in range(SEATS) if seat not in people and get(seat_key(seat, "computer"))
        ]
        if len(people) == len(seats) == 1 and get("game") == "zoinx":
            seats.append((seats[0] + SEATS // 2) % SEATS)  # Zoinx takes two
        remembered = [get(seat_key(seat, "player")) - 1 for seat in range(SEATS)]
        profiles = _share_out([remembered[seat] for seat in people], len(PICTURES), remembered)
        entrants = []
        for seat, profile in zip(people, profiles):
            self._settings.set(seat_key(seat, "player"), profile + 1)
            name, easy, delay_ms = (get(player_key(profile, key)) for key in ("name", "easy", "delay_ms"))
            entrants.append(Entrant(seat, (), profile, name, 0, easy, delay_ms))
        for seat in seats[len(people) : room]:
            entrants.append(Entrant(seat, computer=get(seat_key(seat, "computer")) or 1))
        if get("game") == "zingo":
            self._hand_out_cards(entrants)
            if get("family") and people:
                thinks = [self.think_ms(profile) for profile in profiles]
                for entrant, think, delay in zip(entrants, thinks, family_delays(thinks)):
                    entrant.think_ms = think
                    entrant.delay_ms = delay
        return sorted(entrants, key=lambda entrant: entrant.seat)

    def setup(self, seed: int) -> Setup:
        get = self._get
        game = get("game")
        self.make_room()
        self._swapping = (-1, 0, 0)
        entrants = self.entrants()
        playing = [entrant.profile + 1 for entrant in entrants if not entrant.computer]
        for seat in range(SEATS):  # a player who has changed chairs is forgotten at the old one
            if seat not in self.joined and get(seat_key(seat, "player")) in playing:
                self._settings.set(seat_key(seat, "player"), 0)
        deck = self._settings.deck() if game == "zingo" else None
        return Setup(
            game,
            seed,
            entrants,
            deck,
            get("goal"),
            get("tie_ms"),
            get("wrong_call"),
            get("final_round"),
        )

    def face(self, seat: int, hand: int) -> int:
        """The face of a seat's first, second or third card, as last chosen."""
        face = max(self._get(seat_key(seat, "card%d" % (hand + 1))) - 1, 0)
        side = self._get("side")
        return int(face if side == "mixed" else face // 2 * 2 + (side == "red"))

    def next_profile(self, seat: int) -> None:
        taken = [entrant.profile for entrant in self.entrants() if not entrant.computer]
        profile = self._get(seat_key(seat, "player")) - 1
        while profile in taken:
            profile = (profile + 1) % len(PICTURES)
        self._settings.set(seat_key(seat, "player"), profile + 1)

    def next_card(self, seat: int, hand: int) -> "list[int]":
        """Turn the card over if sides are mixed, or take the next free one, or swap if none is free.

        Returns the other seats whose cards have changed.
        """
        holders = {
            face // 2: (entrant.seat, index)
            for entrant in self.entrants()
            for index, face in enumerate(entrant.faces)
        }
        face = self.face(seat, hand)
        if self._get("side") == "mixed" and face % 2 == 0:
            self._hold(seat, hand, face + 1)
            return []
        mine = face // 2
        others = [(mine + step) % CARDS for step in range(1, CARDS)]
        card = ([card for card in others if card not in holders] or others)[0]
        moves = []
        if card in holders and holders.get(mine) == (seat, hand):
            # Stepping on undoes the last swap, so that only the holder of the card stopped at is affected.
            first = self._swapping[2] if self._swapping[:2] == (seat, hand) else mine
            self._swapping = (seat, hand, first)
            if first != mine:
                moves.append((holders[first], mine))
            if first != card:
                moves.append((holders[card], first))
        for (other_seat, other_hand), theirs in moves:
            self._hold(other_seat, other_hand, theirs * 2 + self.face(other_seat, other_hand) % 2)
        self._hold(seat, hand, card * 2)
        return [holder[0] for holder, _ in moves if holder[0] != seat]

    def think_ms(self, profile: int) -> int:
        return SPEEDS.get(self._get(player_key(profile, "speed"))) or self._get(
            player_key(profile, "think_ms")
        )

    def learn(self, profile: int, ms: int) -> None:
        """Move a player's usual time to think an eighth of the way to this one.

        A slow call counts as half as slow again at most, so that dawdling for a game sheds little delay.
        """
        key = player_key(profile, "think_ms")
        usual = self._get(key)
        self._settings.set(key, (usual * 7 + min(max(ms, 200), usual * 3 // 2, 10_000) + 4) // 8)

    def wins(self, entrant: Entrant) -> int:
        return self._wins.get(-1 - entrant.seat if entrant.computer else entrant.profile, 0)

    def tally(self, winners: "Sequence[Entrant]") -> None:
        for entrant in winners:
            self._wins[-1 - entrant.seat if entrant.computer else entrant.profile] = self.wins(entrant) + 1
        people = [entrant.seat for entrant in winners if not entrant.computer]
        if people and self._get("winner_deals"):
            self.dealer = people[0]

    def _room(self) -> int:
        return int(CARDS // self._get("cards")) if self._get("game") == "zingo" else SEATS

    def _hold(self, seat: int, hand: int, face: int) -> None:
        self._settings.set(seat_key(seat, "card%d" % (hand + 1)), face + 1)

    def _hand_out_cards(self, entrants: "list[Entrant]") -> None:
        hands = [(entrant, hand) for entrant in entrants for hand in range(self._get("cards"))]
        wishes = [self._get(seat_key(entrant.seat, "card%d" % (hand + 1))) - 1 for entrant, hand in hands]
        remembered = [(self._get(seat_key(seat, "card1")) - 1) // 2 for seat in range(SEATS)]
        cards = _share_out([wish // 2 for wish in wishes], CARDS, remembered)
        for (entrant, hand), wish, card in zip(hands, wishes, cards):
            self._hold(entrant.seat, hand, card * 2 + (hand if wish < 0 else wish) % 2)
            entrant.faces += (self.face(entrant.seat, hand),)
