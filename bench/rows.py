"""The targets, and the runs that each one's figure comes from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bench import pull, races, response, zoinx

Results = dict[str, Any]
WIRE_MS = 320 * 240 * 16 / 62.5e3
VERDICT_MS = 5

# The longest first, so that parallel runs end together.
RUNS: dict[str, Callable[[], Results]] = {
    "play": partial(response.measure, 62, races=18, to_the_end=True),
    **{method: partial(races.measure, method) for method in races.METHODS},
    "play_31": partial(response.measure, 31, races=6, to_the_end=False),
    "zoinx": zoinx.measure,
    "pull": pull.measure,
}


@dataclass(frozen=True)
class Row:
    key: str
    measure: str
    target: str
    runs: tuple[str, ...]
    judge: Callable[[Results], tuple[str, bool]]  # the figure in words, and whether it meets the target


def _stamps(results: Results) -> tuple[str, bool]:
    ours = results["zinger"]["all"]
    favoured = ours["level_to_low_pin"] + ours["level_to_high_pin"]
    return (
        f"{ours['worst_stamp_us']} us at worst; {favoured} of {ours['level_races']} dead heats decided",
        ours["worst_stamp_us"] <= 10 and not favoured,
    )


def _order(results: Results) -> tuple[str, bool]:
    ours = results["zinger"]["all"]
    return f"{ours['wrong']} of {ours['races']} wrong; {ours['lost']} lost", not ours["wrong"] + ours["lost"]


def _worst(limit_ms: float, *names: str) -> Callable[[Results], tuple[str, bool]]:
    def judge(results: Results) -> tuple[str, bool]:
        fast, slow = (max(results[run][name]["worst"] for name in names) for run in ("play", "play_31"))
        return f"{fast:.1f} ms ({slow:.1f} at 31.25 MHz)", fast <= limit_ms

    return judge


def _verdict(results: Results) -> tuple[str, bool]:
    figure, met = _worst(VERDICT_MS, *response.SIGNALS)(results)
    one = results["play"]["last_moment_verdict"]["worst"]
    return f"{figure}; {one:.1f} after a last-moment call", met and one <= VERDICT_MS


def _crowded_verdict(results: Results) -> tuple[str, bool]:
    two, five = (results["play"][name]["worst"] for name in ("verdict_after_two", "verdict_after_five"))
    return f"{two:.1f} ms after two, {five:.1f} after five", max(two, five) <= VERDICT_MS


def _full_screen(results: Results) -> tuple[str, bool]:
    fast = max(results[run]["full_screen"]["worst"] for run in _GAMES)
    slow = results["play_31"]["full_screen"]["worst"]
    figure = f"{fast / WIRE_MS:.2f} times, {fast:.1f} ms ({slow / WIRE_MS / 2:.2f}, {slow:.1f} at 31.25 MHz)"
    return figure, fast <= 2 * WIRE_MS


def _boot(results: Results) -> tuple[str, bool]:
    return f"{results['pull']['boot_s']:.2f} s with a full log", results["pull"]["boot_s"] <= 1.5


def _heap(results: Results) -> tuple[str, bool]:
    in_zingo, in_zoinx = (results[run]["lowest_heap"] for run in _GAMES)
    figure = f"{in_zingo / 1000:.1f} KB in Zingo, {in_zoinx / 1000:.1f} in Zoinx"
    return figure, min(in_zingo, in_zoinx) >= 60_000


def _pull(results: Results) -> tuple[str, bool]:
    rate, idle = results["pull"]["kb_per_s"], results["pull"]["nothing_new_s"]
    return f"{rate:.0f} KB/s; {idle:.2f} s", rate >= 50 and idle < 0.5


_RACES = tuple(races.METHODS)
_GAMES = ("play", "zoinx")
_PLAY = ("play", "play_31")
ROWS = (
    Row("stamps", "a press's timestamp, any button, any load", "10 us; no seat favoured", _RACES, _stamps),
    Row("order", "order of two presses 20 us or more apart", "always right; none lost", _RACES, _order),
    Row("acknowledge", "press to the seat's LED, in a race", "10 ms", _PLAY, _worst(10, "acknowledge")),
    Row("verdict", "tie window's end to LED and piezo", "5 ms", _PLAY, _verdict),
    Row("verdict-crowded", "the same, after several last-moment calls", "5 ms", ("play",), _crowded_verdict),
    Row("verdict-screen", "tie window's end to the screen", "40 ms", _PLAY, _worst(40, "verdict_screen")),
    Row("tiles", "drawing both tiles", "25 ms", _PLAY, _worst(25, "tiles")),
    Row(
        "full-screen",
        "a full screen, against its time on the wire",
        "2 times; aim 1.25",
        (*_PLAY, "zoinx"),
        _full_screen,
    ),
    Row("boot", "power-on to the join screen", "1.5 s", ("pull",), _boot),
    Row("heap", "free heap, lowest in a six-player game", "60 KB", _GAMES, _heap),
    Row("pull", "log pull; with nothing new", "50 KB/s; 0.5 s", ("pull",), _pull),
)
