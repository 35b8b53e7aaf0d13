"""Plays tables of children with planted troubles, and marks what the report says of them."""

import random
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.troubles import rooms
from bench.troubles.callers import computer
from bench.troubles.counters import counter
from bench.troubles.rates import rated_child
from bench.troubles.rooms import RoomChild
from zinger_host.games import every
from zinger_host.records.directory import Directory
from zinger_host.records.reading import read_log
from zinger_host.records.register import Register
from zinger_host.records.unit import Unit
from zinger_host.report.children import child_reports

SOUND = ("quick", "slow", "wanders")
KINDS = (*SOUND, "struggling", "guessing", "hard")
ROWS = (
    *("struggling: found", "guessing: found", "hard: found", "hard: both named"),
    *(f"{kind}: flagged" for kind in SOUND),
)
MODELS = {"rates": rated_child, "counting": counter, "computer": computer}
ROOMS = {"old": rooms.old, "new": rooms.new}


@dataclass(frozen=True)
class Experiment:
    model: str = "rates"
    defaults: str = "old"
    goal: str = "full"
    side: int = 0
    games: int = 20
    seed: int = 0

    def play(self, folder: str, number: int) -> list[RoomChild]:
        """One table, of one to six children."""
        chance = random.Random(f"{self.seed} {number}")
        make = MODELS[self.model]
        children: list[RoomChild] = [
            make(chance, f"Child {seat}", chance.choice(KINDS)) for seat in range(1 + number % 6)
        ]
        ROOMS[self.defaults](folder, chance, children, self.games, self.goal, self.side)
        return children

    def marks(self, tables: int) -> Iterator[tuple[str, bool]]:
        for number in range(tables):
            with tempfile.TemporaryDirectory() as folder:
                yield from self.mark(self.play(folder, number), findings(Path(folder)))

    def mark(self, children: list[RoomChild], told: dict[str, dict[str, Any]]) -> Iterator[tuple[str, bool]]:
        """A row of `ROWS` for each child, and whether it is true of them."""
        for child in children:
            said = told[child.name]
            grave = set(said["flags"]) & {"struggling", "guessing"}
            if child.kind in SOUND:
                yield f"{child.kind}: flagged", bool(said["flags"])
            elif child.kind == "hard":
                named = set(said["zingo"].get("hard_answers", ()) if self.side else said["practise"])
                found = not grave and bool(named & set(child.hard)) and len(named - set(child.hard)) <= 1
                yield "hard: found", found
                yield "hard: both named", found and named >= set(child.hard)
            else:
                yield f"{child.kind}: found", grave == {child.kind}


def findings(folder: Path) -> dict[str, dict[str, Any]]:
    """What `zinger report --json` says of each child in a data folder."""
    log = read_log([(int(path.stem), path.read_bytes()) for path in sorted(folder.glob("*.log"))], every())
    register = Register()
    Unit.from_files("", {path.name: path.read_bytes() for path in folder.iterdir()}).keep_in(register)
    Directory(register).identify("", log.games, log.changes)
    return {
        each.child.title: each.as_json()
        for each in child_reports((game for game in log.games if game.rounds), every())
    }
