"""`python -m bench`: the shipped firmware against its targets, on the emulated chip and in chip time."""

import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import version
from pathlib import Path

import click
from rich.table import Table

from bench import plot, races
from bench.rows import ROWS, RUNS, Results
from zinger import __version__
from zinger_host import terminal
from zinger_host.errors import ZingerError
from zinger_host.flashing import official

KEYS = [row.key for row in ROWS]


@click.command(epilog="\n  ".join(["\b\nThe rows:", *KEYS]))  # \b stops click from wrapping at a hyphen
@click.argument("keys", metavar="[ROW]...", nargs=-1, type=click.Choice(KEYS))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/bench",
    show_default=True,
    help="The folder for bench.json and bench.png.",
)
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count() or 1, help="Chips to run at once.")
def main(keys: tuple[str, ...], out: Path, jobs: int) -> None:
    """Measure every row, or those named, and exit with status 1 if a target is missed."""
    try:
        image = official.obtain()
        out.mkdir(parents=True, exist_ok=True)
    except (ZingerError, OSError) as error:
        raise click.ClickException(str(error)) from None
    rows = [row for row in ROWS if row.key in keys or not keys]
    results = _run([name for name in RUNS if any(name in row.runs for row in rows)], jobs)

    verdicts = [(row, *row.judge(results)) for row in rows]
    report = {
        "firmware": __version__,
        "image": image.name,
        "emulator": f"rp2040py {version('rp2040py')}",
        "rows": [
            {"row": row.key, "measure": row.measure, "target": row.target, "figure": figure, "met": met}
            for row, figure, met in verdicts
        ],
        "runs": results,
    }
    (out / "bench.json").write_text(json.dumps(report, indent=1) + "\n")
    console = terminal.console()
    table = Table("measure", "target", "on the emulated chip", "")
    for row, figure, met in verdicts:
        table.add_row(row.measure, row.target, figure, "met" if met else "MISSED")
    console.print(table)
    if "zinger" in results:
        console.print(_rivals(results))
        plot.draw(results, out / "bench.png")
    console.print(f"Written to {out}")
    sys.exit(not all(met for _, _, met in verdicts))


def _run(names: list[str], jobs: int) -> Results:
    with ProcessPoolExecutor(min(jobs, len(names))) as pool:
        futures = {name: pool.submit(RUNS[name]) for name in names}
        with terminal.progress() as progress:
            return {name: futures[name].result() for name in progress.track(names, description="Emulating")}


def _rivals(results: Results) -> Table:
    table = Table("load", *races.METHODS.values(), title="Races in the wrong order; the worst stamp")
    for load in races.LOADS:
        cells = (results[method][load] for method in races.METHODS)
        table.add_row(load, *(f"{c['wrong']} of {c['races']}; {c['worst_stamp_us']:,.0f} us" for c in cells))
    return table


if __name__ == "__main__":
    main()
