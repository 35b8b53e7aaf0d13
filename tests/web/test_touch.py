"""What the firmware says is on the table, and what a touch does. These need no browser."""

import json

import pytest

from zinger.core.practice_answers import solution
from zinger.core.setup import GAMES
from zinger.shell.console import DOZE_MS
from zinger.table import BLUE, DEAL, MENU, YELLOW
from zinger.ui.scene import LONG_HOLD_MS
from zinger_host.virtual.table import Table
from zinger_host.web.inside.table_view import TableView
from zinger_host.web.pictures import SILHOUETTES

PRESS_DEAL, PLAY_AGAIN = (252, 120), (70, 222)


class TouchTable(Table):
    def __init__(self, folder, settings, only_seats, played):
        super().__init__(folder, settings)
        self.view = TableView(self.console)
        self.console.sitting.only_seats = only_seats
        self.console.go("join")
        self.wait(400)
        for _ in range(played):
            self.start(0)
            self.scene.abandon()
            self.reach("join")
            self.scene.unseat(0)

    def touch(self, x, y, ms=40):
        self.wait(200)
        spot = self.view.touch_screen(x, y, 30)
        if spot:
            self.press(spot["button"], ms=ms)
        return spot

    def touch_space(self, seat, space):
        self.view.describe()
        button = self.view.touch_card(seat, 0, space)
        if button is not None:
            self.press(button)

    def player(self, index=0):
        return self.view.describe()["players"][index]

    def verdicts(self):
        return [call.verdict for call in self.scene.game.calls]

    def deal_until_needed(self, count):
        while len(self.needed(0)) != count or len(set(self.scene.game.tiles)) < 2:
            self.next_deal()
        self.look()
        return self.scene.game.players[0].cards[0], self.scene.game.tiles


@pytest.fixture
def switch_on(tmp_path):
    """By default, its first game is behind it."""
    return lambda settings=None, only_seats=None, played=1: TouchTable(tmp_path, settings, only_seats, played)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_described_from_joining_to_its_win_and_play_again_answers(switch_on, game):
    table = switch_on({"game": game, "goal": "line"}, played=0)
    seen = set()

    def note():
        race = table.scene.race
        if not table.console.stage.busy and (table.scene.prompt() or (race and race.listening)):
            seen.update(json.dumps(player) for player in table.view.describe()["players"])

    table.watcher = note
    table.start(0, 3)
    table.play_to_the_end()
    players = [json.loads(each) for each in seen]
    shown = {icon for p in players for icon in (p["picture"], p["event"], p["state"], *p["labels"])}
    assert {icon for icon in shown if icon and isinstance(icon, str)} <= set(SILHOUETTES)
    assert any(player["pointAt"] or player["labels"] for player in players)
    table.touch(*PLAY_AGAIN)
    assert table.scene.name == game


def test_the_join_screen_answers_where_it_looks_as_if_it_would(switch_on):
    table = switch_on({"seat3.computer": 1})
    table.touch(160, 190)
    assert [player["computer"] for player in table.view.describe()["players"]] == [False, True]
    table.touch(54, 50)  # where the computer sits
    assert table.view.describe()["joined"] == [0, 2]
    face = table.player()["cards"][0]["face"]
    table.touch(185, 176)
    assert table.player()["cards"][0]["face"] != face
    table.touch(90, 120)
    assert table.console.settings.get("game") == GAMES[1]
    table.touch(*PRESS_DEAL, ms=LONG_HOLD_MS + 100)  # which now says "Hold Menu"
    assert table.scene.name == "menu"


def test_the_menu_is_worked_by_its_tiles_and_offers_no_self_test(switch_on):
    table = switch_on()
    table.open_menu()
    table.touch(266, 147)
    assert "/selftest" not in [entry.key for entry in table.scene.entries]
    assert not table.console.start_selftest()
    brightness = table.console.settings.get("brightness")
    table.touch(54, 147)
    assert table.console.settings.get("brightness") != brightness
    table.touch(280, 226)
    assert table.scene.name == "join"


def test_a_touch_anywhere_wakes_a_dozing_screen_and_does_no_more(switch_on):
    table = switch_on()
    table.wait(DOZE_MS + 2000)
    assert table.console.dozing
    assert table.view.touch_card(3, 0, 0) == 6
    table.touch(54, 50)
    assert (table.console.dozing, table.console.sitting.joined) == (False, [])


@pytest.mark.parametrize("seat", [0, 3])
def test_an_answer_is_given_by_touching_it_either_way_up(switch_on, seat):
    table = switch_on({"game": "practice"}, played=0)
    table.start(seat)
    question = table.scene.game.question
    assert table.player()["labels"] == question.choices
    x, y = 98 + 124 * question.choices.index(solution(question)), 162
    table.touch(*((320 - x, 240 - y) if table.scene.turned else (x, y)))
    assert (table.scene.turned, table.scene.scores()) == (seat == 3, [1])


def test_a_tile_is_a_button_only_for_a_child_who_plays_alone(switch_on):
    table = switch_on()
    table.start(3)
    assert table.touch(246, 120)["button"] == 6 + BLUE
    table.scene.abandon()
    table.reach("join")
    table.start(0)
    assert table.touch(246, 120) is None


def test_the_plate_on_new_cards_deals(switch_on):
    table = switch_on({"goal": "line", "pass_cards": True})
    table.start(0)
    table.play_to_the_end()
    table.touch(*PLAY_AGAIN)
    table.wait(400)
    assert table.scene.prompt() == "cards"
    table.touch(*PRESS_DEAL)
    table.until(table.ready, 3)


def test_a_space_calls_its_number_and_any_other_is_a_wrong_call(switch_on):
    table = switch_on()
    table.start(0, 3)
    card, tiles = table.deal_until_needed(1)
    space = next(space for space in range(9) if card[space] in tiles)
    table.touch_space(0, space)
    table.touch_space(0, space)
    assert (table.verdicts(), table.player()["cards"][0]["covered"]) == (["took"], 1 << space)
    table.next_deal()
    card, tiles = table.deal_until_needed(1)
    table.touch_space(0, next(each for each in range(9) if card[each] not in tiles and each != space))
    assert table.verdicts() == ["wrong"]
    assert [table.player()[key] for key in ("event", "state", "pips")] == ["cross", "zzz", 1]


@pytest.mark.parametrize(("easy", "needed"), [(False, 2), (True, 1)])
def test_touching_every_space_takes_nothing_even_where_no_button_is_wrong(switch_on, easy, needed):
    table = switch_on({"player1.easy": easy})
    table.start(0)
    card, tiles = table.deal_until_needed(needed)
    for space in sorted(range(9), key=lambda space: card[space] in tiles):
        table.touch_space(0, space)
    assert (table.verdicts(), table.player()["event"]) == ([], "cross")
    table.press(table.needed(0)[0])
    assert table.verdicts() == ["took"]


def test_a_wait_shows_on_the_mat(switch_on):
    table = switch_on({"player1.delay_ms": 2000})
    table.start(0)
    table.deal_until_needed(1)
    table.press(*table.needed(0))
    assert table.player()["state"] == "hourglass"


@pytest.mark.parametrize("played", [0, 1])
def test_only_the_first_game_points_at_the_button_and_the_space_and_logs_that_as_a_hint(switch_on, played):
    table = switch_on(played=played)
    table.start(0)
    table.view.describe()
    card, tiles = table.deal_until_needed(1)
    assert table.player()["labels"] == list(tiles)
    [button] = table.needed(0)
    table.wait(6500)
    shown = list(table.player()["pointAt"]), table.player()["cards"][0]["marked"], table.scene.coach.hints[:1]
    assert shown == (([], 0, []) if played else ([button], 1 << card.index(tiles[button]), [0]))


def test_a_tile_that_is_missed_in_the_first_game_is_marked_on_the_card(switch_on):
    table = switch_on({"dealer": "zinger"}, played=0)
    table.start(0)
    table.view.describe()
    table.until(lambda: table.scene.view.moods == ["eye"])
    assert table.player()["cards"][0]["marked"]


def test_the_win_keeps_the_cards_with_the_line_marked_and_then_has_room_for_a_newcomer(switch_on):
    table = switch_on({"goal": "line"})
    table.start(0)
    while table.scene.name != "win":
        table.view.describe()
        table.play_on()
    [card] = table.player()["cards"]
    assert (card["marked"].bit_count(), card["marked"] & ~card["covered"]) == (3, 0)
    assert table.view.describe()["freeSeats"] == []
    table.wait(2500)
    assert table.view.describe()["freeSeats"] == list(range(6))
    table.press(8 + YELLOW)
    assert [table.view.describe()[key] for key in ("scene", "joined")] == ["join", [0, 4]]


def test_a_phone_offers_and_lays_only_its_two_seats(switch_on):
    children = {
        f"player{n}.{key}": value for n in (1, 2, 3) for key, value in (("name", f"C{n}"), ("group", 1))
    }
    table = switch_on(children | {"group": 1, "seat4.fitted": False}, only_seats=[0, 3], played=0)
    assert sorted(spot[4] for spot in table.view.spots()) == [0, 6, MENU]
    table.join(1, 0, 3)
    assert table.view.describe()["joined"] == [0, 3]
    assert [entrant.name for entrant in table.scene.entrants()] == ["C1", "C2"]
    assert DEAL in [spot[4] for spot in table.view.spots()]


@pytest.mark.parametrize("game", ["zingo", "together", "practice"])
def test_both_buttons_of_a_child_with_one_switch_show_the_choice_that_they_take(switch_on, game):
    table = switch_on({"game": game, "player1.one_switch": True}, played=0)
    table.start(0)
    offer = table.scene.offer
    for lit in (YELLOW, BLUE):
        table.until(lambda lit=lit: offer.lit == lit)
        player = table.player()
        assert (player["labels"], player["colours"]) == ((offer.number(lit),) * 2, (lit, lit))


def test_the_bet_that_is_lit_for_one_switch_is_on_the_buttons(switch_on):
    table = switch_on({"game": "zoinx", "player1.one_switch": True}, played=0)
    table.start(0, 3)
    table.until(lambda: table.scene.offer.lit == 4)
    assert [list(table.player(index)["labels"]) for index in (0, 1)] == [[4, 4], ["plus", "lock"]]


def test_free_mats_show_the_animals_of_the_group_whose_turn_it_is(switch_on):
    table = switch_on({"player2.name": "Ada", "player2.group": 1, "group": 1}, played=0)
    assert table.view.describe()["expected"] == ["dog", "", "", "", "", ""]


def test_buzzer_shows_a_false_start_the_order_and_a_wrong_answer_on_the_mats(switch_on):
    table = switch_on({"game": "buzzer"}, played=0)
    table.start(0, 1, 2)
    table.press(0)
    table.wait(1000)
    for button in (DEAL, 4, 2):
        table.press(button)
        table.wait(200)

    def shown():
        return [(each["state"], *each["labels"]) for each in table.view.describe()["players"]]

    assert shown() == [("hourglass",), ("hourglass", 2, 2), ("", 1, 1)]
    table.wait(1000)
    table.press(DEAL, ms=1200)
    assert shown()[1:] == [("", 2, 2), ("cross",)]
