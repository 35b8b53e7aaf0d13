import pytest

from tests.firmware.watching import logged
from zinger.core.rng import Rng
from zinger.core.setup import Entrant, Setup
from zinger.games.buzzer.rules import BuzzerMatch
from zinger.games.buzzer.scene import BuzzerScene
from zinger.table import DEAL, MENU
from zinger_host.records.telling import tell
from zinger_host.records.verify import verify

CUES = BuzzerScene.cue_table


@pytest.fixture
def table(switch_on):
    table = switch_on({"game": "buzzer", "points": 3})
    table.start(0, 1, 2)
    return table


def arm(table):
    table.until(lambda: table.scene.phase == "waiting")
    table.wait(800)
    table.press(DEAL)
    table.until(lambda: table.scene.race.running)


def judge(table, point):
    table.wait(800)
    table.press(DEAL, ms=40 if point else 1100)


def places(table):
    return [[buzz.player for buzz in place] for place in table.scene.game.places]


def test_the_first_press_wins_the_light_and_the_sound_and_the_others_follow_in_order(table):
    arm(table)
    table.blue(1)
    assert table.console.ui.cues.sound.tune == CUES["took"].tune
    for seat in (2, 1, 0):
        table.yellow(seat)
    assert places(table) == [[1], [2], [0]]
    assert [colour == CUES["took"].light[0] for colour in table.board.leds.colours[:3]] == [
        False,
        True,
        False,
    ]
    judge(table, point=True)
    assert table.scene.scores() == [0, 1, 0]


@pytest.mark.parametrize(("apart_us", "expected"), [(19_000, [[2, 0]]), (21_000, [[2], [0]])])
def test_presses_within_the_window_tie_and_share_the_point(table, apart_us, expected):
    arm(table)
    table.board.capture.switch(4, True)
    table.wait(us=apart_us)
    table.yellow(0)
    assert places(table) == expected
    judge(table, point=True)
    assert table.scene.scores() == [int(len(expected) == 1), 0, 1]


def test_a_press_before_arming_costs_a_second(table):
    table.yellow(0)
    arm(table)
    table.yellow(0)
    assert places(table) == []
    table.wait(1000)
    table.yellow(0)
    assert places(table) == [[0]]
    judge(table, point=False)
    table.wait(800)
    table.press(DEAL)
    arm(table)
    table.yellow(0)
    assert places(table) == [[0]]


def test_without_a_point_the_rest_may_try_until_nobody_is_left(table):
    arm(table)
    table.yellow(0)
    table.yellow(1)
    judge(table, point=False)
    assert table.scene.game.answering() == [1]
    judge(table, point=False)
    table.yellow(0)
    assert table.scene.game.answering() == []
    table.yellow(2)
    assert table.scene.game.answering() == [2]
    judge(table, point=False)
    assert (table.scene.phase, table.scene.scores()) == ("scored", [0, 0, 0])


def test_a_double_press_of_deal_neither_disarms_nor_gives_a_point(table):
    arm(table)
    table.press(DEAL)
    table.yellow(0)
    table.press(DEAL)
    assert (table.scene.game.answering(), table.scene.scores()) == ([0], [0, 0, 0])


def test_a_handicap_counts(switch_on):
    table = switch_on({"game": "buzzer", "player1.delay_ms": 500})
    table.start(0, 1)
    arm(table)
    table.yellow(0)
    table.yellow(1)
    table.wait(600)
    assert places(table) == [[1], [0]]


def pause(table, switch_on, power_cut=True):
    table.press(MENU)
    table.reach("pause")
    table = switch_on() if power_cut else table
    table.press(DEAL)
    table.reach("buzzer")
    return table


@pytest.mark.parametrize("power_cut", [False, True])
def test_a_pause_keeps_the_order_the_refusals_and_the_early_presses(table, switch_on, power_cut):
    table.yellow(0)
    table = pause(table, switch_on, power_cut)
    assert (table.scene.phase, table.scene.game.early) == ("waiting", 1)
    arm(table)
    table.yellow(2)
    table.yellow(1)
    judge(table, point=False)
    table = pause(table, switch_on, power_cut)
    table.yellow(2)
    table.yellow(0)
    assert (places(table), table.scene.game.answering()) == ([[2], [1], [0]], [1])
    judge(table, point=True)
    table = switch_on()  # what the pause kept is now out of date
    assert (table.console.status()["scores"], verify(logged(table)[0]).result) == ([0, 1, 0], "verified")
    table.press(DEAL)
    table.reach("buzzer")
    assert (table.scene.phase, places(table)) == ("waiting", [])


def test_the_first_format_of_a_question_under_way_still_opens(table, switch_on):
    play = [0, 2_000_000, 0b001, 1, 0, 2, 1_200_000, 0, 1, 1_500_000, 0]
    table.wait(500)
    table.board.files.save("under_way", {"log": table.console.log.id, "game": 1, "play": play})
    table = switch_on()
    table.press(DEAL)
    table.reach("buzzer")
    assert (places(table), table.scene.game.answering(), table.scene.game.early) == ([[2], [1]], [1], 1)


def test_a_press_that_is_still_waiting_outlasts_the_power(switch_on):
    table = switch_on({"game": "buzzer", "player1.delay_ms": 3000})
    table.start(0, 1)
    arm(table)
    table.yellow(0)
    table = pause(table, switch_on)
    assert places(table) == []
    table.wait(3000)
    assert places(table) == [[0]]


@pytest.mark.parametrize(("level", "usual_s"), [(1, 4.5), (3, 1.4)])
def test_a_computer_buzzes_at_its_own_pace_and_wins_if_nobody_else_does(switch_on, level, usual_s):
    table = switch_on({"game": "buzzer", "seat4.computer": level})
    table.start(0)
    for _ in range(9):
        arm(table)
        table.until(table.scene.game.answering)
        judge(table, point=True)
    table.reach("win")
    (game,) = logged(table)
    seconds = {play["buzzes"][0]["us"] / 1e6 for play in game.story.plays(game)}
    assert (game.scores(), verify(game).result, len(seconds)) == ([0, 9], "verified", 9)
    assert usual_s / 2 <= min(seconds) < usual_s < max(seconds) < usual_s * 1.5


def test_a_game_outlasts_the_power_and_is_logged_and_told(table, switch_on):
    for _ in range(2):
        arm(table)
        table.yellow(0)
        table.yellow(2)
        judge(table, point=False)
        judge(table, point=True)
    table = switch_on()
    table.press(DEAL)
    table.reach("buzzer")
    assert table.scene.scores() == [0, 0, 2]
    table.blue(1)
    arm(table)
    table.yellow(2)
    judge(table, point=True)
    table.reach("win")
    assert table.console.settings.get("player3.wins") == 1
    (game,) = logged(table)
    assert (game.state, list(game.winners), game.scores()) == ("finished", [2], [0, 0, 3])
    assert verify(game).result == "verified"
    told = "\n".join(tell(game))
    assert "Dog pressed too early." in told and "2. Rabbit, after" in told


def test_any_question_replays_as_recorded_and_a_changed_order_does_not():
    rng = Rng(1)
    setup = Setup("buzzer", 0, [Entrant(seat, delay_ms=seat % 2 * 30) for seat in range(6)], options=[99])
    live, again = BuzzerMatch(setup), BuzzerMatch(setup)
    for _ in range(100):
        live.early, us = rng.below(64), 900_000
        for _ in range(rng.below(12)):
            us += rng.below(40_000)
            live.advance(us)
            live.press(rng.below(6), us)
            if live.answering() and not rng.below(3):
                live.refuse()
        record = live.end_question(bool(rng.below(2)))
        assert again.replay(record) == record
    assert again.scores == live.scores != [0] * 6
    forged = (0, 0, 1, 0, 500_000, 0, 2, 100_000, 1)
    assert again.replay(forged) != forged
