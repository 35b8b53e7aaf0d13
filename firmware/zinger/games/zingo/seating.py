"""Who sits down to Zingo: the cards that they hold, and the family preset's delays."""

from zinger import const
from zinger.core.deck import CARDS, FACES
from zinger.core.setup import Setup
from zinger.games.family import EvenSeating
from zinger.games.seating import share_out
from zinger.games.zingo import cards, signs
from zinger.games.zingo.settings import card_key
from zinger.table import SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from zinger.core.deck import Deck
    from zinger.core.setup import Entrant
    from zinger.ui.entries import Entry
    from zinger.ui.layout import Layout

DECK_BADGES = {"starter": "1-5", "twenty": "20", "takeaway": "9-2"}


class ZingoSeating(EvenSeating):
    seat_words = "seats"
    _swapping = (-1, 0, 0)  # the seat and hand that last swapped cards, and the card they began with
    _checked: "tuple[tuple[str, str], Deck] | None" = None

    def deck(self) -> "Deck":
        """The chosen deck. It is kept, because checking a deck is too slow to do for each card drawn."""
        chosen = self.get("deck"), self.choices.own_deck
        if not self._checked or self._checked[0] != chosen:
            self._checked = chosen, self.choices.deck()
        return self._checked[1]

    def room(self) -> int:
        return int(CARDS // self.get("cards"))

    def equip(self, entrants: "list[Entrant]") -> None:
        for entrant, _, face in self._hand_out(entrants):
            entrant.faces += (self._turned(face),)
        super().equip(entrants)

    def remember(self, entrants: "list[Entrant]") -> None:
        for entrant, hand, face in self._hand_out(entrants):
            self._hold(entrant.seat, hand, face)

    def setup(self, seed: int, entrants: "list[Entrant]") -> Setup:
        get = self.get
        rules = get("goal"), get("tie_ms"), get("wrong_call")
        return Setup("zingo", seed, entrants, self.choices.deck(), *rules, dealing=get("dealing"))

    def game_finished(self, setup: Setup) -> None:
        """Pass the cards on, by as many as each seat holds, so that even one child comes to hold them all."""
        hands = len(setup.entrants[0].faces) if self.get("pass_cards") else 0
        for seat in range(SEATS):
            for hand in range(hands):
                held = self.get(card_key(seat, hand))
                if held:
                    self._hold(seat, hand, (held - 1 + 2 * hands) % FACES)

    def face(self, seat: int, hand: int) -> int:
        """The face of a seat's first, second or third card, as last chosen."""
        return self._turned(max(self.get(card_key(seat, hand)) - 1, 0))

    def next_hand(self, entrants: "list[Entrant]", seat: int, hand: int = 0) -> int:
        """Turn the card over if sides are mixed, or take the next free one, or swap if none is free."""
        holders = {
            face // 2: (entrant.seat, index)
            for entrant in entrants
            for index, face in enumerate(entrant.faces)
        }
        face = self.face(seat, hand)
        if self.get("side") == "mixed" and face % 2 == 0:
            self._hold(seat, hand, face + 1)
            return 0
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
        changed = 0
        for (other_seat, other_hand), theirs in moves:
            self._hold(other_seat, other_hand, theirs * 2 + self.face(other_seat, other_hand) % 2)
            changed |= 1 << other_seat
        self._hold(seat, hand, card * 2)
        return changed & ~(1 << seat)

    def seat_menu(self, seat: int, entrants: "Callable[[], list[Entrant]]") -> "Sequence[Entry]":
        from zinger.games.zingo.menu import Card

        hands: list[Entry] = [Card(self, seat, hand, entrants) for hand in range(self.get("cards"))]
        return list(super().seat_menu(seat, entrants)) + hands

    def draw_sign(self, draw: "Layout", x: int, y: int, colour: int) -> None:
        badge = DECK_BADGES.get(self.get("deck"))
        if badge:
            signs.goal(draw, self.get("goal"), x, y - 8, 7, colour)
            draw.text(badge, x, y + 11, colour)
        else:
            signs.goal(draw, self.get("goal"), x, y, 10, colour)

    def draw_hand(self, draw: "Layout", entrant: "Entrant", x: int, y: int) -> None:
        cards.hand(draw, self.deck(), entrant.faces, x, y)

    def _turned(self, face: int) -> int:
        """The same card, with the side up that the settings ask for."""
        side = self.get("side")
        return int(face if side == "mixed" else face // 2 * 2 + (side == "red"))

    def _hold(self, seat: int, hand: int, face: int) -> None:
        self.choices.set(card_key(seat, hand), face + 1)

    def _hand_out(self, entrants: "list[Entrant]") -> "list[tuple[Entrant, int, int]]":
        """Give each hand of each entrant a card that no other has. Returns (entrant, hand, face)."""
        hands = [(entrant, hand) for entrant in entrants for hand in range(self.get("cards"))]
        wishes = [self.get(card_key(entrant.seat, hand)) - 1 for entrant, hand in hands]
        remembered = [(self.get(card_key(seat, 0)) - 1) // 2 for seat in range(SEATS)]
        given = share_out([wish // 2 for wish in wishes], range(CARDS), remembered)
        return [
            (entrant, hand, card * 2 + (hand if wish < 0 else wish) % 2)
            for (entrant, hand), wish, card in zip(hands, wishes, given)
        ]
