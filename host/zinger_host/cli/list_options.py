"""The options that say how to read a class list, and the reading as a terminal shows it."""

import functools
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from zinger_host import terminal, text_files
from zinger_host.errors import ZingerError
from zinger_host.plain_text import plain
from zinger_host.records import class_list
from zinger_host.records.class_list.reading import LABELS, Answers, LeftOutRow, ListReading, Meaning

_MEANINGS = {meaning.replace("_", "-"): meaning for meaning in LABELS}
_HOW_TO_ANSWER = {
    "columns": "To say what the columns hold: --name-column A, --group-column B, --column-per-group, or for "
    "example --column B=surname or --column A=surname-first.",
    "rows": "To say whether row {row} is a child: --keep-row {row} or --skip-row {row}.",
    "only_class": "To choose: --class NAME.",
    "sheet": "To choose: --sheet NAME.",
}
_MOST_LISTED = 10
_OPTIONS = (
    click.option("--name-column", multiple=True, metavar="COLUMN", help="The names, by heading or letter."),
    click.option("--group-column", metavar="COLUMN", help="The groups, by heading or letter."),
    click.option("--column-per-group", is_flag=True, help="Each column lists a group, under its name."),
    click.option(
        "--column", multiple=True, metavar="COLUMN=MEANING", help=f"One of: {', '.join(_MEANINGS)}."
    ),
    click.option("--class", "only_class", metavar="NAME", help="Take one class from a school's list."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook that has several lists."),
    click.option("--keep-row", multiple=True, type=int, metavar="ROW", help="This row is a child."),
    click.option("--skip-row", multiple=True, type=int, metavar="ROW", help="Leave this row out."),
    click.option("--as-shown", is_flag=True, help="Accept the reading that came with a question."),
)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and gives them to the command as `answers`."""

    @functools.wraps(command)
    def with_answers(**options: Any) -> None:
        columns = dict(map(_column_and_meaning, options.pop("column")))
        columns |= dict.fromkeys(options.pop("name_column"), "name")
        if group_column := options.pop("group_column"):
            columns[group_column] = "group"
        rows = dict.fromkeys(options.pop("keep_row"), True) | dict.fromkeys(options.pop("skip_row"), False)
        others = {name: options.pop(name) for name in ("column_per_group", "only_class", "sheet", "as_shown")}
        command(answers=Answers(columns, rows, **others), **options)

    for option in reversed(_OPTIONS):
        option(with_answers)
    return with_answers


def _column_and_meaning(text: str) -> tuple[str, Meaning]:
    column, _, meaning = text.rpartition("=")
    if not column or meaning not in _MEANINGS:
        raise click.BadParameter(
            f"write it as B=surname, with one of: {', '.join(_MEANINGS)}", param_hint="--column"
        )
    return column, _MEANINGS[meaning]


def read_or_ask(file: Path, answers: Answers) -> ListReading:
    """Prints how the list was read. If that leaves a question, it ends the command."""
    try:
        with file.open("rb") as opened:
            reading = class_list.read(text_files.read_at_most(opened, class_list.MAX_MB), answers)
    except ZingerError as error:
        raise ZingerError(f"{file}: {error}. Nothing was changed.") from None
    _show(reading)
    if not reading.questions:
        return reading
    if reading.children:
        listed = (child.name + (f" ({child.group})" if child.group else "") for child in reading.children)
        click.echo(plain(f"Taken for children: {', '.join(listed)}.") + "\n")
    lines = [f"{file} needs an answer. Nothing was changed."]
    for question in reading.questions[:_MOST_LISTED]:
        lines.append(
            plain(question.text + (f" It has: {', '.join(question.choices)}." if question.choices else ""))
        )
    if len(reading.questions) > _MOST_LISTED:
        lines.append(f"There are {len(reading.questions) - _MOST_LISTED} more questions.")
    rows = [question.row for question in reading.questions if question.row]
    for about in dict.fromkeys(question.about for question in reading.questions):
        lines.append(_HOW_TO_ANSWER[about].format(row=rows[0] if rows else "N"))
    if reading.children and all(question.has_guess for question in reading.questions):
        lines.append("If all is right as shown above, add --as-shown.")
    raise ZingerError("\n".join(lines))


def _listed(rows: list[LeftOutRow]) -> str:
    """A few with their words, or many by their numbers."""
    if len(rows) <= _MOST_LISTED:
        return ", ".join(f'row {each.row} "{each.text}"' for each in rows)
    runs = [
        [each.row for _, each in run]
        for _, run in itertools.groupby(enumerate(rows), lambda p: p[1].row - p[0])
    ]
    return "rows " + ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _show(reading: ListReading) -> None:
    from rich.table import Table

    if len(reading.columns) > 1 or (reading.columns and reading.questions):
        table = Table("Column", "Heading", "Taken for", "Begins", box=None, pad_edge=False)
        for column in reading.columns:
            # A column that is not used may hold passwords: it is shown only where it may be the answer.
            asked = any(question.about == "columns" for question in reading.questions)
            values = (
                " | ".join(text[:20] for text in column.values)
                if asked or column.meaning != "nothing"
                else ""
            )
            table.add_row(*map(plain, (column.letter, column.heading[:30], LABELS[column.meaning], values)))
        terminal.console().print(table, "")
    for reason in dict.fromkeys(each.reason for each in reading.left_out):
        click.echo(
            plain(f"Left out ({reason}): {_listed([e for e in reading.left_out if e.reason == reason])}.")
        )
    for note in reading.notes:
        click.echo(plain(note))
    if reading.left_out or reading.notes:
        click.echo()
