"""The benchmark's schedule and verdicts. Its figures come from the chip, and are not tested here."""

import json
from collections import Counter
from pathlib import Path

import pytest

from bench import races
from bench.rows import ROWS
from zinger.table import BUTTONS

RECORDED = Path(__file__).parents[2] / "docs" / "bench.json"
# For each row: a figure in the results, and a value just past its target.
MISSES = [
    ("stamps", ("zinger", "all", "worst_stamp_us"), 10.1),
    ("stamps", ("zinger", "all", "level_to_low_pin"), 1),
    ("order", ("zinger", "all", "wrong"), 1),
    ("order", ("zinger", "all", "lost"), 1),
    ("acknowledge", ("play", "acknowledge", "worst"), 10.1),
    ("verdict", ("play", "verdict_led", "worst"), 5.1),
    ("verdict", ("play", "verdict_piezo", "worst"), 5.1),
    ("verdict", ("play", "last_moment_verdict", "worst"), 5.1),
    ("verdict-screen", ("play", "verdict_screen", "worst"), 40.1),
    ("tiles", ("play", "tiles", "worst"), 25.1),
    ("full-screen", ("zoinx", "full_screen", "worst"), 39.4),
    ("boot", ("pull", "boot_s"), 1.51),
    ("heap", ("play", "lowest_heap"), 59_999),
    ("heap", ("zoinx", "lowest_heap"), 59_999),
    ("pull", ("pull", "kb_per_s"), 49.9),
    ("pull", ("pull", "nothing_new_s"), 0.5),
]


@pytest.mark.parametrize(("key", "path", "value"), MISSES)
def test_a_figure_past_its_target_is_a_miss(key, path, value):
    (row,) = (row for row in ROWS if row.key == key)
    results = place = json.loads(RECORDED.read_text())["runs"]
    for name in path[:-1]:
        place = place[name]
    assert path[-1] in place
    assert row.judge(results)[1]
    place[path[-1]] = value
    assert not row.judge(results)[1]


@pytest.mark.parametrize(("two", "five", "met"), [(5, 5, True), (5.1, 5, False), (5, 5.1, False)])
def test_crowded_calls_are_held_to_the_verdicts_target(two, five, met):
    (row,) = (row for row in ROWS if row.key == "verdict-crowded")
    play = {"verdict_after_two": {"worst": two}, "verdict_after_five": {"worst": five}}
    assert row.judge({"play": play})[1] == met


def test_the_recorded_table_follows_from_the_recorded_runs():
    report = json.loads(RECORDED.read_text())
    assert [(row["figure"], row["met"]) for row in report["rows"]] == [
        row.judge(report["runs"]) for row in ROWS
    ]


def test_every_pair_races_both_ways_at_every_gap():
    rounds = races.schedule()
    for heats in rounds:
        assert sorted(button for race in heats for button in (race.first, race.second)) == list(
            range(BUTTONS)
        )
    run = Counter((race.first, race.second, race.gap_us) for heats in rounds for race in heats)
    assert run == Counter(
        (*pair[::way], gap) for pair in races.PAIRS for way in (1, -1) for gap in races.GAPS_US
    )


def test_a_method_that_always_names_the_low_pin_is_wrong_half_the_time():
    every = [race for heats in races.schedule() for race in heats]
    summary = races.summary([races.Finish(r, min(r.first, r.second), {r.first: 7}) for r in every])
    assert summary["wrong"] * 2 == summary["races"]
    assert summary["level_to_low_pin"] == summary["level_races"]
    assert summary["lost"] == len(every)
