"""The games. Each id in `core.setup.GAMES` is a folder here, which exports one `DeviceGame` as `GAME`.

docs/adding-a-game.md shows how to make one.
"""

import sys

from zinger import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from zinger.core.setup import Entrant, Setup
    from zinger.games.mats import Mats
    from zinger.games.scene import GameScene, Start
    from zinger.games.seating import Choices, Seating
    from zinger.store.schema import Field, Value
    from zinger.ui.entries import Entry
    from zinger.ui.scene import Ui

    ChildValue = Callable[[Entrant, str], Any]  # gives what is stored of a child, by its name

    class Codec(Protocol):
        """A module that turns a game's options and plays into the log's bytes, and back.

        Reading raises ValueError on nonsense.
        """

        @property
        def NOTES(self) -> Sequence[str]:
            """The names of the notes that a play may have, in the order stored."""

        def pack_options(self, setup: Setup) -> bytes: ...
        def read_options(self, found: dict[int, bytes]) -> dict[str, Any]:
            """As arguments for `Setup`."""

        def pack_play(self, __play: Any) -> bytes: ...
        def read_play(self, data: bytes, setup: Setup) -> Any: ...


class GameSettings:
    """What a game adds to the schema: settings of the whole Zinger, of each child and of each seat.

    Restoring the defaults leaves the `kept` ones. A Zinger of version 1 keeps the `former_defaults`.
    A child's `earned` counts add up over all the Zingers that they play on.
    """

    def __init__(
        self,
        general: "dict[str, Field] | None" = None,
        child: "dict[str, Field] | None" = None,
        seat: "dict[str, Field] | None" = None,
        kept: "Sequence[str]" = (),
        former_defaults: "dict[str, Value] | None" = None,
        earned: "Sequence[str]" = (),
    ) -> None:
        self.general = general or {}
        self.child = child or {}
        self.seat = seat or {}
        self.kept = kept
        self.former_defaults = former_defaults or {}
        self.earned = earned


class DeviceGame:
    """All that shared code knows of a game. Only `name`, `icon` and `scene` have no default.

    Each method imports what it needs when it is called, so that a Pico holds only the part in use.
    """

    name: str  # its id, which is its folder's name too
    icon: str
    is_contest = True  # someone can lose, so a win is counted
    has_hands = False  # players hold something, which the join screen shows and yellow changes
    needs_deal = False  # someone works Deal all through it, and a player needs only one button
    pace = ""  # in a race, the value of each child that holds their usual time
    options: "tuple[str, ...]" = ()  # the settings that its scene is handed
    learns: "tuple[str, ...]" = ()  # the values of each child that its scene is handed, and may change

    def scene(self, ui: "Ui", start: "Start") -> "GameScene":
        raise NotImplementedError

    def settings(self) -> GameSettings:
        return GameSettings()

    def rules_menu(self) -> "Sequence[Entry]":
        """The entries of the menu's page of rules. With none, there is no such page."""
        return ()

    def seating(self, choices: "Choices", child_value: "ChildValue") -> "Seating":
        """By default, up to six people. A game with a `pace` has computers and the family preset too."""
        from zinger.games.family import EvenSeating
        from zinger.games.seating import Seating

        return (EvenSeating if self.pace else Seating)(self, choices, child_value)

    def mats(self, scene: "Any", first_game: bool) -> "Mats":
        """What a touch screen shows beside each player's buttons. By default, only when to press them."""
        from zinger.games.mats import Mats

        return Mats(scene, first_game)

    def codec(self) -> "Codec":
        """By default, the log holds `Setup.options`, and plays that are tuples of whole numbers."""
        from zinger.games import number_codec

        return number_codec


def find(name: str) -> DeviceGame:
    module = "zinger.games." + name
    __import__(module)
    game: DeviceGame = sys.modules[module].GAME
    return game
