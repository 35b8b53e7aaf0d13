"""`zinger deck`"""

import random
import re
from collections.abc import Callable
from pathlib import Path

import click
from click.core import ParameterSource

from zinger.core.deck import Deck, built_in
from zinger.core.rng import MAX_SEED
from zinger.core.setup import GOALS
from zinger_host.artwork.decks import template
from zinger_host.artwork.decks.design import KINDS, new_deck
from zinger_host.artwork.decks.supply import shortages
from zinger_host.cli.deck_display import deck_as_json, print_deck
from zinger_host.cli.options import port_option
from zinger_host.device.library.keeping import keep_if_known, read_unit
from zinger_host.device.link.find import connect
from zinger_host.errors import ZingerError
from zinger_host.games import every
from zinger_host.games.deck_option import deck_from, deck_option, find_deck
from zinger_host.plain_text import plain
from zinger_host.terminal import print_json
from zinger_host.whole_files import write_whole

_WRITERS = {".csv": template.as_csv, ".xlsx": template.as_xlsx}
_file_argument = click.argument("file", type=click.Path(path_type=Path))
_force_option = click.option("--force", is_flag=True, help="Replace FILE if it exists.")


@click.group("deck")
def command() -> None:
    """Play with your own cards, typed into a spreadsheet.

    Start from `export`, type your cards over the template, `check` it, and `load` it. Or let `new` make one.
    `check` and `load` also take the name of a built-in deck.
    """


def _writer(file: Path, force: bool) -> Callable[[Deck], bytes]:
    if file.suffix.lower() not in _WRITERS:
        raise ZingerError(f"The name of the file to write must end in .csv or .xlsx, and {file} does not.")
    if file.exists() and not force:
        raise ZingerError(f"{file} exists already. Choose another name, or add --force.")
    return _WRITERS[file.suffix.lower()]


@command.command()
@_file_argument
@deck_option
@click.option("--loaded", is_flag=True, help="Write the deck that is on a Zinger instead. --port implies it.")
@port_option
@_force_option
def export(file: Path, deck: Deck, loaded: bool, port: str | None, force: bool) -> None:
    """Write a built-in deck to a .csv or .xlsx FILE, as a template."""
    writer = _writer(file, force)
    source = click.get_current_context().get_parameter_source
    if loaded or source("port") is ParameterSource.COMMANDLINE:
        if source("deck") is ParameterSource.COMMANDLINE:
            raise click.UsageError("--deck names one deck to write, and --loaded or --port another")
        with connect(port) as zinger:
            chosen = str(zinger.settings()["deck"])
            deck = zinger.own_deck() or (deck if chosen == "own" else built_in(chosen))
    write_whole(file, writer(deck))
    click.echo(f"Wrote {plain(str(file))}. Type your cards over it: a space is like 7, 3+4 or 9 minus 2.")
    click.echo("Delete the tile counts below the cards to have them worked out for you.")


@command.command(context_settings={"show_default": True})
@_file_argument
@click.option(
    "--range", "numbers", default="0-12", metavar="LOW-HIGH", help="The tiles: 5 or more, up to 20."
)
@click.option("--kind", type=click.Choice(list(KINDS)), default="adding")
@click.option("--seed", type=click.IntRange(0, MAX_SEED), help="The same seed makes the same deck.")
@_force_option
def new(file: Path, numbers: str, kind: str, seed: int | None, force: bool) -> None:
    """Make a fresh fair deck, and write it to a .csv or .xlsx FILE.

    \b
    The kind decides the green side, and the red:
      counting      things to count, on both
      adding        things to count, and sums
      taking-away   taking 1 or 2 away, and taking more
      mixed         things to count, and sums mixed with taking away
    """
    writer = _writer(file, force)
    ends = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-\u2013]|to|\.\.)\s*([0-9]{1,9})\s*", numbers)
    if not ends:
        raise ZingerError(f'A range is written like 1-10, not "{numbers}".')
    seed = random.randrange(1_000_000) if seed is None else seed
    deck = new_deck(int(ends[1]), int(ends[2]), kind, seed)
    write_whole(file, writer(deck))
    print_deck(deck)
    click.echo(f"\nWrote {plain(str(file))}, from seed {seed}.")
    click.echo("Print it with `zinger cards --deck`, and put it on a Zinger with `zinger deck load`.")


@command.command(context_settings={"show_default": True})
@_file_argument
@click.option("--goal", type=click.Choice(GOALS), default="full", help="The goal to estimate chances for.")
@click.option(
    "--games", "-n", type=click.IntRange(min=0), default=500, help="To play a side; 0 for no estimate."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of pictures.")
def check(file: Path, goal: str, games: int, as_json: bool) -> None:
    """Show a deck as it was understood, with each card's chance of winning."""
    read = find_deck(file)
    if not as_json:
        print_deck(read.deck)
    estimates = (game.card_chances(read.deck, goal, games) for game in every().values())
    chances = next(filter(None, estimates), None) if games else None
    warnings = shortages(read.deck) + (chances.warnings() if chances else [])
    if as_json:
        remarks = {"notes": read.notes, "warnings": warnings}
        print_json({**deck_as_json(read.deck), **remarks, "chances": chances.as_json() if chances else None})
        return
    if chances:
        chances.print()
    click.echo()
    for note in read.notes:
        click.echo(note)
    for warning in warnings:
        click.secho(f"Warning: {warning}", fg="yellow")
    if shortages(read.deck):
        click.echo("Add tiles, or delete all the counts to have them worked out.")
    click.echo("The deck can be played.")


@command.command()
@_file_argument
@port_option
def load(file: Path, port: str | None) -> None:
    """Put a deck on a Zinger."""
    deck = deck_from(file)
    with connect(port) as zinger:
        zinger.set_deck(deck)
        keep_if_known(read_unit(zinger))
    click.echo(f"The Zinger plays with {plain(str(file))} from its next game on.")


@command.command()
@port_option
def reset(port: str | None) -> None:
    """Give a Zinger its built-in deck back."""
    with connect(port) as zinger:
        zinger.reset_deck()
        keep_if_known(read_unit(zinger))
    click.echo("The Zinger plays with its built-in deck from its next game on.")
