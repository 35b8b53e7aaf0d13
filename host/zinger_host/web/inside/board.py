"""The page, as a board. `page/firmware.js` is the other half."""

import os
from array import array

from uctypes import addressof  # type: ignore[import-not-found]

from zinger.pins import Wiring
from zinger.store.files import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any, BinaryIO

    from zinger.board import Item


class PageFiles(Files):
    """Files in memory. The page is told of each change, and copies it to the browser's store."""

    def __init__(self, root: str, changed: "Any") -> None:
        super().__init__(root)
        self._changed = changed

    def write(self, name: str, data: "bytes | Iterable[bytes]", mode: str) -> None:
        super().write(name, data, mode)
        self._changed(name)

    def rename(self, old: str, new: str) -> None:
        super().rename(old, new)
        self._changed(new)
        self._changed(old)

    def remove(self, name: str) -> None:
        super().remove(name)
        self._changed(name)


class PageClock:
    """A clock that is set before each pass, and stands still during it."""

    now_ms = now_us = 0

    def us(self) -> int:
        return self.now_us

    def ms(self) -> int:
        return self.now_ms


class PageCapture:
    def __init__(self) -> None:
        self.levels = self.stamp = 0
        self.edges: list[tuple[int, int]] = []

    def read(self) -> int:
        if not self.edges:
            return 0
        self.levels, self.stamp = self.edges.pop(0)
        return 1


class PageScreen:
    """A region is painted at once, by JavaScript that reads the items and their masks where they lie."""

    def __init__(self, page: "Any") -> None:
        self._paint = page.paint
        self._backlight = page.backlight
        self.changed = False

    def configure(self, panel: str, mhz: int, rotation: int, mirror: bool, invert: bool, bgr: bool) -> None:
        """There is no panel to set up."""

    def light(self, percent: int) -> None:
        self._backlight(percent)

    def begin(self, x: int, y: int, width: int, height: int, ground: int, items: "Sequence[Item]") -> None:
        numbers = [x, y, width, height, ground]
        for item in items:
            numbers += item[:5]
            numbers.append(0 if item[5] is None else addressof(item[5]))
        packed = array("i", numbers)
        self._paint(addressof(packed), len(packed))
        self.changed = True

    def send(self) -> bool:
        return False


class PageLeds:
    def __init__(self, page: "Any") -> None:
        self._lights = page.lights

    def configure(self, order: str, percent: int) -> None:
        """The page's lamps have no colour order or power limit."""

    def show(self, colours: "Sequence[int]") -> None:
        self._lights(*colours)


class PagePiezo:
    def __init__(self, page: "Any") -> None:
        self.tone = page.tone


class PageSpeaker:
    """The page decodes and plays each utterance whole."""

    pack = "/voice.bin"

    def __init__(self, page: "Any") -> None:
        self._speak = page.speak
        self.stop = page.stopSpeaking

    def play(self, file: "BinaryIO", clips: "Sequence[tuple[int, int]]", rate: int, volume: int) -> None:
        speech = b""
        for offset, size in clips:
            file.seek(offset)
            speech += file.read(size)
        self._speak(addressof(speech), len(speech), rate, volume)

    def feed(self) -> int:
        return 1000


class PageSerial:
    """A serial port whose far end is the panel for grown-ups."""

    def __init__(self, page: "Any") -> None:
        self._received = page.received
        self.inward = b""

    def read(self, into: memoryview) -> int:
        count = min(len(into), len(self.inward))
        if count:
            into[:count] = self.inward[:count]
            self.inward = self.inward[count:]
        return count

    def write(self, data: memoryview) -> int:
        self._received(bytes(data).decode())
        return len(data)


class PageBoard:
    hung = False
    wiring = Wiring()

    def __init__(self, page: "Any") -> None:
        self.clock = PageClock()
        self.capture = PageCapture()
        self.screen = PageScreen(page)
        self.leds = PageLeds(page)
        self.piezo = PagePiezo(page)
        self.speaker = PageSpeaker(page)
        self.serial = PageSerial(page)
        self.files = PageFiles("/data", page.fileChanged)
        self.entropy = page.entropy
        # The runtime has none, and a new log takes its id from it.
        os.urandom = lambda count: bytes(self.entropy() & 255 for _ in range(count))

    def serial_number(self) -> str:
        return "browser"

    def wait(self, ms: int) -> None:
        """The page does the waiting, between passes."""

    def free_heap(self) -> int:
        return 0

    def restart(self) -> None:
        raise NotImplementedError  # only `shell.run.run` asks, and the page steps the console itself
