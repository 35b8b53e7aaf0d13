"""Replacing a class, and choosing a period of the report."""

import pytest

from tests.logs.family import DAY, MONDAY, Clock, record, setup
from zinger.store.files import Files
from zinger.store.log import GameLog


@pytest.fixture
def last_year(school):
    school.import_list("Mia Leo Zoe Sophia")
    school.play("Mia", "Zoe", "Sophia")
    return school.children("id", "level")


def test_it_says_who_stays_who_leaves_and_who_is_new(school, last_year):
    said = school.import_list("Mia Leo Zoe Omar", "--replace")
    assert all(line in said for line in ("Staying: Mia, Leo, Zoe.", "New: Omar.", "removed: Sophia."))
    assert school.children("id", "level")["Mia"] == last_year["Mia"]


@pytest.mark.parametrize(
    ("names", "listed", "known"),
    [
        ("Mia Omar Lena", "Mia", "Mia"),
        ("Mia Leo Zoë", "Zoë", "Zoe"),
        ("Mia Leo Zoe Sofia", "Sofia", "Sophia"),
    ],
)
@pytest.mark.parametrize("same", [True, False])
def test_it_asks_about_a_lone_namesake_or_a_near_match(school, last_year, names, listed, known, same):
    assert f"Is {listed} on the list the same child as {known}" in school.import_list(
        names, "--replace", status=1
    )
    assert school.children("id", "level") == last_year
    school.import_list(names, "--replace", "--same" if same else "--new", listed)
    child, level = school.children("id", "level")[listed]
    assert [child == last_year[known][0], level] == [same, last_year[known][1] * same]


def test_where_half_a_class_stays_it_asks_only_about_the_near_match(school):
    school.import_list("Mia Leo Zoe Noor Sophia Ada Ben Cy Dee Eli")
    before = school.children("id")
    names = "Mia Leo Zoe Noor Sofia Omar Kira Lars Hugo Gwen"
    assert school.import_list(names, "--replace", status=1).count("the same child") == 1
    assert "Staying: Mia, Leo, Zoe, Noor, Sofia." in school.import_list(names, "--replace", "--same", "Sofia")
    assert school.children("id")["Noor"] == before["Noor"]


def test_a_full_name_that_an_earlier_version_stored_is_the_same_child(school, tmp_path):
    school.run("players", "add", "Ivo Platt", "Ada Fox")
    before = school.children("id")
    (tmp_path / "list.csv").write_text("Name\nIvo Platt\nAda Fox\n")
    school.run("players", "import", tmp_path / "list.csv", "--replace")
    assert school.children("id") == before


def test_nothing_is_lost_for_good(school, last_year):
    school.import_list("Omar Lena", "--replace")
    school.run("players", "restore", "Mia")
    assert school.children("id", "level")["Mia"] == last_year["Mia"]
    school.import_list("Mia Leo Zoe Sophia", "--replace")
    assert school.children("id", "level") == last_year


def test_the_other_zinger_follows_by_a_sync_or_by_the_same_list(school, last_year):
    for unit in "bc":
        school.plug_in(unit)
        school.run("sync")
    school.import_list("Mia Omar Lena", "--replace", "--new", "Mia")
    this_year = school.children("id", "level")
    school.plug_in("a")
    school.import_list("Mia Omar Lena", "--replace")
    assert school.children("id", "level") == this_year
    school.plug_in("b")
    school.run("sync")
    assert school.children("id", "level") == this_year


def test_those_who_left_are_folded_away_and_count_toward_no_limit(school, last_year, tmp_path, monkeypatch):
    monkeypatch.setattr("zinger_host.report.page.MAX_CHILDREN", 1)
    school.import_list(" ".join(f"Kid{a}{b}" for a in "abcd" for b in "efghijkl"), "--replace")
    school.play("Kidae")
    school.run("logs", "pull")
    school.run("report", tmp_path / "report.html", port=None)
    shown, folded = (tmp_path / "report.html").read_text().split('<details class="waiting">')
    assert "Sophia" not in shown and "Sophia" in folded.split("</details>")[0] and folded.count("Sophia") == 1
    assert school.rows("--player", "Sophia") == [("Sophia", 1)]


def test_a_period_takes_whole_days_and_names_the_games_that_may_lie_outside(school):
    for seed, day in enumerate((0, 10, None, 20)):
        log = GameLog(Files(str(school.flash)), Clock())
        if day is not None:
            log.set_time(MONDAY + day * DAY + 4 * 3600)
        record(log, setup(seed, names=["Ada", "Bo"], goal="line"))
    school.run("logs", "pull", "--from", school.flash, port=None)
    assert school.rows("--until", "2026-09-07") == [("Ada", 1), ("Bo", 1)]
    assert school.rows("--since", "2026-09-17", "--until", "2026-09-27")[0] == ("Ada", 3)
    assert "1 game has no exact date" in school.report("--since", "2026-09-20")["notices"][0]
    assert "No game" in school.run("report", "--json", "--since", "2027-01-01", status=1, port=None).output
