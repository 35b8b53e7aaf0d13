"""Plays the page in Chromium as its users do, with fingers and keys. For its tests and its benchmark."""

import contextlib
import json
import re
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from tools.chromium import find_chromium
from zinger.core.penalties import LOOK_MS
from zinger.core.setup import GAMES
from zinger.shell.gestures import SETTLE_MS
from zinger.table import BLUE, DEAL, YELLOW
from zinger.ui.layout import HEIGHT, WIDTH
from zinger_host.virtual.key_labels import KEY_LABELS

DEVICES = {
    "phone": (390, 750),
    "phone on its side": (844, 370),
    "tablet": (1180, 780),
    "tablet upright": (820, 1130),
    "laptop": (1366, 680),
}
_FEATURES_OFF = (
    # Each new window would spend 2 s of processor time on its address bar, and on a spare process.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    # This list replaces Playwright's, of which these keep the browser off the network and in step.
    "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding"
)
EVALUATE_PYTHON = """(expression) => {
  const { python, running } = zinger.firmware;
  python.globals.set("running", running);
  python.runPython(`import json; text = json.dumps(${expression})`);
  return python.globals.get("text");
}"""
_LISTEN = """
import json
from zinger.shell.gestures import Gestures
heard, answer = [], Gestures.answer
def noting(self, scene):
    buttons = self.ui.buttons
    heard.extend((button, us) for button, us in enumerate(buttons.stamps) if buttons.pressed >> button & 1)
    answer(self, scene)
Gestures.answer = noting
"""


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=find_chromium(), args=[f"--disable-features={_FEATURES_OFF}"]
        ) as browser,
    ):
        yield browser


def device(browser: Browser, name: str = "tablet", **options: Any) -> BrowserContext:
    width, height = DEVICES[name]
    touch = name != "laptop"
    options.setdefault("locale", "en-GB")
    return browser.new_context(
        viewport={"width": width, "height": height}, has_touch=touch, is_mobile=touch, **options
    )


def stop_the_clock(context: BrowserContext) -> None:
    """From now on its pages' time passes only in `wait`, so a busy computer changes nothing."""
    context.clock.pause_at("2030-06-01T10:00:00Z")


def callable_spaces(status: Any, player: int) -> list[int]:
    """Those of the player's first card whose number is on show."""
    card, covered = status["cards"][player][0], status["covered"][player][0]
    return [at for at, number in enumerate(card) if number in status["tiles"] and not covered >> at & 1]


class BrowserTable:
    """One tab. `moved` says that its clock has been stopped."""

    def __init__(self, page: Page, moved: bool = False, by_keys: bool = False) -> None:
        self.page = page
        self.moved = moved
        self.by_keys = by_keys
        self.devtools = page.context.new_cdp_session(page)

    def open(self, address: str) -> None:
        self.page.goto(address)
        self.until(lambda: self.scene)
        self.page.evaluate("async () => void (window.zinger = await import('#main.js'))")
        self.wait(SETTLE_MS + 100)

    def wait(self, ms: int) -> None:
        if self.moved:
            self.page.clock.run_for(ms)
        else:
            self.page.wait_for_timeout(ms)

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + 60
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting, in {self.scene}")
            self.wait(10)

    @property
    def scene(self) -> str | None:
        return self.page.get_attribute("#table", "data-scene")

    def python(self, expression: str) -> Any:
        """Its value in the page's MicroPython, where `running` is the page's `Running`."""
        return json.loads(self.page.evaluate(EVALUATE_PYTHON, expression))

    def status(self) -> Any:
        """What the Zinger would answer on its serial line."""
        return self.python("running.console.status()")

    def set(self, values: Mapping[str, object]) -> None:
        self.python(f"[running.console.settings.set(*each) for each in {list(values.items())}]")
        self.python("running.settings_changed()")

    def tap(self, selector: str, x: float = 0.5, y: float = 0.5, ms: int = 40) -> None:
        """Touch an element, at these shares of its width and height on the glass."""
        box = self.page.locator(selector).bounding_box()
        assert box, f"{selector} is not on show"
        self.touch([{"x": box["x"] + box["width"] * x, "y": box["y"] + box["height"] * y}])
        self.wait(ms)
        self.touch([])
        self.wait(60)

    def tap_screen(self, x: int, y: int, ms: int = 40) -> None:
        """At this pixel of the Zinger's screen."""
        self.tap(".bezel canvas", x / WIDTH, y / HEIGHT, ms)

    def listen(self) -> None:
        """From now on, note each press that reaches the firmware's scenes."""
        self.page.evaluate("(code) => void zinger.firmware.python.runPython(code)", _LISTEN)

    def heard(self) -> list[tuple[int, float]]:
        """Those since the last call: the button, and its stamp in the milliseconds of an event's."""
        heard, _ = self.python("[list(heard), heard.clear()]")
        return [(button, us / 1000) for button, us in heard]

    def centres(self, *buttons: int) -> list[dict[str, float]]:
        """Touch points, each of which is known by its button."""
        points: list[dict[str, float]] = self.page.evaluate(
            """(buttons) => buttons.map((id) => {
              const key = document.querySelector(`.key[data-button="${id}"]`);
              const { x, y, width, height } = key.getBoundingClientRect();
              return { id, x: x + width / 2, y: y + height / 2 };
            })""",
            list(buttons),
        )
        return points

    def touch(self, points: list[dict[str, float]], **more: float) -> None:
        """These fingers are down now; or with none, all are lifted."""
        kind = "touchStart" if points else "touchEnd"
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **more})

    def press(self, *buttons: int, ms: int = 40) -> None:
        """All at once."""
        keys = [
            KEY_LABELS[each].replace("Esc", "Escape") if each >= DEAL else f"Key{KEY_LABELS[each]}"
            for each in buttons
        ]
        if self.by_keys:
            for key in keys:
                self.page.keyboard.down(key)
            self.wait(ms)
            for key in keys:
                self.page.keyboard.up(key)
        else:
            self.touch(self.centres(*buttons))
            self.wait(ms)
            self.touch([])
        self.wait(60)

    def start(self, *seats: int) -> None:
        if seats:
            self.press(*(seat * 2 for seat in seats))
        self.press(DEAL)
        self.wait(SETTLE_MS + 500)

    def play_on(self) -> None:
        """One move in whichever game it is. In a race each tile is called; else all press together."""
        status = self.status()
        seats = [player["seat"] for player in status.get("players", ())]
        if status.get("tiles"):
            self.wait(LOOK_MS)
            calls = [
                seat * 2 + status["tiles"].index(status["cards"][player][0][space])
                for player, seat in enumerate(seats)
                for space in ([] if status["resting"][player] else callable_spaces(status, player))
            ]
            # One caller for each tile, since nobody wins a tie.
            self.press(*{button % 2: button for button in calls}.values() or [DEAL])
        elif status.get("phase") == "scored" or not seats:
            self.press(DEAL)
        elif "phase" in status:
            first_throw = status["phase"] == "throwing" and status["total"] < status["bets"][status["roller"]]
            self.press(*(seat * 2 + (YELLOW if first_throw else BLUE) for seat in seats))
        elif "tiles" not in status:  # any other game
            self.press(DEAL)
            self.wait(1500)
            self.press(seats[0] * 2)
        self.wait(2500)

    def play_to_the_end(self) -> None:
        for _ in range(200):
            if self.scene not in GAMES:
                self.wait(2500)  # the celebration takes no press sooner
                return
            self.play_on()
        raise TimeoutError("the game did not end")

    def open_panel(self, section: str = "children") -> None:
        """This lets the clock run."""
        if self.moved:
            self.page.clock.resume()
            self.moved = False
        self.page.click("#grown-ups")
        first, second = map(int, re.findall(r"\d+", self.page.inner_text("#gate label")))
        self.page.fill("#answer", str(first * second))
        self.page.press("#answer", "Enter")
        self.page.click(f"#tab-{section}")

    def panel_news(self) -> str:
        """What the panel says once it has done all that was asked of it."""
        self.page.wait_for_selector("#working progress", state="detached")
        return self.page.inner_text("#news")
