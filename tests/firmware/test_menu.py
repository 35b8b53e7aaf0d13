from tests.firmware.watching import logged, shows
from zinger.core.deck import built_in
from zinger.core.setup import GAMES
from zinger.store import schema
from zinger.table import DEAL, MENU, SEAT_EMBLEMS
from zinger.ui.layout import WIDTH
from zinger.ui.scene import CALM_FRAME_MS


def visit(table, seen):
    """Goes through every entry of this page and those under it, and every choice of each."""
    menu = table.scene
    for key, page in [(entry.key, entry.page) for entry in menu.entries]:
        table.move_to(key)
        if key[0] == "/" and not page:
            seen[key] = {}
        elif page:
            table.blue(0)
            visit(table, seen)
            table.press(MENU)
        else:
            values = seen.setdefault(key, {})
            first = table.console.settings.get(key)
            for _ in range(13):
                table.blue(0)
                value = table.console.settings.get(key)
                values[value] = items = tuple(table.console.stage.items())
                assert all(2 <= x <= WIDTH - 2 - width for x, _, width, *_ in items), (key, value)
                if value == first:
                    break


def test_every_entry_and_choice_can_be_reached_and_looks_like_no_other(switch_on):
    seen = {}
    for game in GAMES:
        table = switch_on({"game": game, "cards": 3, "side": "mixed"}, game)
        table.console.settings.commit({}, built_in("starter").data.hex())
        table.open_menu()
        visit(table, seen)
    from_a_computer_or_learnt = (*schema.KEPT, "think_ms", "buzz_ms", "player", "volume", "auto_family")
    wanted = {
        key
        for key in schema.keys()  # noqa: SIM118
        if key.split(".")[-1] not in from_a_computer_or_learnt and schema.child_of(key)[0] < 8
    }
    groups = {f"player{number}.group" for number in range(1, 9)}
    assert all(set(seen.pop(key)) == {0, 1} for key in groups)
    wanted |= {f"player{n}.{name}" for n in range(1, 9) for name in ("one_switch", "choice_s", "spoken")}
    assert set(seen) == wanted | {
        "/quieter",
        "/louder",
        "/selftest",
        "/defaults",
        "/level",
        "language",
        "voice",
    }
    for key in wanted:
        allowed = schema.field(key)[1]
        assert len(set(map(repr, seen[key].values()))) == len(seen[key]) >= min(len(allowed), 4), key
        assert isinstance(allowed, range) or set(seen[key]) == set(allowed), key


def test_the_menu_takes_a_long_hold(switch_on):
    table = switch_on()
    table.press(MENU, ms=1800)
    assert table.scene.name == "join"
    table.hold(MENU)
    assert table.scene.name == "menu"


def test_choices_made_with_the_buttons_are_played_and_kept(switch_on):
    table = switch_on()
    table.join(0)
    table.open_menu("/rules", "side", "goal", "goal", "cards")
    table.press(MENU)
    table.open_menu("/seats", "/seat3", "seat4.computer", "seat4.card2")
    table.press(DEAL)
    table.reach("join")
    assert switch_on().console.settings.get("goal") == "frame"
    table.start()
    table.play_to_the_end()
    setup = logged(table)[0].setup
    assert setup.goal == "frame"
    assert [(e.seat, e.computer, e.faces) for e in setup.entrants] == [(0, 0, (1, 3)), (3, 1, (5, 9))]


def test_volume_and_brightness_apply_at_once(switch_on):
    table = switch_on()
    board = table.board
    before = board.screen.backlight, board.leds.percent
    table.open_menu("/zinger", "/louder", "/louder")
    assert board.piezo.volume == 4
    table.open_menu(*["/quieter"] * 5, "brightness")
    table.wait(CALM_FRAME_MS)
    assert board.piezo.hertz == 0
    assert board.screen.backlight > before[0]
    assert board.leds.percent > before[1]


def test_family_is_on_when_needed_then_always_then_never(switch_on):
    table = switch_on({"player1.easy": True, "player1.think_ms": 5000})
    table.join(0, 1)
    delays = []
    for _ in range(4):
        delays.append(table.scene.entrants()[1].delay_ms)
        table.open_menu("/players", "family")
        table.press(DEAL)
        table.reach("join")
    assert delays == [3000, 3000, 0, 3000]


def test_going_back_too_often_does_not_change_the_game(switch_on):
    table = switch_on()
    table.open_menu("/zinger")
    for _ in range(6):
        table.press(MENU)
        table.wait(1500)
    assert (table.scene.name, table.console.settings.get("game")) == ("join", GAMES[0])
    table.wait(2000)
    table.press(MENU)
    assert table.console.settings.get("game") == GAMES[1]


def test_players_shows_which_animal_sits_where(switch_on):
    table = switch_on({"seat4.player": 2})
    table.join(3)
    table.open_menu("/players")
    assert [emblem for emblem in SEAT_EMBLEMS if shows(table, "small", emblem)] == [SEAT_EMBLEMS[3]]
    assert [entry.key for entry in table.scene.entries[1:] if entry.seat == 3] == ["/player1"]


def test_defaults_take_a_long_hold_and_keep_names_and_the_build(switch_on):
    table = switch_on({"goal": "z", "player1.name": "Ann", "rotation": 180})
    table.open_menu("/zinger", "/defaults")
    assert table.console.settings.get("goal") == "z"
    table.hold(1)
    table.press(DEAL)
    kept = switch_on().console.settings.values
    assert kept.pop("player1.id") and kept == {"player1.name": "Ann", "rotation": 180}


def test_a_value_set_from_a_computer_is_shown_and_can_be_changed(switch_on):
    table = switch_on({"tie_ms": 33})
    table.open_menu("/rules", "tie_ms")
    assert table.console.settings.get("tie_ms") == 1


def test_the_self_test_starts_from_the_menu(switch_on):
    table = switch_on()
    table.open_menu("/zinger", "/selftest")
    assert table.scene.name == "selftest"


def test_the_deck_can_be_chosen_while_together_is_the_game(switch_on):
    table = switch_on({"game": "together"})
    table.open_menu()
    table.move_to("/rules")
    table.blue(0)
    assert [entry.key for entry in table.scene.entries][:2] == ["deck", "dots"]
    table.move_to("deck")
    table.blue(0)
    assert table.console.settings.deck().data == built_in("starter").data
