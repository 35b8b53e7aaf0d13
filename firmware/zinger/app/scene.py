"""What every screen has in common."""

from zinger.app.signals import IDLE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.app.console import Console
    from zinger.core.setup import Entrant

LONG_HOLD_MS = 2000  # longer than a child leans on a button; a bar shows it filling
CALM_FRAME_MS = 170  # there and back takes two frames, so nothing can flash at 3 Hz


class Scene:
    """One screen and its answers to the buttons. A module in `app` names its own `SCENE`."""

    name = ""
    quiet = True  # flash may be written now
    dims = True
    frame_ms = 0  # the least time between two changes of the picture
    in_game = False
    urgent = False  # the screen and the serial line must wait for the next pass
    held_up = False  # all else must wait until more is known of the buttons

    def __init__(self, console: "Console") -> None:
        self.console = console
        self.stage = console.stage
        self.lights = console.lights
        self.sound = console.sound
        self.settings = console.settings

    def enter(self) -> None:
        """Draw everything and start any timer, on arriving and again after a pause or a doze."""

    def leave(self) -> None:
        """Stop, for another scene or a doze. The console cancels the timer."""

    def acknowledge(self, pressed: int) -> None:
        """Light up for this mask of new presses, before anything else is done. Must not allocate."""

    def press(self, button: int, stamp: int) -> bool:
        """A button went down. Return True to hear of neither its `tap` nor its `hold`."""
        return False

    def tap(self, button: int) -> None:
        """It came up again before it became a hold."""

    def hold_ms(self, button: int) -> int:
        """How long this button takes to become a hold; 0 if it never does."""
        return 0

    def hold(self, button: int) -> None:
        """It has been down for `hold_ms`."""

    def overrun(self) -> None:
        """Edges were lost."""

    def tick(self) -> int:
        """Called on every pass. Returns the ms until it next has something to do."""
        return IDLE_MS

    def settings_changed(self) -> None:
        """A host has changed the settings or the deck."""

    def entrants(self) -> "Sequence[Entrant]":
        """Who is at the table, for a virtual Zinger to lay out their cards."""
        return ()

    def status(self) -> "dict[str, object]":
        """What a host may see."""
        return {}
