"""The targets, and the runs that each one's figure comes from."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from bench import games, household, pull, races, response
from zinger.core.setup import GAMES

Results = Mapping[str, Any]  # by run, for one cost of a miss
MISS_CYCLES = 50
HEAP_BYTES = 50_000
HOUSEHOLD_HEAP_BYTES = 48_000

GAME_RUNS = {f"{game}, six players": partial(games.measure, game) for game in GAMES}
HOUSEHOLD_RUNS = {f"{game}, the worst household": partial(household.measure, game) for game in GAMES}
# Each takes the cycles that a miss costs. The longest come first, so that parallel runs end together.
RUNS: dict[str, Callable[[int], Results]] = {
    "response": response.measure,
    **HOUSEHOLD_RUNS,
    **GAME_RUNS,
    **{method: partial(races.measure, method) for method in races.METHODS},
    "pull": pull.measure,
}
BRIEF_RUNS = ("response", "zinger", "pull")  # only these are made again with free misses


@dataclass(frozen=True)
class Row:
    key: str
    measure: str
    target: str
    runs: Collection[str]
    judge: Callable[[Results], tuple[str, bool]]  # the figure in words, and whether it meets the target


def _stamps(results: Results) -> tuple[str, bool]:
    ours = results["zinger"]["all"]
    decided = ours["level_to_low_pin"] + ours["level_to_high_pin"]
    return (
        f"{ours['worst_stamp_us']} µs; {decided} of {ours['level_races']} decided",
        ours["worst_stamp_us"] <= 10 and not decided,
    )


def _order(results: Results) -> tuple[str, bool]:
    ours = results["zinger"]["all"]
    return f"{ours['wrong']} of {ours['races']} wrong; {ours['lost']} lost", not ours["wrong"] + ours["lost"]


def _response(key: str, measure: str, limit_ms: int, *names: str) -> Row:
    def judge(results: Results) -> tuple[str, bool]:
        worst = max(results["response"][name]["worst"] for name in names)
        return f"{worst:.1f} ms", worst <= limit_ms

    return Row(key, measure, f"{limit_ms} ms", ("response",), judge)


def _full_screen(results: Results) -> tuple[str, bool]:
    runs = [results[run] for run in GAME_RUNS]
    worst, wire = max((run["full_screen"]["worst"], run["wire_ms"]) for run in runs)
    return f"{worst / wire:.2f} times, {worst:.1f} ms", worst <= 1.15 * wire


def _boot(results: Results) -> tuple[str, bool]:
    return f"{results['pull']['boot_s']:.2f} s", results["pull"]["boot_s"] <= 1.6


def _heap(results: Results) -> tuple[str, bool]:
    lowest = min(results[run]["lowest_heap"] for run in GAME_RUNS)
    return f"{lowest / 1000:.1f} KB", lowest >= HEAP_BYTES


def _household(results: Results) -> tuple[str, bool]:
    """A request that is not answered ends its run with an error."""
    runs = [results[run] for run in HOUSEHOLD_RUNS]
    lowest, saved = min(run["lowest_heap"] for run in runs), all(run["saved"] for run in runs)
    return (
        f"{lowest / 1000:.1f} KB; {'all' if saved else 'not all'} saved",
        lowest >= HOUSEHOLD_HEAP_BYTES and saved,
    )


def _pull(results: Results) -> tuple[str, bool]:
    rate, idle = results["pull"]["kb_per_s"], results["pull"]["nothing_new_s"]
    return f"{rate:.0f} KB/s; {idle:.2f} s", rate >= 50 and idle < 0.5


ROWS = (
    Row("stamps", "a press's timestamp; dead heats", "10 µs; none decided", ("zinger",), _stamps),
    Row("order", "order of two presses 20 µs or more apart", "always right; none lost", ("zinger",), _order),
    _response("press", "press to the seat's LED, in a race", 16, "acknowledge"),
    _response("verdict", "tie window's end to LED and piezo", 16, "verdict_led", "verdict_piezo"),
    _response("verdict-screen", "tie window's end to the screen", 70, "verdict_screen"),
    _response("tiles", "drawing both tiles", 30, "tiles"),
    Row("full-screen", "a full screen, against its time on the wire", "1.15 times", GAME_RUNS, _full_screen),
    Row("boot", "power-on to the join screen, log full", "1.6 s", ("pull",), _boot),
    Row(
        "heap",
        "free heap after a collection, lowest in any game of six",
        f"{HEAP_BYTES // 1000} KB",
        GAME_RUNS,
        _heap,
    ),
    Row(
        "household",
        "the same in the worst household, which also syncs in a pause",
        f"{HOUSEHOLD_HEAP_BYTES // 1000} KB; all saved",
        HOUSEHOLD_RUNS,
        _household,
    ),
    Row("pull", "log pull; with nothing new", "50 KB/s; 0.5 s", ("pull",), _pull),
)
