"""A stand-in for a Pico on USB: MicroPython's Unix port behind a pty, with littlefs in a file.

Its raw REPL and its filesystem are MicroPython's own. Its `machine` module and its BOOTSEL drive are not.
"""

import contextlib
import json
import os
import select
import shutil
import signal
import struct
import subprocess
import threading
from pathlib import Path

from tools.littlefs_reader import read_files
from zinger_host.device.flashing import filesystem, official, uf2
from zinger_host.device.flashing.picos import PICO

PROGRAM = Path(__file__).parent.parent / "micropython/programs/pico_stand_in.py"
SOFT_RESET, RESET, BOOTLOADER = 0, 10, 11
RING = 511  # unread bytes, after which a Pico does not see Ctrl-C
MPY = 0x1306  # version 6.3, for ARMv6-M
PICO_W = "Raspberry Pi Pico W with RP2040"


class StandIn:
    """`port` exists while it is plugged in and runs MicroPython, and `drive` while it is in BOOTSEL."""

    def __init__(self, micropython, folder, files=None, pico=PICO):
        folder.mkdir(exist_ok=True)
        self.micropython = micropython
        self.port = folder / "port"
        self.drive = folder / pico.drive
        self.flash = folder / "flash"
        self.flash.write_bytes(filesystem.build(files or {}, pico))
        self._journal = folder / "journal"
        self.pico = pico
        self.machine = pico.machine
        self.mpy = MPY
        self.uf2 = b""  # the last that it took
        self.version = official.VERSION
        self.takes_uf2 = True
        self.menu_held = False
        self.hears_ctrl_c = False  # in a main.py that does not read its input
        self._state = folder / "state"
        self.received, self.printed = bytearray(), bytearray()
        self.resets = 0
        self._thread = None
        self._unplugged = threading.Event()

    def plug_in(self, *, bootsel=False, writes=-1, bytes_until_cut=None, usb_first=False):
        """Power fails during the flash write after `writes` more, or after that many bytes from the host.

        With `usb_first` the port is there while `boot.py` runs, as after saving that file and Ctrl-D.
        """
        self.unplug()
        self._usb_first = usb_first
        self._writes = writes
        self._bytes_until_cut = bytes_until_cut
        self._unplugged.clear()
        self.received, self.printed = bytearray(), bytearray()
        ready = threading.Event()
        self._thread = threading.Thread(target=self._live, args=(bootsel, ready))
        self._thread.start()
        assert ready.wait(10)
        return self

    def unplug(self):
        self._unplugged.set()
        if self._thread:
            self._thread.join()

    def files(self):
        return read_files(self.flash.read_bytes())

    def writes(self):
        """Every erase and write that its flash has had, as an address and bytes."""
        with self._journal.open("rb") as journal:
            while head := journal.read(8):
                address, size = struct.unpack("<2I", head)
                yield address, journal.read(size)

    def _live(self, bootsel, ready):
        ending = BOOTLOADER if bootsel else RESET
        while ending in (RESET, BOOTLOADER) and not self._unplugged.is_set():
            ending = self._boot_rom(ready) if ending == BOOTLOADER else self._on_usb(ready)
            self.resets += ending == RESET

    def _boot_rom(self, ready):
        self.drive.mkdir()
        (self.drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {self.pico.drive}\n")
        ready.set()
        while not self._unplugged.wait(0.01):
            self.uf2 = b"".join(file.read_bytes() for file in self.drive.glob("*.uf2"))
            if self.takes_uf2 and _is_whole(uf2.split(self.uf2)[1], self.pico):
                if not self.machine.startswith(self.pico.machine):  # its files are at another offset
                    self.flash.write_bytes(b"\xff" * filesystem.BLOCK * self.pico.blocks)
                self.machine, self.version, self.mpy = self.pico.machine, official.VERSION, MPY
                break
        shutil.rmtree(self.drive)
        return RESET

    def _on_usb(self, ready):
        import tty  # which Windows lacks, as it does the Unix port

        master, slave = os.openpty()
        tty.setraw(slave)
        os.set_blocking(master, False)
        self._terminal = os.ttyname(slave)
        self._ready = ready
        if self._usb_first:
            self._usb_first = False
            self._show_port()
        try:
            ending = self._interpret(master, run_main=True)
            while ending == SOFT_RESET:
                ending = self._interpret(master, run_main=False)
            return ending
        finally:
            self.port.unlink(missing_ok=True)
            os.close(master)
            os.close(slave)

    def _show_port(self):
        if not self.port.is_symlink():
            self.port.symlink_to(self._terminal)
            self._ready.set()

    def _interpret(self, master, run_main):
        options = {
            "machine": self.machine,
            "version": self.version,
            "mpy": self.mpy,
            "watchdog": self.pico.watchdog,
            "menu_held": self.menu_held,
            "writes": self._writes,
            "run_main": run_main,
            "hears_ctrl_c": self.hears_ctrl_c,
        }
        self._state.write_bytes(b"")
        self._unread = 0
        command = [self.micropython, "-X", "heapsize=2M", "-i", PROGRAM, json.dumps(options)]
        pipe = subprocess.PIPE
        with (
            self._state.open("rb") as state,
            subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, bufsize=0, cwd=self.flash.parent
            ) as child,
        ):
            try:
                if not run_main:  # the Unix port exits on a soft reset, where a Pico stays in the raw REPL
                    child.stdin.write(b"\x01")
                    os.write(master, b"MPY: soft reboot\r\n")
                return self._relay(master, child, state.fileno())
            finally:
                child.kill()

    def _relay(self, master, child, state):
        has_usb = False
        while not self._unplugged.is_set():
            readable = select.select([master, child.stdout], [], [], 0.005)[0]
            doing = os.pread(state, 1, 0)
            if not has_usb and doing in (b"-", b"m"):  # USB starts once boot.py has ended
                has_usb = True
                self._show_port()
            if child.stdout in readable:
                if not (data := child.stdout.read(1024)):
                    return child.wait()
                self.printed += data
                with contextlib.suppress(BlockingIOError):  # nobody is reading
                    os.write(master, data)
            if master in readable:
                self.received += (data := os.read(master, 4096))
                if self._bytes_until_cut is not None and len(self.received) > self._bytes_until_cut:
                    break
                if doing in (b"b", b"m"):
                    before, ctrl_c, after = data.partition(b"\x03")
                    self._unread += len(before)
                    if ctrl_c and self._unread < RING:
                        child.send_signal(signal.SIGINT)
                        data, self._unread = after, 0
                with contextlib.suppress(BrokenPipeError):
                    child.stdin.write(data)
        return None


def _is_whole(image, pico):
    return image and len(image) == 512 * int.from_bytes(image[24:28], "little") and uf2.decode(image, pico)
