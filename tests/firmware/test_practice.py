import pytest
from PIL import Image, ImageChops

from tests.firmware.watching import deal_until, logged, record, shows
from tools.gallery import picture
from zinger.core.practice_answers import ADD, COUNT, MEMORY, MORE, RUNG, TAKE, UPPER, Question, solution
from zinger.core.practice_ladder import RUNGS, pose
from zinger.core.rng import Rng
from zinger.games.practice.friends import ANIMALS, friend
from zinger.games.practice.scene import COUNT_MS, LOOK_MS
from zinger.games.practice.view import PracticeView, view_for
from zinger.store.settings import Settings
from zinger.table import CHILDREN, DEAL, GUEST, MENU, PICTURES
from zinger.ui.layout import HEIGHT, WIDTH
from zinger_host.records.verify import verify

PRACTICE = {"game": "practice"}


def stored(table, profile=0):
    settings = Settings(table.board.files)
    return {name: settings.of_child(profile, name) for name in MEMORY}


def heard(table):
    """A list that gains (ms, name, numbers) for each cue."""
    cues, played = table.console.ui.cues, []
    play = cues.play

    def note(name, seats=0, numbers=()):
        played.append((table.clock.elapsed_us // 1000, name, numbers))
        play(name, seats, numbers)

    cues.play = note
    return played


def answers(table):
    return table.scene.status()["answers"]


def test_a_round_earns_a_friend_and_stars_that_outlast_the_power_and_the_defaults(switch_on):
    for rounds in (1, 2):
        table = switch_on(PRACTICE, seed=rounds)
        table.start(0)
        before = table.scene.game.learners[0].memory
        assert before == tuple(stored(table).values())
        table.play_to_the_end()
        earned = stored(table)
        assert (earned["friends"], earned["stars"]) == (rounds, 10 * rounds)
        assert earned["level"] > RUNG
    table.console.settings.restore_defaults()
    table.console.settings.save()
    assert stored(table) == earned
    assert [(game.state, verify(game).result) for game in logged(table)] == [("finished", "verified")] * 2


@pytest.mark.parametrize("children", range(1, 7))
def test_children_who_think_for_five_seconds_get_five_questions_each_in_under_five_minutes(
    switch_on, children
):
    table = switch_on(PRACTICE)
    table.join(*range(children))
    began = table.clock.elapsed_us
    table.start()
    game = table.scene.game
    while table.scene.name == "practice":
        table.wait(5000 if table.scene.phase == "asking" else 0)
        table.answer(answers(table) % 5 != 2)
        table.until(table.ready)
    assert 90 < (table.clock.elapsed_us - began) / 1e6 < max(150, 48 * children)
    assert min(len(learner.results) for learner in game.learners) >= 5


def test_a_round_is_nobodys_win(switch_on):
    table = switch_on(PRACTICE)
    table.start(0, 1)
    table.play_to_the_end()
    assert table.console.settings.get("player1.wins") == 0
    assert table.console.sitting.wins(table.scene.entrants()[0]) == 0


def miss(table):
    [button] = deal_until(table, lambda: len(table.needed(0)) == 1 and table.needed(0))
    return table.scene.game.tiles[button]


def miscall(table):
    while table.needed(0):
        table.play_deal()
    table.look()
    number = table.scene.game.tiles[0]
    table.yellow(0)
    return number


@pytest.mark.parametrize("power_cut", [False, True])
@pytest.mark.parametrize("err", [miss, miscall])
def test_what_a_child_got_wrong_in_zingo_is_asked_in_practice_at_any_seat(switch_on, err, power_cut):
    every = (2 << 20) - 1
    table = switch_on({"player1.level": 1000, "player1.settled": 40, "player1.right_once": every})
    table.start(0)
    number = err(table)
    table.next_deal()
    if power_cut:
        table = switch_on()
    else:
        table.press(MENU)
    table.reach("pause")
    table.hold(MENU)
    table.reach("join")
    kept = stored(table)
    assert kept["tricky"] == 1 << number == every - kept["right_once"]
    table = switch_on(PRACTICE | {"seat1.player": 0, "seat5.player": 1})
    table.start(4)
    while table.scene.name == "practice":
        table.answer()
        table.until(table.ready)
    asked = [solution(play.question) for play in logged(table)[-1].plays]
    assert number in asked[:2] and asked.count(number) >= 2 and not stored(table)["tricky"]


def test_children_take_turns_at_their_own_levels_and_nobody_answers_for_another(switch_on):
    table = switch_on(PRACTICE | {"player2.level": 1400, "player2.settled": 40, "seat6.computer": 2})
    table.start(0, 3)
    assert [entrant.seat for entrant in table.scene.entrants()] == [0, 3]
    table.press(6)
    table.press(7, 10)
    assert answers(table) == 0
    table.play_to_the_end()
    [game] = logged(table)
    assert [play.player for play in game.plays] == [0, 1] * 6
    assert max(play.question.difficulty for play in game.plays[0::2]) < 700
    assert min(play.question.difficulty for play in game.plays[1::2]) > 1100
    assert stored(table, 0)["friends"] == stored(table, 1)["friends"] == 1


def test_a_question_waits_for_ever_and_deal_only_repeats_it(switch_on):
    table = switch_on(PRACTICE | {"dealer": "zinger"})
    table.start(0)
    question = table.scene.game.question
    cues = heard(table)
    table.press(DEAL)
    assert [name for _, name, _ in cues] == ["ask_count"]
    table.wait(3_600_000)
    table.yellow(0)  # only wakes it
    table.until(lambda: table.scene.ready)
    assert (answers(table), table.scene.game.question) == (0, question)


def test_mashing_neither_answers_a_question_unseen_nor_skips_the_counting(switch_on):
    table = switch_on(PRACTICE)
    table.start(0)
    cues = heard(table)
    pictures = record(table, lambda table: table.console.stage.items())
    while table.scene.name == "practice":
        table.press(0, 1, DEAL)
    names = [name for _, name, _ in cues]
    assert names.count("answer_wrong") == names.count("answer_shown") > 0
    asked = None
    for ms, name, _ in cues:
        if name.startswith("ask_"):
            asked = asked or ms
        elif name in ("answer_right", "answer_wrong") and asked:
            assert ms - asked >= LOOK_MS
            asked = None
    times = [us for us, _ in pictures]
    assert all(later - us > 1_000_000 for us, later in zip(times, times[6:], strict=False))


@pytest.mark.parametrize("rung", range(len(RUNGS)))
def test_a_wrong_answer_is_counted_out_to_the_right_one_and_all_stays_on_the_screen(switch_on, rung):
    table = switch_on(PRACTICE | {"player1.level": rung * RUNG + 90, "player1.settled": 40}, seed=rung)
    pictures = record(table, lambda table: table.console.stage.items())
    table.start(rung % 6)
    question = table.scene.game.question
    cues = heard(table)
    table.answer(False)
    table.until(table.ready)
    counts = [(ms, numbers[0]) for ms, name, numbers in cues if name == "counted"]
    assert [number for _, number in counts] == view_for(question).counting(question)
    assert counts[-1][1] == solution(question)
    assert all(later[0] - step[0] >= COUNT_MS for step, later in zip(counts, counts[1:], strict=False))  # noqa: RUF007
    _, last, parts = cues[len(counts) + 1]
    assert (last, sum(parts)) == ("answer_shown", solution(question))
    for _, items in pictures:
        assert all(0 <= x <= WIDTH - w and 0 <= y <= HEIGHT - h for x, y, w, h, _, _ in items)


@pytest.mark.parametrize(
    ("kind", "first", "second", "numbers"),
    [
        (COUNT, 3, 0, [1, 2, 3]),
        (COUNT, 10, 0, list(range(1, 11))),
        (COUNT, 12, 0, [10, 11, 12]),
        (ADD, 2, 2, [1, 2, 3, 4]),
        (ADD, 8, 3, [8, 9, 10, 11]),
        (TAKE, 3, 3, [0]),
        (TAKE, 17, 6, [10, 11]),
        (ADD, 38, 24, [38, 48, 58, 60, 62]),
        (ADD, 38, 2, [38, 40]),
        (TAKE, 52, 38, [52, 42, 32, 22, 20, 14]),
        (TAKE, 50, 20, [50, 40, 30]),
        (MORE, 39, 41, [10, 20, 30, 40, 41]),
        (MORE, 13, 11, [10, 11, 12, 13]),
        (MORE, 8, 11, list(range(1, 12))),
    ],
)
def test_what_is_counted(kind, first, second, numbers):
    choices = (first, second) if kind == MORE else (numbers[-1], 20)
    question = Question(kind, first, second, choices, UPPER if first > 20 else 0)
    assert view_for(question).counting(question) == numbers


def test_the_widest_sums_fit(switch_on):
    table = switch_on()
    table.join(0)
    view = PracticeView(table.console.stage, table.scene.entrants()[0], True)
    for question in (Question(ADD, 10, 10, (20, 19), 0), pose(Rng(1), 1499, 18)):
        view.sum(question, True, True, True)
        assert all(0 <= x <= WIDTH - width for x, _, width, _, _, _ in table.console.stage.items())


@pytest.mark.parametrize("level", [0, 290, 690, 1390, 1690, 2690])
def test_the_far_side_sees_the_same_picture_turned_round(switch_on, level):
    shown = []
    for facing in (True, False):
        settings = PRACTICE | {"facing": facing, "seat4.player": 1, "player1.level": level}
        table = switch_on(settings, flash=str(facing), painted=True)
        table.start(3)
        shown.append(picture(table))
    turned, upright = shown
    assert turned != upright
    difference = ImageChops.difference(turned.transpose(Image.Transpose.ROTATE_180), upright)
    assert max(high for _, high in difference.getextrema()) < 40  # the large tiles' edges are not turned


def test_the_youngest_and_easy_players_get_dots_with_their_numerals(switch_on):
    for flash, settings, dots in (
        ("new", {}, True),
        ("later", {"player1.level": 930}, False),
        ("easy", {"player1.level": 930, "player1.easy": True}, True),
    ):
        table = switch_on(PRACTICE | settings, flash=flash, seed=1)
        table.start(0)
        assert table.scene.game.question.kind != MORE
        question = table.scene.game.question
        marks = [table.console.stage.art.sprite("shape", name) for name in ("disc7", "disc12")]
        on_tiles = [item for item in table.console.stage.items() if item[5] in marks and item[1] < 210]
        assert len(on_tiles) == sum(question.choices) * dots
        table.play_on()
        assert logged(table)[0].notes[0]["dots"] == (dots,)


def test_a_power_cut_after_any_answer_changes_nothing_and_earns_nothing_twice(switch_on):
    steady = switch_on(PRACTICE, flash="steady")
    steady.start(0, 2)
    steady.play_to_the_end()
    table = switch_on(PRACTICE)
    table.start(0, 2)
    for cut in range(12):
        table.play_on()
        table = switch_on(seed=cut)
        table.press(DEAL)
        table.reach("practice")
    table.play_to_the_end()
    [game] = logged(table)
    assert (game.plays, game.resumed, verify(game).result) == (logged(steady)[0].plays, 12, "verified")
    assert [stored(table, profile) for profile in (0, 1)] == [stored(steady, profile) for profile in (0, 1)]


def test_a_pause_counts_out_again_and_abandoning_keeps_the_level_but_hatches_nothing(switch_on):
    table = switch_on(PRACTICE | {"player1.level": 500, "player1.friends": 1})
    table.start(0)
    number = solution(table.scene.game.question)
    table.answer(False)
    table.press(MENU)
    table.reach("pause")
    assert shows(table, "medium", friend(0, 0)) and not shows(table, "medium", friend(0, 1))
    cues = heard(table)
    table.press(DEAL)
    table.until(lambda: table.scene.name == "practice" and table.scene.ready)
    assert ("answer_shown", number) in [(name, sum(parts)) for _, name, parts in cues] and answers(table) == 1
    table.press(MENU)
    table.reach("pause")
    table.hold(MENU)
    earned = stored(table)
    assert (earned["friends"], earned["tricky"]) == (1, 1 << number) and earned["level"] < 500


def test_a_child_who_takes_over_a_picture_in_mid_round_inherits_nothing(switch_on):
    table = switch_on(PRACTICE)
    table.start(0)
    table.console.settings.set("player1.id", 77)
    table.play_to_the_end()
    assert not any(stored(table).values())


def test_a_guest_plays_and_nothing_is_kept(switch_on):
    table = switch_on(PRACTICE | {"seat1.player": GUEST + 1})
    table.start(0)
    table.play_to_the_end()
    assert table.scene.name == "win" and table.console.settings.children() == []


@pytest.mark.parametrize("profile", range(CHILDREN + 1))
def test_every_friend_is_new_until_the_album_is_full(profile):
    assert len({friend(profile, number) for number in range(ANIMALS)} - {PICTURES[profile]}) == ANIMALS


def test_a_child_with_the_most_of_everything_plays_on(switch_on):
    table = switch_on(PRACTICE | {"player1.friends": 9999, "player1.stars": 9999, "player1.level": 1499})
    table.start(0)
    table.play_to_the_end()
    assert (stored(table)["friends"], stored(table)["stars"]) == (9999, 9999)


def test_the_menu_tells_a_seated_childs_level(switch_on):
    table = switch_on(PRACTICE | {"player1.level": 950})
    table.join(0)
    for seat, caption in ((0, "10/29: taking from 10"), (1, "Nobody has joined at this seat")):
        table.open_menu(*["/seats"] * (seat == 0), f"/seat{seat}")
        table.blue(0)
        assert table.scene.entries[0].caption(table.scene.words, table.console.settings) == caption
        table.press(MENU)


def test_six_eggs_hatch_untouched_without_the_zinger_dozing_off(switch_on, monkeypatch):
    monkeypatch.setattr("zinger.shell.console.DOZE_MS", 30_000)
    table = switch_on(PRACTICE)
    table.start(*range(6))
    for _ in range(30):
        table.answer(False)
    table.wait(90_000)
    assert table.scene.name == "win"


@pytest.mark.parametrize("right", [True, False])
def test_waiting_children_play_along_and_it_changes_nothing_of_theirs(switch_on, right):
    table = switch_on({"game": "practice"})
    table.start(0, 1, 2)
    game = table.scene.game
    button = game.question.choices.index(solution(game.question))
    cues = heard(table)
    table.press(2 + button, 5 - button)
    assert not cues and table.console.ui.cues.lights.playing & 0b110 == 0b110
    table.press(4 + button)  # only a first guess counts
    table.answer(right)
    table.until(lambda: table.board.leds.colours[1] == 0xFFFFFF)
    table.wait(100)
    assert table.board.leds.colours[2] != 0xFFFFFF
    # A child who was wrong is not shown who knew better.
    assert [shows(table, "medium", animal) for animal in PICTURES[1:3]] == [right, False]
    assert [learner.results for learner in game.learners] == [[right], [], []]
