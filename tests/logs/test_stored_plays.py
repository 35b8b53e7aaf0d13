"""Logs that the firmware wrote, of each kind of play and option. Every later version must read them."""

from pathlib import Path

import pytest

from tests.logs.family import games_in
from zinger.core.zoinx import NO_BET
from zinger_host import games
from zinger_host.cli.commands.logs import _row
from zinger_host.records.verify import verify

HERE = Path(__file__).parent
# For each game: its id, options, winners and scores.
SAMPLES = {
    "together3": [
        ("together", (22,), (0, 1), [9, 9]),
        ("together", (22,), (), [7, 9]),
        ("practice", (6,), (0, 1), [5, 5]),
    ],
    # Buzzer's early press, tie and refusal; an absence in Zoinx and in Practice; mashers on the starter deck.
    "plays3": [
        ("buzzer", (3,), (0,), [3, 0, 1]),
        ("zoinx", (), (2,), [28, 0, 38]),
        ("practice", (5,), (0, 2), [5, 0, 5]),
        ("together", (10,), (), [7, 7]),
    ],
    # Buzzer's computer, and the second option of Practice and of Together.
    "options3": [
        ("buzzer", (3,), (0,), [3, 0, 1, 1]),
        ("practice", (5, 2), (0, 2), [5, 0, 5]),
        ("together", (17, 3), (), [6, 8]),
    ],
}


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_stored_sample_still_reads_and_verifies(sample):
    found = games_in(HERE / sample)
    assert [(each.setup.game, each.setup.options, each.winners, each.scores()) for each in found] == SAMPLES[
        sample
    ]
    assert {verify(each).result for each in found} == {"verified"}
    for each in found:
        if scenario := each.story.scenario(each):
            judged = games.find(each.setup.game).judge(scenario, [])
            assert judged["scores"] == each.scores()


def test_an_away_bet_is_still_nobodys():
    zoinx = games_in(HERE / "plays3")[1]
    assert {turn.bets[1] for turn in zoinx.plays} == {NO_BET}


def test_the_list_of_games_tells_togethers_win_from_its_loss():
    results = [_row(each)[4] for each in games_in(HERE / "together3")]
    assert results == ["the table won", "the tortoise won", "finished"]
