"""Reads a class list: gives each column a meaning, accounts for each row, and asks where it is not sure."""

import io
from collections import Counter

from zinger.table import CHILDREN
from zinger_host import text_files
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext
from zinger_host.records.class_list import columns, words
from zinger_host.records.class_list.children import add_children
from zinger_host.records.class_list.reading import Answers, LeftOutRow, ListQuestion, ListReading
from zinger_host.records.class_list.rows import ChildRow, RowReader, remark
from zinger_host.records.names import comparison_key
from zinger_host.spreadsheets import Row, Sheet, is_workbook, read_sheets

MAX_MB = 1


def read(source: bytes | str, answers: Answers | None = None) -> ListReading:
    """`source` is a CSV or .xlsx file, or pasted text. ZingerError means that no answer could help."""
    answers = answers or Answers()
    data = source.encode(errors="replace") if isinstance(source, str) else source
    data = text_files.read_at_most(io.BytesIO(data), MAX_MB)
    reading = ListReading()
    if sheet := _choose_sheet(data, answers, reading):
        _read_sheet(sheet, answers, reading)
    beyond_ascii = not all(f"{child.name}{child.group}".isascii() for child in reading.children)
    if beyond_ascii and not is_workbook(data) and not text_files.encoding_of(data).lower().startswith("utf"):
        reading.notes.append(
            gettext("The file is not Unicode: Windows-1252 was assumed. Saving as UTF-8 cures wrong letters.")
        )
    reading.left_out.sort(key=lambda each: each.row)
    reading.questions = [each for each in reading.questions if not (each.has_guess and answers.as_shown)]
    if not reading.children and not reading.questions:
        reasons = "; ".join(dict.fromkeys(each.reason for each in reading.left_out))
        raise ZingerError(gettext("there are no names in it") + (f" ({reasons})" if reasons else ""))
    return reading


def _score(row: Row) -> int:
    """How well a separator splits the row."""
    return (len(columns.filled(row)) > 1) + 10 * columns.known_headings(row)


def _choose_sheet(data: bytes, answers: Answers, reading: ListReading) -> Sheet:
    sheets = {sheet[0][0].sheet: sheet for sheet in read_sheets(data, _score) if sheet}
    if len(sheets) < 2:
        return next(iter(sheets.values()), [])
    if answers.sheet is None:
        likely = [name for name, sheet in sheets.items() if columns.find_headings(sheet, answers)]
    else:
        likely = [name for name in sheets if comparison_key(name) == comparison_key(answers.sheet)]
    if len(likely) != 1:
        reading.questions.append(
            ListQuestion("sheet", gettext("Which sheet is the list?"), list(sheets), has_guess=False)
        )
        return []
    others = ", ".join(name for name in sheets if name != likely[0])
    reading.notes.append(gettext("These sheets were not read: %(sheets)s.") % {"sheets": others})
    return sheets[likely[0]]


def _read_sheet(sheet: Sheet, answers: Answers, reading: ListReading) -> None:
    table = [row for row in sheet if answers.rows.get(row[0].row, not remark(row))]
    headings = columns.find_headings(sheet, answers) or columns.unknown_headings(table, answers)
    table = [row for row in table if not headings or row[0].row > headings[0].row]
    if table:
        reading.columns, reading.questions = columns.give_meanings(headings, table, answers)
        if any(not question.has_guess for question in reading.questions):
            return
    entries = _one_class(RowReader(sheet, headings, answers, reading).entries(), answers, reading)
    if len(entries) > CHILDREN:
        text = gettext("It lists %(count)d children, and a Zinger holds %(most)d. Which class is yours?")
        if not reading.classes:
            text = gettext("It lists %(count)d children, and a Zinger holds %(most)d. Shorten the list.")
        text %= {"count": len(entries), "most": CHILDREN}
        reading.questions.insert(
            0,
            ListQuestion("only_class" if reading.classes else "rows", text, reading.classes, has_guess=False),
        )
    elif entries:
        _ask_about_the_whole(entries, answers, reading)
        add_children(entries, reading)


def _one_class(entries: list[ChildRow], answers: Answers, reading: ListReading) -> list[ChildRow]:
    """A column of groups serves too, since a school's list may call its classes groups."""
    labels = [
        {comparison_key(text): text for text in (*entry.classes, entry.group) if text} for entry in entries
    ]
    sizes = Counter(text for each in labels for text in each.values())
    reading.classes = sorted(text for text, size in sizes.items() if size < len(entries))
    if answers.only_class is None:
        return entries
    wanted = comparison_key(answers.only_class)
    classes = [[*map(comparison_key, entry.classes)] for entry in entries]
    short = [[text.partition(" ")[2] for text in each] for each in classes]  # "1B" for "Class 1B"
    for kind in (classes, short, labels):
        if any(chosen := [wanted in each for each in kind]):
            break
    else:
        text = gettext('Nobody is in a class "%(name)s". Which class is yours?')
        text %= {"name": answers.only_class[:40]}
        reading.questions.insert(0, ListQuestion("only_class", text, sorted(sizes), has_guess=False))
        return []
    for entry, is_chosen in zip(entries, chosen, strict=True):
        if not is_chosen:
            reading.left_out.append(LeftOutRow(entry.row, entry.whole_name, gettext("in another class")))
    return [entry for entry, is_chosen in zip(entries, chosen, strict=True) if is_chosen]


def _ask_about_the_whole(entries: list[ChildRow], answers: Answers, reading: ListReading) -> None:
    meanings = {column.meaning for column in reading.columns}
    headings = [column.heading for column in reading.columns]
    if "role" not in meanings and any(words.matches("sourced ?id|teacher number", each) for each in headings):
        text = gettext(
            "This kind of file lists adults too, and does not say who they are. Are all these children?"
        )
        reading.questions.append(ListQuestion("rows", text))
    commonest = max(Counter(entry.first_name for entry in entries).values())
    if "full_name" in meanings and not answers.columns and commonest > max(3, len(entries) / 5):
        text = gettext("Many names begin with the same word. Does the first name come first?")
        reading.questions.append(ListQuestion("columns", text))
