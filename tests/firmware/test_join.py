import pytest

from tests.firmware.watching import EVERYONE, shows
from zinger.shell.lineup import Lineup
from zinger.table import DEAL, MENU


def seated(table, what):
    return {entrant.seat: getattr(entrant, what) for entrant in table.scene.entrants()}


def test_deal_waits_for_someone_to_join(switch_on):
    table = switch_on({"seat1.computer": 2})
    table.press(DEAL)
    assert table.scene.name == "join"


def test_either_button_joins_without_changing_anything(switch_on):
    table = switch_on()
    table.blue(4)
    table.yellow(1)
    assert seated(table, "faces") == {4: (0,), 1: (2,)}
    assert seated(table, "profile") == {4: 0, 1: 1}


def test_yellow_takes_the_next_free_card_and_blue_the_next_free_picture(switch_on):
    table = switch_on({"side": "red"})
    table.join(0, 1)
    table.yellow(0)
    table.blue(0)
    assert seated(table, "faces") == {0: (5,), 1: (3,)}
    assert seated(table, "profile") == {0: 2, 1: 1}
    assert shows(table, "medium", "house")
    assert shows(table, "large", "rabbit")


def test_with_every_card_in_play_yellow_swaps(switch_on):
    table = switch_on()
    table.join(*EVERYONE)
    table.yellow(0)
    assert list(seated(table, "faces").values()) == [(2,), (0,), (4,), (6,), (8,), (10,)]
    table.yellow(0)
    table.yellow(0)
    assert list(seated(table, "faces").values()) == [(6,), (2,), (4,), (0,), (8,), (10,)]
    for _ in range(3):
        table.yellow(0)
    assert list(seated(table, "faces").values()) == [(0,), (2,), (4,), (6,), (8,), (10,)]


def test_a_newcomer_does_not_take_the_place_of_someone_about_to_join(switch_on):
    table = switch_on({"seat1.player": 1, "seat1.card1": 1, "seat2.player": 2, "seat2.card1": 3})
    table.join(4, 0, 1)
    assert seated(table, "profile") == {0: 0, 1: 1, 4: 2}
    assert seated(table, "faces") == {0: (0,), 1: (2,), 4: (4,)}


def test_browsing_the_number_of_cards_sends_nobody_away(switch_on):
    table = switch_on()
    table.join(0, 1, 2, 3)
    table.open_menu("/rules", "cards", "cards", "cards")
    table.press(DEAL)
    assert list(seated(table, "seat")) == [0, 1, 2, 3]


def test_with_mixed_sides_yellow_turns_the_card_over_first(switch_on):
    table = switch_on({"side": "mixed"})
    table.join(0)
    faces = []
    for _ in range(12):
        table.yellow(0)
        faces += seated(table, "faces")[0]
    assert faces == [*range(1, 12), 0]


def test_asking_who_would_play_changes_no_setting(switch_on):
    table = switch_on()
    table.console.sitting.joined += [0, 3]
    assert [entrant.faces for entrant in Lineup(table.console.sitting).entrants()] == [(0,), (2,)]
    assert table.console.settings.values == {}


def test_holding_a_button_leaves(switch_on):
    table = switch_on()
    table.join(0, 1)
    table.hold(0)
    assert seated(table, "faces") == {1: (2,)}


def test_multi_card_seats_no_more_than_the_cards_allow_and_people_before_computers(switch_on):
    table = switch_on({"cards": 2, "seat6.computer": 1})
    table.join(0, 1)
    assert list(seated(table, "computer").values()) == [0, 0, 1]
    table.join(2, 3)
    assert list(seated(table, "computer")) == [0, 1, 2]
    assert sorted(face // 2 for faces in seated(table, "faces").values() for face in faces) == list(range(6))


def test_a_handicap_follows_the_player_to_another_seat(switch_on):
    table = switch_on({"player2.delay_ms": 500, "player2.name": "Mum"})
    table.join(5)
    table.blue(5)
    assert shows(table, "tiny", "hourglass")
    assert (seated(table, "delay_ms"), seated(table, "name")) == ({5: 500}, {5: "Mum"})


def test_the_last_games_choices_are_remembered(switch_on):
    table = switch_on({"goal": "line", "pass_cards": False})
    table.join(2, 3)
    for button in (4, 4, 7):
        table.press(button)
    chosen = seated(table, "faces"), seated(table, "profile")
    table.start()
    table.play_to_the_end()
    table = switch_on()
    table.join(3, 2)
    assert (seated(table, "faces"), seated(table, "profile")) == chosen


def test_a_newcomer_or_menu_leads_from_the_celebration_to_the_join_screen(switch_on):
    table = switch_on({"goal": "line"})
    table.join(0)
    for button, seats in ((MENU, [0]), (6, [0, 3])):
        table.start()
        table.play_to_the_end()
        table.press(button)
        table.reach("join")
        assert list(seated(table, "seat")) == seats


def test_a_name_in_letters_that_the_font_lacks_shows_as_the_animal(switch_on):
    table = switch_on({"player1.name": "明子\u2028"})
    nameless = switch_on({"player1.tricky": 1}, "nameless")
    for step in (lambda each: each.join(0), lambda each: each.open_menu("/players", "/player0")):
        step(table)
        step(nameless)
        assert table.console.stage.items() == nameless.console.stage.items()


@pytest.mark.parametrize("name", ["Maximilianus", "WWWWWWWWWWWW", "Bartholomäus"])
def test_a_name_of_twelve_letters_shows_whole(switch_on, name):
    table = switch_on({"player1.name": name, "player1.easy": True, "player1.wins": 3})
    table.join(0)
    row = [item for item in table.console.stage.items() if item[1] > 212 and 109 < item[0] < 211]
    assert len(row) >= 1 + len(name)  # the feather, and each letter
    assert max(x + width for x, _, width, *_ in row) <= 212


def test_a_long_name_leaves_room_for_the_wins_and_the_hourglass(switch_on):
    table = switch_on({"player1.name": "Maximilianne", "player1.wins": 12, "player1.delay_ms": 500})
    table.join(0)
    assert shows(table, "tiny", "hourglass") and shows(table, "shape", "disc22")
