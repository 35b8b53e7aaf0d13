"""Zingo in the menu."""

from zinger import const
from zinger.core.deck import DECKS, SIDES
from zinger.core.setup import GOALS
from zinger.games.zingo import cards, signs
from zinger.games.zingo.seating import DECK_BADGES
from zinger.games.zingo.settings import card_key
from zinger.table import CARD_MARKS
from zinger.ui.entries import Choice, Entry, Setting

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from zinger.core.setup import Entrant
    from zinger.games.zingo.seating import ZingoSeating
    from zinger.store.settings import Settings
    from zinger.ui.layout import Layout
    from zinger.ui.words import Words


class Goal(Setting):
    def draw(self, draw: "Layout", settings: "Settings", x: int, y: int, ink: int) -> None:
        signs.goal(draw, str(settings.get(self.key)), x, y - 10, 15, ink)
        self._draw_label(draw, x, y, ink)


class DeckChoice(Setting):
    """Chooses the deck. While no own deck is loaded, "own" is shown as the classic one."""

    def caption(self, words: "Words", settings: "Settings") -> str:
        name = settings.get(self.key)
        return words("menu.deck.%s" % ("classic" if name == "own" and not settings.own_deck else name))

    def pick(self, settings: "Settings") -> None:
        super().pick(settings)
        if settings.get(self.key) == "classic" and not settings.own_deck:
            super().pick(settings)


class Card(Entry):
    """One of a seat's cards."""

    def __init__(
        self, seating: "ZingoSeating", seat: int, hand: int, entrants: "Callable[[], list[Entrant]]"
    ) -> None:
        super().__init__(card_key(seat, hand), "")
        self.seating = seating
        self._entrants = entrants
        self.holder = seat, hand

    def draw(self, draw: "Layout", settings: "Settings", x: int, y: int, ink: int) -> None:
        cards.card(draw, self.seating.deck(), self.seating.face(*self.holder), x, y)

    def caption(self, words: "Words", settings: "Settings") -> str:
        face = self.seating.face(*self.holder)
        return words("menu.card." + SIDES[face % 2], face // 2 + 1, words("mark." + CARD_MARKS[face // 2]))

    def pick(self, settings: "Settings") -> None:
        self.seating.next_hand(self._entrants(), *self.holder)


DECK = DeckChoice("deck", *[Choice(name, "box", DECK_BADGES.get(name, "")) for name in ("own",) + DECKS])
DOTS = Setting("dots", Choice("auto", "feather"), Choice("always", "dice"), Choice("never", "eye_closed"))
RULES = (
    Setting("side", Choice("green", "apple"), Choice("red", "plus"), Choice("mixed", "shuffle")),
    Goal("goal", *[Choice(goal, "") for goal in GOALS]),
    Setting("cards", Choice(1, "card"), Choice(2, "cards", "2"), Choice(3, "cards", "3")),
    Setting("tie_ms", *[Choice(ms, "equals", str(ms)) for ms in (1, 20, 50, 100, 250)]),
    Setting(
        "wrong_call",
        Choice("slow", "snail"),
        Choice("next", "zzz", "2"),
        Choice("deal", "zzz", "1"),
        Choice("free", "check"),
    ),
    DECK,
    DOTS,
    Setting("hints", Choice(True, "bulb"), Choice(False, "eye_closed")),
    Setting("dealing", Choice("shuffled", "shuffle"), Choice("helpful", "sparkle"), name="tiles"),
    Setting("move_on", Choice(True, "hare"), Choice(False, "pin")),
    Setting("pass_cards", Choice(True, "round"), Choice(False, "pin")),
)
