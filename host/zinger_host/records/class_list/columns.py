"""Finds a class list's headings, and gives each column a meaning."""

import re
from collections import Counter

from zinger.table import GROUPS
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext
from zinger_host.records.class_list import words
from zinger_host.records.class_list.reading import NAMES, Answers, ListColumn, ListQuestion, Meaning
from zinger_host.records.class_list.words import matches, meaning_of, simplified
from zinger_host.spreadsheets import Row, Sheet, column_letters

_ANY_NAME = (*NAMES, "preferred_name", "surname")
_NUMBERING = re.compile(r"^(\d+[.)]|\d+ -?|[-\u2013*•·])\s*(?=[^\W\d])")
_GROUP_NUMBERS = {str(number) for number in range(1, GROUPS + 1)}
_TITLE_ROWS = 30  # the headings are looked for among this many


def filled(row: Row) -> list[str]:
    return [cell.text for cell in row if cell.text]


def without_numbering(text: str) -> str:
    return _NUMBERING.sub("", text)


def is_wordy(text: str) -> bool:
    return any(map(str.isalpha, text)) and "@" not in text


def known_headings(row: Row) -> int:
    return sum(meaning_of(text) is not None for text in filled(row))


def has_name_heading(row: Row) -> bool:
    return any(meaning_of(text) in _ANY_NAME for text in filled(row))


def find_headings(sheet: Sheet, answers: Answers) -> Row | None:
    """The row of headings. A title such as "Students" may look like one, so a fuller row soon after wins."""
    named = {simplified(key) for key in answers.columns if not re.fullmatch(r"[A-Za-z]{1,2}|\d+", key)}
    found = [
        (index, row)
        for index, (row, below) in enumerate(zip(sheet[:_TITLE_ROWS], [*sheet[1:], []], strict=False))
        if not answers.rows.get(row[0].row)
        and (below or not index)
        and (_heads_names(row, below) or named & set(map(simplified, filled(row))))
    ]
    near = [row for index, row in found if index < found[0][0] + 8]
    return max(near, key=lambda row: (known_headings(row), len(filled(row))), default=None)


def _heads_names(row: Row, below: Row) -> bool:
    """Not where "student" is a role: then the row below is likely to have a role too."""
    roles = f"{words.CHILD_ROLE}|{words.ADULT_ROLE}"
    return any(
        meaning_of(cell.text) in _ANY_NAME
        and not (below and all(t and matches(roles, t) for t in (cell.text, below[cell.column].text)))
        for cell in row
    )


def unknown_headings(rows: Sheet, answers: Answers) -> Row | None:
    """The first row, if it holds headings although none of them says "name"."""
    if len(rows) < 2 or answers.rows.get(rows[0][0].row):
        return None
    first, second = rows[:2]
    if answers.column_per_group or "members" in answers.columns.values() or _all_groups(filled(first)):
        return first
    for above, below in zip(first, second, strict=True):
        over_numbers = is_wordy(above.text) and below.text.isdigit()
        if over_numbers or (
            meaning_of(above.text) and not meaning_of(below.text) and not _is_group(above.text)
        ):
            return first
    return None


def give_meanings(
    headings: Row | None, rows: Sheet, answers: Answers
) -> tuple[list[ListColumn], list[ListQuestion]]:
    width = len(headings or rows[0])
    titles = [cell.text for cell in headings] if headings else [""] * width
    values = {index: [row[index].text for row in rows if row[index].text] for index in range(width)}
    values = {index: texts for index, texts in values.items() if texts or titles[index]}
    if answers.column_per_group or _all_groups([title for title in titles if title]):
        meanings: dict[int, Meaning] = {i: "members" for i, texts in values.items() if _mostly_wordy(texts)}
        sure = True
    elif headings:
        meanings, sure = _by_headings(titles, values, answers)
    else:
        meanings, sure = _by_values(values)
    answered = {_index(key, titles): meaning for key, meaning in answers.columns.items()}
    for meaning in answered.values():
        replaced = {"name": (*NAMES, "preferred_name"), "members": ()}.get(
            meaning, NAMES if meaning in NAMES else (meaning,)
        )
        meanings = {index: guess for index, guess in meanings.items() if guess not in replaced}
    meanings |= answered
    columns = [
        ListColumn(
            i, column_letters(i), titles[i], texts[:3], _settled(meanings.get(i, "nothing"), texts, meanings)
        )
        for i, texts in values.items()
    ]
    if not any(column.meaning in (*NAMES, "preferred_name") for column in columns):
        return columns, [
            ListQuestion("columns", gettext("Which column holds the children's names?"), has_guess=False)
        ]
    if sure or answered:
        return columns, []
    return columns, [
        ListQuestion("columns", gettext("It is not clear what each column holds. Is this right?"))
    ]


def _by_headings(
    titles: list[str], values: dict[int, list[str]], answers: Answers
) -> tuple[dict[int, Meaning], bool]:
    """The meanings, and whether they are sure."""
    meanings = {i: meaning for i, texts in values.items() if texts and (meaning := meaning_of(titles[i]))}
    meanings = {i: m for i, m in meanings.items() if m not in _ANY_NAME or _mostly_wordy(values[i])}
    if "role" not in meanings.values():  # under a heading such as "Type" or "Position"
        meanings |= {i: "role" for i, texts in values.items() if _are_roles(texts)}
    if "first_name" in meanings.values() and "surname" not in meanings.values():  # "Nom" beside "Prénom"
        meanings |= {
            i: "surname" for i, m in meanings.items() if m == "name" and matches("name|nom", titles[i])
        }
    if "group" not in meanings.values() and not answers.only_class:
        meanings |= {i: "group" for i in meanings if matches(words.CLASS, titles[i])}
    whole = ("name", "full_name", "surname_first")
    names = [i for i, m in meanings.items() if m == "first_name"] or [
        i for i, m in meanings.items() if m in whole
    ]
    groups = [i for i, meaning in meanings.items() if meaning == "group"]
    side_by_side = len(names) > 1 and len({simplified(titles[i]) for i in names}) == 1
    spare = [i for i, meaning in meanings.items() if meaning in whole and i not in names]
    if not side_by_side:
        spare += names[1:] + groups[1:]
    unheaded = any(not titles[i] and any(map(is_wordy, texts)) for i, texts in values.items())
    return meanings | dict.fromkeys(spare, "nothing"), len(names) < 2 and len(groups) < 2 and not unheaded


def _by_values(values: dict[int, list[str]]) -> tuple[dict[int, Meaning], bool]:
    """A typed list is a column of names, perhaps numbered, and perhaps with a column of groups after it."""
    wordy = [index for index, texts in values.items() if _mostly_wordy(texts)]
    if not wordy:
        return {}, False
    names, others = wordy[0], [index for index in values if index > wordy[0]]
    if len(wordy) > 2 and len(values[names]) == 1:  # all on one line
        return dict.fromkeys(wordy, "name"), False
    if not others:
        return {names: "name"}, True
    texts = [whole_number(text) for text in values[others[0]]]
    sizes = Counter(map(simplified, texts))
    may_be_heading = sizes[simplified(texts[0])] == 1
    few_alone = list(sizes.values()).count(1) <= len(texts) // 4 and not may_be_heading
    from_the_start = bool(sizes.keys() & {"1", "2"})  # ages do not start there
    numbered = from_the_start and len(sizes) < len(texts) and sizes.keys() <= _GROUP_NUMBERS
    if all(map(_is_group, texts)) or numbered or (few_alone and others[0] in wordy):
        names_differ = len(set(values[names])) > len(values[names]) * 3 // 4
        sure = len(others) == 1 and names_differ and not all(matches(words.NO_GROUP, text) for text in sizes)
        return {names: "name", others[0]: "group"}, sure
    return {names: "name"}, False


def whole_number(text: str) -> str:
    """A spreadsheet may write group 2 as 2.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def _settled(meaning: Meaning, texts: list[str], meanings: dict[int, Meaning]) -> Meaning:
    if meaning != "name":
        return meaning
    return "full_name" if are_full_names(texts) and "surname" not in meanings.values() else "first_name"


def are_full_names(texts: list[str]) -> bool:
    return sum(" " in without_numbering(text) for text in texts) * 2 > len(texts)


def _index(key: str, titles: list[str]) -> int:
    for labels in (map(column_letters, range(len(titles))), map(str, range(1, len(titles) + 1)), titles):
        for index, label in enumerate(labels):
            if label and simplified(label) == simplified(key):
                return index
    message = gettext('there is no column "%(column)s": give its heading, or a letter from A to %(last)s')
    raise ZingerError(message % {"column": key[:40], "last": column_letters(len(titles) - 1)})


def _mostly_wordy(texts: list[str]) -> bool:
    return sum(map(is_wordy, texts)) * 2 > len(texts)


def _are_roles(texts: list[str]) -> bool:
    children = sum(matches(words.CHILD_ROLE, text) for text in texts)
    return children > 0 and (children + sum(matches(words.ADULT_ROLE, text) for text in texts)) * 2 > len(
        texts
    )


def _is_group(text: str) -> bool:
    return matches(f"{words.GROUP_LINE}|{words.COLOUR}", text)


def _all_groups(texts: list[str]) -> bool:
    return len(texts) > 1 and all(map(_is_group, texts))
