"""What the page's JavaScript is told of the firmware, so that it repeats none: see `page/types.d.ts`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from zinger import __version__, games, table
from zinger.core.practice_answers import RUNG, TOP
from zinger.core.setup import GAMES
from zinger.link import frames
from zinger.race import buttons
from zinger.store import schema
from zinger.ui import voice
from zinger_host import languages
from zinger_host.artwork.cards import face, space
from zinger_host.device.link.ports import MICROPYTHON
from zinger_host.records import saved_file
from zinger_host.virtual.key_labels import KEY_LABELS
from zinger_host.web import pictures

if TYPE_CHECKING:
    from zinger.store.schema import Field

_MOST_CHOICES = 6


def facts() -> dict[str, Any]:
    return {
        "version": __version__,
        "seats": [
            {"emblem": emblem, "colour": pictures.css(colour)}
            for emblem, colour in zip(table.SEAT_EMBLEMS, table.SEAT_COLOURS, strict=True)
        ],
        "deal": table.DEAL,
        "menu": table.MENU,
        "languages": {code: _language(code) for code in languages.languages()},
        "keys": KEY_LABELS,
        "steadyUs": buttons.STEADY_US + buttons.CAPTURE_US,
        "releaseUs": buttons.RELEASE_US,
        "card": [face.WIDTH, face.HEIGHT],
        "space": [space.WIDTH, space.HEIGHT],
        "spacePitch": [b - a for a, b in zip(face.space_origin(0), face.space_origin(4), strict=True)],
        "pathUnits": pictures.UNITS,
        "pictures": table.PICTURES[: table.CHILDREN],
        "groups": table.GROUPS,
        "levels": list(range(0, TOP + 1, RUNG)),
        "schema": {
            "settings": _fields(schema.SETTINGS),
            "player": _fields(schema.PLAYER),
            "seat": _fields(schema.SEAT),
            "group": _fields(schema.GROUP),
        },
        "formerDefaults": schema.FORMER_DEFAULTS,
        "link": {
            "protocol": frames.PROTOCOL,
            "maxReply": frames.MAX_REPLY,
            "usb": MICROPYTHON,
        },
        "voice": {
            "language": voice.BUILT_IN_LANGUAGE,
            "steps": list(voice.STEPS),
            "loudness": [level / 256 for level in voice.LOUDNESS],
        },
        "savedFile": {"megabytes": saved_file.MAX_MB},
    }


def _language(code: str) -> dict[str, Any]:
    with languages.speaking(code):
        name = languages.on_screen("menu.language.own")
    entries = languages.catalogue(code, "page").translated_entries()
    return {"name": name, "words": {entry.msgid: entry.msgstr for entry in entries}}


def _fields(fields: "Mapping[str, Field]") -> list[dict[str, Any]]:
    """Describes settings for the panel. From a long range, it offers the numbers that the menu has."""
    in_menu = [
        str(entry.msgctxt).split(".")[1:] for entry in languages.catalogue(languages.ENGLISH, "screens")
    ]
    game_of = {name: game for game in GAMES for name in games.find(game).settings().general}
    described = []
    for name, (default, allowed) in fields.items():
        steps = [int(key[1]) for key in in_menu if len(key) == 2 and key[0] == name and key[1].isdecimal()]
        is_long = isinstance(allowed, range) and len(allowed) > _MOST_CHOICES
        described.append(
            {
                "name": name,
                "default": default,
                "choices": steps if is_long else list(allowed or ()),
                "game": game_of.get(name, ""),
                "isHardware": name in schema.HARDWARE,
            }
        )
    return described
