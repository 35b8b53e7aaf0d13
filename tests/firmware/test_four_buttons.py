"""A plug-on screen: four buttons for one child or two, and the seat lights drawn on the screen."""

import random

import pytest

from tests.logs.family import games_in
from zinger.core.setup import GAMES
from zinger.pins import Wiring
from zinger.table import DEAL, MENU
from zinger.ui.screen_lights import LitScreen
from zinger_host.device.flashing import description
from zinger_host.records.verify import verify
from zinger_host.virtual.board import VirtualScreen
from zinger_host.virtual.table import Table

WIRING = description.load("pico-display")
YELLOW, BLUE = 0, 1


def switch_on(folder, **settings):
    table = Table(folder, wiring=WIRING)
    for key, value in ({"goal": "line", "points": 3} | settings).items():
        table.console.settings.set(key, value)
    table.console.settings_changed()
    return table


def start_two(folder, **settings):
    table = switch_on(folder, **settings)
    table.press(YELLOW)
    table.press(MENU, DEAL)
    table.press(DEAL)
    table.reach(settings["game"])
    return table


@pytest.mark.parametrize("children", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_to_its_end_with_only_the_four_buttons(tmp_path, game, children):
    table = switch_on(tmp_path, game=game)
    table.press(YELLOW)
    if children == 2:
        table.press(MENU, DEAL)
    table.press(DEAL)
    table.reach(game)
    chance = random.Random(1)
    for _ in range(4000):
        table.wait(chance.randrange(100, 900))
        if table.scene.name != game:
            break
        table.press(chance.choice([YELLOW, BLUE, DEAL, MENU][: 2 + children]))
    table.wait(5000)
    (logged,) = games_in(tmp_path)
    assert (logged.state, verify(logged).result) == ("finished", "verified")
    players = [(entrant.seat, bool(entrant.computer)) for entrant in logged.setup.entrants]
    alone = [(3, True)] if game in ("zingo", "zoinx", "buzzer") else []
    assert players == [(0, False), *(alone if children == 1 else [(3, False)])]


@pytest.mark.parametrize("order", [(MENU, DEAL), (DEAL, MENU)])
def test_the_top_buttons_together_join_the_second_child_and_do_nothing_else(tmp_path, order):
    table = switch_on(tmp_path)
    table.press(YELLOW)
    for down in (True, False):
        for button in order:
            table.board.capture.switch(button, down)
            table.wait(120)
    assert (table.scene.name, table.console.settings.get("game")) == ("join", "zingo")
    assert table.console.sitting.joined == [0, 3]
    table.press(*order, ms=2200)
    assert (table.scene.name, table.console.sitting.joined) == ("join", [0])


@pytest.mark.parametrize(("button", "colour"), [(MENU, YELLOW), (DEAL, BLUE)])
def test_the_second_child_calls_with_the_stamp_of_their_own_press(tmp_path, button, colour):
    table = start_two(tmp_path, game="zingo")
    table.until(lambda: table.scene.racing)
    table.wait(1000)
    table.board.capture.switch(button, True)
    table.wait(us=300)
    table.press(colour)
    table.wait(300)
    second, first = sorted(table.scene.game.calls, key=lambda call: -call.player)
    assert (second.player, second.button, first.us - second.us) == (1, colour, 300)


def test_the_zinger_deals_for_two_children_after_a_power_cut_too(tmp_path):
    start_two(tmp_path, game="zingo", move_on=False).wait(15_000)
    table = Table(tmp_path, wiring=WIRING)
    table.reach("pause")
    table.press(DEAL)
    table.reach("zingo")
    deals = table.scene.game.deals
    table.until(lambda: table.scene.game.deals > deals + 2)


def test_the_second_child_can_win_a_question_of_buzzer(tmp_path):
    table = start_two(tmp_path, game="buzzer")
    for button in (DEAL, MENU, YELLOW, DEAL):
        table.wait(800)
        table.press(button)
    assert table.scene.scores() == [0, 1]


def test_a_double_press_of_deal_locks_no_bet(tmp_path):
    table = start_two(tmp_path, game="zoinx")
    table.press(BLUE)
    table.press(DEAL)
    while not (table.scene.phase == "scored" and table.scene.ready):
        table.press(BLUE if table.scene.game.may_stop else YELLOW)
        if table.scene.phase == "throwing":
            table.press(DEAL if table.scene.game.may_stop else MENU)
        table.wait(500)
    table.press(DEAL)
    table.press(DEAL)
    assert (table.scene.phase, table.scene.status()["locked"]) == ("betting", [False, False])


@pytest.mark.parametrize("game", GAMES)
def test_two_children_pause_by_holding_both_and_the_buttons_are_then_deal_and_menu(tmp_path, game):
    table = start_two(tmp_path, game=game)
    table.press(MENU)
    assert table.scene.name == game
    table.press(MENU, DEAL, ms=3500)
    table.reach("pause")
    table.press(DEAL)
    table.reach(game)
    table.press(MENU, DEAL, ms=1000)
    table.reach("pause")
    table.hold(MENU)
    table.reach("join")


def test_the_boards_own_settings_hold_on_a_new_zinger_after_damage_and_after_the_defaults(tmp_path):
    def own(settings):
        return [settings.get(key) for key in ("panel", "seat2.fitted", "seat4.computer")]

    for _ in ("new", "damaged"):
        table = Table(tmp_path, wiring=WIRING)
        assert (table.board.screen.panel[0], own(table.console.settings)) == ("st7789", ["st7789", False, 1])
        (tmp_path / "settings").write_text("rot")
    settings = table.console.settings
    settings.set("seat4.computer", 0)
    assert settings.save()
    settings = Table(tmp_path, wiring=WIRING).console.settings
    assert own(settings) == ["st7789", False, 0]
    settings.restore_defaults()
    assert own(settings) == ["st7789", False, 1]


def test_the_self_test_asks_only_about_what_the_board_has_and_keeps_its_results(tmp_path):
    table = Table(tmp_path, held=1 << DEAL, wiring=Wiring(vars(WIRING) | {"chip": "RP2040"}))
    table.board.capture.switch(DEAL, False)
    for button in (DEAL, DEAL, DEAL, DEAL, MENU, YELLOW, BLUE):
        table.wait(500)
        table.press(button)
    kept = table.board.files.load("selftest")
    assert (kept["step"], kept["faults"], kept["seats"], kept["changes"]) == ("report", [], [1], {})


def test_a_bar_shows_each_light_and_outlasts_whatever_is_drawn():
    panel = VirtualScreen(painted=True)
    screen = LitScreen(panel, WIRING)

    def pixel(x, y):
        return int.from_bytes(panel.pixels[(y * 320 + x) * 2 :][:2])

    screen.begin(0, 0, 320, 240, 0x1234, [])
    screen.send()
    screen.leds.show([0xFF0000, 0xFFFFFF, 0, 0x0000FF, 0, 0])  # the top has gone already
    while screen.send():
        pass
    assert (pixel(160, 239), pixel(160, 0), pixel(54, 239), pixel(160, 120)) == (
        0xF800,
        0x001F,
        0x1234,
        0x1234,
    )
    screen.leds.show([0x004000, 0, 0, 0, 0, 0])
    assert (pixel(160, 239), pixel(160, 0)) == (0x03E0, 0)
    screen.begin(0, 200, 320, 40, 0xFFFF, [])
    while screen.send():
        pass
    assert (pixel(160, 239), pixel(160, 230)) == (0x03E0, 0xFFFF)
