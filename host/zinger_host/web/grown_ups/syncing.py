"""Keeps the library, the page's Zinger, a real one and saved files in agreement."""

import contextlib
import io
from collections.abc import Mapping
from typing import Any

from zinger_host.device.library import carrying, own_voices
from zinger_host.device.library import sync as library
from zinger_host.device.library.keeping import open_register, read_unit
from zinger_host.device.library.pull import pull, pull_files
from zinger_host.languages import gettext
from zinger_host.records import saved_file
from zinger_host.records.agreement import WhichClass
from zinger_host.web.grown_ups.zingers import Zingers

Reply = dict[str, Any]


def take_in_games(zingers: Zingers, dropped: Mapping[str, bytes]) -> Reply:
    """Adds the page's games to the library, with the segments that its full log has `dropped`."""
    if dropped:
        pull_files({name: bytes(data) for name, data in dropped.items()} | zingers.files)
    pull(zingers.own)
    own_voices.renew()
    return {}


def update_zingers(zingers: Zingers) -> list[str]:
    """Gives each Zinger what the library now says of its children. Returns notices for the user."""
    notices = []
    for zinger in dict.fromkeys((zingers.shown, zingers.own)):
        with open_register() as register:
            own_class = read_unit(zinger).class_in(register)
        notices += library.sync(zinger, own_class).notices
    return notices


def sync(zingers: Zingers, chosen: int | None = None) -> Reply:
    """Syncs the Zinger that the panel shows, and then the page's own if that is another."""
    pull(zingers.own)
    try:
        synced = library.sync(zingers.shown, chosen)
    except WhichClass as question:
        choices = [(each.id, each.title) for each in question.classes]
        return {
            "news": "",
            "notices": [],
            "games": 0,
            "question": {"text": str(question), "choices": choices},
        }
    if zingers.is_real:
        with contextlib.suppress(WhichClass):
            library.sync(zingers.own)
    agreed, pulled = synced.agreement, synced.pulled
    namesakes = gettext("Two children are called %(name)s. If they are one child, merge them under Children.")
    notices = pulled.notices + synced.notices + [namesakes % {"name": name} for name in agreed.namesakes]
    reply = {"news": _outcome(pulled.games, len(agreed.children)), "notices": notices, "games": pulled.games}
    if others := [(each.id, each.title) for each in agreed.other_classes]:
        text = gettext("The library has another class too. Choose it to put it on this Zinger instead.")
        reply["question"] = {"text": text, "choices": others}
    return reply | {"children": len(agreed.children)}


def save_file(zingers: Zingers, name: str) -> Reply:
    pull(zingers.own)
    return {"name": name, "contents": carrying.pack()}


def add_file(zingers: Zingers, name: str, contents: bytes) -> Reply:
    pulled = carrying.merge(saved_file.parse(io.BytesIO(contents), name))
    reply = sync(zingers)
    reply["notices"] += pulled.notices
    return reply | {"news": _outcome(pulled.games + reply["games"], reply.get("children", 0))}


def _outcome(games: int, children: int) -> str:
    return gettext("New games in the library: %(games)d. Children on this Zinger: %(children)d.") % {
        "games": games,
        "children": children,
    }
