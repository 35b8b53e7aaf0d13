"""What a game's `assess` is given about one child, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, Protocol

from zinger.core.setup import Entrant
from zinger_host.records.game import Game

MIN_GAMES = 3  # before anything is said


@dataclass(frozen=True)
class Appearance:
    """One child's part in one game."""

    game: Game
    player: int

    @property
    def entrant(self) -> Entrant:
        return self.game.setup.entrants[self.player]

    @property
    def won(self) -> bool:
        return self.player in self.game.winners


class Need(IntEnum):
    """Most pressing first. Findings of the first two are a child's `flags`."""

    HELP = 0
    PRACTICE = 1
    TIME = 2
    NONE = 3
    UNKNOWN = 4


@dataclass(frozen=True)
class Finding:
    """A line of the table that opens the report. It describes play, and diagnoses nothing."""

    kind: str  # for programs, such as "struggling"
    need: Need
    sentence: str
    play_next: str
    practise: tuple[int, ...] = ()  # the numbers that are hard to count


class Ability(NamedTuple):
    """Something that the games have shown a child can do, for their family."""

    sentence: str
    examples: tuple[str, ...] = ()  # each short enough for a tile


class Advice(NamedTuple):
    """What to do next, for a family who may never have seen the games."""

    next_step: str
    at_home: str  # needs nothing that a home lacks


@dataclass
class Assessment:
    findings: list[Finding] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # sentences for the child's own page
    facts: dict[str, Any] = field(default_factory=dict)  # for JSON, under the game's id
    detail: Any = None  # if given, the game's report.html has `figures(detail)` and `explanation()`
    abilities: list[Ability] = field(default_factory=list)
    advice: Advice | None = None


class Assessor(Protocol):
    """What the report needs of each object in `zinger_host.games`."""

    def assess(self, appearances: Sequence[Appearance]) -> Assessment | None: ...
