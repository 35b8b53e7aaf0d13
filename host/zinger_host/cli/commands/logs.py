"""`zinger logs`: fetch games from a Zinger, and list, tell, export and check them."""

import sys
from collections import Counter
from pathlib import Path

import click
from rich.cells import cell_len

from zinger_host.cli.library import load_library
from zinger_host.cli.options import port_option, zinger_option
from zinger_host.device.library import carrying
from zinger_host.device.library import pull as pulling
from zinger_host.device.link.find import connect
from zinger_host.errors import ZingerError
from zinger_host.folders import library_folder
from zinger_host.games import every
from zinger_host.narration import counted, listed
from zinger_host.plain_text import plain
from zinger_host.records import catalogue, saved_file, telling
from zinger_host.records import export as exports
from zinger_host.records.game import Game
from zinger_host.records.verify import verify as verify_game
from zinger_host.terminal import print_json, warn
from zinger_host.whole_files import write_whole

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group()
def command() -> None:
    """Fetch games from a Zinger, and read them."""


@command.command()
@port_option
@click.option(
    "--from",
    "copy",
    type=click.Path(exists=True, path_type=Path),
    help="Read a file saved from the browser, or a copy of a Zinger's data folder, in place of a Zinger.",
)
@json_option
def pull(port: str | None, copy: Path | None, as_json: bool) -> None:
    """Copy new games into this computer's library.

    It is safe to interrupt and to repeat, works during a game, and deletes nothing from the Zinger.
    It also mends the library's copy of any game that the Zinger still holds.
    """
    if copy:
        pulled = pulling.pull_folder(copy) if copy.is_dir() else carrying.merge(saved_file.read(copy))
    else:
        with connect(port) as zinger:
            pulled = pulling.pull(zinger)
    if as_json:
        print_json({"games": pulled.games, "bytes": pulled.size, "notices": pulled.notices})
    else:
        warn(pulled.notices)
        games = counted(pulled.games, "new game")
        print(f"Fetched {games} into {plain(str(library_folder()))}." if pulled.games else "No new games.")
    if not pulled.whole:
        raise ZingerError("Part of the log could not be read. Pull again; the rest is in the library.")


@command.command()
@click.argument("out", metavar="OUT.json", type=click.Path(dir_okay=False, path_type=Path))
def save(out: Path) -> None:
    """Write the whole library, with its children, as one file.

    The page adds such a file under Sync, and another computer with `zinger logs pull --from`.
    """
    if out.suffix.lower() != ".json":
        raise ZingerError(f"The name of the file to write must end in .json, and {out} does not.")
    write_whole(out, carrying.pack())
    print(f"Wrote {plain(str(out))}.")


@command.command("list")
@zinger_option
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N games.")
@json_option
def list_games(zinger: str | None, last: int | None, as_json: bool) -> None:
    """List the games in the library, oldest first."""
    library = load_library(zinger)
    games = library.games[-last:] if last else library.games
    if as_json:
        print_json([game.summary() for game in games])
    elif games:
        _print_table([("Game", "When", "What", "Rounds", "Result", "Players"), *map(_row, games)])
    else:
        print(catalogue.EMPTY)
    warn(library.warnings)


@command.command()
@click.argument("game", default="last")
@json_option
def show(game: str, as_json: bool) -> None:
    """Tell a game deal by deal. GAME is an id or number from the list, or `last`, the default."""
    library = load_library()
    warn(library.gaps)
    found = library.find(game)
    if as_json:
        print_json(exports.in_full(found))
    else:
        print("\n".join(map(plain, telling.tell(found))))


@command.command()
@click.argument("games", nargs=-1)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(exports.FORMATS),
    help="csv: a row for each call or bet. jsonl: a line for each game. scenario: a line for each game, "
    "for `zinger referee`. Default: jsonl for an output that ends in .jsonl or .json, else csv.",
)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: standard output."
)
@zinger_option
def export(games: tuple[str, ...], file_format: str | None, output: Path | None, zinger: str | None) -> None:
    """Write GAMES, or all games, as CSV, JSON Lines or scenarios."""
    library = load_library(zinger)
    warn(library.warnings)
    chosen = [library.find(name) for name in games] or library.games
    if not chosen:
        raise ZingerError(catalogue.EMPTY)
    if file_format == "scenario" and not games:
        chosen = _with_scenarios(chosen)
    file_format = file_format or (
        "jsonl" if output and output.suffix.lower() in (".jsonl", ".json") else "csv"
    )
    if not output or output == Path("-"):
        exports.write(chosen, every(), file_format, sys.stdout)
    else:
        exports.save(chosen, every(), file_format, output)
        print(f"Wrote {counted(len(chosen), 'game')} to {plain(str(output))}.")


@command.command()
@zinger_option
@json_option
def verify(zinger: str | None, as_json: bool) -> None:
    """Replay every game through the rules, and compare. Exits with 1 on damage, a gap or a difference."""
    library = load_library(zinger)
    findings = [(game, verify_game(game)) for game in library.games]
    counts = Counter(finding.result for _, finding in findings)
    if as_json:
        games = [{"id": game.id, "result": found.result, "detail": found.detail} for game, found in findings]
        print_json({"games": games, "problems": library.problems, "losses": library.losses})
    else:
        lines = [f"{game.id}: {finding.detail}." for game, finding in findings if finding.detail]
        for line in (*library.problems, *lines):
            print(plain(line))
        warn(library.losses)
        total = len(findings) + library.missing
        print(f"{counts['verified']} of {counted(total, 'game')} verified." if total else catalogue.EMPTY)
    if library.problems or counts["damaged"] or counts["differs"]:
        sys.exit(1)


@command.command()
@port_option
@click.option("--yes", is_flag=True, help="Do not ask.")
@click.option(
    "--no-pull", is_flag=True, help="Do not fetch the games first: those not in the library are lost."
)
def erase(port: str | None, yes: bool, no_pull: bool) -> None:
    """Fetch a Zinger's games, check the library's copy, then erase them. Settings and the library stay."""
    with connect(port) as zinger:
        fate = "Any that were not fetched will be lost." if no_pull else "They are fetched first."
        if not yes and not click.confirm(f"Erase every game from the Zinger on {plain(zinger.port)}? {fate}"):
            print("Nothing was erased.")
            return
        known = zinger.greet().games
        if not no_pull:
            pulled = pulling.pull(zinger, every_byte=True)
            warn(pulled.notices)
            if not pulled.whole:
                raise ZingerError(
                    "Part of the log cannot be read, so nothing was erased. --no-pull erases anyway."
                )
            print(f"Fetched {counted(pulled.games, 'new game')}.")
        zinger.erase_logs(known)
    print("The Zinger's log is empty.")


def _with_scenarios(games: list[Game]) -> list[Game]:
    """Leaves out the kinds of game that have no scenarios, and says so."""
    without = {game.story.name for game in games if game.story.scenario(game) is None}
    kept = [game for game in games if game.story.name not in without]
    if not kept:
        raise ZingerError(f"There are no scenarios for {listed(sorted(without))}.")
    warn(f"Games of {name} are left out: it has no scenarios." for name in sorted(without))
    return kept


def _row(game: Game) -> tuple[str, ...]:
    names = [plain(name) for name in game.names]
    result: str = game.state
    if game.state == "finished" and game.is_a_contest:
        result = f"{listed([names[player] for player in game.winners])} won" if game.winners else "no winner"
    elif game.state == "finished":
        result = game.story.result(game)
    return game.id, str(game.when), game.title, str(game.rounds), result, ", ".join(names)


def _print_table(rows: list[tuple[str, ...]]) -> None:
    """One line a game, however narrow the terminal, so that it can be searched."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())
