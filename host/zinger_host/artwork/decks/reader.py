"""The one reader of deck files."""

from dataclasses import dataclass
from pathlib import Path
from typing import IO

from zinger.core.deck import CARDS, FACES, HIGHEST, MAX_TILES, MIN_TILES, Deck, make_deck
from zinger_host.artwork.decks import values
from zinger_host.artwork.decks.columns import SPACES, TILE_TABLE, columns, is_header, lone_tile_heading
from zinger_host.artwork.decks.supply import tiles_for
from zinger_host.artwork.decks.values import Space
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext, ngettext
from zinger_host.spreadsheets import Cell, Row, Sheet, read_sheets
from zinger_host.text_files import read_at_most

MAX_MB = 1


@dataclass(frozen=True)
class DeckFile:
    deck: Deck
    notes: list[str]  # what the file left out, and how it was filled in


def read_deck(path: Path) -> DeckFile:
    try:
        with path.open("rb") as file:
            return parse_deck(file)
    except ZingerError as error:
        raise ZingerError(f"{path}: {error}") from None


def parse_deck(file: IO[bytes]) -> DeckFile:
    """Read a CSV or .xlsx deck, or raise ZingerError with the row, the column and the cause."""
    entries = _Entries()
    for sheet in read_sheets(read_at_most(file, MAX_MB), is_header):
        entries.read(sheet)
    return entries.complete()


class _Entries:
    """The faces and the counts that a file gives, with the cells that give them."""

    def __init__(self) -> None:
        self._faces: dict[int, list[Space]] = {}
        self._face_cells: dict[int, list[Cell]] = {}
        self._counts: dict[int, int] = {}
        self._count_cells: dict[int, Cell] = {}
        self._card_above: int | None = None
        self._half_table = ""  # why what looks like a table of counts was not read as one

    def read(self, sheet: Sheet) -> None:
        found: dict[str, int] = {}
        width = 0
        for row in sheet:
            if lone := lone_tile_heading(row):
                self._half_table = " " + gettext("At %(place)s, %(cause)s.") % {
                    "place": lone[0].place,
                    "cause": lone[1],
                }
            if is_header(row):
                found = columns(row)
                width = max(cell.column for cell in row if cell.text) + 1
                self._card_above = None
            elif found and not _is_remark(row):
                try:
                    self._read_row(row, found, width)
                except ZingerError as error:
                    raise _as_heading_fault(row) or error from None

    def _read_row(self, row: Row, found: dict[str, int], width: int) -> None:
        for cell in row[width:]:
            if cell.text:  # most likely the whole row has slipped
                raise cell.fault(gettext("%(text)s is in a column without a heading") % {"text": cell.quoted})
        named = {name: row[column] for name, column in found.items()}
        if "card" in named:
            self._read_face(named)
        if all(name in named for name in TILE_TABLE):
            self._read_count(named["tile"], named["count"])

    def _read_face(self, row: dict[str, Cell]) -> None:
        cells = [row[space] for space in SPACES]
        side = values.side(row["side"]) if "side" in row and row["side"].text else None
        filled = any(cell.text for cell in cells)
        if row["card"].text or (filled and self._card_above is None):
            self._card_above = values.card(row["card"])
        if not filled or self._card_above is None:
            return
        spaces = [values.space(cell) for cell in cells]
        if side is None:
            if len({len(space) for space in spaces}) > 1:
                raise row.get("side", row["card"]).fault(gettext("say whether this side is green or red"))
            side = len(spaces[0]) - 1
        face = self._card_above * 2 + side  # a card's number may span both of its rows
        if face in self._faces:
            first = self._face_cells[face][0].place
            twice = gettext("%(face)s is given twice; the first starts at %(place)s")
            raise row["card"].fault(twice % {"face": _face_name(face), "place": first})
        self._faces[face] = spaces
        self._face_cells[face] = cells

    def _read_count(self, tile: Cell, count: Cell) -> None:
        if tile.text.lower().startswith("total") or not (tile.text or count.text):
            return
        number = values.tile(tile)
        if number in self._count_cells:
            twice = gettext("tile %(number)d is counted twice; the first is at %(place)s")
            raise tile.fault(twice % {"number": number, "place": self._count_cells[number].place})
        self._count_cells[number] = count
        if count.text:
            self._counts[number] = values.count(count)

    def complete(self) -> DeckFile:
        if not self._faces:
            raise ZingerError(
                gettext(
                    'no cards found: they go under a header of "Card", "Side" and the nine spaces, '
                    "as in an exported deck"
                )
            )
        missing = [
            str(card + 1) for card in range(CARDS) if not self._faces.keys() & {card * 2, card * 2 + 1}
        ]
        if missing:
            too_few = gettext("a deck has %(count)d cards, and there is no row for card %(cards)s")
            raise ZingerError(too_few % {"count": CARDS, "cards": ", ".join(missing)})
        faces = [self._faces.get(face) or _other_side(self._faces[face ^ 1], face) for face in range(FACES)]
        notes = self._sides_filled_in() + self._dates_turned_back()
        if self._counts:
            tiles = self._tiles()
        else:
            tiles = tiles_for([[sum(space) for space in face] for face in faces])
            note = gettext("The file has no tile counts, so they were worked out: enough for every card.")
            notes.append(note + self._half_table)
        return DeckFile(make_deck(faces, tiles), notes)

    def _sides_filled_in(self) -> list[str]:
        notes = []
        for side, how in enumerate(
            (
                gettext("Card %(cards)s: the file has no green side, so it shows the red side's totals."),
                gettext(
                    "Card %(cards)s: the file has no red side, so it shows the green side's numbers as sums."
                ),
            )
        ):
            cards = [str(card + 1) for card in range(CARDS) if card * 2 + side not in self._faces]
            if cards:
                notes.append(how % {"cards": ", ".join(cards)})
        return notes

    def _dates_turned_back(self) -> list[str]:
        cells = [cell for cells in self._face_cells.values() for cell in cells]
        dates = [(cell, typed) for cell in cells if (typed := values.typed_before_it_became_a_date(cell))]
        if not dates:
            return []
        cell, typed = dates[0]
        note = ngettext(
            "A spreadsheet seems to have made a date of %(count)d difference: "
            "%(text)s at %(place)s was read as %(typed)s.",
            "A spreadsheet seems to have made a date of %(count)d differences: "
            "%(text)s at %(place)s was read as %(typed)s.",
            len(dates),
        )
        return [note % {"count": len(dates), "text": cell.quoted, "place": cell.place, "typed": typed}]

    def _tiles(self) -> list[int]:
        for face, spaces in self._faces.items():
            numbers = [sum(space) for space in spaces]
            for number, cell in zip(numbers, self._face_cells[face], strict=True):
                if number not in self._counts:
                    raise self._count_cells.get(number, cell).fault(
                        gettext(
                            "%(face)s needs tile %(number)d, which has no count: "
                            "give one, or leave out all the counts to have them worked out"
                        )
                        % {"face": _face_name(face), "number": number}
                    )
                if numbers.count(number) > self._counts[number]:
                    raise cell.fault(
                        gettext(
                            "%(face)s cannot be completed: it needs %(needed)d of tile "
                            "%(number)d, and %(place)s gives %(count)d"
                        )
                        % {
                            "face": _face_name(face),
                            "needed": numbers.count(number),
                            "number": number,
                            "place": self._count_cells[number].place,
                            "count": self._counts[number],
                        }
                    )
        total = sum(self._counts.values())
        if not MIN_TILES <= total <= MAX_TILES:
            raise next(iter(self._count_cells.values())).fault(
                gettext(
                    "the counts add up to %(total)d tiles: make it %(least)d to %(most)d, "
                    "or leave out all the counts to have them worked out"
                )
                % {"total": total, "least": MIN_TILES, "most": MAX_TILES}
            )
        return [self._counts.get(number, 0) for number in range(HIGHEST + 1)]


def _face_name(face: int) -> str:
    name = gettext("card %(card)d red") if face % 2 else gettext("card %(card)d green")
    return name % {"card": face // 2 + 1}


def _is_remark(row: Row) -> bool:
    """A line of words on its own, such as a title. A whole row run into one cell is not one."""
    texts = [cell.text for cell in row if cell.text]
    return len(texts) == 1 and not texts[0][0].isdigit() and values.whole_number(texts[0]) is None


def _as_heading_fault(row: Row) -> ZingerError | None:
    """Explains a row that could not be read, if it is really a header with unknown names."""
    cells = [cell for cell in row if cell.text]
    if any(cell.text[0].isdigit() or values.whole_number(cell.text) is not None for cell in cells):
        return None
    advice = gettext('the tile counts go under "Tile" and "Count"')
    if lone := lone_tile_heading(row):
        return lone[0].fault(f"{lone[1]}: {advice}")
    if len(cells) == len(TILE_TABLE):
        unknown = gettext("%(first)s and %(second)s are not headings that a deck has")
        unknown %= {"first": cells[0].quoted, "second": cells[1].quoted}
        return cells[0].fault(f"{unknown}: {advice}")
    return None


def _other_side(spaces: list[Space], face: int) -> list[Space]:
    totals = [sum(space) for space in spaces]
    return [(total - total // 2, total // 2) if face % 2 else (total,) for total in totals]
