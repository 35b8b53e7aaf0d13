"""Takes a change of the settings from memory, or from a host, to `saving`. It is loaded only for a change."""

from zinger import const
from zinger.core.deck import Deck
from zinger.store import saving, schema
from zinger.store.children import new_id
from zinger.store.files import unseal
from zinger.store.settings import FILE, FORMAT
from zinger.table import GROUPS, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from zinger.store.schema import Value
    from zinger.store.settings import Settings


def save(settings: "Settings") -> None:
    _write(settings, 0, "")
    if settings.unfinished:
        saving.finish(settings.files)
        settings.unfinished = False


def commit(settings: "Settings", values: "dict[str, Value]", own_deck: str, now: int, given: str) -> None:
    """As `Settings.commit`, but for the second copy of the children."""
    records = settings.records
    before = dict(settings.chosen), settings.own_deck, settings.damaged, settings.changed
    children_before = dict(records.rows), dict(records.former_ids), records.changed
    try:
        ids = records.ids()
        names = {picture: settings.of_child(picture, "name") for picture in records.rows}
        for line in settings.files.lines(given) if given else ():
            _apply(settings, unseal(line[:-1]))
        _apply(settings, {"values": values})
        for picture, name in names.items():  # earlier versions saved most children with the id 0
            if name and name == settings.of_child(picture, "name") and not settings.of_child(picture, "id"):
                records.set(picture, "id", ids[picture])
        _follow_children(settings, ids, before[0])
        if before[0].get("group") and not settings.get("group"):
            settings.forget_guests()
        if own_deck != settings.own_deck or settings.damaged:
            settings.own_deck = own_deck and Deck(bytes.fromhex(own_deck)).data.hex()
            untouched = records.rows == children_before[0] and not given
            settings.damaged = ["children"] * ("children" in settings.damaged and untouched)
            settings.changed = True
        _write(settings, now, given)
    except Exception:
        settings.chosen, settings.own_deck, settings.damaged, settings.changed = before
        records.rows, records.former_ids, records.changed = children_before
        raise


def _apply(settings: "Settings", part: "dict[str, Any] | None") -> None:
    if part is None:
        raise OSError(5)  # EIO
    if "picture" in part:
        settings.records.rows.pop(part["picture"], None)
        if part["values"]:
            settings.records.adopt(part)
    else:
        for key, value in part.get("values", {}).items():
            settings.set(key, value)
    settings.records.changed = settings.records.changed or "picture" in part or "gone" in part


def _settle(settings: "Settings") -> None:
    """Give each child an id of their own, and take the turn from an empty group."""
    ids = [0]
    # Of two who have one id, it stays with the one who had it before.
    for _, picture in sorted(
        (settings.saved_ids.get(at) != id_, at) for at, id_ in settings.records.ids().items()
    ):
        if settings.of_child(picture, "id") in ids:
            settings.records.set(picture, "id", new_id())
        ids.append(settings.of_child(picture, "id"))
    settings.set("group", settings.get("group"))


def _follow_children(settings: "Settings", ids: "dict[int, int]", before: "dict[str, Value]") -> None:
    """A seat stays with its child if their picture has changed, and is emptied if they have gone."""
    for seat in range(SEATS):
        key = schema.seat_key(seat, "player")
        player = int(settings.get(key))
        if player == before.get(key) and ids.get(player - 1):
            settings.set(key, settings.records.picture_of(ids[player - 1]) + 1)


def _write(settings: "Settings", now: int, given: str) -> None:
    records = settings.records
    if not (settings.changed or records.changed):
        return
    _settle(settings)
    values = dict(settings.unknown)
    values.update(settings.chosen)
    for key in schema.FORMER_DEFAULTS:  # `get` always gives these, and in a game it reads this file
        values[key] = settings.get(key)
    groups = {}
    for number in range(1, GROUPS + 1):
        if name := values.pop("group%d.name" % number, ""):
            groups[str(number)] = name
    document = {"format": FORMAT, "values": values, "deck": settings.own_deck, "damaged": settings.damaged}
    saving.tidy(settings.files)
    if settings.unreadable:
        saving.keep_damaged(settings.files, FILE)
    if records.changed or groups != records.summary.get("groups", {}):
        summary = {"groups": groups, "last_game": settings.last_game}
        saving.write(settings.files, records, summary, document if settings.changed else None, now, given)
        settings.unfinished = True
    else:
        settings.files.save(FILE, document)
    settings.unreadable = settings.unreadable and not settings.changed
    settings.changed = False
    settings.saved_ids = records.ids()
