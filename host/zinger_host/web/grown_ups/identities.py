"""Everyone whom the library knows: merging, bringing back and forgetting them."""

from collections import Counter
from typing import Any

from zinger.core.names import sort_key
from zinger_host.device.library import identity
from zinger_host.device.library.keeping import open_register, read_unit
from zinger_host.device.library.pull import pull
from zinger_host.device.library.sync import editing
from zinger_host.errors import ZingerError
from zinger_host.languages import gettext, on_screen
from zinger_host.records.directory import Directory
from zinger_host.records.game import Child
from zinger_host.web.grown_ups import syncing
from zinger_host.web.grown_ups.zingers import Zingers

Reply = dict[str, Any]


def known_children(zingers: Zingers) -> Reply:
    """Lists each child as a `Known` of `page/panel/records.js`. This is slow, as it reads every game."""
    unit = read_unit(zingers.shown)
    with identity.open_directory() as directory:
        register = directory.register
    numbers = {register.main_id(child): picture + 1 for picture, child in unit.ids.items()}
    titles = Counter(child.title for child in directory.children)
    children = []
    for child in sorted(directory.children, key=lambda each: sort_key(each.title)):
        facts = [on_screen("picture." + child.picture), child.group] if titles[child.title] > 1 else []
        more = ", ".join(filter(None, [*facts, gettext("has left") * child.removed]))
        children.append(
            {
                "id": child.id,
                "number": numbers.get(child.id, 0),
                "label": f"{child.title} ({more})" if more else child.title,
                "isMerged": bool(register.merged_into(child.id)),
            }
        )
    return {"children": children, "lookalikes": [records[0].title for records in directory.lookalikes()]}


def bring_child(zingers: Zingers, child: int) -> Reply:
    with identity.open_directory() as directory:
        found = _child(directory, child)
    with editing(zingers.shown) as roster:
        roster.restore(found)
    return {"news": gettext("%(name)s is added.") % {"name": found.title}}


def merge_lookalikes(zingers: Zingers) -> Reply:
    with identity.open_directory() as directory:
        for records in directory.lookalikes():
            directory.merge(records)
    syncing.update_zingers(zingers)
    return {"news": gettext("Saved.")}


def merge_children(zingers: Zingers, number: int, other: int) -> Reply:
    own = _id_at(zingers, number)
    with identity.open_directory() as directory:
        main = directory.merge([_child(directory, own), _child(directory, other)])
    syncing.update_zingers(zingers)
    return {"news": gettext("%(name)s has one record now.") % {"name": main.title}}


def unmerge_child(zingers: Zingers, number: int) -> Reply:
    own = _id_at(zingers, number)
    with open_register() as register:
        register.unmerge(register.main_id(own))
    syncing.update_zingers(zingers)
    return {"news": gettext("The records are apart again.")}


def forget_child(zingers: Zingers, number: int = 0, child: int = 0) -> Reply:
    """Forgets the child with this `number` on the Zinger, or with the id `child` in the library."""
    child = child or _id_at(zingers, number)
    with identity.open_directory() as directory:
        directory.forget(_child(directory, child))
    notices = syncing.update_zingers(zingers)
    return {"news": " ".join([gettext("The child is forgotten."), *notices])}


def _id_at(zingers: Zingers, number: int) -> int:
    """A child's id. It first fetches the latest games, which decide what may be merged or must go."""
    pull(zingers.shown)
    return read_unit(zingers.shown).ids.get(number - 1, 0)


def _child(directory: Directory, child: int) -> Child:
    main = directory.register.main_id(child)
    if found := next((each for each in directory.children if each.id == main), None):
        return found
    raise ZingerError(gettext("This child has no name and no games, so there is nothing to do."))
