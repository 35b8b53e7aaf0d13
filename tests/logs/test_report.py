import json
import random
import re
from html.parser import HTMLParser

import pytest

from bench.troubles import rooms
from bench.troubles.measure import findings
from bench.troubles.rates import RatedChild
from tests.logs.family import DAY, MONDAY, NAMES, Clock, games_in, record, setup, term
from zinger.core.deals import CallRecord, DealRecord
from zinger.core.stacks import ZingoMatch
from zinger.store.files import Files
from zinger.store.log import GameLog
from zinger_host.games import every
from zinger_host.games.zingo.tallies import Tally
from zinger_host.games.zoinx.report import Bets
from zinger_host.records.children import identify
from zinger_host.records.dates import When
from zinger_host.records.game import Game
from zinger_host.report.children import child_reports
from zinger_host.report.periods import periods
from zinger_host.report.plots import Plot, whole_steps
from zinger_host.virtual.table import Table


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.alternatives, self.text = [], [], [], ""
        self.feed(re.sub(r"base64,[^)]+", "", path.read_text(encoding="utf-8")))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href", "xlink:href")]
        if ("class", "plot") in attributes:
            self.alternatives.append(dict(attributes)["aria-label"])

    def handle_data(self, data):
        self.text += data


def children_in(games):
    identify(games)
    return {each.child.title: each for each in child_reports(games, every())}


def told_of(folder, *children, room=rooms.old, games=20, seed=1):
    room(str(folder), random.Random(seed), children, games, "full", 0)
    return findings(folder)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("term")
    term(folder)
    return games_in(folder)


def test_a_term_shows_hard_numbers_hard_sums_and_who_got_quicker(games):
    ada, zoe, milo = (each.as_json() for each in children_in(games).values())
    assert (ada["flags"], ada["practise"]) == (["hard_numbers"], [6, 9])
    assert (zoe["flags"], zoe["practise"]) == ([], [])
    assert (milo["flags"], milo["practise"], milo["zingo"]["hard_answers"]) == (["hard_sums"], [], [11])
    assert "Getting quicker" in ada["remarks"][0] and "A steady pace" in milo["remarks"][0]


def test_a_few_games_are_too_few_for_any_verdict(games):
    ada = children_in(games[:2])["Ada"].as_json()
    assert (ada["finding"], ada["flags"], ada["practise"]) == ("too_little", [], [])


@pytest.mark.parametrize("room", [rooms.old, rooms.new])
def test_each_kind_of_child_is_told_apart(tmp_path, room):
    told = told_of(
        tmp_path,
        RatedChild("Quick", "", median_s=1.6),
        RatedChild("Slow", "", median_s=4),
        RatedChild("Lost", "", misses=0.6),
        RatedChild("Wild", "", guesses=0.9),
        room=room,
        games=12,
    )
    assert {name: (each["finding"], each["flags"]) for name, each in told.items()} == {
        "Quick": ("doing_well", []),
        "Slow": ("slow", []),
        "Lost": ("struggling", ["struggling"]),
        "Wild": ("guessing", ["guessing"]),
    }


def test_a_child_who_never_wins_is_outpaced_and_not_flagged(tmp_path):
    rivals = (RatedChild(name, "", median_s=1) for name in ("Bo", "Kit", "Noor"))
    told = told_of(tmp_path, RatedChild("Ada", "", median_s=3), *rivals, games=8)["Ada"]
    assert (told["finding"], told["flags"], told["wins"]) == ("outpaced", [], 0)


@pytest.mark.parametrize(("misses", "next_step"), [(0.05, "without easy play."), (0.7, "deck of 1 to 5.")])
def test_what_to_play_next_allows_for_the_help_they_have(tmp_path, misses, next_step):
    told = told_of(tmp_path, RatedChild("Ada", "", easy=True, misses=misses), games=6)["Ada"]
    assert told["play_next"].endswith(next_step)


def test_a_trouble_that_is_outgrown_is_forgotten(tmp_path):
    assert told_of(tmp_path, RatedChild("Ada", "", hard=(6, 9), hard_misses=0.9))["Ada"]["practise"] == [6, 9]
    told = told_of(tmp_path, RatedChild("Ada", ""), games=30)["Ada"]
    assert (told["games"], told["finding"]) == (50, "doing_well")


def test_a_child_on_the_line_is_neither_flagged_nor_said_to_do_well(tmp_path):
    told = told_of(tmp_path, RatedChild("Ada", "", misses=0.4), games=8, seed=4)["Ada"]
    assert (told["finding"], told["flags"]) == ("borderline", [])


def test_calls_after_a_hint_are_not_the_childs_own(tmp_path):
    ada = RatedChild("Ada", "", easy=True, misses=1, slips=0)
    told = told_of(tmp_path, ada, room=rooms.new, games=4)["Ada"]
    assert (told["finding"], told["wins"]) == ("waits_for_hints", 4)
    assert (told["zingo"]["counting"]["called"], told["zingo"]["called_after_hint"]) == (0, 36)


def test_deals_to_an_empty_room_change_nothing(tmp_path):
    before = told_of(tmp_path, RatedChild("Ada", ""), room=rooms.new, games=4)["Ada"]
    table = Table(tmp_path, {"dealer": "zinger"})
    table.start(0)
    table.wait(600_000)
    after = findings(tmp_path)["Ada"]
    assert after["zingo"]["counting"] == before["zingo"]["counting"]
    assert after["zingo"]["deals_away"] > before["zingo"]["deals_away"]
    assert after["finding"] == "doing_well"


def test_calls_misses_and_mistakes_are_counted_as_the_page_says():
    chosen = setup(0, names=["Ada", "Bo"])
    a, b, c, d, *_ = card = chosen.deck.numbers(chosen.entrants[0].faces[0])
    absent = next(number for number in range(13) if number not in card)
    deals = [
        ((a, b), [(0, 0, 900_000, a, "took", 0, 0)]),  # b is missed
        ((a, b), [(1, 1, 500_000, b, "took", 0, 0), (0, 1, 700_000, b, "beaten", 0, 0)]),  # a is covered
        ((c, absent), [(1, 0, 300_000, c, "took", 0, 1)]),
        ((a, absent), [(0, 1, 400_000, absent, "wrong", 0, 0)]),
        ((d, d), []),  # resting
        ((d, d), []),
        ((c, absent), [(0, 0, 800_000, c, "took", 0, 2)]),
    ]
    plays = [DealRecord(tiles, tuple(CallRecord(*call) for call in calls)) for tiles, calls in deals]
    tallies = (
        children_in([Game(1, 1, chosen, b"", every()["zingo"].story(), plays=plays)])["Ada"]
        .assessments["zingo"]
        .detail
    )
    assert tallies.numbers["counting"] == {
        a: Tally(called=1),
        b: Tally(called=1, missed=1),
        c: Tally(called=1, gone=1),
        d: Tally(missed=1),
        absent: Tally(wrong=1),
    }
    assert tallies.reactions == [{"counting": [0.9, 0.7, 0.8]}]


def test_a_wrong_call_in_easy_play_is_against_the_tile_pressed(flash, run):
    chosen = setup(0, names=["Ada"], wrong_call="free")
    chosen.entrants[0].easy = True
    match, log = ZingoMatch(chosen), GameLog(Files(str(flash)), Clock())
    game = match.game
    log.begin(chosen)
    match.deal()
    while game.needs(0, game.tiles[0]) or game.needs(0, game.tiles[1]) or game.tiles[0] == game.tiles[1]:
        log.add(match.end_deal())
        log.flush()
        match.deal()
    pressed, other = game.tiles
    game.press(0, 0, 2_000_000)
    log.add(deal := match.end_deal())
    log.flush()
    assert deal.calls[0].number == other
    numbers = children_in(games_in(flash))["Ada"].assessments["zingo"].detail.numbers["counting"]
    assert [number for number, tally in numbers.items() if tally.wrong] == [pressed]
    run("logs", "pull", "--port", "virtual")
    assert f"Ada called the {pressed}, but" in run("logs", "show").output
    assert f",yellow,{pressed},wrong," in run("logs", "export").output
    run("logs", "verify")


def test_bets_are_set_against_their_results():
    turns = [(0, (6, 0), (15, 15), (14, 0)), (1, (0, 4), (0,), (5, 0)), (0, (6, 2), (3, 0), (0, 2))]
    game = Game(1, 1, setup(0, "zoinx", ["Ada", "Bo"]), b"", every()["zoinx"].story(), plays=turns)
    bets = children_in([game])["Ada"].assessments["zoinx"].detail.bets
    assert bets == {(True, 6): Bets(2, 1, 14), (False, 0): Bets(1, 1, 5)}


def test_periods_invent_no_dates():
    def labels(whens):
        unit, found = periods([(when, {"counting": [1.0] * 5}) for when in whens])
        return unit, [period.label for period in found]

    whens = When(), When(after=MONDAY, before=MONDAY + 2 * DAY), When(after=MONDAY, before=MONDAY + 20 * DAY)
    assert labels(whens) == ("week", ["undated", "7 Sep", "7 Sep to 27 Sep"])
    assert labels([When()] * 8) == ("game", ["1 to 2", "3 to 4", "5 to 6", "7 to 8"])


def test_the_page_stands_alone_and_has_every_plot_with_its_alternative(flash, run, tmp_path):
    term(flash, weeks=3)
    run("logs", "pull", "--port", "virtual")
    run("report", tmp_path / "report.html", "--player", "zoë")
    page = Page(tmp_path / "report.html")
    assert all(link.startswith("#") for link in page.links) and "script" not in page.tags
    for heading in ("number by number", "by the answer", "week by week", "Sum by sum", "Zoinx: bets", "Wins"):
        assert page.text.index(heading) > page.text.index("Who needs help")
    assert len(page.alternatives) == 4 and all(re.search(r"\d", each) for each in page.alternatives)
    assert "Zoë" in page.text and "Ada" not in page.text
    assert "There are: " in run("report", tmp_path / "report.html", "--player", "Eve", status=1).output


def test_one_game_is_too_few_and_names_stay_text(flash, run, tmp_path):
    run("players", "add", "<script a>", "--picture", "fox", "--port", "virtual")
    record(GameLog(Files(str(flash)), Clock()), setup(1, names=["<script>", "{{7*7}}\"'&"], goal="line"))
    run("logs", "pull", "--port", "virtual")
    told = json.loads(run("report", tmp_path / "report.html", "--json").stdout)
    assert [each["finding"] for each in told["children"]] == ["too_little"] * 2
    page = Page(tmp_path / "report.html")
    assert "script" not in page.tags
    assert all(name in page.text for name in ("<script>", "<script a>", "{{7*7}}\"'&"))


def test_a_plot_stacks_its_bars_to_scale_over_round_numbers():
    plot = Plot((0, 2), (-10, 30))
    plot.stack(1, solid=20, striped=0, empty=10)
    plot.stack(1, crossed=-5)
    plot.rule(0, "zero")
    (solid, empty, crossed), [(_, zero)] = plot.bars, plot.rules
    assert [solid.height, empty.height] == pytest.approx([4 * crossed.height, 2 * crossed.height], abs=0.3)
    assert (solid.y + solid.height, empty.y + empty.height, crossed.y) == pytest.approx((zero, solid.y, zero))
    assert [list(whole_steps(*ends)) for ends in ((-3, 62), (0, 1.05))] == [[0, 20, 40, 60], [0, 1]]


def test_a_finding_quotes_the_counts_that_stand_under_it(tmp_path):
    rooms.old(
        str(tmp_path),
        random.Random(1),
        [RatedChild("Lost", "", misses=0.6), RatedChild("Quick", "")],
        20,
        "full",
        0,
    )
    told = children_in(games_in(tmp_path))["Lost"].as_json()
    called, missed, gone, _ = map(int, re.findall(r"\d+", told["remarks"][0])[:4])
    assert told["finding"] == "struggling"
    assert f"only {called} of the {called + missed + gone} tiles" in told["summary"]


def test_wins_are_set_against_contests_and_not_against_practice(flash, run, tmp_path):
    log = GameLog(Files(str(flash)), Clock())
    for seed, game in enumerate(["practice", "practice", "zoinx"]):
        record(log, setup(seed, game, NAMES[:2]))
    run("logs", "pull", "--port", "virtual")
    told = json.loads(run("report", tmp_path / "report.html", "--json").stdout)["children"]
    assert sorted((each["games"], each["contests"], each["wins"]) for each in told) == [(3, 1, 0), (3, 1, 1)]
    assert "0 of 1 contest won" in Page(tmp_path / "report.html").text


def test_each_family_gets_a_sheet_with_no_verdict_and_no_other_child(flash, run, tmp_path):
    term(flash)
    run("players", "add", "Newcomer", "--picture", "fox", "--port", "virtual")
    run("logs", "pull", "--port", "virtual")
    told = json.loads(run("report", tmp_path / "home.html", "--families", "--json").stdout)
    names = sorted([each["name"] for each in told["children"]] + told["yet_to_play"])
    sheets = (tmp_path / "home.html").read_text(encoding="utf-8").split("<section")[1:]
    assert [[name for name in names if f">{name}<" in sheet] for sheet in sheets] == [
        [name] for name in names
    ]
    assert not re.search(r"(?i)needs (help|practice|time)|doing well|\bw[io]ns?\b|missed", "".join(sheets))
    [hard] = [each for each in told["children"] if each["practise"]]
    matched = re.findall(r"\d+", hard["family"]["can_do"][0])
    assert len(matched) > 3 and not set(hard["practise"]) & set(map(int, matched))
    assert str(hard["practise"][0]) in hard["family"]["next_step"]
