"""`zinger config`: show and set player names and settings."""

from pathlib import Path

import click

from zinger.store import schema
from zinger.table import PICTURES, SEAT_NAMES
from zinger_host import terminal
from zinger_host.cli.options import port_option
from zinger_host.device.library.keeping import keep_if_known, read_unit
from zinger_host.device.library.sync import restore
from zinger_host.device.link.find import connect
from zinger_host.plain_text import plain
from zinger_host.records import configuration, saved_settings
from zinger_host.records.configuration import spelled
from zinger_host.records.unit import Unit, damage_notices


@click.command()
@click.argument("words", metavar="[KEY | KEY=VALUE...]", nargs=-1)
@click.option(
    "--from",
    "file",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Set what is in a JSON file, such as --json prints and `zinger flash` saves.",
)
@click.option("--defaults", is_flag=True, help="Restore all but the children's records and the build.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@port_option
def command(
    words: tuple[str, ...], file: Path | None, defaults: bool, as_json: bool, port: str | None
) -> None:
    """Show or change player names and settings.

    \b
      zinger config
      zinger config tie_ms
      zinger config player1.name=Zoë player1.easy=on volume=2

    Either every change is stored or none is.
    """
    changes = (configuration.defaults() if defaults else {}) | (configuration.load(file) if file else {})
    asked = None
    if len(words) == 1 and "=" not in words[0] and not defaults and not file:
        asked = configuration.known_key(words[0])
    else:
        changes |= configuration.parse_words(words)

    with connect(port) as zinger:
        before = read_unit(zinger)
        notices = zinger.hello.notices if not changes else damage_notices(zinger.hello.damaged_settings)
        configuration.check_together(before.values, changes)
        if file:
            restore(zinger, changes)
        elif changes:
            zinger.set_settings(changes)
        unit = read_unit(zinger) if changes else before
    if changes:
        keep_if_known(unit)
    settings = unit.values
    changes = {key: value for key, value in changes.items() if key in settings}
    if changes.get("group") and not settings["group"]:
        notices.append(f"Group {changes['group']} has no children, so it is anyone's turn.")

    if as_json:
        terminal.print_json({asked: settings[asked]} if asked else saved_settings.save(unit))
    elif asked:
        click.echo(plain(spelled(settings[asked])))
    elif words or file or defaults:
        changed = [key for key in changes if settings[key] != before.values[key] or len(changes) == 1]
        lines = [plain(f"{key} = {spelled(settings[key])}") for key in changed]
        click.echo(
            "\n".join(lines + ["The own deck is loaded."] * (unit.deck != before.deck)) or "No change."
        )
    else:
        _show(unit)
    for key in changes or ([asked] if asked else settings):
        if key.endswith(".name") and (letters := configuration.undrawable(str(settings[key]))):
            notices.append(f'The screen cannot draw {" ".join(letters)} in {key}, and shows "?" instead.')
    for notice in notices:
        click.echo(plain(notice), err=True)


def _show(unit: Unit) -> None:
    from rich.table import Table

    settings = unit.values
    general = Table("Setting", "Value", "Choices", box=None, pad_edge=False)
    for key in schema.SETTINGS:
        general.add_row(key, spelled(settings[key]), configuration.choices(key))
    console = terminal.console()
    console.print(general)
    shown = max([8, *(picture + 1 for picture in unit.records)])
    player = ("name", "easy", "delay_ms", "speed", "think_ms")
    for prefix, labels, fields in (
        ("player", PICTURES[:shown], player),
        ("seat", SEAT_NAMES, tuple(schema.SEAT)),
    ):
        table = Table("", "", *fields, box=None, pad_edge=False)
        for number, label in enumerate(labels, 1):
            values = (plain(spelled(settings[f"{prefix}{number}.{field}"])) for field in fields)
            table.add_row(f"{prefix}{number}", label.lower(), *values)
        console.print()
        console.print(table)
    console.print("\nTo change one: zinger config player1.name=Ann\nFor groups and wins: zinger players")
