"""Together, played at a table and by simulated families."""

import json
import random
from statistics import fmean

import pytest

from tests.firmware.watching import logged, shows
from zinger import games
from zinger.core.deck import DECKS, built_in, make_deck
from zinger.table import DEAL, MENU
from zinger_host.games import find
from zinger_host.games.live import LiveView
from zinger_host.games.together.simulation import play
from zinger_host.records.telling import tell
from zinger_host.records.verify import verify
from zinger_host.report.assessment import Appearance

TOGETHER = {"game": "together"}
WON, LOST = 3, 1  # seeds, for two players


@pytest.fixture
def table(switch_on):
    table = switch_on(TOGETHER, seed=WON)
    table.start(0, 1)
    return table


def deal_until(table, condition):
    while not condition():
        table.play_on()


def earned(table, name):
    return [table.console.settings.get(f"player{number}.{name}") for number in (1, 2)]


def test_a_win_earns_everyone_an_egg_and_is_nobodys_win(table):
    table.play_to_the_end()
    [game] = logged(table)
    assert (game.winners, game.scores(), verify(game).result) == ((0, 1), [9, 9], "verified")
    assert (earned(table, "friends"), earned(table, "wins")) == ([1, 1], [0, 0])
    assert "  The cards were full before the tortoise got home." in tell(game)
    rows = [cells for _, player, cells in game.story.rows(game) if player == 0]
    assert sorted(row["number"] for row in rows) == sorted(
        built_in().numbers(game.setup.entrants[0].faces[0])
    )
    found = find("together").assess([Appearance(game, 0)] * 3)
    assert found.facts == {"games": 3, "table_wins": 3, "unaided": 27, "hinted": 0, "wrong": 0}
    assert found.findings[0].kind == "finds_numbers"


def test_a_loss_takes_nothing_away_and_shows_the_tortoise(switch_on):
    table = switch_on(TOGETHER, seed=LOST)
    table.start(0, 1)
    table.play_to_the_end()
    [game] = logged(table)
    assert (game.state, game.winners, game.rounds) == ("finished", (), game.setup.options[0])
    assert verify(game).result == "verified" and "The tortoise got home first." in tell(game)
    assert shows(table, "large", "tortoise") and earned(table, "friends") == [0, 0]


def test_a_tile_waits_for_everyone_who_needs_it_and_deal_skips_nobody(table):
    game = table.scene.game
    deal_until(table, lambda: set(game.usable(0)) & set(game.usable(1)))
    deal, tile, before = game.deals, min(set(game.usable(0)) & set(game.usable(1))), game.scores()
    for each in game.usable(0):
        table.press(each)
    for _ in range(20):
        table.press(DEAL)
        table.wait(1000)
    assert game.deals == deal and table.scene.moods[1][0] == "hand"
    assert LiveView(json.loads(json.dumps(table.console.status()))).heading.startswith(
        f"Together: deal {deal} of"
    )
    table.press(2 + tile)
    assert game.scores()[0] > before[0] and game.scores()[1] == before[1] + 1


def test_yellow_turns_a_card_to_its_sums_whatever_zingos_rules_are(switch_on):
    table = switch_on(TOGETHER | {"side": "green", "cards": 3, "goal": "line", "seat6.computer": 2})
    table.join(0, 1, 2)
    table.wait(1000)
    table.yellow(1)
    table.start()
    assert [[face % 2 for face in entrant.faces] for entrant in table.scene.entrants()] == [[0], [1], [0]]


def test_the_rest_finish_without_a_child_who_leaves_and_that_child_earns_nothing(table):
    scene = table.scene
    while table.scene is scene:
        for tile in scene.game.usable(0) if scene.ready else ():
            table.press(tile)
        table.wait(500)
    table.reach("win")
    [game] = logged(table)
    assert (game.winners, verify(game).result, earned(table, "friends")) == ((0,), "verified", [1, 0])


def test_a_child_who_comes_back_is_waited_for_again(table):
    scene = table.scene
    deal_until(table, lambda: list(scene.awaited()) == [1])
    table.until(lambda: scene.absences.away)
    table.wait(1000)
    table.yellow(1)
    assert 1 in scene.awaited() and not scene.game.calls


@pytest.mark.parametrize("paused", [False, True])
def test_a_power_cut_loses_no_finished_deal_and_after_a_pause_no_tile(switch_on, table, paused):
    game = table.scene.game
    deal_until(table, lambda: game.deals > 3 and game.usable(0))
    scores = game.scores()
    table.press(game.usable(0)[0])
    if paused:
        scores = game.scores()
        table.press(MENU)
        table.reach("pause")
    table = switch_on()
    table.reach("pause")
    table.press(DEAL)
    table.reach("together")
    table.until(table.ready)
    assert (table.scene.scores(), table.scene.game.tiles) == (scores, game.tiles)
    table.play_to_the_end()
    assert verify(logged(table)[0]).result == "verified"


def test_mashing_holds_nothing_up_and_loses(table):
    luck = random.Random(1)
    for _ in range(3000):
        if table.scene.name == "together":
            table.press(luck.choice((0, 1, 2, 3, DEAL)))
    [game] = logged(table)
    assert (game.state, game.winners, verify(game).result) == ("finished", (), "verified")


def test_a_child_with_one_switch_fills_their_card(switch_on):
    table = switch_on(TOGETHER | {"player1.one_switch": True}, seed=WON)
    table.start(0, 1)
    scene = table.scene
    while table.scene is scene:
        for tile in scene.game.usable(1) if scene.ready else ():
            table.press(2 + tile)
        wanted = scene.offer.lit in scene.game.usable(0)
        table.wait(400)
        if wanted and scene.offer.lit in scene.game.usable(0):
            table.yellow(0)
    table.reach("win")
    assert logged(table)[0].winners == (0, 1)


def test_on_a_touch_screen_a_space_calls_its_tile_and_any_other_is_a_wrong_call(table):
    scene = table.scene
    mats = games.find("together").mats(scene, False)
    deal_until(table, lambda: scene.game.usable(0) == [1])
    numbers = built_in().numbers(scene.entrants()[0].faces[0])
    open_spaces = [space for space in range(9) if not scene.covered(0, 0) >> space & 1]
    assert [mats.touch_space(0, 0, space) for space in open_spaces] == [
        int(numbers[space] == scene.game.tiles[1]) for space in open_spaces
    ]
    table.wait(7000)
    assert (mats.mat(0).point_at, mats.marked(0, 0)) == ((1,), 1 << numbers.index(scene.game.tiles[1]))


def won(kinds, count, deck):
    return fmean(bool(play(kinds, seed, deck).winners) for seed in range(count))


@pytest.mark.parametrize("size", [2, 4, 6])
def test_families_mostly_win_and_mashers_seldom_do(size):
    assert 0.6 < won((["four", "seven", "adult"] * 2)[:size], 100, built_in()) < 0.85
    assert won(["masher"] * size, 200 // size**2, built_in()) < 0.15


@pytest.mark.parametrize("name", [*DECKS, 1, 3, 9])
def test_the_same_holds_for_one_child_with_any_deck(name):
    """One masher has the best chance of any table. A number stands for an own deck with so few tiles."""
    if name in DECKS:
        deck = built_in(name)
    else:
        faces = [[(1 + (face + space) % name,) for space in range(9)] for face in range(12)]
        deck = make_deck(faces, [0] + [63 // name] * name + [0] * (12 - name))
    assert 0.6 < won(["four"], 120, deck) < 0.85
    assert won(["masher"], 200, deck) < 0.15
