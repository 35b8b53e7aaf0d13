"""MicroPython's raw REPL. The only module that uses mpremote's transport, whose interface is not stable."""

import ast
import contextlib
import io
import secrets
import struct
import time
from collections.abc import Iterator
from typing import Any, Self

import serial
from mpremote.transport import TransportError, TransportExecError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]

from zinger_host.device.link.unread import Unread
from zinger_host.errors import ZingerError

INTERRUPTS = 4  # a program may catch the first few
BOOT_PATIENCES = 2  # how long a `boot.py` may take before it is interrupted
STATEMENT_PATIENCES = 20  # one statement may erase dozens of flash blocks
BOOT_HANGS = (
    "Its `boot.py` did not end, so the board has been left at the prompt. Deal with that file before you "
    "unplug it: USB starts only once `boot.py` has ended."
)
_LAST_RESORT = (
    "Unplug it, plug it in again and retry. If nothing changes, make a file with `zinger image` and drag it "
    "onto the board in BOOTSEL, which erases its files: a new MicroPython alone leaves `main.py` running."
)


class Silent(ZingerError):
    """Nothing at all came from the board."""


class WillNotYield(ZingerError):
    """The board talks, but Ctrl-C does not bring up a prompt."""


class Lost(ZingerError):
    """The board went away, or stopped answering, in the middle of the work."""


class StatementFailed(ZingerError):
    """A statement raised an exception on the board."""


class _Line:
    """The port as mpremote sees it. Every wait ends at one deadline, because some of mpremote's never do."""

    def __init__(self, port: serial.Serial) -> None:
        self.port = port
        self.deadline = 0.0
        self.heard = False
        self._received = bytearray()

    def inWaiting(self) -> int:
        self._check_deadline()
        return len(self._received) or self.port.in_waiting

    def read(self, count: int) -> bytes:
        self._check_deadline()
        while len(self._received) < count:
            self._check_deadline()
            self._received += self.port.read(self.port.in_waiting or 1)
            self.heard |= bool(self._received)
        data = bytes(self._received[:count])
        del self._received[:count]
        return data

    def write(self, data: bytes) -> None:
        self.port.write(data)

    def _check_deadline(self) -> None:
        if time.monotonic() > self.deadline:
            raise TimeoutError


class _Transport(SerialTransport):  # type: ignore[misc]
    def __init__(self, line: _Line) -> None:
        """Take a port that is open already: mpremote reports busy, denied and missing ports alike."""
        self.serial = line
        self.in_raw_repl = self.mounted = False
        self.use_raw_paste = True

    def read_until(self, minimum: int, ending: bytes, *_: object, **__: object) -> bytes:
        data = bytearray()
        while not data.endswith(ending):
            data += self.serial.read(1)
        return bytes(data)


class Repl:
    """Ends the program on an open port and runs statements there. Ctrl-C gets `patience` seconds a time."""

    def __init__(self, port: serial.Serial, patience: float) -> None:
        self.name = str(port.port)
        self._patience = patience
        port.timeout = 0.05
        port.write_timeout = patience * 2
        self._line = _Line(port)
        self._transport = _Transport(self._line)
        self.boot_hangs = False
        self._interrupt()
        Unread(self.name).clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        """Starts the board's program again after a fault, if the line still works."""
        if isinstance(error, ZingerError | OSError) and not isinstance(error, Lost):
            self.restart()

    def run(self, statements: str) -> bytes:
        """What the statements print."""
        with self._exchange():
            return bytes(self._transport.exec(statements))

    def value(self, expression: str) -> Any:
        printed = self.run(f"print(repr({expression}))")
        try:
            return ast.literal_eval(printed.decode().strip())
        except (SyntaxError, ValueError):
            raise Lost(f"The board on {self.name} gave a garbled answer: {printed[:60]!r}.") from None

    def soft_reset(self) -> None:
        """Clear the heap and stop the last program's timers. In the raw REPL this skips `main.py`."""
        with self._exchange():
            self._line.write(b"\x04")
            self._transport.read_until(1, b"soft reboot\r\n")
        try:
            with self._exchange(BOOT_PATIENCES):
                self._transport.read_until(1, b"raw REPL; CTRL-B to exit\r\n")
        except Lost:
            self._line.heard = True
            self._interrupt()  # `boot.py` runs all the same
            self.boot_hangs = bool(self.value("'boot.py' in __import__('os').listdir('/')"))

    def restart(self) -> None:
        """Restarts the board, unless its `boot.py` hangs: then USB would never start again."""
        if self.boot_hangs:
            with contextlib.suppress(Lost), self._exchange():
                self._transport.exit_raw_repl()
        else:
            self.leave("reset")

    def leave(self, call: str) -> None:
        """End with `machine.reset()` or `machine.bootloader()`, which take the port away as they run."""
        with contextlib.suppress(Lost), self._exchange():
            self._transport.exec_raw_no_follow(f"import machine, time\ntime.sleep_ms(50)\nmachine.{call}()")

    def _interrupt(self) -> None:
        for _ in range(INTERRUPTS):
            with (
                self._exchange(patiences=1),
                contextlib.suppress(TimeoutError, serial.SerialTimeoutException),
            ):
                self._transport.enter_raw_repl(soft_reset=False)
                break
        else:
            if self._line.heard:
                raise WillNotYield(f"The program on {self.name} will not yield to Ctrl-C.\n{_LAST_RESORT}")
            raise Silent(
                f"The board on {self.name} does not answer, even to Ctrl-C. Its program may be stuck, or a "
                f"serial monitor may be taking its replies.\n{_LAST_RESORT}"
            )
        # A slow board answers every attempt in the end, so read on to a word that only now is sent.
        word = secrets.token_hex(4)
        with self._exchange():
            self._line.write(f"print('{word}',end='')\x04".encode())
            self._transport.read_until(1, f"OK{word}\x04\x04".encode())

    @contextlib.contextmanager
    def _exchange(self, patiences: int = STATEMENT_PATIENCES) -> Iterator[None]:
        self._line.deadline = time.monotonic() + self._patience * patiences
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it did not expect
                yield
        except TransportExecError as error:
            cause = error.error_output.strip().splitlines()[-1]
            if cause.startswith("SyntaxError"):  # ours have none, so another program wrote into this one
                raise Lost(f"The board on {self.name} was sent something garbled.") from None
            raise StatementFailed(f"The board on {self.name} reported {cause}.") from None
        except (TransportError, OSError, struct.error, UnicodeDecodeError):
            raise Lost(f"The board on {self.name} stopped answering.") from None
