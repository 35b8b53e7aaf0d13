"""`zinger report`: a page for a parent or teacher."""

from datetime import datetime
from pathlib import Path

import click

from zinger_host.cli.library import load_library
from zinger_host.cli.options import language_option, zinger_option
from zinger_host.errors import ZingerError
from zinger_host.games import every
from zinger_host.languages import speaking
from zinger_host.narration import counted
from zinger_host.plain_text import plain
from zinger_host.records import catalogue
from zinger_host.report import page
from zinger_host.report.choosing import make_report
from zinger_host.terminal import print_json, warn
from zinger_host.whole_files import write_whole

_DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("out", metavar="[OUT.html]", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--player",
    "players",
    multiple=True,
    metavar="NAME",
    help="Only the child with this name or picture. Repeatable.",
)
@zinger_option
@click.option("--group", "groups", multiple=True, metavar="NAME", help="Only this group. Repeatable.")
@click.option("--since", type=_DAY, metavar="YYYY-MM-DD", help="Only games from this day on.")
@click.option("--until", type=_DAY, metavar="YYYY-MM-DD", help="Only games up to and including this day.")
@click.option("--families", is_flag=True, help="Write a sheet for each child's family instead.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON. OUT.html is not needed.")
@language_option
def command(
    out: Path | None,
    players: tuple[str, ...],
    zinger: str | None,
    groups: tuple[str, ...],
    since: datetime | None,
    until: datetime | None,
    families: bool,
    as_json: bool,
    language: str,
) -> None:
    """Write a web page on who needs help, and how each child is doing.

    It tells of the games in the library, so run `zinger logs pull` first.
    """
    if not out and not as_json:
        raise click.UsageError("Name the page to write, as in `zinger report report.html`, or give --json.")
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise ZingerError(f"The report is a web page: give it a name that ends in .html, not {out.name}.")
    click.get_current_context().with_resource(speaking(language))
    library = load_library(zinger)
    warn(library.warnings)
    if not library.games:
        raise ZingerError(catalogue.EMPTY)
    report = make_report(library, every(), players, groups, since and since.date(), until and until.date())
    if not players and library.directory.lookalikes():
        warn(["Some children seem to have several records. To see and join them: zinger players merge"])
    if out:
        write_whole(out, (page.family_sheets if families else page.class_report)(report).encode())
    if as_json:
        print_json(report.as_json())
    else:
        told = f"{counted(len(report.children), 'player')}, {counted(len(report.games), 'game')}"
        print(f"Wrote {plain(str(out))}: {told}.")
