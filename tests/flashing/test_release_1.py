"""`zinger flash` on version 1.0's real files, with the full log and the settings that its own code wrote."""

import json

import pytest

from tests.flashing import used
from tests.logs.family import games_in
from tools.littlefs_reader import read_files
from zinger import __version__
from zinger.table import DEAL
from zinger_host.artwork.voice import pack
from zinger_host.cli.library import load_library
from zinger_host.device.flashing import bundle
from zinger_host.folders import data_folder
from zinger_host.records.verify import verify
from zinger_host.virtual.table import Table

pytestmark = pytest.mark.micropython


@pytest.fixture
def everything(usb, monkeypatch, shipped):
    files = shipped | {pack.NAME: pack.ENGLISH.read_bytes()}
    monkeypatch.setattr(bundle, "build", lambda: files)
    return files


def cuts(flash, writes):
    """The flash at first, in the middle of each write, and after it, wherever that has changed it."""
    yield flash
    flash = bytearray(flash)
    for address, data in writes:
        for count in (len(data) // 8, len(data)):
            if flash[address : address + count] != data[:count]:
                flash[address : address + count] = data[:count]
                yield bytes(flash)


def unpacked(files, folder):
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents)
    return folder / "data"


@pytest.mark.parametrize("game", ["zingo", "zoinx"])
def test_every_game_and_setting_is_kept_and_the_unfinished_game_goes_on(
    run, make_pico, everything, tmp_path, game
):
    data, settings = used.release_1_data(game)
    before = games_in(unpacked(data, tmp_path / "before"))
    pico = make_pico(used.release_1() | data).plug_in()
    run("flash")
    assert used.keeps_data(pico.files(), data)
    assert [one.plays for one in load_library().games] == [one.plays for one in before]
    assert settings.items() <= json.loads(run("config", "--json")).items()
    pico.unplug()

    folder = unpacked(pico.files(), tmp_path / "after")
    table = Table(folder)
    assert table.scene.name == "pause"
    table.press(DEAL)
    table.wait(1500)
    table.play_to_the_end()
    last = games_in(folder)[-1]
    assert (last.number, last.state, verify(last).result) == (len(before), "finished", "verified")
    assert last.plays[:2] == before[-1].plays
    assert (len(list(folder.glob("*.log"))), table.console.log.dropped) == (35, 0)
    deck = json.loads(data["data/settings"][9:])["deck"]
    (backup,) = data_folder().glob("backups/*-settings.json")
    assert table.console.settings.own_deck == json.loads(backup.read_bytes())["own_deck"] == deck


def test_every_cut_keeps_the_games_and_leaves_a_zinger_that_starts_and_can_be_updated(
    run, make_pico, everything
):
    old, (data, _) = used.release_1(), used.release_1_data()
    pico = make_pico(old | data)
    start = pico.flash.read_bytes()
    pico.plug_in()
    output = run("flash")
    assert "Sent zinger.mpy and main.py" in output and "Sent voice.bin" in output
    pico.unplug()

    stages = {}
    for flash in cuts(start, pico.writes()):
        files = read_files(flash)
        assert used.keeps_data(files, data)
        assert files["main.py"] in (old["main.py"], everything["main.py"])
        assert all(files.get(path, whole) == whole for path, whole in everything.items() if path != "main.py")
        if loose := {path: file for path, file in files.items() if path.startswith("zinger/")}:
            assert loose | {"main.py": old["main.py"]} == old
        else:
            assert "zinger.mpy" in files and files["main.py"] == everything["main.py"]
        names = frozenset(path.partition("/")[0] for path in files)
        scratch = "zinger.new" in files, bool(files.get("zinger.new"))  # a file, not the old folder; written
        stages[names, files["main.py"], scratch] = flash
    assert flash == pico.flash.read_bytes(), "the cuts covered every write"
    assert len(stages) >= 10

    for flash in stages.values():
        pico.flash.write_bytes(flash)
        pico.plug_in()
        output = run("flash")
        assert "is a Zinger" in output, "it started"
        assert f"Zinger {__version__} answers" in output
        pico.unplug()
        assert used.firmware_of(pico.files()) == everything
        assert used.keeps_data(pico.files(), data)
