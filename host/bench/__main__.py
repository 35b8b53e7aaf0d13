"""`python -m bench`: the shipped firmware against its targets, on the emulated chip and in chip time."""

import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context
from typing import Any

import click
from rich.table import Table

from bench import races, record
from bench.rows import BRIEF_RUNS, MISS_CYCLES, ROWS, RUNS
from tools import quick_emulator
from zinger_host import terminal
from zinger_host.device.flashing import official
from zinger_host.errors import ZingerError

KEYS = [row.key for row in ROWS]


@click.command(epilog="\n  ".join(["\b\nThe rows:", *KEYS]))  # \b stops click from wrapping at a hyphen
@click.argument("keys", metavar="[ROW]...", nargs=-1, type=click.Choice(KEYS))
@click.option("--record", "recording", is_flag=True, help="Write the figures into the docs and the README.")
@click.option("--quick", is_flag=True, help="Leave out the runs with free misses.")
@click.option("--rivals", is_flag=True, help="Also race polling and pin interrupts, which have no target.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count() or 1, help="Chips to run at once.")
def main(keys: tuple[str, ...], recording: bool, quick: bool, rivals: bool, jobs: int) -> None:
    """Measure every row, or those named, and exit with status 1 if a target is missed."""
    if recording and quick:
        raise click.UsageError("A --quick run shows too little to --record.")
    if rivals and not recording:
        raise click.UsageError("The figures of --rivals go only into the docs: add --record.")
    try:
        official.obtain()
        quick_emulator.build()
    except (ZingerError, OSError) as error:
        raise click.ClickException(str(error)) from None
    rows = [row for row in ROWS if row.key in keys or not keys]
    wanted = {(name, MISS_CYCLES) for row in rows for name in row.runs}
    if not quick:
        wanted |= {(name, 0) for row in rows for name in row.runs if name in BRIEF_RUNS}
    if rivals:
        wanted |= {(name, MISS_CYCLES) for name in races.METHODS}
    results = _run(sorted(wanted, key=lambda run: list(RUNS).index(run[0])), jobs)

    table = Table(*record.HEADINGS)
    for row in rows:
        table.add_row(*record.cells(row, results))
    terminal.console().print(table)
    if recording:
        record.write(results)
    sys.exit(not all(row.judge(results[str(MISS_CYCLES)])[1] for row in rows))


def _run(wanted: list[tuple[str, int]], jobs: int) -> record.Runs:
    results: dict[str, dict[str, Any]] = {}
    # Fresh processes, since this one may have imported the emulator before its quick copy was built.
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool, terminal.progress() as progress:
        runs = {pool.submit(RUNS[name], cycles): (name, cycles) for name, cycles in wanted}
        try:
            for future in progress.track(as_completed(runs), len(runs), description="Emulating"):
                name, cycles = runs[future]
                if fault := future.exception():  # said now, since the runs under way are waited for
                    progress.console.out(f"{name}, {cycles} cycles, failed: {fault}", highlight=False)
                results.setdefault(str(cycles), {})[name] = figures = future.result()
                progress.console.out(f"{name}, {cycles} cycles:", json.dumps(figures), highlight=False)
        finally:
            pool.shutdown(cancel_futures=True)
    return results


if __name__ == "__main__":
    main()
