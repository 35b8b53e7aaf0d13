"""Writes the children and the settings, so that a power cut leaves all of a change or none of it.

A child's record notes when each value changed and what was earned on which Zinger. With that, a host can
join the records of several Zingers in any order. The host edits records with `edit` too.
"""

import os

from zinger import const
from zinger.store import schema
from zinger.store.children import COPIES, FORMAT
from zinger.store.files import seal, unseal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from zinger.store.children import Children, Record
    from zinger.store.files import Files

MAX_GONE = 48
LEFT = 0  # in place of the id of the child that a record was merged into


def touch(record: "Record", name: str, now: int) -> None:
    """Note that a value has changed. Without a clock, `now` is 0 and changes are counted."""
    times = record.setdefault("times", {})
    times[name] = max(times.get(name, 0) + 1, now)


def edit(record: "Record", name: str, value: "Any", now: int) -> None:
    """Change one value. A change of what is earned goes to the share of whoever holds the record."""
    values = record["values"]
    default: Any = schema.PLAYER[name][0]
    old = values.pop(name, default)
    if value != default:
        values[name] = value
    if value == old:
        return
    if name in schema.EARNED and type(old) is int:
        key = record.setdefault("own", os.urandom(3).hex())
        share = record.setdefault("shares", {}).setdefault(key, {})
        share[name] = share.get(name, 0) + value - old
        share["changes"] = share.get("changes", 0) + 1
    else:
        touch(record, name, now)


def write(
    files: "Files", children: "Children", summary: "Record", settings: "Record | None", now: int, given: str
) -> None:
    """Store the children, and the settings if they are given. `given` names a file of a host's records."""
    if children.lost:
        for name in COPIES:
            keep_damaged(files, name)
    try:
        files.write("children.new", _lines(files, children, summary, now, given), "wb")
        if settings:
            files.write("settings.new", seal(settings, gap=b"\n", end=b""), "wb")
        files.rename("children.new", COPIES[0])  # from here on, `settings.new` counts as the settings
    except Exception:
        tidy(files)
        raise
    children.saved(summary)


def finish(files: "Files") -> None:
    """What is left to do after `write`. Until it is done, the second copy is the older one."""
    tidy(files)
    files.replace(COPIES[1], files.lines(COPIES[0]))


def tidy(files: "Files") -> None:
    """Complete a change that was cut off after its children were stored, or drop one cut off before."""
    if files.size("children.new") >= 0:
        files.remove("settings.new")
        files.remove("children.new")
    elif files.size("settings.new") >= 0:
        files.rename("settings.new", "settings")


def keep_damaged(files: "Files", name: str) -> None:
    """Copy a damaged file before it is replaced, as far as it can be read."""

    def readable() -> "Iterator[bytes]":
        try:
            yield from files.lines(name)
        except OSError:
            pass

    if files.size(name) > 0:
        files.replace(name + ".damaged", readable())


def _lines(
    files: "Files", children: "Children", summary: "Record", now: int, given: str
) -> "Iterator[bytes]":
    unwritten = {child: picture for picture, child in children.ids().items()}
    groups = summary["groups"]
    gone: list[list[int]] = []  # each an id, a time and a fate, latest first
    from_host = False
    for line in files.lines(given) if given else ():
        record = unseal(line[:-1]) or {}
        if "gone" in record:
            gone, from_host = record["gone"], True
        elif "picture" in record and record.get("values", {}).get("id") in unwritten:
            yield _line(record, children, unwritten, groups, groups, now)
    if groups != children.summary.get("groups", {}):
        children.saved_rows = {}
    for line, record in children.to_save():
        child = record.get("values", {}).get("id")
        if line and child in unwritten:
            del unwritten[child]
            yield line
        elif child in unwritten:
            yield _line(record, children, unwritten, children.summary.get("groups", {}), groups, now)
        elif not from_host and child is None:
            gone += record.get("gone", ())
        elif not from_host:
            touch(record, "id", now)
            gone.append([child, record["times"]["id"], LEFT])
    for child in list(unwritten):
        record = {"picture": unwritten[child], "values": {"id": child}, "times": {"id": now}}
        yield _line(record, children, unwritten, groups, groups, now)
    summary["format"] = FORMAT
    summary["revision"] = children.summary.get("revision", 0) + 1
    summary["pictures"] = sorted(children.rows)
    summary["gone"] = [each for each in gone if each[0] not in children.ids().values()][:MAX_GONE]
    yield seal(summary)


def _line(
    record: "Record",
    children: "Children",
    unwritten: "dict[int, int]",
    old_groups: "Record",
    groups: "Record",
    now: int,
) -> bytes:
    """The record, brought up to date with the child's row. What only a save needs comes in a second part."""
    picture = unwritten.pop(record["values"]["id"])
    if picture != record["picture"]:
        record["picture"] = picture
        touch(record, "picture", now)
    for name in schema.COLUMNS:
        edit(record, name, children.get(picture, name), now)
    group = str(children.get(picture, "group"))
    if old_groups.get(group) != groups.get(group):  # hosts know a group by its name
        touch(record, "group", now)
    return seal({key: record.pop(key) for key in ("picture", "values", "was") if key in record}, record)
