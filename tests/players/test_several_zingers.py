"""One class on several Zingers: importing, syncing, replacing, naming and merging."""

import json
import shutil
from pathlib import Path

import pytest

from zinger.store.files import Files
from zinger.table import DEAL, MENU
from zinger_host.folders import library_folder
from zinger_host.virtual.table import Table

RELEASE_2 = Path(__file__).with_name("release2")
EARNED = "level", "stars", "friends", "wins"


def test_one_list_is_one_class_and_one_shared_name_is_not(school):
    for unit, names in (("b", "Ada Milo Noor"), ("c", "Noor Milo Ada"), ("d", "Ada Omar Lena")):
        school.plug_in(unit)
        school.import_list(names)
        school.play("Ada")
        school.run("sync")
    assert school.rows() == [("Ada", 1), ("Ada", 2)]
    assert not school.report()["notices"]
    assert set(school.children()) == {"Ada", "Omar", "Lena"}


def test_a_new_zinger_gets_the_class_the_settings_and_the_deck_but_not_the_build(school, tmp_path):
    school.run("players", "add", "Ada", "Milo", "--group", "Foxes")
    school.run("deck", "export", tmp_path / "cards.csv", "--deck", "twenty", port=None)
    school.run("deck", "load", tmp_path / "cards.csv")
    school.run("config", "rotation=180", "tie_ms=35", "player1.easy=on", "group=1")
    school.play("Ada")
    school.run("logs", "pull")
    old = school.json("config")
    school.plug_in("b")
    school.run("sync")
    new = school.json("config")
    assert {key for key in old if old[key] != new[key]} == {"rotation", "seat1.player"}


def test_with_several_classes_an_empty_zinger_asks_which(school):
    school.import_list("Ada Milo")
    school.plug_in("b")
    school.import_list("Omar Lena")
    school.plug_in("c")
    asked = school.run("sync", status=1).output
    assert "1  Ada, Milo" in asked and "2  Lena, Omar" in asked and not school.children()
    school.run("sync", "--class", "Omar")
    assert set(school.children()) == {"Omar", "Lena"}
    school.run("sync", "--class", "1")
    assert set(school.children()) == {"Ada", "Milo"}
    school.plug_in("b")
    school.run("sync")
    assert set(school.children()) == {"Omar", "Lena"}
    school.run("sync", "--class", "Ada", "--join")
    assert set(school.children()) == {"Omar", "Lena", "Ada", "Milo"}


def test_changes_to_the_class_reach_the_other_zinger_and_the_later_one_wins(school):
    school.import_list("Ada Milo Noor")
    school.plug_in("b")
    school.run("sync")
    school.run("players", "rename", "Ada", "Zed")
    school.run("players", "picture", "Milo", "owl")
    school.run("players", "remove", "Noor")
    school.plug_in("a")
    school.run("players", "rename", "Zed", "Adele")
    school.run("players", "group", "Owls", "Milo")
    for unit in "ba":
        school.plug_in(unit)
        school.run("sync")
        assert school.children("picture", "group") == {"Adele": ["cat", ""], "Milo": ["owl", "Owls"]}


def test_a_sync_during_an_unfinished_round_holds_and_the_round_still_counts(school):
    school.run("players", "add", "Ada")
    table = Table(school.flash, {"game": "practice"})
    table.start(0)
    table.play_on()
    school.plug_in("b")
    school.run("sync")
    school.play("Ada")
    school.run("players", "picture", "Ada", "owl")
    (stars, level), *_ = school.children("stars", "level").values()
    school.plug_in("a")
    school.run("sync")
    table = Table(school.flash)
    assert table.scene.entrants()[0].name == "Ada"
    table.press(DEAL)
    table.wait(1500)
    table.play_to_the_end()
    stars += table.scene.status()["winners"] and table.scene.scores[0]
    assert school.children("stars", "friends", "level") == {"Ada": [stars, 2, level]}


@pytest.mark.parametrize("pulled", [True, False])
def test_saved_settings_on_another_zinger_count_nothing_twice(school, tmp_path, monkeypatch, pulled):
    school.run("players", "add", "Ada")
    school.play("Ada")
    earned = school.children(*EARNED)
    (tmp_path / "saved.json").write_text(school.run("config", "--json").stdout)
    if pulled:
        school.run("logs", "pull")
    school.plug_in("b")
    school.run("config", "--from", tmp_path / "saved.json")
    for unit in "abab":
        assert school.children(*EARNED) == earned
        school.plug_in(unit)
        school.run("sync")


def test_a_new_zinger_gets_the_deck_and_settings_that_were_set_since_the_last_sync(school):
    school.import_list("Ada Milo Noor")
    school.run("deck", "load", "takeaway")
    school.run("config", "volume=1")
    deck = school.json("config")["own_deck"]
    school.plug_in("with no deck")
    school.import_list("Ada Milo Noor")
    school.plug_in("new")
    school.run("sync")
    assert school.json("config").items() >= {"own_deck": deck, "volume": 1}.items()


def test_lost_children_are_told_of_kept_on_flash_and_restored_by_a_sync(school):
    school.run("players", "add", "Ada", "Milo")
    school.play("Ada")
    school.run("logs", "pull")
    before = school.children("id", *EARNED)
    for name in ("children", "children2"):
        (school.flash / name).write_bytes(
            damaged := (school.flash / name).read_bytes().replace(b"Ada", b"Adb")
        )
    assert "lost to damage" in school.run("watch", "--once", status=1).stderr  # its window is not open
    for command in ("players", "config", "logs pull", "players merge", "players group Owls Milo"):
        assert "lost to damage" in school.run(*command.split()).stderr
    assert (school.flash / "children.damaged").read_bytes() == damaged
    school.run("sync")
    assert school.children("id", *EARNED) == before
    assert not school.run("players").stderr


def test_a_named_zinger_answers_to_its_name(school):
    school.run("players", "add", "Ada")
    school.play("Ada")
    school.run("name", "Blue Room")
    school.run("sync", port="blue room")
    assert school.rows("--zinger", "blue room") == [("Ada", 1)]
    assert "Ada" in school.run("logs", "show", "Blue Room-1", port=None).stdout
    assert "port" in school.run("name", "COM3", status=1).output
    school.plug_in("b")
    assert "does not answer" in school.run("sync", port="Blue Room", status=1).output


@pytest.fixture
def released(school):
    """Two Zingers of version 2.0, on which the same four children were added in different orders."""
    for unit in "ab":
        school.run("logs", "pull", "--from", RELEASE_2 / unit, port=None)
    school.plug_in("old b", RELEASE_2 / "b")
    school.plug_in("old a", RELEASE_2 / "a")
    return school


def test_a_released_library_is_mended_by_merging_and_that_can_be_undone(released):
    school = released
    apart = school.children(*EARNED)
    assert apart["Diego"] == [327, 3, 1, 1]
    assert len(school.rows()) == 8 and "Ann, Anna, Diego, Milo" in school.report()["notices"][0]
    school.run("players", "merge", "--all")
    assert school.rows() == [("Ann", 6), ("Anna", 6), ("Diego", 6), ("Milo", 6)]
    assert not school.report()["notices"]
    merged = school.children("picture", *EARNED)
    assert merged["Diego"][2:4] == [6, 2]
    school.plug_in("old b")
    school.run("sync")
    assert school.children("picture", *EARNED) == merged
    school.plug_in("old a")
    school.run("players", "merge", "--undo", *merged)
    assert len(school.rows()) == 8
    school.run("sync")
    assert school.children(*EARNED) == apart
    school.plug_in("old b")
    school.run("sync")
    assert [stars for (stars,) in school.children("stars").values()] == [3] * 4


def test_two_who_played_together_are_not_merged(released):
    ids = released.children("id")
    said = released.run("players", "merge", ids["Ann"][0], ids["Anna"][0], status=1).output
    assert "played in one game" in said


def test_a_released_backup_brings_the_same_children_to_a_new_zinger(released):
    before = released.children("id", *EARNED)
    released.plug_in("new")
    released.run("config", "--from", RELEASE_2 / "saved.json")
    released.run("sync")
    assert released.children("id", *EARNED) == before


def test_a_game_begun_under_version_1_is_finished_for_the_same_children(school):
    school.plug_in("old", "../logs/format1/data")
    school.run("players", "rename", "Ada", "Adele")
    table = Table(school.flash)
    if table.scene.name == "pause":
        table.hold(MENU)
    school.run("logs", "pull")
    before = dict(school.rows())
    school.play("Adele")
    school.run("logs", "pull")
    assert "Ada" not in before and dict(school.rows()) == before | {"Adele": before["Adele"] + 1}


def test_a_report_is_of_exactly_one_child(school):
    school.run("players", "add", "Zoe", "Zoë", "Bear", "Ben")
    school.play("Zoe", "Zoë", "Bear", "Ben")
    school.run("logs", "pull")
    assert school.children("picture")["Ben"] == ["bear"]
    for typed, name in (("zoe", "Zoe"), ("Zoë", "Zoë"), ("bear", "Bear"), ("dog", "Zoë")):
        assert school.rows("--player", typed) == [(name, 1)]


def test_a_saved_file_is_held_to_the_limit_of_segments(school, tmp_path):
    files = {f"{number:08}.log": {"base64": "AAAA"} for number in range(1, 1002)}
    (tmp_path / "saved.json").write_text(json.dumps({"zinger_save": 1, "files": files}))
    assert (
        "1000 segments"
        in school.run("logs", "pull", "--from", tmp_path / "saved.json", status=1, port=None).output
    )


def test_what_changes_under_the_old_firmware_reaches_the_library(released):
    files = Files(str(released.flash))
    document = files.load("settings")
    row = document["children"][0][1]
    for name, value in (("name", "Al"), ("level", 5), ("stars", 1)):
        row[document["columns"].index(name)] = value
    files.save("settings", document)
    released.run("sync")
    assert released.children("level", "stars")["Al"] == [5, 1] and ("Al", 3) in released.rows()


def test_visitors_to_several_zingers_never_keep_the_class_out(school):
    school.import_list(" ".join(f"Kid{a}{b}" for a in "abcde" for b in "fghijk"))
    for unit in "bca":
        school.plug_in(unit)
        school.run("sync")
        if unit == "b":
            school.run("config", "player31.friends=1", "player32.friends=1")
        if unit == "c":
            school.run("config", "player31.friends=2", "player32.friends=2")
    for unit in "bcb":
        school.plug_in(unit)
        assert school.json("sync")["children"] == 32
    assert len(school.children()) == 31  # the nameless are one key


def test_the_sample_of_format_3_opens_whole(school):
    """logs/format3 was written by this version. Every later one must open it: never write it again."""
    sample = RELEASE_2.parent.parent / "logs/format3"
    shutil.copytree(sample / "library", library_folder())
    school.plug_in("sample", sample / "data")
    expected = json.loads((sample / "expected.json").read_text(encoding="utf-8"))
    assert [list(row) for row in school.rows()] == expected["rows"]
    for _ in range(2):
        assert school.children("id", "picture", "group", "easy", *EARNED) == expected["children"]
        school.run("sync", port="Blue")
    school.run("logs", "verify", port=None)
    assert school.json("config")["tie_ms"] == 35


def test_children_whose_lines_have_a_tab_open_whole(school):
    """In logs/format3/tabs, Adèle has since won a game and been given a delay. Never write it again."""
    sample = RELEASE_2.parent.parent / "logs/format3"
    shutil.copytree(sample / "library", library_folder())
    school.plug_in("sample", sample / "data")
    for name in ("children", "children2"):
        shutil.copy(sample / "tabs/children", school.flash / name)
    for _ in range(2):
        children = school.children("id", "delay_ms", *EARNED)
        assert children["Adèle"] == [472885210, 500, 528, 15, 2, 3] and len(children) == 3
        assert not school.run("sync").stderr


def test_a_damaged_file_of_version_2_is_kept_and_its_children_come_back_from_the_library(released):
    path = released.flash / "settings"
    path.write_bytes(damaged := path.read_bytes().replace(b"Milo", b"Milp"))
    assert "lost to damage" in released.run("players").stderr
    released.run("sync")
    assert released.children(*EARNED)["Diego"] == [327, 3, 1, 1] and len(released.children()) == 4
    assert released.json("config")["goal"] == "line"
    assert path.with_suffix(".damaged").read_bytes() == damaged
