"""`python -m bench.browser`: the page against its targets, in Chromium as a tablet, slowed four times."""

import base64
import itertools
import json
import math
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from playwright.sync_api import Browser

from bench import class_log
from bench.game_log import game_log
from bench.plain_tab import PlainTab
from tools.browser_table import BrowserTable, chromium, device, stop_the_clock
from zinger.core.setup import GAMES
from zinger.shell.gestures import SETTLE_MS
from zinger.store.files import Files
from zinger.store.records import MAX_SEGMENT
from zinger.table import DEAL, MENU, SEATS
from zinger.ticks import MASK
from zinger_host.web import build, runtime

SLOWDOWN = 4
PAINTED_S, PLAYABLE_S, LIGHT_MS = 1, 3, 50
USABLE_S, REPORT_S = 1, 20  # from the padlock
EARLY_GAME, LATE_GAME = 3 * len(GAMES), 12 * len(GAMES)  # after which the same game is on offer
Figure = tuple[str, bool]  # in words, and whether it meets the target

# An urgent task that is posted in a frame's callback runs as soon as the page has painted that frame.
WATCH = """
const painted = (then) => requestAnimationFrame(() =>
  scheduler.postTask(() => then(performance.now()), { priority: "user-blocking" }));
window.opened = new Promise((resolve) => (window.onJoinScreen = resolve));
window.touches = [];
addEventListener("pointerdown", ({ target, timeStamp }) => {
  touches.push({ button: Number(target.closest("[data-button]").dataset.button), at: timeStamp });
}, true);
new MutationObserver((changes) => {
  for (const { target } of changes) {
    if (target.matches(".seat") && !window.laid) window.laid = painted((now) => (window.shown = now));
    if (target.dataset.scene === "join") painted((now) => onJoinScreen([window.shown, now]));
    if (!target.matches(".lamp.touched")) continue;
    const touch = touches.findLast(({ button }) => button >> 1 === Number(target.parentNode.dataset.seat));
    if (touch) painted((now) => (touch.lit ??= now));
  }
}).observe(document, { subtree: true, attributeFilter: ["data-scene", "style", "class"] });
"""


def _slowed(browser: Browser) -> BrowserTable:
    table = BrowserTable(device(browser, device_scale_factor=2).new_page())
    table.page.add_init_script(WATCH)
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return table


def _full_log() -> dict[str, str]:
    return _as_stored(game_log((Files("").segments - 1) * MAX_SEGMENT))


def _as_stored(log: dict[str, bytes]) -> dict[str, str]:
    """As the browser stores it."""
    return {path.replace("data/", "zinger/a/"): base64.b64encode(data).decode() for path, data in log.items()}


def _open(browser: Browser, address: str, stored: dict[str, str]) -> tuple[float, float]:
    """The seconds until the table is painted, and until the painted join screen takes a press."""
    tab = PlainTab(browser)
    tab.send("Page.navigate", url=address.rpartition("/")[0] + "/blank.html")
    assert tab.evaluate(f"Object.assign(localStorage, {json.dumps(stored)}).length") == len(stored)
    tab.send("Page.addScriptToEvaluateOnNewDocument", source=WATCH)
    tab.send("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
    tab.send("Page.navigate", url=address)
    shown, opened = tab.evaluate("opened")
    tab.close()
    return shown / 1000, (opened + SETTLE_MS) / 1000


def opening(browser: Browser, address: str) -> Figure:
    words, met = [], True
    for case, stored in (("at a first visit", {}), ("with a full log", _full_log())):
        painted, playable = map(max, zip(*(_open(browser, address, stored) for _ in range(5)), strict=True))
        words.append(f"painted in {painted:.2f} s and playable in {playable:.2f} s {case}")
        met &= painted <= PAINTED_S and playable <= PLAYABLE_S
    return "worst of 5: " + "; ".join(words), met


def _race(browser: Browser, address: str, **settings: object) -> BrowserTable:
    table = _slowed(browser)
    table.open(address)
    table.set(settings)
    table.start(*range(SEATS))
    return table


def _fresh_tiles(table: BrowserTable) -> Any:
    last = table.status().get("deal")
    while not (status := table.status()).get("tiles") or status["deal"] == last:
        table.press(DEAL)
        table.wait(300)
    table.page.evaluate("touches.length = 0")
    return status


def _still_racing(table: BrowserTable, before: Any) -> Any:
    """The status, unless the deal has ended meanwhile: then some touches may rightly have done nothing."""
    status = table.status()
    return status if status.get("tiles") and status["deal"] == before["deal"] else None


def light(browser: Browser, address: str) -> Figure:
    """A call in a race of six. The deals wait for Deal, so that none ends under a finger.

    Chromium makes these taps itself. It would hold back a touch from `BrowserTable.touch` until the page had
    painted a frame, which it does not do to a finger.
    """
    table = _race(browser, address, move_on=False)
    rng = random.Random(1)
    delays: list[float] = []
    while len(delays) < 100:
        before = _fresh_tiles(table)
        points = table.centres(*range(2 * SEATS))
        table.wait(300)  # the lights have stopped announcing the deal
        for seat in rng.sample(range(SEATS), SEATS):
            if not before["resting"][seat]:
                point = points[seat * 2 + rng.randrange(2)]
                tap = {"x": point["x"], "y": point["y"], "duration": rng.randrange(60, 120)}
                table.devtools.send("Input.synthesizeTapGesture", tap | {"gestureSourceType": "touch"})
                time.sleep(rng.uniform(0, 0.04))  # out of step with the page's frames
        if _still_racing(table, before):
            delays += [touch.get("lit", math.inf) - touch["at"] for touch in table.page.evaluate("touches")]
    table.page.context.close()
    median, most = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    return f"median {median:.0f} ms, 95% within {most:.0f} ms, worst {max(delays):.0f} ms", most <= LIGHT_MS


def presses(browser: Browser, address: str) -> Figure:
    """What the firmware got in races. By turns six fingers land together, or one after another."""
    table = _race(browser, address, move_on=False, wrong_call="free")
    table.listen()
    rng = random.Random(1)
    made = lost = swapped = 0
    errors = []
    while made < 1000:
        before = _fresh_tiles(table)
        table.heard()
        points = table.centres(*range(2 * SEATS))
        for together in (True, False) * 4:
            fingers = [points[seat * 2 + rng.randrange(2)] for seat in rng.sample(range(SEATS), SEATS)]
            for count in [SEATS] if together else range(1, SEATS + 1):
                table.touch(fingers[:count])
            table.touch([])
            table.wait(30)
        if not _still_racing(table, before):
            continue
        touches, heard = table.page.evaluate("touches"), table.heard()
        pairs: list[tuple[float, float]] = []  # each touch's time, and its press's
        for button in range(2 * SEATS):
            times = (touch["at"] for touch in touches if touch["button"] == button)
            pairs += zip(times, (ms for each, ms in heard if each == button), strict=False)
        made += 8 * SEATS
        lost += 8 * SEATS - len(pairs)
        swapped += sum(a[0] < b[0] and a[1] > b[1] for a, b in itertools.permutations(pairs, 2))
        errors += [math.remainder(stamp - at, (MASK + 1) / 1000) for at, stamp in pairs]
    table.page.context.close()
    exact = sum(abs(error) < 0.01 for error in errors)
    words = f"{made} presses: {lost} lost, {swapped} out of order; {exact} kept their own time"
    return f"{words}, and the worst was {max(errors):.1f} ms late", not lost + swapped


def memory(browser: Browser, address: str) -> Figure:
    """The games by turns. The clock is moved on, so the processor is left at full speed."""
    context = device(browser)
    stop_the_clock(context)
    table = BrowserTable(context.new_page(), moved=True)
    table.open(address)
    table.press(0, 6)
    used = {}
    for game in range(1, LATE_GAME + 1):
        table.start()
        assert table.scene == GAMES[(game - 1) % len(GAMES)]
        table.play_to_the_end()
        for _ in range(2):  # to the join screen, and to the next game
            table.press(MENU)
            table.wait(500)
        if game in (EARLY_GAME, LATE_GAME):
            table.devtools.send("HeapProfiler.collectGarbage")
            used[game] = (
                table.page.evaluate("zinger.firmware.python._module.HEAPU8.length") / 1e6,
                table.devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
                table.devtools.send("Memory.getDOMCounters")["nodes"],
            )
    context.close()
    names = ("MicroPython {:.1f} to {:.1f} MB", "JavaScript {:.1f} to {:.1f} MB", "{} to {} nodes")
    parts = list(zip(names, used[EARLY_GAME], used[LATE_GAME], strict=True))
    words = ", ".join(name.format(early, late) for name, early, late in parts)
    return f"from game {EARLY_GAME} to {LATE_GAME}: {words}", all(
        late <= 1.1 * early for _, early, late in parts
    )


def grown_ups(browser: Browser, address: str) -> Figure:
    """At the first opening of the padlock, so the games have yet to go into the library. Not slowed."""
    with tempfile.TemporaryDirectory() as folder:
        class_log.write(folder, 500)
        stored = _as_stored({f"data/{path.name}": path.read_bytes() for path in Path(folder).iterdir()})
    table = BrowserTable(device(browser).new_page())
    table.page.goto(address.rpartition("/")[0] + "/blank.html")
    table.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    table.open(address)
    table.page.wait_for_load_state()
    began = time.monotonic()
    table.open_panel("settings")
    table.page.select_option("#volume", "1")
    table.page.get_by_text("Saved.").wait_for()
    usable = time.monotonic() - began
    table.page.click("#tab-report")
    last = table.page.frame_locator("iframe").locator(f"#child{class_log.CHILDREN}")
    last.wait_for(timeout=300_000)
    shown = time.monotonic() - began
    table.page.context.close()
    words = f"a setting changed after {usable:.1f} s, and the report on 500 games shown after {shown:.1f} s"
    return words, usable <= USABLE_S and shown <= REPORT_S


MEASURES: dict[str, Callable[[Browser, str], Figure]] = {
    each.__name__: each for each in (opening, light, presses, memory, grown_ups)
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names: tuple[str, ...]) -> None:
    """Take every measure, or those named, and exit with status 1 if a target is missed."""
    missed = False
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        page = Path(folder, "zinger.html")
        page.write_bytes(build.page(runtime.load()))
        page.with_name("blank.html").touch()
        click.echo(f"Chromium {browser.version}, a page of {page.stat().st_size / 1e6:.2f} MB")
        for name in names or MEASURES:
            words, met = MEASURES[name](browser, page.as_uri())
            click.echo(f"{name}: {words}{'' if met else ' (MISSED)'}")
            missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
