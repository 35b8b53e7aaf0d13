"""Zingo's help for the youngest, its pace and its variety."""

import pytest

from tests.firmware.watching import contested, deal_until, logged, record, shows, verdicts, wrong_button
from zinger.core.deck import DECKS, built_in
from zinger.games.zingo.cues import CUES
from zinger.games.zingo.scene import NEW_CARDS_MS
from zinger.store.files import Files
from zinger.store.settings import Settings
from zinger.table import DEAL, MENU
from zinger_host.records.verify import verify

EASY = {"player1.easy": True}


def count(table, sheet, name):
    mask = table.console.stage.art.sprite(sheet, name)
    return sum(item[5] == mask for item in table.console.stage.items())


def tune(table):
    return table.console.ui.cues.sound.tune


def seconds_on_show(table):
    table.until(lambda: not table.scene.racing)
    return table.scene.race.us / 1e6


def last_notes(table):
    table.until(lambda: not table.scene.racing)
    table.until(table.ready)
    return logged(table)[0].notes[-1]


@pytest.mark.parametrize(
    ("settings", "dotted"),
    [({}, False), (EASY, True), ({"dots": "always"}, True), (EASY | {"dots": "never"}, False)],
)
def test_a_tile_has_as_many_dots_as_its_number(switch_on, settings, dotted):
    table = switch_on(settings | {"deck": "twenty"})
    table.start(0)
    for _ in range(8):
        dots = count(table, "shape", "disc7") + count(table, "shape", "disc12")
        assert dots == sum(table.scene.game.tiles) * dotted
        table.next_deal()


def test_no_two_events_of_a_race_look_or_sound_alike():
    cues = [CUES[name] for name in ("took", "tie", "wrong", "beaten", "rested", "hint", "shown", "dealt")]
    assert len({cue.light for cue in cues}) == len({cue.tune for cue in cues}) == len(cues)


def test_a_beaten_call_is_acknowledged_without_cutting_the_winner_short(switch_on):
    table = switch_on()
    table.start(0, 1)
    first, second = contested(table, 0, 1)
    table.press(first)
    table.press(second)
    assert shows(table, "medium", "sparkle")
    assert (table.board.leds.colours[1], tune(table)) == (CUES["beaten"].light[0], CUES["took"].tune)


def test_a_rest_counts_down_and_its_end_is_announced(switch_on):
    table = switch_on({"wrong_call": "next", "player1.easy": False})
    table.start(0, 1)
    table.press(wrong_button(table, 0))
    tunes = record(table, tune)
    table.next_deal()
    assert (shows(table, "medium", "zzz"), count(table, "shape", "disc7")) == (True, 1)
    assert CUES["rested"].tune not in dict(tunes).values()
    table.next_deal()
    assert not shows(table, "medium", "zzz")
    assert CUES["rested"].tune in dict(tunes).values()


def test_a_new_zinger_slows_a_wrong_caller_and_shows_for_how_long(switch_on):
    table = switch_on()
    table.start(0, 1)
    table.press(wrong_button(table, 0))
    for left in (4, 3, 2, 1, 0):
        table.next_deal()
        assert (shows(table, "medium", "snail"), count(table, "shape", "disc7")) == (left > 0, left)


def test_a_zinger_of_version_1_keeps_its_rule_for_a_wrong_call_and_waits_for_no_voice(tmp_path):
    files = Files(str(tmp_path))
    files.save("settings", {"format": 1, "values": {"volume": 1}})
    Settings(files).commit({"volume": 2}, "")
    assert [Settings(files).get(key) for key in ("wrong_call", "voice")] == ["next", "off"]


@pytest.mark.parametrize(
    ("settings", "hinted"), [(EASY, True), ({}, False), (EASY | {"hints": False}, False)]
)
def test_only_an_easy_player_gets_a_hint_and_the_log_says_so(switch_on, settings, hinted):
    table = switch_on(settings)
    table.start(0, 1)
    button = deal_until(table, lambda: table.needed(0))[0]
    table.wait(4800)
    assert not shows(table, "medium", "hand")
    table.wait(1000)
    assert shows(table, "medium", "hand") == hinted
    table.press(button)
    table.press(DEAL)
    notes = last_notes(table)
    assert tuple(notes.get("hinted", ())) == ((0, 6000) if hinted else ())
    assert notes["shown_ms"][0] > 6000


def test_a_hint_comes_after_every_handicapped_call_and_cannot_be_dealt_away(switch_on):
    table = switch_on(EASY | {"player2.delay_ms": 3000})
    table.start(0, 1)
    deal_until(table, lambda: table.needed(0))
    table.until(lambda: shows(table, "medium", "hand"))
    assert 9 <= table.scene.race.us / 1e6 < 9.1
    table.press(DEAL)
    assert seconds_on_show(table) >= 12


@pytest.mark.parametrize(("settings", "eyes"), [(EASY, 2), ({}, 1)])
def test_a_missed_tile_is_shown_and_comes_back_for_practice(switch_on, settings, eyes):
    table = switch_on(settings | {"deck": "twenty"})
    table.start(0)
    [button] = deal_until(table, lambda: len(table.needed(0)) == 1 and table.needed(0))
    number = table.scene.game.tiles[button]
    table.wait(us=table.scene.pace.shortest_us + 100_000 - table.scene.race.us)
    table.press(DEAL)
    assert (count(table, "medium", "eye"), tune(table)) == (eyes, CUES["shown"].tune)
    assert table.scene.children[0]["tricky"] >> number & 1


def test_deals_to_an_empty_room_teach_the_zinger_nothing(switch_on):
    table = switch_on(EASY | {"dealer": "zinger"})
    table.start(0)
    table.wait(80_000)
    assert table.scene.game.deals > 5
    assert table.scene.children[0]["tricky"] == 0


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [
        ({}, 2.5),
        (EASY | {"player2.delay_ms": 4000}, 5),
        ({"player2.think_ms": 4000}, 5),
        ({"dealer": "zinger"}, 2.5),
    ],
)
def test_a_deal_that_nobody_can_use_moves_on_but_not_before_a_child_has_thought(switch_on, settings, seconds):
    table = switch_on(settings | {"deck": "twenty"})
    table.start(0, 1)
    deal_until(table, lambda: not table.needed(0) + table.needed(1))
    assert seconds <= seconds_on_show(table) < seconds + 0.1


def test_until_it_moves_on_a_useless_deal_looks_and_sounds_like_a_useful_one(switch_on):
    def but_for_the_tiles(table):
        middle = [
            item for item in table.console.stage.items() if 146 <= item[0] < 176 or not 48 < item[1] < 190
        ]
        return middle, list(table.board.leds.colours), table.board.piezo.hertz

    seen = []
    for useful in (True, False):
        table = switch_on({"deck": "twenty"}, str(useful))
        table.start(0)
        deal_until(table, lambda: bool(table.needed(0)) == useful)  # noqa: B023
        changes = record(table, but_for_the_tiles)
        table.wait(us=2_490_000 - table.scene.race.us)
        seen.append([outputs for _, outputs in changes])
    assert seen[0] == seen[1]
    assert len(seen[0]) > 4


def test_with_both_tiles_gone_only_the_claim_is_waited_for(switch_on):
    table = switch_on(EASY | {"deck": "starter", "player2.delay_ms": 4000})
    table.start(0, 1)
    deal_until(table, lambda: len(table.needed(0)) == 2 and len(set(table.scene.game.tiles)) == 2)
    table.press(0)
    table.press(1)
    assert verdicts(table) == [(0, "took")] * 2
    assert seconds_on_show(table) < 3


def test_told_not_to_move_on_it_waits_for_the_dealer(switch_on):
    table = switch_on({"move_on": False, "deck": "twenty"})
    table.start(0)
    deal_until(table, lambda: not table.needed(0))
    deals = table.scene.game.deals
    table.wait(30_000)
    assert (table.scene.game.deals, table.scene.racing) == (deals, True)


def test_the_family_preset_slows_computers_and_nobody_waits_for_a_slow_one(switch_on):
    table = switch_on({"family": True, "player1.think_ms": 4000, "seat2.computer": 3, "seat3.computer": 1})
    table.start(0)
    assert [entrant.delay_ms for entrant in table.scene.entrants()] == [0, 2600, 0]
    deal_until(table, lambda: table.scene.race.planned)
    table.until(lambda: table.scene.game.calls)
    assert table.scene.game.calls[0].at > 2_400_000


@pytest.mark.parametrize(
    ("settings", "seats", "different"),
    [({}, (0,), 6), ({}, range(6), 6), ({"cards": 2}, (0, 3), 3), ({"pass_cards": False}, (0, 3), 1)],
)
def test_the_cards_go_round(switch_on, settings, seats, different):
    table = switch_on(settings | {"goal": "line", "deck": "starter"})
    table.start(*seats)
    held = set()
    for _ in range(6):
        held.add(table.scene.entrants()[0].faces)
        table.play_to_the_end()
        table.start()
    assert len(held) == different


@pytest.mark.parametrize("impatient", [True, False])
def test_playing_again_shows_the_new_cards_before_the_first_deal(switch_on, impatient):
    table = switch_on({"goal": "line", "deck": "starter"})
    table.start(0)
    table.play_to_the_end()
    table.press(DEAL)
    table.wait(NEW_CARDS_MS - 2000)
    assert shows(table, "medium", "boat")
    assert table.scene.game.deals == 0
    if impatient:
        table.press(DEAL)
    table.wait(1000 if impatient else 3000)
    assert table.scene.racing


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("side", ["green", "red"])
def test_every_built_in_deck_plays_resumes_and_verifies(switch_on, deck, side):
    table = switch_on(EASY | {"deck": deck, "side": side, "dealing": "helpful", "goal": "x"})
    table.start(0, 3)
    table.play_deal()
    table = switch_on()
    table.press(DEAL)
    table.reach("zingo")
    table.press(MENU)
    table.reach("pause")
    table.press(DEAL)
    table.reach("zingo")
    table.until(table.ready)
    table.play_to_the_end()
    [game] = logged(table)
    assert (game.setup.deck.data, game.setup.dealing) == (built_in(deck).data, "helpful")
    assert (game.state, verify(game).result) == ("finished", "verified")


@pytest.mark.parametrize(("deck", "adds"), [("classic", True), ("takeaway", False)])
def test_a_card_on_the_join_screen_has_the_sign_that_is_printed_on_it(switch_on, deck, adds):
    table = switch_on({"deck": deck, "side": "red"})
    table.join(0)
    assert shows(table, "tiny", "plus") == adds
