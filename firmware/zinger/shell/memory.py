"""What keeps the heap in order. No other code unloads a module or collects garbage.

- When a scene is entered, every module imported since power-on is forgotten. Code that a live object still
  uses, such as a paused game's, lives on with that object.
- The settings and their code stay from scene to scene, but not in a game: see `Sitting.unload_settings`.
- Garbage is collected then, and whenever the loop has drawn something and is about to rest with no race on.
  Sprites that are no longer shown go with it.
- Except in a scene with a race, it is also collected after every `_MOST_GARBAGE` bytes.
"""

import gc
import sys

from zinger import const

UNLOADS = sys.implementation.name == "micropython"  # CPython has room, and collects slowly
_MOST_GARBAGE = const(32_000)
_ROOM_FOR_SETTINGS = const(64_000)


def collect() -> None:
    if UNLOADS:
        gc.collect()


def is_tight() -> bool:
    """Whether what is free may be in pieces too small to load the settings in."""
    collect()
    return UNLOADS and gc.mem_free() < _ROOM_FOR_SETTINGS  # type: ignore[attr-defined]


def limit_garbage(limited: bool = True) -> None:
    """Collect garbage often. Objects never move, so those made amid garbage would break up the heap."""
    if UNLOADS:
        gc.threshold(_MOST_GARBAGE if limited else -1)  # type: ignore[attr-defined]


class Modules:
    """Unloads modules. Those that are loaded when this is made stay for good."""

    def __init__(self) -> None:
        self.resident = list(sys.modules.values())

    def before_scene(self, is_game: bool, has_settings: bool) -> None:
        if has_settings:
            self.forget_others("zinger.store.schema", "zinger.store.settings", "zinger.store.children")
        elif is_game:
            self.forget_others("zinger.games.scene")  # the game's `Start` keeps it in memory anyway
        else:
            self.forget_others()

    def before_play(self, game: str) -> None:
        """The registry and the game's package were needed only to make its scene."""
        self.forget_others("zinger.games.%s." % game, "zinger.core.", "zinger.ui.")

    def forget_game(self) -> None:
        """Another has been chosen. Stepping through the games would otherwise fill the heap."""
        self.forget_others("zinger.store.", "zinger.shell.", "zinger.ui.", "zinger.link.")

    def forget_others(self, *kept: str) -> None:
        """Unload every later module, except those whose names start with one of `kept`."""
        # A package goes after its modules, or whatever still holds it would keep them all.
        for name in sorted(sys.modules, reverse=True) if UNLOADS else ():
            stays = sys.modules[name] in self.resident or any(name.startswith(start) for start in kept)
            if name.startswith("zinger.") and not stays:
                del sys.modules[name]
                package, _, attribute = name.rpartition(".")
                if hasattr(sys.modules.get(package), attribute):
                    delattr(sys.modules[package], attribute)
        collect()
