"""The children, in two copies of one file: a line for each child, and a last line about them all.

docs/log-format.md describes a child's record. Only its `values` are held in memory.
"""

import os

from zinger import const
from zinger.store import schema
from zinger.store.files import unseal
from zinger.table import CHILDREN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from zinger.store.files import Files
    from zinger.store.schema import Value

    Record = dict[str, Any]

COPIES = ("children", "children2")
FORMAT = 1


def new_id() -> int:
    """A random id for a child."""
    return schema.FIRST_ID + int.from_bytes(os.urandom(4), "big") % (schema.LAST_ID - schema.FIRST_ID)


def _picture_in(line: bytes) -> int:
    """A line's picture, or -1. Parsing the whole line would take a Pico much longer."""
    digits = line.partition(b'"picture": ')[2][:2].rstrip(b",}")
    return int(digits) if digits.isdigit() else -1


class Children:
    """A child's values are held as a row under `schema.COLUMNS`, in a fifth of the memory of a dict.

    `lost` says that some record is damaged in both copies, and `invalid` names values that are not allowed.
    """

    def __init__(self, files: "Files") -> None:
        self.files = files
        self.sources: tuple[str, ...] = COPIES[:1]
        self.rows: dict[int, tuple[Value | None, ...]] = {}  # by picture, with None for a default
        self.saved_rows: dict[int, object] = {}  # the rows that a line on flash holds
        self.former_ids: dict[int, int] = {}  # ids that a host has replaced, and what by
        self.summary: Record = {}  # the last line, without the long list of those who are gone
        self.older: list[Record] = []  # records made from settings of an earlier format, until they are saved
        self.invalid: list[str] = []
        self.exists = self.changed = self.lost = False
        self._load()
        if not self._is_whole():
            self.sources = COPIES
            self.rows = {}
            self._load()
            self.lost = self.exists and not self._is_whole()
            self.changed = self.exists  # the next save mends the copies

    def _load(self) -> None:
        for _, record in self._read(1):
            if "values" in record:
                self.adopt(record)
                if not self.invalid:  # or the line must be written afresh
                    self.saved_rows[record["picture"]] = self.rows[record["picture"]]
            else:
                record.pop("gone", None)
                self.summary = record
        self.changed = False

    def _is_whole(self) -> bool:
        return self.summary.get("pictures") == sorted(self.rows)

    def stored(self) -> "Iterator[Record]":
        """Each intact record, and the last line."""
        yield from self.older
        for _, record in self._read(2):
            yield record

    def to_save(self) -> "Iterator[tuple[bytes, Record]]":
        """The same, except that an unchanged child comes as their line, with only a picture and an id."""
        for record in self.older:
            yield b"", record
        yield from self._read(0)

    def _read(self, count: int) -> "Iterator[tuple[bytes, Record]]":
        """Each line, and `count` of its parts. The second copy fills in what the first has lost."""
        seen: list[object] = []
        pictures = self.summary.get("pictures", range(CHILDREN))
        for name in self.sources:
            try:
                self.exists = self.exists or self.files.size(name) >= 0
                for line in self.files.lines(name):
                    picture = -1 if count or name != COPIES[0] else _picture_in(line)
                    is_same = self.rows.get(picture) is self.saved_rows.get(picture, 0)
                    record = unseal(line[:-1], 0 if is_same else count or 2)
                    if record is None or line[-1:] != b"\n":
                        continue
                    if is_same:
                        record = {"picture": picture, "values": {"id": self.get(picture, "id")}}
                    picture, child = record.get("picture", -1), -2 - record.get("values", {}).get("id", 0)
                    if picture not in seen and child not in seen and (picture < 0 or picture in pictures):
                        seen += picture, child
                        yield line if is_same else b"", record
            except (OSError, ValueError, TypeError, AttributeError):
                self.exists = True

    def adopt(self, record: "Record") -> None:
        """Take a record's values in place of those of its picture."""
        picture = record["picture"]
        row: list[Value | None] = [None] * len(schema.COLUMNS)
        for name, value in record["values"].items():
            if name in schema.PLAYER:  # any other is a later version's, and stays in the record
                if schema.allows(schema.PLAYER[name], value):
                    row[schema.COLUMNS.index(name)] = None if value == schema.PLAYER[name][0] else value
                else:
                    self.invalid.append(schema.player_key(picture, name))
        self.rows[picture] = tuple(row)
        for former in record.get("was", ()):
            self.former_ids[former] = self.get(picture, "id")
        self.changed = True

    def saved(self, summary: "Record") -> None:
        """The first copy now holds everything, and ends with this line."""
        summary.pop("gone", None)
        self.summary = summary
        self.saved_rows = dict(self.rows)
        self.sources = COPIES[:1]
        self.older = []
        self.changed = self.lost = False

    def get(self, picture: int, name: str) -> "Any":
        row = self.rows.get(picture)
        value = row[schema.COLUMNS.index(name)] if row else None
        return schema.PLAYER[name][0] if value is None else value

    def set(self, picture: int, name: str, value: "Value") -> None:
        """Of a guest, nothing is kept."""
        if picture < CHILDREN and value != self.get(picture, name):
            row = list(self.rows.get(picture) or (None,) * len(schema.COLUMNS))
            row[schema.COLUMNS.index(name)] = None if value == schema.PLAYER[name][0] else value
            self.rows[picture] = tuple(row)  # smaller than a list
            if row.count(None) == len(row):
                del self.rows[picture]
            self.changed = True

    def ids(self) -> "dict[int, int]":
        return {picture: self.get(picture, "id") for picture in self.rows}

    def picture_of(self, child: int) -> int:
        """The picture of the child with this id, or -1 if they are not here."""
        wanted = child, self.former_ids.get(child)
        for picture, each in self.ids().items():
            if child and each in wanted:
                return picture
        return -1
