"""What a cell of a deck file means."""

import re
from decimal import Decimal

from zinger.core.deck import CARDS, HIGHEST, MAX_TILES, SIDES
from zinger.table import CARD_MARKS
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext
from zinger_host.number_words import NUMBER_WORDS
from zinger_host.spreadsheets import Cell

Space = tuple[int, ...]

# Not the sign in 7E+00. The range is the hyphens and dashes that word processors put in.
_SIGN = re.compile(r"(?<![0-9]e)([-+\u2010-\u2015\u2212]|plus|minus|take away)", re.IGNORECASE)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})[a-z]*\\.?"
_DATES = [
    re.compile(form, re.ASCII)
    for form in (
        r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)( 00:00:00)?",
        r"(?P<day>\d\d?)[-/.](?P<month>\d\d?)[-/.](?P<year>\d\d|\d{4})",
        rf"(?P<day>\d\d?)[-/. ]+{_MONTH}([-/. ]+(?P<year>\d\d|\d{{4}}))?",
        rf"{_MONTH}[-/ ]*(?P<day>\d\d?)",
    )
]
_LIKE_A_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*|\d+/\d+|\d+[-. ]+[^\W\d]{3,}\.?|[^\W\d]{3,}[-. ]+\d+")
_DAY_COUNTS = range(36_526, 73_051)  # 2000 to 2099, as a spreadsheet holds dates


def whole_number(text: str) -> int | None:
    text = text.strip().lower()
    if text in NUMBER_WORDS:
        return NUMBER_WORDS.index(text)
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]*)?(e\+?[0-9]{1,2})?", text):
        return None
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else None


def space(cell: Cell) -> Space:
    """A number, a sum or a difference. `=3+4`, `3+4=` and `3+4=7` are all the sum 3+4."""
    text = typed_before_it_became_a_date(cell) or cell.text
    parts = {"text": cell.quoted, "most": HIGHEST}
    as_text = ". " + gettext('If your spreadsheet made a date of a difference, type it like "9 minus 2"')
    question, _, answer = text.removeprefix("=").removeprefix("+").partition("=")
    first, *rest = _SIGN.split(question)
    numbers = [number for part in (first, *rest[1::2]) if (number := whole_number(part)) is not None]
    if len(rest) > 2 or len(numbers) != 1 + len(rest) // 2:
        raise cell.fault(
            gettext(
                "a space is a number such as 7, a sum such as 3+4 or a difference such as 9-2, not %(text)s"
            )
            % parts
            + as_text * bool(_LIKE_A_DATE.fullmatch(text))
        )
    if rest and rest[0].lower() not in ("+", "plus"):
        if not 0 < numbers[1] <= numbers[0] <= HIGHEST:
            raise cell.fault(
                gettext(
                    "%(text)s must start from %(most)d or fewer, and take away at least 1 and at most all"
                )
                % parts
            )
        numbers[1] = -numbers[1]
    if answer.strip() not in ("", "?") and whole_number(answer) != sum(numbers):
        raise cell.fault(gettext("%(text)s does not add up") % parts)
    if sum(numbers) > HIGHEST:
        raise cell.fault(
            gettext("%(text)s needs tile %(number)d, and the tiles end at %(most)d")
            % (parts | {"number": sum(numbers)})
            + as_text * (sum(numbers) in _DAY_COUNTS)
        )
    return tuple(numbers)


def typed_before_it_became_a_date(cell: Cell) -> str:
    """A spreadsheet turns 9-2 into 2 September or 9 February. Either way, the larger number came first."""
    date = next(filter(None, (form.fullmatch(cell.text.lower()) for form in _DATES)), None)
    if not date:
        return ""
    month = _MONTHS.index(date["month"]) + 1 if date["month"] in _MONTHS else whole_number(date["month"])
    day, year = int(date["day"]), date.groupdict().get("year")
    # An early year was typed rather than added: 9-0 becomes 1 September 2000.
    if not month or not day or min(month, day) > 12 or (year and int(year) % 100 <= HIGHEST):
        return ""
    return f"{max(month, day)}-{min(month, day)}" if max(month, day) <= HIGHEST else ""


def card(cell: Cell) -> int:
    """A card, counted from 0, by its number or its mark."""
    text = cell.text.lower().removeprefix("card").strip()
    number = CARD_MARKS.index(text) + 1 if text in CARD_MARKS else whole_number(text)
    if number is None or not 1 <= number <= CARDS:
        raise _refused(cell, gettext("a card is a number from 1 to %(most)d, not %(text)s"), CARDS)
    return number - 1


def side(cell: Cell) -> int:
    text = cell.text.lower().removesuffix(" side")
    for index, name in enumerate(SIDES):
        if text in (name, name[0]):
            return index
    raise cell.fault(gettext("a side is green or red, not %(text)s") % {"text": cell.quoted})


def tile(cell: Cell) -> int:
    number = whole_number(cell.text)
    if number is None or number > HIGHEST:
        raise _refused(cell, gettext("a tile is a number from 0 to %(most)d, not %(text)s"), HIGHEST)
    return number


def count(cell: Cell) -> int:
    number = whole_number(cell.text)
    if number is None or number > MAX_TILES:
        raise _refused(cell, gettext("a count is a whole number from 0 to %(most)d, not %(text)s"), MAX_TILES)
    return number


def _refused(cell: Cell, message: str, most: int) -> ZingerError:
    return cell.fault(message % {"text": cell.quoted, "most": most})
