"""Files that version 3.0 left on a board. Every later version must read them: never write stored/ again."""

import json
import shutil
from pathlib import Path

import pytest

from tests.flashing import used
from zinger_host.artwork.voice import pack
from zinger_host.artwork.voice.pack import Clip, Pack
from zinger_host.device.flashing import bundle, description
from zinger_host.folders import data_folder
from zinger_host.virtual.table import Table

STORED = Path(__file__).with_name("stored")


def stored(*paths):
    return {path: (STORED / path).read_bytes() for path in paths}


def test_a_stored_description_gives_the_same_board(tmp_path):
    wiring = description.parse((STORED / "zinger.board").read_bytes())
    assert (wiring.name, wiring.dc, wiring.buttons[:2], wiring.piezo) == ("pico-display", 16, [13, 15], None)
    table = Table(tmp_path, wiring=wiring)
    assert (table.scene.name, table.board.screen.panel[:2]) == ("join", ("st7789", 62))


@pytest.mark.micropython
def test_an_update_keeps_a_stored_description_and_self_test(run, make_pico, shipped, tmp_path):
    files = stored("zinger.board", "data/selftest")
    pico = make_pico(shipped | used.data() | files).plug_in()
    assert "pico-display" in run("flash")
    assert json.loads(pico.files()["zinger.board"]).items() >= json.loads(files["zinger.board"]).items()
    run("doctor", "--report", tmp_path / "report.txt")
    report = (tmp_path / "report.txt").read_text(encoding="utf-8")
    for fact in ("pico-display", "FAULT: Seat 1 blue is dead. GP15 (pin 20)", "Seats fitted: [1]"):
        assert fact in report


@pytest.mark.micropython
def test_a_stored_receipt_brings_its_recordings_back(run, make_pico, shipped, monkeypatch):
    monkeypatch.setattr(bundle, "build", lambda: shipped | {pack.NAME: pack.ENGLISH.read_bytes()})
    shutil.copytree(STORED / "backups", data_folder() / "backups")
    pico = make_pico(shipped | stored("voice.lent")).plug_in()
    run("flash")
    assert Pack.parse(pico.files()[pack.NAME]).clips["7"] == Clip(b"\x12\x34", own=True)
    assert "voice.lent" not in pico.files()
