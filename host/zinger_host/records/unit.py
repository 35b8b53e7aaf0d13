"""The children and settings of one Zinger or tablet: reading them, and working out what to store on it."""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, TypeVar

from zinger.store import children, schema, settings
from zinger.store.files import Files
from zinger.store.saving import MAX_GONE
from zinger.table import CHILDREN, GROUPS, SEATS
from zinger_host.errors import ZingerError
from zinger_host.languages import at_a_terminal, gettext, later
from zinger_host.records.names import comparison_key
from zinger_host.records.register import (
    FORGOTTEN,
    PRESENT,
    KnownUnit,
    Member,
    Register,
    derived_id,
    lasting_id,
    now,
)

FILES = (settings.FILE, *children.COPIES, "settings.new", "children.new")  # what `Unit.from_files` reads

Key = TypeVar("Key")
Record = dict[str, Any]  # a line of a Zinger's file of children


@dataclass
class Update:
    """What to send in one `set`."""

    values: dict[str, Any] = field(default_factory=dict)
    records: list[Record] = field(default_factory=list)  # one without values empties its picture
    gone: list[list[int]] | None = None
    deck: str | None = None
    forgets: bool = False  # damaged files that the Zinger has kept may name a child who is to be forgotten
    revision: int | None = None  # of the children that it was worked out from

    def __bool__(self) -> bool:
        return bool(self.values or self.records) or self.gone is not None or self.deck is not None


@dataclass
class Unit:
    key: str  # of its log
    values: dict[str, Any]  # every setting, with the children's
    deck: str
    damaged: list[str]
    records: dict[int, Record]  # by picture
    gone: list[list[int]]  # the id, time and fate of children who are no longer on it
    revision: int
    is_tidy: bool  # both copies of its children are alike
    has_settings: bool  # False for a copy of its log alone
    is_live: bool  # read from a Zinger just now, and not from a copy that may be old

    @classmethod
    def from_files(cls, key: str, files: Mapping[str, bytes], *, is_live: bool = False) -> Self:
        """Reads the files of a data folder of any version, with the firmware's own code."""
        with tempfile.TemporaryDirectory() as folder:
            for name in files.keys() & FILES:
                (Path(folder) / name).write_bytes(files[name])
            stored = settings.Settings(Files(folder))
            lines = list(stored.records.stored())
        return cls(
            key,
            {name: stored.get(name) for name in schema.keys()},  # noqa: SIM118
            stored.own_deck,
            stored.damaged,
            {line["picture"]: line for line in lines if "values" in line},
            [each for line in lines for each in line.get("gone", ())],
            stored.records.summary.get("revision", 0),
            files.get(children.COPIES[0]) == files.get(children.COPIES[1]),
            settings.FILE in files,
            is_live,
        )

    @property
    def ids(self) -> dict[int, int]:
        """The lasting id of the child at each picture."""
        return {at: lasting_id(self.key, record["values"]["id"]) for at, record in self.records.items()}

    def member(self, picture: int) -> Member:
        record = self.records[picture]
        child, times = self.ids[picture], record.get("times", {})
        values = {name: self.values[schema.player_key(picture, name)] for name in schema.PLAYER}
        number = values["group"]
        values["group"] = [self.values[f"group{number}.name"] if number else "", number]
        facts = {
            name: (times.get(name, 0), value)
            for name, value in values.items()
            if name not in ("id", *schema.EARNED) and (name in times or name in record["values"])
        }
        facts |= {"picture": (times.get("picture", 0), picture), "fate": (times.get("id", 0), PRESENT)}
        if "class" in record:
            facts["class"] = times.get("class", 0), record["class"]
        # Where another child had the picture or another group the number, the record says what was wished.
        facts |= {name: wish for name, wish in record.get("wishes", {}).items() if wish[0] == facts[name][0]}
        shares = {str(child) if key == "0" else key: each for key, each in record.get("shares", {}).items()}
        first_name = record.get("first_name", "")
        return Member.from_json({"id": child, "facts": facts, "shares": shares, "first_name": first_name})

    def members(self) -> list[Member]:
        """Its children, and what it knows of those who are gone."""
        try:
            fates = [(lasting_id(self.key, child), {"fate": fate}) for child, *fate in self.gone]
            gone = [{"id": child, "facts": fate, "shares": {}, "first_name": ""} for child, fate in fates]
            return [*map(Member.from_json, gone), *map(self.member, sorted(self.records))]
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ZingerError(
                gettext("This Zinger's children are stored in a way that no Zinger would.")
            ) from None

    def held(self, register: Register) -> dict[int, int]:
        """The child at each picture, after merges. After an undone one, that is its own class's child."""
        held = {}
        for picture, child in self.ids.items():
            former = (
                register.child(lasting_id(self.key, each)) for each in self.records[picture].get("was", ())
            )
            parted = (each for each in former if each.id != child and each.get("parted_from") == child)
            own = (each.id for each in parted if each.get("class") not in register.classes_of(child))
            held[picture] = next(own, register.main_id(child))
        return held

    def class_in(self, register: Register) -> int:
        """The class that most of its children are in, or else the one that it last had."""
        known = register.units.get(self.key, KnownUnit())
        return (
            register.commonest_class(self.held(register).values())
            or known.class_id
            or derived_id(self.key, "class")
        )

    def keep_in(self, register: Register) -> None:
        """Add all that it holds to a register. A child who is in no class yet joins this Zinger's."""
        unsynced = {child for at, child in self.ids.items() if child != self.records[at]["values"]["id"]}
        for member in self.members():
            if member.id not in unsynced:
                register.learn(member)
                continue
            kept = register.record(member.id)
            if self.is_live:  # earlier versions note no times, so what the Zinger says now is the latest
                kept.facts = {name: fact for name, fact in kept.facts.items() if fact[0] or name == "class"}
                kept.shares.pop(str(member.id), None)
            kept.add(member)
        class_id = self.class_in(register)
        for child in self.ids.values():
            if not register.classes_of(child):
                register.record(child).add(Member(child, {"class": (0, class_id)}))
        known = register.units.setdefault(self.key, KnownUnit())
        if self.records:
            known.class_id = class_id
        if self.has_settings and not {"file", "deck"} & set(self.damaged):
            own = {key: value for key, value in self.values.items() if not _is_of_the_class(key)}
            own = {key: value for key, value in own.items() if value != schema.field(key)[0]}
            if (own, self.deck) != (known.settings, known.deck):
                known.settings, known.deck, known.seen = own, self.deck, now()

    def update(self, register: Register, wanted: Iterable[int], class_id: int) -> Update:
        """What makes this Zinger hold these children, as the register has them."""
        members = [
            each for each in map(register.child, set(map(register.main_id, wanted))) if each.is_present
        ]
        groups = number_groups(members)
        records = {
            picture: self.record_for(register, member, picture, groups.get(_group_key(member), 0))
            for picture, member in place(members).items()
        }
        update = Update(self._group_settings(members, groups), revision=self.revision)
        for picture in sorted(records.keys() | self.records.keys()):
            if records.get(picture) != self.records.get(picture):
                update.records.append(records.get(picture, {"picture": picture, "values": {}}))
        for key in (schema.seat_key(seat, "player") for seat in range(SEATS)):
            if self.values[key] - 1 in records.keys() - self.records.keys():
                update.values[key] = 0  # a visitor had that picture. The Zinger sees to the seats of children
        gone = gone_from(register, class_id)
        if update.records or gone != self.gone or not self.is_tidy:
            update.gone = gone
            update.forgets = any(each[2] == FORGOTTEN and each not in self.gone for each in gone)
        return update

    def record_for(self, register: Register, member: Member, picture: int, group: int) -> Record:
        """A child as this Zinger is to store them."""
        values = {name: member.get(name) for name in schema.PLAYER} | {"id": member.id, "group": group}
        record: Record = {
            "picture": picture,
            "values": {name: value for name, value in values.items() if value != schema.PLAYER[name][0]},
            "times": {
                "id" if name == "fate" else name: when for name, (when, _) in member.facts.items() if when
            },
            "shares": member.shares,
            "class": member.get("class"),
            "first_name": member.first_name,
            "wishes": {},
            "was": [],
        }
        for name, given in (("picture", picture), ("group", [member.get("group")[0], group])):
            if member.get(name) != given:
                record["wishes"][name] = [member.time(name), member.get(name)]
        for at, child in self.held(register).items():
            if child == member.id:
                old = self.records[at]
                # A game that is not finished, and the seats, know the child by the id that they had.
                record["was"] += [
                    each for each in (old["values"]["id"], *old.get("was", ())) if each != member.id
                ]
                own = old.get("own")
                if self.ids[at] == child and own and old["shares"].get(own) == member.shares.get(own):
                    record["own"] = own
        return {key: value for key, value in record.items() if value or key == "picture"}

    def _group_settings(self, members: Sequence[Member], numbers: Mapping[str, int]) -> dict[str, Any]:
        """The groups' names, and the turn, which stays with its group."""
        used = {self.values[schema.player_key(picture, "group")] for picture in self.records}
        names = {number: self.values[f"group{number}.name"] for number in range(1, GROUPS + 1)}
        turn = self.values["group"]
        values: dict[str, Any] = {
            "group": numbers.get(comparison_key(names[turn] or str(turn)), 0) if turn else 0
        }
        for number, name in names.items():  # a group that was named before it had children keeps its name
            values[f"group{number}.name"] = "" if number in used or comparison_key(name) in numbers else name
        for member in sorted(members, key=lambda each: each.id):
            if member.group:
                values[f"group{numbers[_group_key(member)]}.name"] = member.get("group")[0]
        return {key: value for key, value in values.items() if value != self.values[key]}


def damage_notices(damaged: Sequence[str]) -> list[str]:
    """What to tell the owner of a Zinger that could not read these."""
    notices = []
    if "children" in damaged:
        notices.append(
            gettext("Children on this Zinger were lost to damage. A sync restores what the library has.")
        )
    if others := [name for name in damaged if name != "children"]:
        notices.append(
            at_a_terminal(
                f"Damaged settings fell back to their defaults ({', '.join(others)}). "
                "Check them with `zinger config`; setting any clears this notice.",
                later(
                    "Some settings were damaged, and are back at their defaults. Check them under Settings."
                ),
            )
        )
    return notices


def _is_of_the_class(key: str) -> bool:
    return key.endswith((".name", ".player")) or schema.child_of(key)[0] >= 0


def gone_from(register: Register, class_id: int) -> list[list[int]]:
    """What a Zinger carries to other libraries: who was forgotten, and who left the class or was merged."""
    gone = [
        [member.id, member.time("fate"), member.get("fate")]
        for member in register.members.values()
        if member.get("fate") == FORGOTTEN
        or (member.get("fate") != PRESENT and class_id in register.classes_of(member.id))
    ]
    return sorted(gone, key=lambda each: (each[2] != FORGOTTEN, -each[1], each[0]))[:MAX_GONE]


def place(members: Iterable[Member]) -> dict[int, Member]:
    """A picture for each child. Of two who have the same one, it stays with the one who had it first.

    A child without a name gives way to one with a name, and is left out if they have earned nothing or
    there is no room. The register keeps them.
    """
    ranked = sorted(
        members,
        key=lambda each: (
            not each.name,
            not each.has_earned and not each.name,
            each.time("picture"),
            each.id,
        ),
    )
    if (count := sum(bool(each.name) for each in ranked)) > CHILDREN:
        too_many = gettext(
            "That makes %(count)d children, and a Zinger holds %(most)d. Merge or remove some."
        )
        raise ZingerError(too_many % {"count": count, "most": CHILDREN})
    kept = sorted(ranked, key=lambda each: not (each.name or each.get("friends")))[:CHILDREN]
    wishes = {each.id: each.get("picture") for each in kept}
    pictures = _share_out(wishes, range(CHILDREN))
    return {
        pictures[each.id]: each
        for each in kept
        if each.name or each.has_earned or pictures[each.id] == wishes[each.id]
    }


def _group_key(member: Member) -> str:
    return comparison_key(member.group)


def number_groups(members: Iterable[Member]) -> dict[str, int]:
    wishes: dict[str, int] = {}
    # A group without a name is known by its number, so it chooses first.
    for member in sorted(members, key=lambda each: (bool(each.get("group")[0]), each.time("group"), each.id)):
        if member.group:
            wishes.setdefault(_group_key(member), member.get("group")[1])
    if len(wishes) > GROUPS:
        too_many = gettext("That makes %(count)d groups, and a Zinger holds %(most)d groups.")
        raise ZingerError(too_many % {"count": len(wishes), "most": GROUPS})
    return _share_out(wishes, range(1, GROUPS + 1))


def _share_out(wishes: Mapping[Key, int], things: range) -> dict[Key, int]:
    """The first to wish for a thing gets it, and the others get what is left."""
    given: dict[Key, int] = {}
    for key, wish in wishes.items():
        if wish not in given.values():
            given[key] = wish
    free = (thing for thing in things if thing not in given.values())
    return {key: given[key] if key in given else next(free) for key in wishes}
