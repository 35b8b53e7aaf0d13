"""Runs each of the panel's calls by name, in the page's language."""

import importlib
from collections.abc import Mapping
from typing import Any

from zinger_host.errors import ZingerError
from zinger_host.languages import in_the_page, speaking
from zinger_host.web.grown_ups.zingers import Ask, Wait, Zingers

# A module is imported when it is first called, since Pyodide takes seconds over numpy or reportlab.
_CALLS = {
    "children": (
        *("add_child", "rename_child", "set_picture", "set_group", "remove_child"),
        *("change_setting", "read_list", "store_list"),
    ),
    "identities": (
        "known_children",
        "bring_child",
        "merge_children",
        "merge_lookalikes",
        "unmerge_child",
        "forget_child",
    ),
    "syncing": ("take_in_games", "sync", "save_file", "add_file"),
    "reports": ("report",),
    "cards": ("cards", "deck_template", "load_deck"),
    "voice": ("phrases", "record_phrase", "hear_phrase", "delete_phrase"),
}
_MODULES = {name: module for module, names in _CALLS.items() for name in names}


def run(call: Mapping[str, Any], ask: Ask | None = None, wait: Wait | None = None) -> dict[str, Any]:
    """`call` has a `name`, its `values`, the `language`, and the `folder` of the page's Zinger.

    `ask` and `wait` reach a real Zinger. The reply has a `result` or a `trouble`, and the `requests` that the
    page is to pass on to its own Zinger.
    """
    function = getattr(importlib.import_module(f"{__package__}.{_MODULES[call['name']]}"), call["name"])
    with in_the_page(), speaking(call["language"]), Zingers(call["folder"], ask, wait) as zingers:
        try:
            reply = {"result": function(zingers, **call["values"])}
        except ZingerError as error:
            reply = {"trouble": _as_a_sentence(str(error), call["values"].get("name"))}
        return reply | {"requests": zingers.requests}


def _as_a_sentence(message: str, name: str | None) -> str:
    """Adds a capital and a full stop. A file's name at the start keeps its letter case."""
    first = message[:1] if name and message.startswith(name) else message[:1].upper()
    return first + message[1:] + "." * (message[-1:] not in ".?!")
