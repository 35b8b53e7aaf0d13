"""The settings and the owner's deck, in one file that is replaced whole, and the way to the children."""

from zinger import const
from zinger.core.deck import Deck, built_in
from zinger.store import schema
from zinger.store.children import Children
from zinger.table import CHILDREN, GUEST, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from zinger.store.files import Files
    from zinger.store.schema import Value

FILE = "settings"
FORMAT = 3


class Settings:
    """Keys such as `player1.name` reach the children, who are stored apart, with the names of their groups.

    `damaged` names what could not be read ("file", "deck", "children" or a key) until a host deals with it.
    `fault` says why the last save failed: "failing" flash, too little "memory", or "" if it did not.
    """

    def __init__(self, files: "Files", values: "Mapping[str, Value] | None" = None) -> None:
        """A board's own `values` hold until settings have been stored, and come back with the defaults."""
        self.files = files
        self.first = values or {}
        self.unknown: dict[str, Any] = {}  # a later version's settings, kept for its return
        self.chosen: dict[str, Value] = {}  # where they differ from the defaults, and are not a child's
        self.unreadable = self.unfinished = False
        self.records = records = Children(files)
        self.last_game = records.summary.get("last_game")  # the last whose results the children were given
        self.own_deck = ""  # in hexadecimal
        self.damaged: list[str] = []
        self.fault = ""
        try:
            cut_off = files.size("settings.new") >= 0 and files.size("children.new") < 0
            self._adopt(files.load("settings.new" if cut_off else FILE) or {"values": self.first})
        except (OSError, ValueError, TypeError, AttributeError):
            self.chosen.update(self.first)
            self.unreadable = True
            try:  # earlier formats held the children too
                if not records.exists and any(
                    b'"children": [[' in line or b'.name"' in line for line in files.lines(FILE)
                ):
                    self.damaged = ["children"]
            except OSError:
                pass
        for number, name in records.summary.get("groups", {}).items():
            if schema.allows(schema.GROUP["name"], name):
                self.chosen["group%s.name" % number] = name
        found = records.invalid + ["children"] * records.lost + ["file"] * self.unreadable
        self.damaged = sorted(set(self.damaged + found))
        self.changed = records.lost or bool(records.older)
        self.saved_ids = records.ids()

    def _adopt(self, document: "dict[str, Any]") -> None:
        damaged = [str(name) for name in document.get("damaged", ())]
        if document.get("format", FORMAT) < 3:
            from zinger.store.older_settings import take_children

            older = take_children(document)
            if not self.records.exists:
                self.records.older = older
                for record in older:
                    self.records.adopt(record)
        values = dict(schema.FORMER_DEFAULTS) if document.get("format") == 1 else {}
        values.update(document.get("values", {}))
        for key, value in values.items():
            known = False
            try:
                known = bool(schema.field(key))
                self.set(key, value)
            except ValueError:
                if known:
                    damaged.append(key)
                else:
                    self.unknown[key] = value
        try:
            if document.get("deck"):
                self.own_deck = Deck(bytes.fromhex(document["deck"])).data.hex()
        except (ValueError, TypeError):
            damaged.append("deck")
        self.damaged = damaged

    @property
    def values(self) -> "dict[str, Value]":
        """The settings that differ from their defaults."""
        return self.changes(0, CHILDREN)

    def changes(self, first: int, end: int) -> "dict[str, Value]":
        """The same for these pictures only. With picture 0 comes everything that is not a child's."""
        values = {} if first else dict(self.chosen)
        if not self.get("group"):
            values.pop("group", None)
        for picture in range(first, end):
            for name, value in zip(schema.COLUMNS, self.records.rows.get(picture, ())):
                if value is not None:
                    values[schema.player_key(picture, name)] = value
        return values

    def children(self) -> "list[int]":
        """The pictures that belong to a child."""
        return sorted(self.records.rows)

    def of_child(self, picture: int, name: str) -> "Any":
        return self.records.get(picture, name)

    def groups(self) -> "list[int]":
        """Those that have a child in them."""
        return sorted({self.of_child(picture, "group") for picture in self.records.rows} - {0})

    def get(self, key: str) -> "Value":
        value = self.chosen.get(key)
        if value is None:
            picture, name = schema.child_of(key)
            value = schema.field(key)[0] if picture < 0 else self.of_child(picture, name)
        elif key == "group" and value not in self.groups():  # an empty group cannot have the turn
            return 0
        return value

    def set(self, key: str, value: "Value") -> None:
        """Change a setting in memory. A value that it may not take raises ValueError."""
        schema.check(key, value)
        picture, name = schema.child_of(key)
        if picture >= 0:
            self.records.set(picture, name, value)
            return
        default = schema.field(key)[0]
        if value != self.chosen.get(key, default):
            self.changed = True
            self.chosen[key] = value
            if value == default:
                del self.chosen[key]

    def restore_defaults(self) -> None:
        """Reset, in memory, all but who the children are, what they have earned, the deck and the build."""
        for picture in range(CHILDREN):
            for key in self.changes(picture, picture + 1):
                if key.split(".")[-1] not in schema.KEPT:
                    self.set(key, schema.field(key)[0])
        for key, value in self.first.items():
            if key.split(".")[-1] not in schema.KEPT:
                self.set(key, value)

    def forget_guests(self) -> None:
        """A guest sat in with one group. Whoever takes the seat next is not to lose their progress as one."""
        for seat in range(SEATS):
            if self.get(schema.seat_key(seat, "player")) == GUEST + 1:
                self.set(schema.seat_key(seat, "player"), 0)

    def deck(self) -> Deck:
        """The one in play."""
        name = str(self.get("deck"))
        if name != "own":
            return built_in(name)
        return Deck(bytes.fromhex(self.own_deck)) if self.own_deck else built_in()

    def save(self) -> bool:
        """Write any change to flash. False if that failed; the next call tries again."""
        try:
            if self.changed or self.records.changed or self.unfinished:
                from zinger.store import committing  # most screens change nothing, and need its memory

                committing.save(self)
        except OSError:
            self.fault = "failing"
        except MemoryError:
            self.fault = "memory"
        else:
            self.fault = ""
        return not self.fault

    def commit(self, values: "dict[str, Value]", own_deck: str, now: int = 0, given: str = "") -> None:
        """Store a host's changes, all or none. Raises ValueError, OSError or MemoryError.

        `given` names a file with more of the change: a line for each part's `values`, and children's records.
        """
        from zinger.store import committing

        committing.commit(self, values, own_deck, now, given)
        self.save()  # the change is stored, even if the second copy has to wait
