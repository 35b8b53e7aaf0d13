import pytest

from tests.firmware.watching import (
    EVERYONE,
    contested,
    deal_until,
    logged,
    record,
    shows,
    verdicts,
    wrong_button,
)
from zinger.core.deck import make_deck
from zinger.core.setup import GOALS
from zinger.games.zingo.cues import CUES
from zinger.games.zingo.scene import MISSED_MS
from zinger.table import DEAL, MENU, SEAT_LIGHTS
from zinger_host.records.verify import verify
from zinger_host.virtual.board import RING


def race(table, first, second, gap_us):
    table.board.capture.switch(first, True)
    table.wait(us=gap_us)
    table.press(first, second)


@pytest.mark.parametrize(
    ("settings", "seats"),
    [
        *(({}, EVERYONE[:count]) for count in range(1, 7)),
        *(({"goal": goal, "side": "red"}, (1, 4, 5)) for goal in GOALS),
        ({"cards": 2, "side": "mixed"}, (0, 2, 4)),
        ({"cards": 3, "goal": "z"}, (3, 0)),
        ({"dealer": "passing", "wrong_call": "free", "tie_ms": 250}, (0, 3)),
        ({"dealer": "zinger", "pace_s": 3}, (0, 3)),
        ({"family": True, "player1.speed": "slow", "player1.easy": True, "goal": "x"}, (0, 3)),
        ({"seat2.computer": 1, "seat3.computer": 2, "seat4.computer": 3}, (0,)),
    ],
    ids=str,
)
def test_every_variation_is_played_to_a_win_and_logged(switch_on, settings, seats):
    table = switch_on(settings)
    table.start(*seats)
    table.play_to_the_end()
    [game] = logged(table)
    assert table.scene.name == "win"
    assert (game.state, verify(game).result) == ("finished", "verified")
    assert list(game.winners) == table.scene.winners != []
    assert game.setup.goal == settings.get("goal", "full")
    assert {len(entrant.faces) for entrant in game.setup.entrants} == {settings.get("cards", 1)}


@pytest.mark.parametrize("seats", [(0, 5), (5, 0)])
@pytest.mark.parametrize(("gap_us", "outcome"), [(19_999, ("tie", "tie")), (20_000, ("took", "beaten"))])
def test_the_window_is_exact_whichever_seat_is_first(switch_on, seats, gap_us, outcome):
    table = switch_on()
    table.start(0, 5)
    race(table, *contested(table, *seats), gap_us)
    assert verdicts(table) == list(zip(seats, outcome, strict=True))


def test_a_press_that_is_still_bouncing_as_the_window_ends_joins_it(switch_on):
    table = switch_on()
    table.start(0, 1)
    first, second = contested(table, 0, 1)
    table.board.capture.switch(first, True)
    table.wait(us=19_900)
    for down in (True, False) * 4:
        table.board.capture.switch(second, down)
        table.wait(us=600)
    table.press(first, second)
    assert verdicts(table) == [(0, "tie"), (1, "tie")]


def test_a_press_before_the_reveal_counts_for_nothing_even_if_held(switch_on):
    table = switch_on()
    table.join(0)
    table.press(DEAL)
    table.reach("zingo")
    assert not table.scene.racing
    table.press(0, 1, ms=1500)
    assert table.scene.racing
    assert verdicts(table) == []


def test_each_verdict_has_its_own_light_sound_and_picture(switch_on):
    table = switch_on({"wrong_call": "next"})
    table.start(0, 1)
    seen = []
    for buttons, icon in (
        (lambda: contested(table, 0, 1)[:1], "check"),
        (lambda: contested(table, 0, 1), "equals"),
        (lambda: [wrong_button(table, 0)], "cross"),
    ):
        pressed = buttons()
        assert not shows(table, "medium", icon)
        table.press(*pressed)
        assert shows(table, "medium", icon)
        seen.append((table.board.leds.colours[0], table.console.ui.cues.sound.tune))
        table.next_deal()
    assert shows(table, "medium", "zzz")
    table.yellow(0)
    seen.append((table.board.leds.colours[0], table.console.ui.cues.sound.tune))
    assert len({light for light, _ in seen}) == len({tune for _, tune in seen} - {()}) == 4


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [({}, 2), ({"player2.easy": True}, 5), ({"player1.delay_ms": 1000}, 3), ({"dealer": "zinger"}, 6)],
)
def test_deal_cannot_be_hurried(switch_on, settings, seconds):
    table = switch_on(settings)
    table.start(0, 1)
    revealed = table.clock.elapsed_us
    assert not shows(table, "medium", "deal")
    while table.scene.racing:
        table.press(DEAL)
    assert seconds <= (table.clock.elapsed_us - revealed) / 1e6 < seconds + 0.3


def test_a_delayed_call_is_waited_for_and_can_still_be_beaten(switch_on):
    table = switch_on({"player1.delay_ms": 2000})
    table.start(0, 1)
    grown_up, child = contested(table, 0, 1)
    table.wait(4100)
    table.press(grown_up)
    table.press(DEAL)
    table.wait(1500)
    assert table.scene.racing
    table.press(child)
    table.until(lambda: not table.scene.racing)
    assert verdicts(table) == [(1, "took"), (0, "beaten")]


def test_drumming_with_a_delay_cannot_keep_a_deal_open(switch_on):
    table = switch_on({"player1.delay_ms": 2000, "wrong_call": "free"})
    table.start(0, 1)
    for _ in range(150):
        table.press(0, DEAL)
    assert table.scene.game.deals > 1


def test_a_delayed_call_that_cannot_land_before_the_next_deal_is_refused_aloud(switch_on):
    table = switch_on({"player1.delay_ms": 2000})
    table.start(0, 1)
    grown_up, child = contested(table, 0, 1)
    table.wait(4100)
    table.press(child)
    table.press(DEAL)
    table.wait(400)
    table.press(grown_up)
    assert table.console.ui.cues.sound.tune == CUES["refused"].tune
    assert verdicts(table) == [(1, "took")]


def test_a_resting_masher_never_reaches_the_referee(switch_on, monkeypatch):
    table = switch_on({"wrong_call": "next", "move_on": False})
    table.start(0, 1)
    table.press(wrong_button(table, 0))
    for _ in ("this deal", "the next"):
        table.wait(500)
        with monkeypatch.context() as patch:
            patch.setattr(table.scene.game, "press", None)
            table.press(0, 1)
        assert table.console.ui.cues.sound.tune == CUES["resting"].tune
        table.next_deal()
    table.press(0)
    assert verdicts(table)


def test_of_verdicts_that_come_together_each_has_its_light_and_the_best_has_the_piezo(switch_on):
    table = switch_on({"wrong_call": "free"})
    table.start(0, 5)
    deal_until(table, lambda: table.needed(0) == [0] and 11 not in table.needed(5))
    table.wait(500)
    table.board.capture.switch(0, True)
    table.wait(us=19_990)
    table.press(0, 11)
    assert verdicts(table) == [(0, "took"), (5, "wrong")]
    assert table.console.ui.cues.sound.tune == CUES["took"].tune
    colours = table.board.leds.colours
    assert (colours[0], colours[5]) == (CUES["took"].light[0], CUES["wrong"].light[0])


def test_a_seat_with_two_verdicts_at_once_shows_the_later(switch_on):
    table = switch_on()
    table.start(0, 1)
    deal_until(table, lambda: table.needed(0) == [0])
    table.wait(500)
    # A spike on another button holds the first verdict up until the second call is in.
    for button, down, us in ((0, True, 19_500), (10, True, 200), (10, False, 1000), (1, True, 10_000)):
        table.board.capture.switch(button, down)
        table.wait(us=us)
    assert verdicts(table) == [(0, "took"), (0, "wrong")]
    assert table.board.leds.colours[0] == CUES["wrong"].light[0]
    assert table.console.ui.cues.sound.tune == CUES["wrong"].tune


@pytest.mark.parametrize("button", range(12))
def test_a_press_lights_its_own_seat_and_no_other(switch_on, button):
    table = switch_on({f"player{player + 1}.delay_ms": 1000 for player in EVERYONE})
    table.start(*EVERYONE)
    table.wait(500)
    expected = list(table.board.leds.colours)
    expected[button // 2] = SEAT_LIGHTS[button // 2]
    table.press(button)
    assert list(table.board.leds.colours) == expected


def test_a_deal_that_is_kept_open_ends_before_its_clock_runs_out(switch_on):
    table = switch_on({"wrong_call": "free", "move_on": False})
    table.start(0)
    for _ in range(20):
        table.wait(60_000)
        table.yellow(0)
    assert table.scene.game.deals == 2


def test_the_zinger_deals_at_its_pace(switch_on):
    table = switch_on({"dealer": "zinger", "pace_s": 10})
    table.start(0)
    table.wait(9900)
    assert (table.scene.game.deals, table.scene.racing) == (1, True)
    table.wait(800 + MISSED_MS)
    assert (table.scene.game.deals, table.scene.racing) == (2, True)


@pytest.mark.parametrize(("dealer", "dealers"), [("fixed", [3, 3, 3, 3]), ("passing", [3, 5, 0, 3])])
def test_who_deals(switch_on, dealer, dealers):
    table = switch_on({"dealer": dealer, "seat2.computer": 1})
    table.start(3, 0, 5)
    for expected in dealers:
        assert table.scene.dealer == expected
        table.next_deal()


@pytest.mark.parametrize(("winner_deals", "dealer"), [(True, 4), (False, 1)])
def test_playing_again_tallies_the_win_and_the_winner_deals(switch_on, winner_deals, dealer):
    table = switch_on({"goal": "line", "winner_deals": winner_deals})
    table.start(1, 4)
    while table.scene.name == "zingo":
        table.press(*table.needed(4))
        table.next_deal()
    table.press(DEAL)
    assert table.scene.name == "win"  # the celebration is not cut short
    table.wait(2500)
    table.start()
    assert table.scene.dealer == dealer
    assert [table.console.sitting.wins(entrant) for entrant in table.scene.entrants()] == [0, 1]


def test_an_overrun_shows_the_same_deal_again(switch_on):
    table = switch_on()
    table.start(0, 1)
    button = deal_until(table, lambda: table.needed(0))[0]
    tiles, deals = table.scene.game.tiles, table.scene.game.deals
    for edge in range(RING + 2):
        table.board.capture.switch(2, edge % 2 == 0)
    table.wait(50)
    assert not table.scene.racing
    assert not shows(table, "numeral", str(tiles[0]))
    table.until(lambda: table.scene.racing)
    table.press(button)
    assert (table.scene.game.tiles, table.scene.game.deals) == (tiles, deals)
    assert verdicts(table) == [(0, "took")]


def test_both_tiles_go_to_the_panel_as_one_region_before_the_clock_starts(switch_on):
    table = switch_on({"deck": "starter"}, painted=True)
    screen = table.board.screen
    begin, regions = screen.begin, []
    screen.begin = lambda *region: (regions.append((*region[:5], list(region[5]))), begin(*region))
    table.start(0, 1)
    assert not table.console.stage.busy
    numerals = [table.console.stage.art.sprite("numeral", str(tile)) for tile in table.scene.game.tiles]
    [(x, y, width, height, _, items)] = [r for r in regions if any(item[5] in numerals for item in r[5])]
    drawn = [item for item in items if item[5] in numerals]
    assert len(drawn) == 2
    assert all(x <= i[0] and i[0] + i[2] <= x + width and y <= i[1] <= y + height - i[3] for i in drawn)
    assert height < 150


def test_flash_is_never_written_in_a_race_or_with_the_piezo_sounding(switch_on):
    table = switch_on({"goal": "corners"})
    files, moments = table.board.files, []
    write = files.write

    def noting(*arguments):
        moments.append((getattr(table.scene, "racing", False), table.board.piezo.hertz))
        write(*arguments)

    files.write = noting
    table.start(0, 1)
    table.play_to_the_end()
    assert len(moments) > logged(table)[0].rounds
    assert set(moments) == {(False, 0)}


@pytest.mark.parametrize("wrong_call", ["free", "deal"])
@pytest.mark.parametrize("gap_ms", [0, 100, 260])
def test_mashing_cannot_make_an_led_flash_more_than_three_times_a_second(switch_on, wrong_call, gap_ms):
    table = switch_on({"wrong_call": wrong_call})
    table.start(0, 1)
    lit = record(table, lambda table: max(table.board.leds.colours[0].to_bytes(3, "big")) > 127)
    for press in range(400):
        table.press(press % 2, DEAL)
        table.wait(gap_ms)
    flashes = [us for us, bright in lit if bright]
    assert len(flashes) > 3
    assert all(later - us >= 1_000_000 for us, later in zip(flashes, flashes[3:], strict=False))


def test_a_press_lights_its_seat_before_a_delayed_verdict(switch_on):
    table = switch_on({"player1.delay_ms": 1000})
    table.start(2, 3)
    table.wait(500)
    table.press(4, ms=3)
    assert verdicts(table) == []
    assert table.board.leds.colours[2] == SEAT_LIGHTS[2] != table.board.leds.colours[3]


def test_a_computer_calls_by_itself_and_its_seat_has_dead_buttons(switch_on):
    table = switch_on({"seat4.computer": 3, "goal": "line"})
    table.start(0)
    table.press(6, 7)
    assert verdicts(table) == []
    while table.scene.name == "zingo":
        table.next_deal()
    assert table.scene.winners == [1]


def test_the_family_preset_learns_how_quick_each_player_is(switch_on):
    table = switch_on({"family": True, "player2.speed": "slow"})
    table.start(0, 1)
    assert [entrant.delay_ms for entrant in table.scene.entrants()] == [3000, 0]
    table.play_to_the_end()
    think_ms = switch_on().console.settings.get("player1.think_ms")
    assert think_ms < 1500
    table.start()
    assert [entrant.delay_ms for entrant in table.scene.entrants()] == [5000 - think_ms, 0]


def test_a_game_that_nobody_can_win_ends(switch_on):
    table = switch_on()
    deck = make_deck([[(number,) for number in range(9)]] * 12, [1] * 9 + [11] * 4)
    table.console.settings.commit({}, deck.data.hex())
    table.start(0, 1)
    table.play_to_the_end()
    [game] = logged(table)
    assert (table.scene.name, game.winners, verify(game).result) == ("win", (), "verified")


def test_a_host_is_not_told_tiles_that_the_table_cannot_see(switch_on):
    table = switch_on()
    table.start(0)
    assert table.console.status()["tiles"] == list(table.scene.game.tiles)
    table.press(MENU)
    assert table.console.status()["tiles"] == []


def test_pressing_twice_does_not_cut_the_verdicts_light_short(switch_on):
    table = switch_on()
    table.start(0, 1)
    button, _ = contested(table, 0, 1)
    table.press(button)
    table.press(button)
    assert table.board.leds.colours[0] == CUES["took"].light[0]


def test_pressing_late_on_purpose_teaches_the_family_preset_nothing(switch_on):
    table = switch_on({"family": True})
    table.start(0, 1)
    child, sibling = contested(table, 0, 1)
    table.press(child)
    table.wait(6000)
    table.press(sibling)
    table.next_deal()
    assert table.scene.children[0]["think_ms"] < 2000
    assert table.scene.children[1]["think_ms"] == 2000
