"""Who is who in the library, and that a child is called the same everywhere."""

import json

import pytest

from tests.logs.family import Clock, record, setup
from zinger.core.setup import Entrant, Setup
from zinger.store.files import Files
from zinger.store.log import GameLog
from zinger.table import GUEST
from zinger_host.games import every
from zinger_host.games.live import LiveView
from zinger_host.records.children import identify
from zinger_host.records.game import Game
from zinger_host.report.children import child_reports
from zinger_host.virtual.table import Table


@pytest.mark.parametrize(
    ("tables", "children"),
    [
        ([{0: "Ada", 1: "Bo"}, {1: "Ada", 0: "Bo"}, {5: "ada "}], [("ada", 3), ("Bo", 2)]),
        ([{0: "Ada"}, {0: "Kit"}, {0: "Ada"}], [("Ada", 2), ("Kit", 1)]),
        ([{0: "Sam", 1: "Sam"}, {0: "Sam"}, {0: "Sam", 1: "Sam"}], [("Sam", 3), ("Sam", 2)]),
        ([{0: "", 1: ""}, {0: "Ada", 1: ""}], [("Ada", 2), ("Dog", 2)]),
        ([{0: "Zoë"}, {3: "Zoe\u0308"}], [("Zoe\u0308", 2)]),
    ],
)
def test_in_format_1_one_name_is_one_child_unless_both_sit_in_one_game(tables, children):
    games = []
    for number, names in enumerate(tables, 1):
        entrants = [Entrant(seat, (), *each) for seat, each in enumerate(names.items())]
        games.append(Game(number, 1, Setup("zoinx", 0, entrants), b"", every()["zoinx"].story()))
    identify(games)
    assert [(each.child.title, len(each.appearances)) for each in child_reports(games, every())] == children


@pytest.fixture
def players(run):
    return lambda *arguments: run("players", *arguments, "--port", "virtual")


@pytest.fixture
def play(flash):
    def play(*numbers):
        seats = {f"seat{seat}.player": number for seat, number in enumerate(numbers, 1)}
        table = Table(flash, seats | {"goal": "line"})
        table.start(*range(len(numbers)))
        watched = LiveView({"scene": "zingo"} | table.scene.status()).names
        table.play_to_the_end()
        return watched

    return play


@pytest.fixture
def report(run):
    def report(*keys, options=()):
        run("logs", "pull", "--port", "virtual")
        told = json.loads(run("report", "--json", *options).stdout)
        return [tuple(child[key] for key in keys) for child in told["children"]], told["yet_to_play"]

    return report


def test_a_new_name_picture_and_group_keep_the_history_from_format_1_on(flash, players, play, report, run):
    Files(str(flash)).save("settings", {"format": 1, "values": {"player1.name": "Ann"}})
    record(GameLog(Files(str(flash)), Clock()), setup(1, names=["Bo", "Ann"], goal="line"))
    play(1)
    players("rename", "Ann", "Annie")
    players("picture", "Annie", "fox")
    play(20)
    players("rename", "Annie", "Anna")
    players("group", "Owls", "Anna")
    told, _ = report("name", "picture", "group", "games", "removed")
    assert told == [("Anna", "fox", "Owls", 3, False), ("Bo", "cat", "", 1, False)]
    for command in (("list",), ("show", "1"), ("export",), ("export", "--format", "jsonl")):
        said = run("logs", *command).stdout
        assert "Anna" in said and said.count("Ann") == said.count("Anna")
    run("logs", "verify")


def test_a_new_child_inherits_nothing_from_one_who_had_their_name_and_picture(players, play, report):
    players("add", "Ada", "Bo", "--group", "Owls")
    play(1, 2)
    play(1)
    players("remove", "Ada")
    players("add", "Ada", "--group", "Owls")
    play(1)
    told, _ = report("name", "picture", "games", "removed")
    assert told == [("Ada", "cat", 1, False), ("Bo", "dog", 1, False), ("Ada", "cat", 2, True)]


def test_those_who_have_not_played_are_named(players, play, report, run):
    players("add", "Ada", "Bo", "--group", "Owls")
    players("add", "Kit", "Gone", "--group", "Bees")
    players("remove", "Gone")
    play(1)
    assert report("name") == ([("Ada",)], ["Bo", "Kit"])
    assert report("name", options=("--group", "owls")) == ([("Ada",)], ["Bo"])
    assert "Kit has no games" in run("report", "--json", "--player", "Kit", status=1).output


def test_watch_and_the_library_call_everyone_the_same(players, play, report, run):
    players("add", "Ada")
    names = ["Ada", "Rabbit", "Guest (seat 3)", "Guest (seat 4)"]
    assert play(1, 3, GUEST + 1, GUEST + 1) == names
    assert report("name")[0] == [("Ada",), ("Rabbit",)]
    assert ", ".join(names) in run("logs", "list").stdout
