"""What the panel asks of Python, run on CPython against the whole firmware. No browser is needed."""

import base64
import contextlib
import json
import os
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from bench.game_log import game_log
from tests.logs.headless import Headless
from zinger.store.records import MAX_SEGMENT
from zinger_host.artwork.voice import adpcm, pack
from zinger_host.device.link.client import Zinger
from zinger_host.device.link.exchange import Exchange, RequestRefused
from zinger_host.web.grown_ups import calls

HERE = Path(__file__).parent
UNANSWERED = {"answers": {"columns": {}, "rows": {}}, "same": {}, "replace": False}


class Tablet:
    """Does what `page/panel/python.js` does."""

    def __init__(self, folder, settings=None):
        self.flash, self.data = folder / "flash", folder / "data"
        self.flash.mkdir(parents=True, exist_ok=True)
        self.table = Headless(self.flash, settings)
        Zinger(self.table).set_time()
        self.real = None
        self.language = "en"

    @contextlib.contextmanager
    def as_a_computer(self):
        with mock.patch.dict(os.environ, ZINGER_DATA=str(self.data)):
            yield

    def reply(self, call, /, **values):
        folder = {path.name: base64.b64encode(path.read_bytes()).decode() for path in self.flash.iterdir()}
        asked = {"name": call, "values": values, "language": self.language, "folder": folder}
        with self.as_a_computer():
            reply = calls.run(asked, *((self._ask, list) if self.real else ()))
        for word, body in reply["requests"]:
            Exchange(self.table).ask(word, json.loads(body))
        return reply

    def call(self, call, /, **values):
        reply = self.reply(call, **values)
        assert "trouble" not in reply, reply["trouble"]
        return reply["result"]

    def _ask(self, word, body):
        try:
            return "ok", base64.b64encode(Exchange(self.real).ask(word, json.loads(body or "{}")))
        except RequestRefused as refusal:
            return refusal.word, ""

    def play(self, *seats):
        play(self.table, *seats)
        self.call("take_in_games", dropped={})

    def report(self):
        made = self.call("report", kind="json", who="", since="", until="")
        return {each["name"]: each["games"] for each in json.loads(made["contents"])["children"]}

    def save(self):
        return self.call("save_file", name="saved.json")

    def known(self, label):
        return next(each["id"] for each in self.call("known_children")["children"] if each["label"] == label)


def play(table, *seats):
    table.start(*seats)
    table.play_to_the_end()
    table.wait(10_000)


def names(table):
    values = Zinger(table).settings()
    return [name for number in range(1, 33) if (name := values[f"player{number}.name"])]


@pytest.fixture
def tablet(tmp_path):
    tablet = Tablet(tmp_path / "first", {"game": "practice"})
    tablet.call("store_list", source="Ada\nBen\nWeiß", **UNANSWERED)
    return tablet


def test_the_rules_of_the_command_line_hold_in_the_page(tablet):
    assert "Another child" in tablet.reply("add_child", name="WEISS", picture="")["trouble"]
    assert "12" in tablet.reply("rename_child", number=1, name="A" * 13)["trouble"]
    tablet.call("set_picture", number=1, picture="owl")
    assert Zinger(tablet.table).settings()["player6.name"] == "Ada"
    tablet.language = "de"
    assert "Ein anderes Kind" in tablet.reply("add_child", name="ben", picture="")["trouble"]


def test_among_32_nameless_children_the_one_with_50_wins_is_kept(tmp_path):
    tablet = Tablet(tmp_path, {f"player{number}.wins": 50 if number == 1 else 1 for number in range(1, 33)})
    tablet.call("add_child", name="Ada", picture="")
    values = Zinger(tablet.table).settings()
    assert (values["player1.wins"], values["player1.name"], names(tablet.table)) == (50, "", ["Ada"])


def test_no_seat_at_all_and_two_groups_of_one_name_are_refused(tablet, run):
    for number in (1, 2):
        tablet.call("set_group", number=number, group=number)
    tablet.call("change_setting", key="group1.name", value="Owls")
    for name in ("owls ", "3"):
        assert "Another group" in tablet.reply("change_setting", key="group2.name", value=name)["trouble"]
    for seat in range(1, 6):
        tablet.call("change_setting", key=f"seat{seat}.fitted", value=False)
    assert "one seat" in tablet.reply("change_setting", key="seat6.fitted", value=False)["trouble"]
    all_off = [f"seat{seat}.fitted=off" for seat in range(1, 7)]
    assert "one seat" in run("config", *all_off, "--port", "virtual", status=1)


def test_a_new_year_is_shown_and_asked_about_before_anything_is_stored(tablet):
    tablet.play(0, 1)
    listed = {"source": "Ada\nBenn\nCy", "answers": UNANSWERED["answers"], "replace": True}
    plan = tablet.call("read_list", same={}, **listed)["plan"]
    assert [name for name, _ in plan["questions"]] == ["Benn", "Ada"]  # a near match, and a lone namesake
    assert "same child" in tablet.reply("store_list", same={}, **listed)["trouble"]
    plan = tablet.call("read_list", same={"Benn": True, "Ada": True}, **listed)["plan"]
    assert (plan["stay"], plan["new"], plan["leave"]) == (["Benn", "Ada"], ["Cy"], ["Weiß"])
    assert names(tablet.table) == ["Ada", "Ben", "Weiß"]
    tablet.call("store_list", same={"Benn": True, "Ada": True}, **listed)
    assert (sorted(names(tablet.table)), tablet.report()) == (["Ada", "Benn", "Cy"], {"Ada": 1, "Benn": 1})
    tablet.call("bring_child", child=tablet.known("Weiß (has left)"))
    assert "Weiß" in names(tablet.table)


def test_files_merge_both_ways_and_set_up_an_empty_tablet(tablet, tmp_path, run):
    Zinger(tablet.table).set_settings({"goal": "line"})
    tablet.play(0, 1)
    second = Tablet(tmp_path / "second")
    second.call("add_file", **tablet.save())
    assert (names(second.table), Zinger(second.table).settings()["goal"]) == (names(tablet.table), "line")
    second.play(0, 1)
    second.call("add_child", name="Cy", picture="")
    tablet.call("rename_child", number=1, name="Adah")
    tablet.play()
    for _ in range(2):
        tablet.call("add_file", **second.save())
        second.call("add_file", **tablet.save())
    for each in (tablet, second):
        assert (names(each.table), each.report()) == (["Adah", "Ben", "Weiß", "Cy"], {"Adah": 3, "Ben": 3})

    (tmp_path / "tablet.json").write_bytes(tablet.save()["contents"])
    run("logs", "pull", "--from", tmp_path / "tablet.json")
    assert "3 of 3" in run("logs", "verify")
    run("logs", "save", tmp_path / "computer.json")
    third = Tablet(tmp_path / "third")
    third.call("add_file", name="computer.json", contents=(tmp_path / "computer.json").read_bytes())
    assert third.report() == tablet.report()


@pytest.mark.parametrize("sample", ["saved1.json", "saved2.json"])
def test_a_file_of_each_format_opens_whole(tmp_path, sample):
    tablet = Tablet(tmp_path)
    contents = (HERE / sample).read_bytes()
    assert "cut short" in tablet.reply("add_file", name=sample, contents=contents[:-200])["trouble"]
    tablet.call("add_file", name=sample, contents=contents)
    assert "Zoë" in names(tablet.table) and tablet.report()["Zoë"] == 3


def test_a_real_zinger_is_given_the_class_and_its_games_come_back(tablet, tmp_path):
    (tmp_path / "real").mkdir()
    tablet.real = Headless(tmp_path / "real")
    tablet.call("sync")
    assert names(tablet.real) == ["Ada", "Ben", "Weiß"]
    play(tablet.real, 0, 1)
    tablet.call("add_child", name="Cy", picture="")
    assert "Cy" not in names(tablet.table)
    assert tablet.call("sync")["games"] == 1
    assert (tablet.report(), names(tablet.table)[-1]) == ({"Ada": 1, "Ben": 1}, "Cy")
    assert tablet.real.console.log.fetched == 1


def test_merging_is_refused_for_two_who_met_and_can_be_undone(tablet):
    tablet.play(0, 1)
    assert "two children" in tablet.reply("merge_children", number=1, other=tablet.known("Ben"))["trouble"]
    tablet.call("merge_children", number=3, other=tablet.known("Ada"))
    assert (names(tablet.table), tablet.report()) == (["Ben", "Weiß"], {"Ben": 1, "Weiß": 1})
    tablet.call("unmerge_child", number=3)
    assert (names(tablet.table), tablet.report()) == (["Ada", "Ben", "Weiß"], {"Ada": 1, "Ben": 1})


def test_a_forgotten_child_is_named_nowhere_and_no_older_file_brings_them_back(tmp_path):
    released = json.loads((HERE / "saved1.json").read_text())["files"]
    (tmp_path / "flash").mkdir()
    for name, file in released.items():
        (tmp_path / "flash" / name).write_bytes(base64.b64decode(file["base64"]))
    tablet = Tablet(tmp_path)
    older = tablet.save()
    others = {name: games for name, games in tablet.report().items() if name != "Zoë"}
    tablet.call("forget_child", number=1)
    tablet.call("add_file", **older)
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert "Zoë".encode() not in stored and rb"Zo\u00eb" not in stored
    assert others and tablet.report() == others


def test_games_that_the_log_has_dropped_reach_the_library(tmp_path, run):
    log = {Path(path).name: data for path, data in game_log(3 * MAX_SEGMENT).items()}
    dropped = {name: log.pop(name) for name in sorted(log)[:2]}
    (tmp_path / "flash").mkdir()
    for name, data in log.items():
        (tmp_path / "flash" / name).write_bytes(data)
    tablet = Tablet(tmp_path)
    tablet.call("take_in_games", dropped=dropped)
    with tablet.as_a_computer():
        numbers = [game["number"] for game in json.loads(run("logs", "list", "--json"))]
    assert numbers == list(range(1, tablet.table.console.log.games + 1))


def test_an_own_deck_is_loaded_and_printed_as_the_command_prints_it(tablet, tmp_path, run):
    run("deck", "new", tmp_path / "deck.xlsx", "--seed", 1)
    tablet.call("load_deck", name="deck.xlsx", contents=(tmp_path / "deck.xlsx").read_bytes())
    (tmp_path / "back.xlsx").write_bytes(tablet.call("deck_template")["contents"])
    run("cards", tmp_path / "cards.pdf", "--deck", tmp_path / "back.xlsx", "--large-print")
    assert tablet.call("cards", paper="a4", large=True)["contents"] == (tmp_path / "cards.pdf").read_bytes()
    assert Zinger(tablet.table).own_deck()
    tablet.language = "fr"
    assert "Aucune carte" in tablet.reply("load_deck", name="list.csv", contents=b"Ada\nBen")["trouble"]


def test_a_recording_is_for_its_language_and_travels_in_the_file(tablet, tmp_path):
    english = pack.built_in()
    seven = (adpcm.decode(english.clips["7"].adpcm) / 32768).astype(np.float32)
    tablet.language = "de"
    silent = tablet.reply("record_phrase", name="7", wave=bytes(40_000), rate=english.rate)
    assert "keine Sprache" in silent["trouble"]
    heard = tablet.call("record_phrase", name="7", wave=np.pad(seven, 9000).tobytes(), rate=english.rate)
    assert len(heard["wave"]) / 4 == pytest.approx(len(seven), rel=0.3)
    second = Tablet(tmp_path / "second")
    second.call("add_file", **tablet.save())

    def recorded(language):
        second.language = language
        return [each["words"] for each in second.call("phrases")["phrases"] if each["isOwn"]]

    assert (recorded("en"), recorded("de")) == ([], ["sieben"])
    second.call("delete_phrase", name="7")
    assert recorded("de") == []


def test_trouble_with_a_real_zinger_is_told_in_the_language_and_names_no_command(tablet, tmp_path):
    (tmp_path / "real").mkdir()
    tablet.real = Headless(tmp_path / "real")
    play(tablet.real, 0, 1)
    segment = next((tmp_path / "real").glob("*.log"))
    data = segment.read_bytes()
    segment.write_bytes(data[:100] + bytes(20) + data[120:])
    tablet.language = "de"
    assert [each for each in tablet.call("sync")["notices"] if "Spiele" in each and "Segment" not in each]
    tablet._ask = lambda word, body: ("unknown", "")
    assert "zu alt. Wer ihn gebaut hat" in tablet.reply("sync")["trouble"]
