"""`zinger flash` against stand-ins: the real command, firmware files, link and littlefs, with no chip."""

import json
import zipfile

import pytest

from tests.flashing import images, used
from tests.flashing.stand_in import PICO_W
from zinger import __version__
from zinger.core.deck import built_in
from zinger_host.cli.library import load_library
from zinger_host.device.flashing import bundle, drives, installer
from zinger_host.device.flashing.picos import PICO_2
from zinger_host.device.link import ports
from zinger_host.folders import data_folder

pytestmark = pytest.mark.micropython

ANSWERS = f"Zinger {__version__} answers on"
THEIRS = {"main.py": b"print('blink')", "lib/it's \\ é/sensor.py": bytes(range(256)) * 20, "data/t.csv": b"1"}


@pytest.fixture
def earlier(package, tmp_path):
    """A Zinger of an earlier release, with games on it."""
    (source := tmp_path / "version.py").write_text(
        (bundle.PACKAGE / "__init__.py").read_text() + "__version__ = '0.9.0'"
    )
    version = bundle.compile_module(source, "zinger/__init__.py")
    return bundle.device_files(package | {"zinger/__init__.mpy": version}) | used.data()


def backed_up(kind):
    (path,) = data_folder().glob(f"backups/*-{kind}.zip")
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_pico_in_bootsel_becomes_a_zinger_and_a_second_run_sends_nothing(run, make_pico, shipped):
    pico = make_pico().plug_in(bootsel=True)
    assert ANSWERS in run("flash")
    assert used.firmware_of(pico.files()) == shipped
    output = run("flash")
    assert "Sent nothing" in output
    assert ANSWERS in output


def test_a_drive_that_vanishes_during_the_copy_is_no_failure(run, make_pico, monkeypatch):
    def vanished(_):
        raise OSError(5, "Input/output error")

    pico = make_pico().plug_in(bootsel=True)
    monkeypatch.setattr(drives.os, "fsync", vanished)
    assert ANSWERS in run("flash", "--port", pico.drive)


def test_a_copy_after_which_no_board_returns_is_a_failure(run, make_pico, monkeypatch):
    monkeypatch.setenv("ZINGER_TIMEOUT", "0.01")
    pico = make_pico()
    pico.takes_uf2 = False
    pico.plug_in(bootsel=True)
    assert "did not come back with MicroPython" in run("flash", status=1)


def test_an_image_for_another_chip_never_reaches_the_drive(run, make_pico, tmp_path):
    pico = make_pico().plug_in(bootsel=True)
    (wrong := tmp_path / "wrong.uf2").write_bytes(images.micropython(pico=PICO_2))
    assert "for the Pico 2" in run("flash", "--uf2", wrong, status=1)
    assert not list(pico.drive.glob("*.uf2"))


def test_an_update_fetches_first_and_sends_only_what_changed(run, make_pico, earlier, shipped):
    pico = make_pico(earlier | {"notes.txt": b"mine"}).plug_in()
    output = run("flash")
    assert "version 0.9.0" in output
    assert "Sent zinger.mpy (" in output
    assert ANSWERS in output
    assert len(load_library().games) == used.GAMES
    (saved,) = data_folder().glob("backups/*-settings.json")
    assert json.loads(saved.read_bytes())["player1.name"] == "Zoë"
    assert used.firmware_of(pico.files()) == shipped | {"notes.txt": b"mine"}
    assert used.keeps_data(pico.files())


def test_the_backup_of_an_update_gives_another_zinger_the_own_deck(run, make_pico, earlier):
    make_pico(earlier).plug_in()
    run("deck", "load", "takeaway")
    run("flash")
    (saved,) = data_folder().glob("backups/*-settings.json")
    assert "The own deck is loaded" in run("config", "--from", saved, "--port", "virtual")
    assert (
        json.loads(run("config", "--json", "--port", "virtual"))["own_deck"]
        == built_in("takeaway").data.hex()
    )


@pytest.mark.parametrize("bootsel", [False, True])
def test_a_zinger_that_cannot_start_is_mended_and_its_logs_are_fetched(run, make_pico, rotten, bootsel):
    pico = make_pico(rotten | used.data()).plug_in(bootsel=bootsel)
    assert ANSWERS in run("flash")
    assert len(load_library().games) == used.GAMES
    assert backed_up("data") == used.data()
    assert used.keeps_data(pico.files())


def test_logs_are_kept_on_a_board_whose_firmware_was_deleted(run, make_pico):
    pico = make_pico(used.data()).plug_in()
    assert ANSWERS in run("flash")
    assert used.keeps_data(pico.files())


def test_someone_elses_files_are_backed_up_after_asking(run, make_pico, shipped):
    pico = make_pico(THEIRS).plug_in()
    output = run("flash", answer="y\n")
    assert "sensor.py" in output
    assert backed_up("files") == THEIRS
    assert used.firmware_of(pico.files()) == shipped
    assert "data/t.csv" not in pico.files()


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_without_a_yes_nothing_is_written(run, make_pico, answer):
    pico = make_pico(THEIRS).plug_in()
    before = pico.flash.read_bytes()
    assert "left as they are" in run("flash", answer=answer, status=1)
    assert pico.flash.read_bytes() == before
    assert b"machine.reset()" in pico.received, "its own program is started again"


def test_files_stay_if_their_backup_cannot_be_written(run, make_pico):
    pico = make_pico(THEIRS).plug_in()
    (data_folder() / "backups").write_text("a file in the folder's place")
    assert "backups" in run("flash", "--yes", status=1)
    assert pico.files() == THEIRS


def test_edits_that_would_shadow_the_firmware_are_backed_up_too(run, make_pico, shipped):
    edits = {"main.py": b"pass", "boot.py": b"pass", "zinger/pins.py": b"LEDS = 9", "zinger.py": b"pass"}
    pico = make_pico(shipped | used.data() | edits).plug_in()
    run("flash", "--yes")
    assert backed_up("files") == edits
    assert used.firmware_of(pico.files()) == shipped
    assert used.keeps_data(pico.files())


def test_an_old_micropython_is_changed_first(run, make_pico):
    pico = make_pico(THEIRS)
    pico.version = (1, 22, 2)
    pico.plug_in()
    output = run("flash", "--yes")
    assert output.index("runs MicroPython 1.22.2") < output.index("runs MicroPython 1.28.0")
    assert ANSWERS in output
    assert backed_up("files") == THEIRS


def test_a_pico_w_gets_the_plain_image_and_its_logs_come_through_the_wipe(run, make_pico, earlier):
    pico = make_pico(earlier)
    pico.machine = PICO_W
    pico.plug_in()
    assert "Put the logs and settings back" in run("flash")
    assert pico.machine != PICO_W
    assert used.keeps_data(pico.files())


def test_logs_that_were_wiped_before_a_cut_are_put_back_by_the_next_run(run, make_pico, earlier, monkeypatch):
    pico = make_pico(earlier)
    pico.machine = PICO_W
    pico.plug_in()
    write = installer.AttachedBoard.write
    with monkeypatch.context() as patch:
        patch.setattr(installer.AttachedBoard, "write", lambda *arguments: (write(*arguments), pico.unplug()))
        assert "run `zinger flash` again" in run("flash", status=1)
    assert not used.keeps_data(pico.files())
    pico.plug_in()
    assert ANSWERS in run("flash")
    assert used.keeps_data(pico.files())
    assert not list(data_folder().glob("backups/*carried*"))


def test_a_cut_at_each_stage_of_the_whole_command_loses_nothing(run, make_pico, earlier, shipped):
    pico = make_pico(earlier).plug_in()
    start = pico.flash.read_bytes()
    run("flash")
    for count in range(0, pico.received.index(b"machine.reset()"), len(pico.received) // 6):
        pico.unplug()
        pico.flash.write_bytes(start)
        pico.plug_in(bytes_until_cut=count)
        run("flash", status=1)
        pico.plug_in()
        output = run("flash")
        assert "is a Zinger" in output, "one release or the other starts"
        assert used.firmware_of(pico.files()) == shipped
        assert used.keeps_data(pico.files())


def test_a_zinger_that_does_not_start_after_the_reset_is_a_failure(run, make_pico, impatient):
    pico = make_pico()
    pico.menu_held = True
    pico.plug_in()
    assert "did not answer after its reset" in run("flash", status=1)


def test_with_several_boards_it_asks_for_a_port_and_touches_only_that(run, make_pico, usb):
    bystander, chosen = make_pico().plug_in(), make_pico().plug_in(bootsel=True)
    assert "Choose one with --port" in run("flash", status=1)
    assert f"{ANSWERS} {chosen.port}" in run("flash", "--port", chosen.drive)
    assert str(bystander.port) not in usb.opened


def test_another_chip_is_refused(run, make_pico):
    pico = make_pico()
    pico.machine = "Generic ESP32 module with ESP32"
    assert "which the Zinger cannot use" in run("flash", "--port", pico.plug_in().port, status=1)


def test_with_nothing_of_ours_attached_no_port_is_opened(run, usb, tmp_path):
    usb.other_ports.append(ports.Port(str(tmp_path / "printer"), 0x1A86, 0x7523, "", "CH340"))
    usb.other_drives.append(tmp_path)
    assert "try another cable" in run("flash", status=1)
    assert usb.opened == []
    assert "not the drive of a Pico" in run("flash", "--port", tmp_path, status=1)
    assert "There is no port" in run("flash", "--port", tmp_path / "none", status=1)
    assert "needs no flashing" in run("flash", "--port", "virtual", status=1)
