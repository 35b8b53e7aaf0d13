"""Whole games in Chromium, whose logs the host tool then replays."""

import itertools
import json

import pytest

from zinger.core.setup import GAMES

pytestmark = pytest.mark.browser

WAYS = [
    ("tablet", (0, 1, 2, 3, 4, 5)),
    ("laptop", (1, 5)),
    ("phone", (0, 3)),
]  # the games take these by turns


@pytest.mark.parametrize(
    ("game", "on", "seats"), [(game, *way) for game, way in zip(GAMES, itertools.cycle(WAYS), strict=False)]
)
def test_a_whole_game_by_touch_or_by_keys_verifies(visit, save, run, game, on, seats):
    table = visit(on, {"game": game, "points": 3}, moved=True)
    table.start(*seats)
    assert table.scene == game
    table.play_to_the_end()
    assert table.scene == "win"
    table.open(table.page.url)
    run("logs", "pull", "--from", save(table))
    [logged] = json.loads(run("logs", "list", "--json"))
    assert (logged["game"], logged["state"], len(logged["players"])) == (game, "finished", len(seats))
    assert "1 of 1" in run("logs", "verify")
