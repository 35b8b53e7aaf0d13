"""The headings of a deck file's two tables, and the other names that people give them."""

import re

from zinger_host.languages import gettext
from zinger_host.spreadsheets import Cell, Row

SPACES = tuple(
    f"{row} {column}" for row in ("top", "middle", "bottom") for column in ("left", "middle", "right")
)
SPACES = (*SPACES[:4], "centre", *SPACES[5:])
CARD_TABLE = ("card", "side", *SPACES)
TILE_TABLE = ("tile", "count")


def _bare(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.lower()).replace("center", "centre").replace("centre", "middle")


_OTHER_NAMES = {
    "card": ("cards", "card number", "card no"),
    "side": ("colour", "color"),
    "tile": ("tile number", "number"),
    "count": ("counts", "tile count", "how many", "quantity"),
    **{space: (f"{number}", f"space {number}") for number, space in enumerate(SPACES, 1)},
}
_MEANING = {_bare(name): column for column, names in _OTHER_NAMES.items() for name in (column, *names)}
# These could also head a column of notes, so they count only where they complete the table of tiles.
_LOOSE_NAMES = {
    "tile": {"tiles", "tileno", "tilevalue", "value", "numbers"},
    "count": {"qty", "amount", "copies", "tiles", "numberoftiles", "nooftiles", "frequency"},
}


def _meanings(row: Row) -> list[str | None]:
    names = [_bare(cell.text) if cell.text else "" for cell in row]
    meanings = [_MEANING.get(name) for name in names]
    completed = meanings.copy()
    for column, loose in _LOOSE_NAMES.items():
        for index, name in enumerate(names):
            if name in loose and not completed[index] and column not in completed:
                completed[index] = column
    return completed if set(completed) >= set(TILE_TABLE) else meanings


def lone_tile_heading(row: Row) -> tuple[Cell, str] | None:
    """Finds a row with only one of the tile table's two headings. Gives that cell and what is wrong."""
    meanings = _meanings(row)
    for known, lacking in (TILE_TABLE, TILE_TABLE[::-1]):
        if known in meanings and lacking not in meanings:
            cell = row[meanings.index(known)]
            cause = gettext('%(text)s has no column headed "%(heading)s" beside it')
            return cell, cause % {"text": cell.quoted, "heading": lacking.capitalize()}
    return None


def is_header(row: Row) -> bool:
    found = set(_meanings(row))
    return ("card" in found and bool(found & {"side", *SPACES})) or found >= set(TILE_TABLE)


def columns(header: Row) -> dict[str, int]:
    """Where each known heading is. The two tables may share a header, and other columns are notes."""
    found: dict[str, int] = {}
    for cell, meaning in zip(header, _meanings(header), strict=True):
        if meaning in found:
            raise cell.fault(gettext('there is a "%(heading)s" column already') % {"heading": meaning})
        if meaning:
            found[meaning] = cell.column
    if "card" in found:
        for space in SPACES:
            if space not in found:
                raise header[found["card"]].fault(
                    gettext('this header has no "%(heading)s" column') % {"heading": space}
                )
    return found
