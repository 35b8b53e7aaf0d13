"""A game is handed values and gives values back. The shell stores them when it ends."""

import json

import pytest

from zinger.core.setup import GAMES
from zinger.table import DEAL, MENU


@pytest.fixture
def practising(switch_on):
    table = switch_on({"game": "practice", "player1.level": 300})
    table.start(0)
    table.play_on()
    table.play_on()
    table.press(MENU)
    table.reach("pause")
    return table


def test_what_was_learnt_is_stored_when_a_game_is_abandoned(practising, switch_on):
    assert practising.console.settings.get("player1.stars") == 0
    practising.hold(MENU)
    assert switch_on().console.settings.get("player1.stars") == 2


def test_a_change_made_during_a_pause_holds(practising, switch_on):
    practising.console.settings.commit({"player1.level": 50}, "")
    practising.press(DEAL)
    practising.reach("practice")
    practising.play_to_the_end()
    stored = switch_on().console.settings
    assert (stored.get("player1.level"), stored.get("player1.friends")) == (50, 1)


@pytest.mark.micropython
@pytest.mark.parametrize("game", GAMES)
def test_play_loads_no_settings_no_link_and_no_other_game(micropython, tmp_path, game):
    modules, settings_are_loaded = json.loads(micropython("loaded_in_play.py", tmp_path, game))
    assert f"zinger.games.{game}.scene" in modules and not settings_are_loaded
    own = {game, "zingo", "practice"} if game == "together" else {game}  # whose pictures it borrows
    unwanted = ("settings", "schema", "seating", "menu", "server", *set(GAMES) - own)
    assert [name for name in modules if name.endswith(".scene") and name.count(".") == 3] == [
        f"zinger.games.{game}.scene"
    ]
    assert [name for name in modules if name.startswith("zinger.") and name.endswith(unwanted)] == []


@pytest.mark.micropython
def test_a_package_that_is_still_held_does_not_keep_its_unloaded_modules(micropython):
    assert json.loads(micropython("held_package.py")) == [True, []]
