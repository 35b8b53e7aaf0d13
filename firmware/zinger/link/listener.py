"""Watches the serial port, and keeps the rest of the link in memory only while a host is speaking."""

from zinger import const
from zinger.ticks import since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from zinger.board import Board
    from zinger.link.requests import Console
    from zinger.link.server import Link
    from zinger.store.log import GameLog

SILENCE_MS = 30_000  # then the host has gone


class Listener:
    def __init__(
        self, board: "Board", log: "GameLog", console: "Console", stop: "Callable[[], None]"
    ) -> None:
        """`stop` ends any speech, since loading takes longer than the speaker can wait."""
        self.stop = stop
        self.parts = board, log, console
        self.serial = board.serial
        self.clock = board.clock
        self._heard_ms = 0
        self.byte = memoryview(bytearray(1))
        self.link: Link | None = None

    def poll(self, slices: int = 1) -> bool:
        """Do so many slices of work, allocating nothing if there is none. True if there was any."""
        if self.link:
            left = slices
            while left and self.link.poll():
                left -= 1
            if left < slices:
                self._heard_ms = self.clock.ms()
                return True
            if since(self.clock.ms(), self._heard_ms) > SILENCE_MS:
                self.link = None
            return False
        if not self.serial.read(self.byte):
            return False
        if self.byte[0] == ord("#"):  # every request starts with it
            self.stop()
            from zinger.link.server import Link

            self.link = Link(*self.parts)
            self.link.start_line()
            self._heard_ms = self.clock.ms()
        return True
