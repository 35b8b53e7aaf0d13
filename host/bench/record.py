"""Keeps the latest runs in docs/bench.json, and writes from them the tables of the docs and the README."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from bench import plot, races
from bench.rows import GAME_RUNS, HOUSEHOLD_RUNS, MISS_CYCLES, ROWS, RUNS, Results, Row

Runs = Mapping[str, Results]  # by the cycles that a miss costs

ROOT = Path(__file__).parents[2]
RECORDED = ROOT / "docs" / "bench.json"
HEADINGS = ("row", "measure", "target", f"{MISS_CYCLES} cycles a miss", "free misses", "")
IN_README = ("stamps", "order", "press", "verdict", "boot", "heap")  # and any row that is missed


def read() -> Runs:
    runs: Runs = json.loads(RECORDED.read_text(encoding="utf-8"))
    return runs


def write(fresh: Runs) -> None:
    """Runs that were not made again keep their recorded results."""
    old = read()
    runs = {}
    for cycles in (str(MISS_CYCLES), "0"):
        both = {**old.get(cycles, {}), **fresh.get(cycles, {})}
        runs[cycles] = {name: both[name] for name in RUNS if name in both}
    RECORDED.write_text(json.dumps(runs, indent=1) + "\n", encoding="utf-8")
    for path, text in pages(runs).items():
        path.write_text(text, encoding="utf-8")
    if races.METHODS.keys() <= fresh[str(MISS_CYCLES)].keys():
        plot.draw(runs[str(MISS_CYCLES)], RECORDED.with_suffix(".png"))


def pages(runs: Runs) -> dict[Path, str]:
    """Each page as it should be: what lies between `<!-- bench: NAME -->` and `<!-- end -->` is ours."""
    headline = runs[str(MISS_CYCLES)]
    verdicts = [(row, *row.judge(headline)) for row in ROWS]
    tables = {
        "targets": _table(HEADINGS, (cells(row, runs) for row in ROWS)),
        "rivals": _table(
            ("load", *races.METHODS.values()), (_rivals(load, headline) for load in races.LOADS)
        ),
        "heap": _table(
            ("game", "deals or turns", "lowest free heap", "with a host", "slowest full screen"),
            (_game(name, headline) for name in (*GAME_RUNS, *HOUSEHOLD_RUNS)),
        ),
        "headlines": _table(
            ("measure", "at worst"),
            (
                (row.measure, figure if met else f"{figure}, which **misses** the target of {row.target}")
                for row, figure, met in verdicts
                if row.key in IN_README or not met
            ),
        ),
    }
    return {
        path: re.sub(
            r"(?s)(<!-- bench: (\w+) -->\n).*?(<!-- end -->)",
            lambda found: f"{found[1]}\n{tables[found[2]]}\n{found[3]}",
            path.read_text(encoding="utf-8"),
        )
        for path in (ROOT / "README.md", ROOT / "docs" / "performance.md")
    }


def cells(row: Row, runs: Runs) -> tuple[str, ...]:
    figure, met = row.judge(runs[str(MISS_CYCLES)])
    free = row.judge(runs["0"])[0] if set(row.runs) <= set(runs.get("0", ())) else "not run"
    return row.key, row.measure, row.target, figure, free, "met" if met else "MISSED"


def _game(name: str, results: Results) -> tuple[str, ...]:
    run = results[name]
    heaps = (f"{run[key] / 1000:.1f} KB" for key in ("lowest_heap", "lowest_heap_with_host"))
    return name.capitalize(), str(run["plays"]), *heaps, f"{run['full_screen']['worst']:.2f} ms"


def _rivals(load: str, results: Results) -> tuple[str, ...]:
    summaries = (results[method][load] for method in races.METHODS)
    return load, *(f"{one['wrong']} of {one['races']}; {one['worst_stamp_us']:,.0f} µs" for one in summaries)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |\n" for row in (headings, *rows)]
    return lines[0] + "|---" * len(headings) + "|\n" + "".join(lines[1:])
