"""One pass of the main loop: buttons to the scene, then lights, sound, screen and serial."""

import sys

from zinger.app.buttons import BUTTON_OF, Buttons
from zinger.app.lineup import Lineup
from zinger.app.look import GOLD, NIGHT, WHITE
from zinger.app.scene import LONG_HOLD_MS, Scene
from zinger.app.signals import IDLE_MS, Lights, Sound
from zinger.gfx.art import Art
from zinger.gfx.layout import HEIGHT, WIDTH
from zinger.gfx.stage import LAYERS, Stage
from zinger.link.server import Link
from zinger.store.log import GameLog
from zinger.store.settings import Settings
from zinger.table import BUTTONS
from zinger.ticks import after, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from zinger.board import Board

DOZE_MS = 90_000
# A new screen ignores presses this long: none carries over, and mashing cannot flash screens at 3 Hz.
SETTLE_MS = 350
BACKLIGHT = (12, 25, 45, 70, 100)  # per cent, by the brightness setting
DOZING_BACKLIGHT = 3

# Of these, only the scene in use and what it imports stay in memory.
_LARGE_SCENES = {
    "zingo": ("app.zingo", "app.zingo_view", "core.zingo", "core.stacks", "core.callers"),
    "zoinx": ("app.zoinx", "app.zoinx_view", "core.zoinx", "core.bettors", "core.names"),
    "menu": ("app.menu", "app.menu_pages"),
    "selftest": ("app.selftest", "app.selftest_buttons", "app.selftest_view"),
}
# These make way for any of those, and are loaded again when they are wanted.
_SMALL_SCENES = ("app.join", "app.notice", "app.pause", "app.resume", "app.win")


def configure_screen(board: "Board", settings: Settings) -> None:
    get: Any = settings.get
    board.screen.configure(
        get("panel"), get("panel_mhz"), get("rotation"), get("mirror"), get("invert"), get("bgr")
    )


class Console:
    """Call `go` once, then `step` for ever, sleeping for what it returns."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.clock = board.clock
        self.buttons = Buttons(board.capture, board.clock)
        self.settings = Settings(board.files)
        self.log = GameLog(board.files, board.clock)
        self.stage = Stage(board.screen, Art())
        self.lights = Lights(board.leds, board.clock)
        self.sound = Sound(board.piezo, board.clock)
        self.lineup = Lineup(self.settings)
        self.link = Link(board, self.settings, self.log, self)
        self.scene = Scene(self)
        self.dozing = False
        self.warned = ""  # the log's warning that was last shown
        self._next: tuple[str | Scene, tuple[object, ...]] | None = None
        self._action: Callable[[], None] | None = None
        self._action_at = self._touched = self._entered = self._drawn = self.clock.ms()
        self._settled = False
        self._drawing = False
        self._armed = 0  # buttons that may yet become a tap or a hold
        self._pressed_at = [0] * BUTTONS
        self._bar = 0
        self._backlight = 0
        self._lit = 0
        self._panel: list[object] = []
        self.apply_settings()

    def go(self, scene: "str | Scene", *arguments: object) -> None:
        """Move, on the next pass, to a scene or to the `SCENE` of the module with this name."""
        self._next = (scene, arguments)

    def later(self, ms: int, action: "Callable[[], None]") -> None:
        """Set the scene's one timer. It also waits until everything drawn has reached the panel."""
        self._action = action
        self._action_at = after(self.clock.ms(), ms)

    def save(self, settings: bool = True) -> None:
        """Write the log and the settings, and collect garbage. Either stalls everything: never in a race."""
        self.sound.stop()
        self.log.flush()
        if settings:
            self.settings.save()
        self.board.collect()

    def apply_settings(self) -> None:
        """Make the panel, the LEDs and the piezo follow the settings. A changed panel needs redrawing."""
        get: Any = self.settings.get
        panel = [get(key) for key in ("panel", "panel_mhz", "rotation", "mirror", "invert", "bgr")]
        if panel != self._panel:
            self._panel = panel
            configure_screen(self.board, self.settings)
            self.stage.together(0, 0, WIDTH, HEIGHT)
        self._backlight = BACKLIGHT[get("brightness") - 1]
        self.board.leds.configure(get("led_order"), self._backlight)
        self.lights.refresh()
        self.sound.volume = get("volume")

    def step(self) -> int:
        """Do what is due, a few ms of it at most while a race is on, and return the ms until more is."""
        buttons = self.buttons
        known = buttons.known
        more = buttons.poll()
        if buttons.pressed or buttons.released or buttons.overrun:
            if buttons.pressed and self._settled:
                self.scene.acknowledge(buttons.pressed)
                self.lights.show()
            self._answer()
        elif self.scene.held_up and buttons.known == known:
            return 0 if more else 1
        if self._next:
            self._arrive()
        wait = IDLE_MS if self.dozing else self._run_scene()
        if self.scene.held_up and buttons.in_doubt:
            return 0
        wait = min(wait, self.lights.update(), self.sound.update())
        if more or self._next:
            return 0
        if self.scene.urgent:
            return min(wait, 1)
        if self.scene.frame_ms and (rest := self._until_next_frame()):
            return 0 if self.link.poll() else min(wait, 1 if buttons.unsettled else rest)
        if self.stage.send() or self.link.poll() or self._next or self.stage.busy:
            return 0
        self.log.tick()
        self._light_screen()  # only now, so that what a panel holds at power-on is never seen
        return min(wait, 1) if buttons.unsettled else wait

    # What the serial link may ask.

    @property
    def quiet(self) -> bool:
        return self.dozing or (self.scene.quiet and not self.sound.tune)

    def status(self) -> "dict[str, object]":
        status = self.scene.status()
        status["scene"] = self.scene.name
        status["dozing"] = self.dozing
        return status

    def settings_changed(self) -> None:
        self.apply_settings()
        self.scene.settings_changed()

    def start_selftest(self) -> bool:
        if self.scene.in_game:
            return False
        self.go("selftest")
        return True

    def _light_screen(self) -> None:
        backlight = DOZING_BACKLIGHT if self.dozing else self._backlight
        if backlight != self._lit:
            self._lit = backlight
            self.board.screen.light(backlight)

    def _answer(self) -> None:
        buttons = self.buttons
        scene = self.scene
        pressed = buttons.pressed
        if pressed:
            self._touched = self.clock.ms()
            if self.dozing:
                self.go(scene)
        if buttons.overrun:
            self._armed = 0
            if not self.dozing:
                scene.overrun()
        tapped = buttons.released & self._armed
        if tapped:
            self._armed ^= tapped
        if not self._settled:
            return
        pressed |= tapped
        while pressed and not self._next:
            button = BUTTON_OF[pressed & -pressed]
            pressed &= pressed - 1
            if tapped >> button & 1:
                scene.tap(button)
            elif not scene.press(button, buttons.stamps[button]):
                self._armed |= 1 << button
                self._pressed_at[button] = self._touched

    def _run_scene(self) -> int:
        wait = self.scene.tick()
        now = self.clock.ms()
        if self.scene.dims and since(now, self._touched) >= DOZE_MS and not self._next:
            self._suspend()
            self.dozing = True
            self.lights.off()
            return 0
        if not self._settled:
            left = SETTLE_MS - since(now, self._entered)
            self._settled = left <= 0
            wait = min(wait, max(left, 0))
        if self._armed or self._bar:
            wait = min(wait, self._watch_holds(now))
        if self._action and not self._next:
            left = since(self._action_at, now)
            if left <= 0 and not self.stage.busy:
                action = self._action
                self._action = None
                action()
            wait = min(wait, max(left, 0))
        return wait

    def _watch_holds(self, now: int) -> int:
        wait = IDLE_MS
        bar = 0
        for button in range(BUTTONS):
            needed = self._armed >> button & 1 and not self._next and self.scene.hold_ms(button)
            if needed:
                held = since(now, self._pressed_at[button])
                wait = min(wait, 100, max(needed - held, 0))
                if held >= needed:
                    self._armed &= ~(1 << button)
                    self.scene.hold(button)
                elif needed == LONG_HOLD_MS and held >= 200:
                    bar = max(bar, WIDTH * held // needed)
        if bar != self._bar:
            self._bar = bar
            draw = self.stage.redraw(LAYERS - 1)
            draw.rect(0, HEIGHT - 6, WIDTH if bar else 0, 6, WHITE)
            draw.rect(0, HEIGHT - 6, bar, 6, GOLD)
        return wait

    def _until_next_frame(self) -> int:
        now = self.clock.ms()
        left = self.scene.frame_ms - since(now, self._drawn)
        if not self.stage.busy:
            if self._drawing:
                self._drawing = False
                self._drawn = now
        elif self._drawing or not 0 < left <= self.scene.frame_ms:
            self._drawing = True
        else:
            return left
        return 0

    def _suspend(self) -> None:
        if not self.dozing:
            self.scene.leave()
        self._action = None
        self._armed = 0
        self._settled = False

    def _arrive(self) -> None:
        self._suspend()
        self.dozing = False
        while self._next:  # a scene may pass straight on to another
            scene, arguments = self._next
            self._next = None
            if isinstance(scene, str):
                self.scene = Scene(self)  # lets go of the last, whose code may now be unloaded
                scene = self.load(scene)(self, *arguments)
            self.scene = scene
            self._bar = 0
            self._drawing = True
            scene.enter()
        self._entered = self._touched = self.clock.ms()

    def load(self, name: str) -> "Any":
        """The `SCENE` of the module with this name."""
        module = "zinger.app." + name
        if name in _LARGE_SCENES:
            self.stage.clear(NIGHT)  # the last picture and its sprites make way too
            self.stage.art.trim(0)
            for other, modules in _LARGE_SCENES.items():
                for unused in modules if other != name else _SMALL_SCENES:
                    self.board.unload("zinger." + unused)
            self.board.collect()
        if module not in sys.modules:
            __import__(module)
            self.board.collect()
        return sys.modules[module].SCENE
