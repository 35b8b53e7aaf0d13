"""Turns a CSV or .xlsx file into rows of cells that know where they are."""

import csv
import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from zinger_host.errors import ZingerError
from zinger_host.languages import gettext
from zinger_host.text_files import decode

MAX_ROWS = 5000  # that are not empty
MAX_COLUMNS = 200
MAX_UNPACKED_MB = 10
_SAMPLE_ROWS = 500  # enough to tell the separator
_MAX_WORKBOOK_CELLS = 5_000_000  # counting empty ones, which take time to pass over
_TYPED_SUM = re.compile(r"=\+?\s*\d+\s*[-+]\s*\d+\s*")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_JOINERS = "\u200c\u200d"  # part of the spelling of names in Persian and the Indic scripts
_STRAY_JOINER = re.compile(f"(?<![^ -~])[{_JOINERS}]+")


@dataclass(frozen=True)
class Cell:
    sheet: str  # empty unless the file has several
    row: int  # from 1, as a spreadsheet shows it
    column: int  # from 0
    text: str

    @property
    def place(self) -> str:
        sheet = f'sheet "{self.sheet}", ' if self.sheet else ""
        return f"{sheet}row {self.row}, column {column_letters(self.column)}"

    def fault(self, cause: str) -> ZingerError:
        return ZingerError(f"{self.place}: {cause}")

    @property
    def quoted(self) -> str:
        if not self.text:
            return "an empty cell"
        return f'"{self.text[:30]}..."' if len(self.text) > 30 else f'"{self.text}"'


Row = list[Cell]  # as wide as the widest of its sheet
Sheet = list[Row]  # without its empty rows


def column_letters(column: int) -> str:
    """A for column 0, and AA for column 26."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_sheets(data: bytes, score: Callable[[Row], int]) -> list[Sheet]:
    """The file's sheets. A CSV file is split at the separator under which its rows score the most."""
    if data.startswith(_OLD_EXCEL):
        raise ZingerError(
            gettext("this is an old .xls workbook, or one with a password: save it as CSV or .xlsx")
        )
    if is_workbook(data):
        return _workbook(data)
    text = decode(data)

    def total(separator: str) -> int:
        return sum(map(score, _sheet("", itertools.islice(_split(text, separator), _SAMPLE_ROWS))))

    best = max((each for each in ",;\t|" if each == "," or each in text), key=total)
    if text.count('"') % 2:
        *_, (number, last) = enumerate(_split(text, best), 1)
        if last and "\n" in last[-1].strip():
            raise ZingerError(gettext("row %(row)d: a quotation mark is never closed") % {"row": number})
    return [_sheet("", _split(text, best))]


def _split(text: str, separator: str) -> Iterator[list[str]]:
    try:
        yield from csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise ZingerError(gettext("this cannot be read as CSV: %(cause)s") % {"cause": error}) from None


def _sheet(name: str, table: Iterable[Sequence[str]]) -> Sheet:
    rows: dict[int, dict[int, str]] = {}
    for number, texts in enumerate(table, 1):
        if filled := {column: tidy for column, text in enumerate(texts) if text and (tidy := _tidy(text))}:
            rows[number] = filled
            if len(rows) > MAX_ROWS or max(filled) >= MAX_COLUMNS:
                raise _too_large(number)
    columns = range(max((max(filled) + 1 for filled in rows.values()), default=0))
    return [
        [Cell(name, n, column, filled.get(column, "")) for column in columns] for n, filled in rows.items()
    ]


def _too_large(row: int) -> ZingerError:
    message = gettext("row %(row)d: the limit is %(rows)d rows of %(columns)d columns")
    return ZingerError(message % {"row": row, "rows": MAX_ROWS, "columns": MAX_COLUMNS})


def _tidy(text: str) -> str:
    """Without stray or invisible spaces, or the apostrophe that marks a cell as text."""
    if not text.isascii():
        text = "".join(
            unicodedata.normalize("NFKC", letter) if unicodedata.east_asian_width(letter) == "F" else letter
            for letter in text
            if unicodedata.category(letter) != "Cf" or letter in _JOINERS
        )
    return " ".join(_STRAY_JOINER.sub("", text).split()).removeprefix("'")


def _workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 1_000_000:
                message = gettext("the workbook is too large: the limit is %(size)d MB unpacked")
                raise ZingerError(message % {"size": MAX_UNPACKED_MB})
            if "xl/workbook.xml" not in archive.namelist():
                raise ZingerError(gettext("this is not an .xlsx workbook: save it as CSV or .xlsx"))
        with warnings.catch_warnings(
            action="ignore"
        ):  # about styles and extensions, which do not matter here
            typed, shown = _tables(data, formulas=True), _tables(data, formulas=False)
            return [
                _sheet(name if len(typed) > 1 else "", _texts(rows, shown[name]))
                for name, rows in typed.items()
            ]
    except ZingerError:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib and its XML parser raise
        raise ZingerError(gettext("the workbook is damaged: %(cause)s") % {"cause": error}) from None


def _tables(data: bytes, *, formulas: bool) -> dict[str, Iterable[Sequence[object]]]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=not formulas)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in visible:
        sheet.reset_dimensions()  # some programs state too small a size, which would hide the rest
    return {sheet.title: sheet.iter_rows(values_only=True) for sheet in visible}


def _texts(typed: Iterable[Sequence[object]], shown: Iterable[Sequence[object]]) -> Iterator[list[str]]:
    cells = 0
    for number, (entries, values) in enumerate(zip(typed, shown, strict=True), 1):
        if (cells := cells + len(entries) + 1) > _MAX_WORKBOOK_CELLS:
            raise _too_large(number)
        yield list(map(_text, entries, values))


def _text(entry: object, value: object) -> str:
    """Whoever typed =3+4 meant the sum, not the 7 that the spreadsheet shows."""
    if value is None or (isinstance(entry, str) and _TYPED_SUM.fullmatch(entry)):
        value = entry
    return "" if value is None else str(value)
