"""Everything that decides a game before it starts. With the timed inputs, it is the whole game."""

from zinger import const
from zinger.core.checks import MAX_SEED, all_within, listed, of_type, shown, switch
from zinger.core.checks import one_of as one_of
from zinger.core.checks import within as within
from zinger.core.deck import FACES, Deck

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

# Logs store these by position: add at the end only.
GAMES = ("zingo", "zoinx", "practice", "buzzer", "together")
GOALS = ("full", "line", "frame", "x", "corners", "z")
WRONG_CALLS = ("next", "deal", "free", "slow")
DEALINGS = ("shuffled", "helpful")
FINAL_ROUNDS = ("everyone", "opponents")
VERDICTS = ("took", "tie", "wrong", "beaten")  # the ones that a deal's record holds

MAX_PLAYERS = 6
MAX_DELAY_MS = 60_000
MAX_TIE_MS = 10_000
MAX_MEMORY = 12
MAX_OPTIONS = 12
_SMALL = const(0x3FFFFFFF)


class Entrant:
    """Who sits in a seat. `computer` is 0 for a person, who has a `profile`, or a level from 1 to 3.

    `think_ms` is how long the family preset expects the player to take, and 0 without the preset.
    `child` is a person's lasting id on their Zinger and `group` their group, each 0 for none. `memory` is
    what the game being played remembers of the child.
    """

    __repr__ = shown

    def __init__(
        self,
        seat: int,
        faces: "Sequence[int]" = (),
        profile: int = 0,
        name: str = "",
        computer: int = 0,
        easy: bool = False,
        delay_ms: int = 0,
        think_ms: int = 0,
        child: int = 0,
        group: int = 0,
        memory: "Sequence[int]" = (),
    ) -> None:
        self.seat = within("seat", seat, 0, MAX_PLAYERS - 1)
        self.faces = all_within("faces", faces, FACES - 1, FACES)
        self.profile = within("profile", profile, 0, 32)
        self.name = of_type("name", name, str)
        self.computer = within("computer", computer, 0, 3)
        self.easy = switch("easy", easy)
        self.delay_ms = within("delay_ms", delay_ms, 0, MAX_DELAY_MS)
        self.think_ms = within("think_ms", think_ms, 0, MAX_DELAY_MS)
        self.child = within("child", child, 0, _SMALL)
        self.group = within("group", group, 0, _SMALL)
        self.memory = all_within("memory", memory, _SMALL, MAX_MEMORY)


class Setup:
    """A game's players are its `entrants`, in rising seat order. Zingo needs a `deck`; Zoinx has none.

    `options` are whole numbers for a game whose rules the other arguments do not cover.
    """

    __repr__ = shown

    def __init__(
        self,
        game: str,
        seed: int,
        entrants: "Sequence[Entrant]",
        deck: "Deck | None" = None,
        goal: str = "full",
        tie_ms: int = 20,
        wrong_call: str = "next",
        final_round: str = "everyone",
        dealing: str = "shuffled",
        options: "Sequence[int]" = (),
    ) -> None:
        self.game = one_of("game", game, GAMES)
        self.seed = within("a seed", seed, 0, MAX_SEED)
        self.entrants = [of_type("an entrant", entrant, Entrant) for entrant in listed("entrants", entrants)]
        within("the number of players", len(self.entrants), 1, MAX_PLAYERS)
        if len({entrant.seat for entrant in self.entrants}) < len(self.entrants):
            raise ValueError("a seat holds one player")
        self.deck = None if deck is None else of_type("deck", deck, Deck)
        self.goal = one_of("goal", goal, GOALS)
        self.tie_ms = within("tie_ms", tie_ms, 1, MAX_TIE_MS)
        self.wrong_call = one_of("wrong_call", wrong_call, WRONG_CALLS)
        self.final_round = one_of("final_round", final_round, FINAL_ROUNDS)
        self.dealing = one_of("dealing", dealing, DEALINGS)
        self.options = all_within("options", options, _SMALL, MAX_OPTIONS)


def family_delays(think_ms: "Sequence[int]") -> "list[int]":
    """The family preset: the delay that makes each player, on average, as slow as the slowest."""
    think_ms = all_within("think_ms", think_ms, MAX_DELAY_MS, MAX_PLAYERS)
    return [max(think_ms) - think for think in think_ms]
