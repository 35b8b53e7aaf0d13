"""The real `zinger flash` and `zinger image`, each in a process of its own, with the emulated chip."""

import os
import subprocess
import sys

import pytest

from emulator.chip import Chip
from emulator.firmware import drivers, shipped
from emulator.play import connect, switch_on
from tests.flashing import used
from tools import gallery
from zinger import __version__
from zinger.table import DEAL, MENU
from zinger_host.device.flashing import uf2
from zinger_host.device.library.pull import pull_files

pytestmark = pytest.mark.chip


def zinger(*arguments, patience=15):
    done = subprocess.run(
        [sys.executable, "-m", "zinger_host", *map(str, arguments)],
        env=os.environ | {"ZINGER_TIMEOUT": str(patience)},  # the emulator is slow
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=1800,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shows_the_join_screen(chip, folder):
    """Pixel for pixel as the virtual Zinger draws it."""
    table = gallery.switch_on(folder)
    gallery.picture(table)
    return chip.panel.pixels().astype(">u2").tobytes() == table.board.screen.pixels


def test_flash_installs_on_plain_micropython_and_a_second_run_sends_nothing():
    chip = Chip()
    with chip.usb.pty() as port:
        first = zinger("flash", "--port", port)
        second = zinger("flash", "--port", port)
    assert "Sent zinger.mpy and main.py" in first
    assert "Sent nothing" in second
    assert all(f"Zinger {__version__} answers on {port}" in output for output in (first, second))
    assert used.firmware_of(chip.files()) == shipped()
    assert chip.resets == 2, "one for each run, and none from the game's watchdog"


def test_a_boot_py_that_loops_is_interrupted_after_the_soft_reset():
    chip = Chip(drivers())  # which leaves little to send
    loop = "import time\nwhile True:\n    print('x')\n    time.sleep_ms(100)"
    chip.execute(f"with open('boot.py', 'w') as file:\n    file.write({loop!r})")
    chip.usb.send(b"\x04")
    with chip.usb.pty() as port:
        output = zinger("flash", "--port", port, "--yes", patience=4)
    assert "Backed up 1 file" in output
    assert used.firmware_of(chip.files()) == shipped()


def test_a_program_that_never_reads_yields_after_many_looks():
    chip = Chip({"main.py": b"import time\nwhile True:\n    time.sleep_ms(100)"})
    chip.run_until(lambda: chip.usb.connected)
    with chip.usb.pty() as port:
        for _ in range(12):
            assert "no answer" in zinger("devices", "--port", port, patience=0.05)
    assert chip.execute("print('in')") == "in\n"


def test_the_single_file_boots_to_the_join_screen(tmp_path):
    zinger("image", tmp_path / "zinger.uf2")
    chip = Chip(flash=uf2.flash_contents(uf2.decode((tmp_path / "zinger.uf2").read_bytes())))
    switch_on(chip)
    assert shows_the_join_screen(chip, tmp_path / "virtual")


def test_menu_held_leaves_the_repl_free():
    chip = Chip(shipped(), held=[MENU])
    chip.usb.read_until(b">>> ")
    assert chip.backlight.duty, "the screen says how to get back to playing"
    chip.run(9000)
    assert chip.resets == 0
    assert chip.files() == shipped()


def offers_the_unfinished_game(chip):
    chip.run_until(lambda: chip.backlight.duty and chip.usb.connected)
    return connect(chip).status()["scene"] == "pause"


@pytest.mark.micropython
def test_version_1_with_a_full_log_is_updated_and_loses_nothing_if_the_power_is_cut():
    data, settings = used.release_1_data()
    # With the log in the library already, minutes of emulation are saved.
    pull_files({path.removeprefix("data/"): file for path, file in data.items()})
    chip = Chip(used.release_1() | data, panel=settings["panel"])
    switch_on(chip)
    cuts = {}

    def cut():
        """Keeps the last sight of the flash at each stage."""
        cuts[frozenset(path.partition("/")[0] for path in chip.files())] = chip.flash()
        chip.at(chip.now + 500_000, cut)

    cut()
    with chip.usb.pty() as port:
        output = zinger("flash", "--port", port)
    assert f"Zinger {__version__} answers on {port}" in output
    assert used.firmware_of(chip.files()) == shipped()
    assert used.keeps_data(chip.files(), data)
    assert settings.items() <= connect(chip).settings().items()

    assert {"zinger.new" in names for names in cuts} == {"zinger" in names for names in cuts} == {True, False}
    for flash in cuts.values():
        after = Chip(flash=flash, panel=settings["panel"])
        assert offers_the_unfinished_game(after)
        assert used.keeps_data(after.files(), data)


@pytest.mark.parametrize("old_package", ["zinger/", "zinger.new/"])
def test_a_zinger_starts_after_a_cut_on_either_side_of_the_last_rename(old_package):
    old = {path.replace("zinger/", old_package): file for path, file in used.release_1().items()}
    chip = Chip(old | shipped())
    switch_on(chip)
    running = chip.execute("import zinger\nprint(zinger.__file__)").strip()
    assert running == ("zinger/__init__.mpy" if old_package == "zinger/" else "/zinger/__init__.mpy")


def test_the_buttons_alone_put_another_screen_right(tmp_path):
    table = gallery.switch_on(tmp_path, {"panel": "st7789", "invert": False})
    table.console.go("selftest")
    table.reach("selftest")
    gallery.picture(table)
    swatches = bytes(table.board.screen.pixels[: 320 * 2 * 95])  # the test card, above its words

    def looks_right():
        return chip.panel.pixels().astype(">u2").tobytes().startswith(swatches)

    chip = Chip(shipped(), panel="st7789", held=[DEAL])
    switch_on(chip)
    chip.edge(DEAL, False)
    # The other controller; yes; the right way up already; no inversion.
    for button in (MENU, DEAL, DEAL, MENU):
        assert not looks_right()
        chip.run(400)
        chip.tap(button)
        chip.run(200)  # a change of controller resets the panel
        chip.settle()
    assert looks_right()
