import pytest

from tests.firmware.watching import EVERYONE, logged, outputs, record, shows
from zinger.table import DEAL, MENU
from zinger.ui.look import GOLD
from zinger_host.records.verify import verify

ZOINX = {"game": "zoinx"}
ZED_ROLLS = ZOINX | {"player1.name": "Ann", "player2.name": "Zed"}


@pytest.mark.parametrize(
    ("settings", "seats", "players"),
    [
        *(({}, EVERYONE[:count], count) for count in range(2, 7)),
        ({"final_round": "opponents", "bets": "open"}, (1, 3, 4), 3),
        ({"seat2.computer": 1, "seat3.computer": 2, "seat4.computer": 3}, (0,), 4),
        ({}, (2,), 2),  # a computer sits down opposite a child who is alone
    ],
    ids=str,
)
def test_every_variation_is_played_to_a_win_and_logged(switch_on, settings, seats, players):
    table = switch_on(ZOINX | settings)
    table.start(*seats)
    table.play_to_the_end()
    [game] = logged(table)
    assert table.scene.name == "win"
    assert (game.state, verify(game).result, len(game.setup.entrants)) == ("finished", "verified", players)
    assert game.setup.final_round == settings.get("final_round", "everyone")
    assert list(game.winners) == table.scene.winners
    assert max(game.scores()) >= 30


@pytest.mark.parametrize(("clicks", "bets"), [(0, (0, 2)), (4, (8, 10)), (5, (10, 2)), (7, (2, 6))])
def test_bets_start_at_the_lowest_and_wrap(switch_on, clicks, bets):
    table = switch_on(ZED_ROLLS)
    table.start(0, 1)
    for _ in range(clicks):
        table.press(0, 2)
    table.blue(0)
    table.yellow(0)  # locked
    table.wait(2000)
    assert table.scene.game.bets == ()
    table.blue(1)
    table.wait(600)
    assert table.scene.game.bets == bets


def betting(table, clicks):
    """All that the Zinger shows, sounds and tells a host while seat 1 clicks and locks."""
    table.start(0, 1)
    changes = record(table, lambda table: (outputs(table), repr(table.console.status())))
    for click in range(6):
        table.press(*[0] * (click < clicks))
    table.blue(0)
    table.wait(500)
    table.press(MENU)
    table.wait(500)
    return [shown for _, shown in changes]


@pytest.mark.parametrize(
    ("settings", "secret"),
    [
        ({}, True),
        ({"bets": "open"}, False),
        ({"player2.easy": True}, False),
        ({"player2.easy": True, "bets": "secret"}, True),
    ],
)
def test_nothing_gives_a_secret_bet_away(switch_on, settings, secret):
    none, three = (betting(switch_on(ZED_ROLLS | settings, f"{clicks}"), clicks) for clicks in (0, 3))
    assert (none == three) is secret


def test_holding_yellow_starts_a_bet_again_even_once_locked(switch_on):
    table = switch_on(ZED_ROLLS)
    table.start(0, 1)
    table.bet(0, 8)
    table.hold(0)
    table.bet(0, 2)
    table.bet(1, 4)
    table.wait(600)
    assert table.scene.game.bets == (2, 4)


def test_only_the_roller_throws_and_may_not_stop_below_the_bet(switch_on):
    table = switch_on(ZED_ROLLS)
    table.start(0, 1)
    table.bet(0, 0)
    table.bet(1, 10)
    table.until(lambda: table.scene.ready)
    for button in (0, 1, 3, DEAL):
        table.press(button)
        assert (table.scene.phase, table.scene.ready) == ("throwing", True)
    table.yellow(1)
    assert any(shows(table, "shape", f"die{angle}") for angle in (20, 45, 70))
    table.wait(900)
    game = table.scene.game
    assert game.total or game.zoinxed
    assert shows(table, "shape", "disc32") is not game.zoinxed


def test_a_pause_while_the_dice_tumble_keeps_the_throw(switch_on):
    table = switch_on(ZED_ROLLS)
    table.start(0, 1)
    table.press(1, 3)
    table.until(lambda: table.scene.ready)
    table.yellow(1)
    before = table.console.status()
    table.press(MENU)
    table.reach("pause")
    table.press(DEAL)
    assert table.console.status() == before


def test_the_final_round_is_flagged(switch_on):
    table = switch_on(ZOINX)
    table.start(0, 1)
    while table.scene.game.turns_left is None:
        assert not shows(table, "medium", "flag", GOLD)
        table.play_turn()
        table.press(DEAL)
        table.wait(400)
    assert shows(table, "medium", "flag", GOLD)


def test_a_child_among_computers_sees_their_own_bet_and_no_other(switch_on):
    table = switch_on({"game": "zoinx", "bets": "secret"})
    table.start(0)
    before = table.console.stage.items()
    table.yellow(0)
    assert table.console.stage.items() != before
    assert shows(table, "medium", "lock")  # the computer's
    assert not shows(table, "medium", "question")


def test_the_roller_is_shown_what_stopping_banks(switch_on):
    table = switch_on(ZOINX, seed=3)
    table.start(0, 1)
    scene = table.scene
    roller = scene.game.roller
    table.bet(0, 2)
    table.bet(1, 2)
    table.until(lambda: scene.ready)
    assert not shows(table, "figures", "+")
    table.until(lambda: scene.ready and (scene.game.may_stop or table.yellow(roller)))
    assert all(shows(table, "figures", figure) for figure in f"+{scene.game.points(roller)}")


def test_the_win_screen_shows_the_final_scores(switch_on):
    table = switch_on({"game": "zoinx"})
    table.start(0, 1, 2)
    scores = table.scene.game.scores
    table.play_to_the_end()
    art = table.console.stage.art
    masks = [art.sprite("text", digit) for digit in "0123456789"]
    shown = [masks.index(item[5]) for item in table.console.stage.items() if item[5] in masks]
    assert shown == [int(digit) for score in scores for digit in str(score)]
