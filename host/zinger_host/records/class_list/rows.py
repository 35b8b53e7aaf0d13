"""Decides which rows of a class list are children, and why the others are not."""

import itertools
import re
import statistics
from dataclasses import dataclass

from zinger_host.languages import gettext
from zinger_host.records.class_list import names, words
from zinger_host.records.class_list.columns import (
    are_full_names,
    filled,
    has_name_heading,
    is_wordy,
    whole_number,
    without_numbering,
)
from zinger_host.records.class_list.reading import (
    NAMES,
    Answers,
    LeftOutRow,
    ListColumn,
    ListQuestion,
    ListReading,
    Meaning,
)
from zinger_host.records.class_list.words import matches, meaning_of, simplified
from zinger_host.spreadsheets import Row, Sheet

Block = dict[Meaning, ListColumn]  # the columns of one child. Some lists have several blocks side by side.
_CHILD_OR_NO_ROLE = rf"{words.CHILD_ROLE}|1|"  # 1 is a student in Moodle
_EMPTY = r"n a|none|"  # or a dash
_NOT_IN_NAMES = r"[:=/?!<>\x00-\x1f\x7f-\x9f]|\d{3}|\d\D| (by|for|of|and|from|with|und|für|et|pour|par|por) "


@dataclass
class ChildRow:
    """A child as the list has them."""

    row: int
    first_name: str
    surname: str
    group: str | None
    classes: list[str]

    @property
    def whole_name(self) -> str:
        return f"{self.first_name} {self.surname}".strip()[:60]


def remark(row: Row) -> str:
    """Why the row is no part of the table, whatever its columns mean. Empty if it is."""
    texts = filled(row)
    if re.match(r"#\s*[^\W\d]|sep=", texts[0]):
        return gettext("a comment")
    if matches(words.FOOTER, " ".join(texts)):
        return gettext("a footer")
    if len(texts) == 1 and matches(words.ADULT, texts[0]):
        return gettext("an adult")
    if len(texts) == 1 and matches(words.TITLE, texts[0]):
        return gettext("a title")
    return ""


class RowReader:
    """Gives each row to `entries`, or to the reading's `left_out`."""

    def __init__(self, sheet: Sheet, headings: Row | None, answers: Answers, reading: ListReading) -> None:
        self._sheet, self._headings, self._answers, self._reading = sheet, headings, answers, reading
        self._top = headings[0].row if headings else 0
        table = [row for row in sheet if row[0].row > self._top and not remark(row)]
        self._usual_width = statistics.median_high([len(filled(row)) for row in table] or [0])
        self._set_apart = _set_apart(table, {row[0].row for row in sheet})
        self._among_adults = False  # under a line such as "Staff"
        self._class = ""  # from the last line such as "Class 1B"
        self._group: str | None = None  # from the last line such as "Foxes:"

    def entries(self) -> list[ChildRow]:
        blocks = self._blocks()
        by_block: list[list[ChildRow]] = [[] for _ in blocks]
        for row in self._sheet:
            if reason := self._not_in_table(row):
                self._leave_out(row, reason)
                continue
            in_use = [i for i, block in enumerate(blocks) if _written(row, block)]
            for index in in_use:
                if entry := self._entry(row, blocks[index]):
                    by_block[index].append(entry)
            if not in_use:
                self._leave_out(row, gettext("no name"), ask=len(filled(row)) > 1 or is_wordy(filled(row)[0]))
        for entries in by_block:
            self._fill_groups_down(entries)
        return list(itertools.chain(*by_block))

    def _blocks(self) -> list[Block]:
        by_meaning: dict[Meaning, list[ListColumn]] = {}
        for column in self._reading.columns:
            by_meaning.setdefault("name" if column.meaning in NAMES else column.meaning, []).append(column)
        count = len(by_meaning.get("name", [])) or 1
        return [
            {meaning: each[index if len(each) == count else 0] for meaning, each in by_meaning.items()}
            for index in range(count)
        ]

    def _not_in_table(self, row: Row) -> str:
        number, texts = row[0].row, filled(row)
        if number in self._answers.rows:
            return "" if self._answers.rows[number] else gettext("you left it out")
        if number == self._top:
            return gettext("headings")
        if len(texts) == 1 and matches(words.CLASS_LINE, texts[0]):
            self._class, self._among_adults = texts[0], False
        if reason := remark(row):
            return reason
        if number < self._top:
            above = self._reading.left_out[-1].text if self._reading.left_out else ""
            if all(text.isalpha() and not meaning_of(text) for text in (above, _summary(row))):
                self._ask(row)  # one lone word may be a title, but more are likely to be children
            return gettext("a title")
        if len(texts) == 1 and matches(words.ADULTS_LINE, texts[0]):
            self._among_adults = True
            return gettext("a title")
        if self._headings and has_name_heading(row):
            pairs = [
                (meaning_of(a.text), meaning_of(b.text))
                for a, b in zip(row, self._headings, strict=True)
                if a.text
            ]
            if all(ours == theirs for ours, theirs in pairs):
                return gettext("headings")  # a list that runs over a page repeats them
            if (
                len(pairs) > 1
                and all(ours for ours, _ in pairs)
                and not any(map(str.isdigit, "".join(texts)))
            ):
                text = gettext("Row %(row)d starts a table with other headings. Save each table alone.")
                self._reading.questions.append(ListQuestion("rows", text % {"row": number}, has_guess=False))
                return gettext("headings")
        if len(texts) == 1 and (texts[0].endswith(":") or matches(words.GROUP_LINE, texts[0])):
            self._group, self._among_adults = texts[0].rstrip(": "), False
            return gettext("a group's name")
        return ""

    def _entry(self, row: Row, block: Block) -> ChildRow | None:
        written = _written(row, block)
        first, surname = _first_and_surname(row, block)
        role = _text(row, block, "role")
        if not self._answers.rows.get(row[0].row):
            reason, ask = "", False
            if matches(words.ADULT, written) or (role and matches(words.ADULT_ROLE, role)):
                reason = gettext("an adult")
            elif self._among_adults:
                reason, ask = gettext("an adult"), True
            elif matches(words.GONE, _text(row, block, "status")):
                reason = gettext("has left")
            elif matches(words.GRADEBOOK_ROW, written) or matches(words.FOOTER, written):
                reason = gettext("not a child")
            elif not matches(_CHILD_OR_NO_ROLE, role) or self._is_unlike_a_name(row, block, written):
                reason, ask = gettext("not a child"), True
            if reason:
                self._leave_out(row, reason, ask=ask, name=written)
                return None
            if not first or (self._is_alone(row) and is_wordy(written)):
                self._ask(row)
        group = whole_number(_text(row, block, "group")) or self._group or ("" if "group" in block else None)
        if "name" in block and block["name"].meaning == "members":
            group = block["name"].heading.rstrip(": ")
        listed = [row[column.index].text for column in self._reading.columns if column.meaning == "class"]
        classes = [whole_number(part.strip()) for text in listed for part in text.split(",")] + [self._class]
        return ChildRow(
            row[0].row, first or surname, surname if first else "", group, list(filter(None, classes))
        )

    def _is_alone(self, row: Row) -> bool:
        """Whether it may be a title or a footer, although it looks like a name."""
        return len(filled(row)) == 1 and (self._usual_width > 2 or row[0].row in self._set_apart)

    def _is_unlike_a_name(self, row: Row, block: Block, written: str) -> bool:
        if not is_wordy(written) or re.search(_NOT_IN_NAMES, written):
            return True
        one_word = "surname" not in block and "name" in block and block["name"].meaning == "first_name"
        return len(written.split()) > (3 if one_word else 8)

    def _leave_out(self, row: Row, reason: str, *, ask: bool = False, name: str = "") -> None:
        self._reading.left_out.append(LeftOutRow(row[0].row, name[:60] or _summary(row), reason))
        if ask:
            self._ask(row)

    def _ask(self, row: Row) -> None:
        around = simplified(" ".join([*filled(row), self._class]))
        elsewhere = len(filled(row)) > 1 and simplified(self._answers.only_class or "") not in around
        if row[0].row not in self._answers.rows and not elsewhere:
            text = gettext('Is row %(row)d a child? It has "%(text)s".')
            text %= {"row": row[0].row, "text": _summary(row)}
            self._reading.questions.append(ListQuestion("rows", text, row=row[0].row))

    def _fill_groups_down(self, entries: list[ChildRow]) -> None:
        """A group that is written once, as in merged cells, holds down to the next."""
        groups = [entry.group for entry in entries]
        written = list(filter(None, groups))
        once_each = len(set(written)) == len(written) > 1
        if once_each and groups[0] and not groups[-1] and not any(map(all, itertools.pairwise(groups))):
            for above, entry in itertools.pairwise(entries):
                entry.group = entry.group or above.group
            self._reading.notes.append(gettext("A child with no group was given the group above."))


def _summary(row: Row) -> str:
    return ", ".join(filled(row)[:4])[:60]


def _set_apart(table: Sheet, filled_rows: set[int]) -> set[int]:
    """The rows that empty rows mark out as a title, a footer or the names of groups."""
    heads = [row for row in table[1:] if row[0].row - 1 not in filled_rows]
    if len(heads) in (0, len(table) - 1):
        return set()
    apart = [table[-1]] if heads[-1] is table[-1] else []
    if heads[0] is table[1] and (" " in filled(table[0])[0] or _is_like_a_group(table[0])):
        apart.append(table[0])
    if all(map(_is_like_a_group, [table[0], *heads])):
        apart += [table[0], *heads]
    return {row[0].row for row in apart}


def _is_like_a_group(row: Row) -> bool:
    return matches(rf"\w+s|{words.COLOUR}", " ".join(filled(row)))


def _text(row: Row, block: Block, meaning: Meaning) -> str:
    text = row[block[meaning].index].text if meaning in block else ""
    return "" if meaning != "name" and matches(_EMPTY, text) else text


def _written(row: Row, block: Block) -> str:
    name = without_numbering(_text(row, block, "name")) or _text(row, block, "preferred_name")
    return f"{name} {_text(row, block, 'surname')}".strip()


def _first_and_surname(row: Row, block: Block) -> tuple[str, str]:
    first, surname = without_numbering(_text(row, block, "name")), _text(row, block, "surname")
    if first:
        column = block["name"]
        is_full = column.meaning != "first_name" and (
            column.meaning != "members" or are_full_names(column.values)
        )
        if is_full or "," in first:
            first, rest = names.split(first, surname_first=column.meaning == "surname_first")
            surname = surname or rest
        elif first in re.split(r",? ", surname) and surname != first:  # "Name" held the whole name
            surname = surname.replace(first, "", 1).strip(", ")
    if preferred := _text(row, block, "preferred_name"):
        first = preferred.removesuffix(f" {surname}")
    return first, surname
