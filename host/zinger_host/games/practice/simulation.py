"""`zinger simulate` for Practice."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean, median
from typing import Any

import click
from rich import box
from rich.table import Table

from zinger.core.practice import QUESTIONS, PracticeMatch
from zinger.core.practice_answers import LADDER, AnswerRecord, is_right
from zinger.core.rng import COMPUTERS, Rng
from zinger.core.setup import Entrant, Setup
from zinger_host.errors import ZingerError
from zinger_host.games.practice.match import ABILITIES, SimulatedChild, plays
from zinger_host.games.trials import game_seeds, player_entries
from zinger_host.narration import counted
from zinger_host.terminal import console, print_json, progress

HELP = """Practice follows how simulated children fare: beginner, counter, adder,
expert, seven, eight, improver or guesser. For example:
  zinger simulate --game practice --players beginner,improver,guesser"""
OPTIONS = (
    click.option(
        "--rounds",
        type=click.IntRange(1, 1000),
        default=10,
        help="For Practice: the games that each child plays.",
    ),
)
SETTLING = 30  # questions
_STRETCHES = {"1-10": (0, 10), "11-20": (10, 20), "21-30": (20, SETTLING), "31+": (SETTLING, None)}


@dataclass
class Cohort:
    """Children of one kind, each of whom plays alone."""

    kind: str
    children: list[list[AnswerRecord]] = field(default_factory=list)

    def add_child(self, seeds: Iterable[int], limit: int) -> None:
        """A new child plays a round for each seed."""
        answers: list[AnswerRecord] = []
        memory: tuple[int, ...] = ()
        child = None
        for seed in seeds:
            child = child or SimulatedChild(Rng(seed, COMPUTERS), self.kind)
            entrants = [Entrant(0, memory=memory)]
            match = PracticeMatch(Setup("practice", seed, entrants, options=[QUESTIONS, LADDER]))
            answers += plays(match, [child], limit)
            memory = match.learners[0].memory
        self.children.append(answers)

    def success(self, start: int, end: int | None) -> float | None:
        """The share of right answers among these questions, which count from 0."""
        results = [is_right(answer) for answers in self.children for answer in answers[start:end]]
        return fmean(results) if results else None

    def well_matched(self) -> float | None:
        """The share of children who get 70% to 90% of their own questions right, after the first 30."""
        shares = [fmean(map(is_right, each[SETTLING:])) for each in self.children if each[SETTLING:]]
        return fmean(0.7 <= share <= 0.9 for share in shares) if shares else None

    def level(self, questions: int) -> int | None:
        """The children's median level after this many questions."""
        levels = [answers[questions - 1].level for answers in self.children if len(answers) >= questions]
        return round(median(levels)) if levels else None


def simulate(games: int, seed: int, players: str, limit: int, as_json: bool, rounds: int) -> None:
    cohorts = [Cohort(kind) for kind in parse_players(players)]
    seeds = (game_seed for game_seed, _ in game_seeds(seed))
    with progress() as bar:
        for played in bar.track(range(0, games, rounds), description="Playing"):
            for cohort in cohorts:
                cohort.add_child(islice(seeds, min(rounds, games - played)), limit)
    questions = len(cohorts[0].children[0])
    found = [_findings(cohort, questions) for cohort in cohorts]
    if as_json:
        facts = {"game": "practice", "games": games, "seed": seed, "settings": {"rounds": rounds}}
        print_json(facts | {"questions": questions, "players": found})
        return
    table = Table("Player", box=box.SIMPLE_HEAD)
    for heading in (*_STRETCHES, "Matched", f"At {SETTLING}", f"At {questions}"):
        table.add_column(heading, justify="right")
    for each in found:
        shares = [
            "" if share is None else f"{share:.0%}" for share in (*each["right"].values(), each["matched"])
        ]
        levels = [
            "" if level is None else str(level) for level in (each["settling_level"], each["last_level"])
        ]
        table.add_row(each["player"], *shares, *levels)
    out = console()
    out.print(f"{counted(games, 'game')} of Practice for each player, from seed {seed}", style="bold")
    out.print(f"Each plays alone, and is replaced by a new child after {counted(rounds, 'game')}.")
    out.print(table)
    out.print("First come the shares of right answers, by question.", style="dim")
    out.print(f"Matched: children who get 70% to 90% right after question {SETTLING}.", style="dim")
    out.print("At: the median level after that question. A rung is 100.", style="dim")


def _findings(cohort: Cohort, questions: int) -> dict[str, Any]:
    return {
        "player": cohort.kind,
        "children": len(cohort.children),
        "right": {name: _rounded(cohort.success(*stretch)) for name, stretch in _STRETCHES.items()},
        "matched": _rounded(cohort.well_matched()),
        "settling_level": cohort.level(SETTLING),
        "last_level": cohort.level(questions),
    }


def _rounded(share: float | None) -> float | None:
    return None if share is None else round(share, 4)


def parse_players(text: str) -> list[str]:
    """Reads `--players`: a list of kinds of child, or a number of different kinds."""
    entries = player_entries(text, "practice", "")
    if text.strip().isdigit():
        return list(ABILITIES)[: len(entries)]
    for entry in entries:
        if entry not in ABILITIES:
            raise ZingerError(f"a Practice player is one of {', '.join(ABILITIES)}, not {entry!r}")
    return entries
