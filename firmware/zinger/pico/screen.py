"""An ST7789 or ILI9341 on either SPI bus. DMA sends one strip of a region while the next is painted."""

from array import array

import micropython
from machine import PWM, Pin
from micropython import const
from uctypes import addressof
from utime import sleep_us, ticks_ms

from zinger.pico import registers
from zinger.pico.painter import ITEM_BYTES, pack, paint

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.board import Item
    from zinger.pico.viper import object, ptr8, ptr32
    from zinger.pins import Wiring

_STRIP_PIXELS = const(320 * 4)
_ITEMS = const(168)  # a busier region gets a larger table
_SLICE_US = const(1850)
_STRIP_US = const(660)  # on the wire, at a new Zinger's rate

_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_WRITE = const(0x2C)

# Words and bits of an SPI block, which is Arm's PL022.
_CONTROL = const(0)
_DATA = const(2)
_STATUS = const(3)
_SIXTEEN_BITS = const(1 << 3)  # on top of a frame of eight
_BUSY = const(1 << 4)

# The words of `Screen.wire`.
_SPI = const(0)
_CS = const(1)
_DC = const(2)


class Screen:
    def __init__(self, wiring: "Wiring") -> None:
        from zinger.pico.programs import pixel_channel

        self._wiring = wiring
        self.strips = bytearray(2 * 2 * _STRIP_PIXELS)
        self.table = bytearray(ITEM_BYTES * _ITEMS)
        self.span = bytearray(4)
        self.spare = addressof(self.strips)
        self.other = self.spare + 2 * _STRIP_PIXELS
        self._items: Sequence[Item] = ()
        self.packed = self.packed_end = self.width = self.height = self.row = 0
        self.painted = 0  # pixels that wait in the spare strip
        self.strip_rows = 0

        self.backlight = None
        if wiring.backlight is not None:
            self.backlight = PWM(Pin(wiring.backlight), freq=20_000, duty_u16=0)
        Pin(wiring.cs, Pin.OUT, value=1)
        Pin(wiring.dc, Pin.OUT, value=1)
        spi = registers.SPI0 + wiring.bus * registers.SPI_SPACING
        self.wire = array("I", (spi, 1 << wiring.cs, 1 << wiring.dc))
        self.dma = pixel_channel(wiring.bus, spi + 4 * _DATA)
        self.channel = self.dma.registers
        self.panel = ""
        self._reset()  # now, so that the panel recovers while the rest of the firmware loads

    def _reset(self) -> None:
        self.reset_at: Any = None  # a panel without the pin is reset by a command, as it is woken
        if self._wiring.reset is not None:
            line = Pin(self._wiring.reset, Pin.OUT, value=0)
            sleep_us(20)
            line.on()
            self.reset_at = ticks_ms()

    def configure(self, panel: str, mhz: int, rotation: int, mirror: bool, invert: bool, bgr: bool) -> None:
        from zinger.pico import panel as controller  # needed so seldom that it does not stay in memory

        self._give_up()
        controller.connect(self._wiring, mhz)
        if panel != self.panel:
            if self.panel:
                self._reset()
            self.panel = panel
            controller.wake(self.command, panel, self.reset_at)
        controller.orient(self.command, panel, rotation, mirror, invert, bgr)

    @micropython.viper
    def command(self, code: int, arguments: object) -> object:
        """Send a command and its bytes, and leave the wire ready for pixels."""
        wire = ptr32(self.wire)
        spi = ptr32(wire[_SPI])
        high = ptr32(registers.GPIO_OUT_SET)
        while spi[_STATUS] & _BUSY:
            pass
        high[0] = wire[_CS]  # the panel counts bits afresh, should noise have added a clock
        spi[_CONTROL] = (spi[_CONTROL] | _SIXTEEN_BITS) ^ _SIXTEEN_BITS
        ptr32(registers.GPIO_OUT_CLEAR)[0] = wire[_CS] | wire[_DC]
        spi[_DATA] = code
        while spi[_STATUS] & _BUSY:
            pass
        high[0] = wire[_DC]
        data = ptr8(arguments)
        for index in range(int(len(arguments))):  # noqa: RUF046
            spi[_DATA] = data[index]
            while spi[_STATUS] & _BUSY:
                pass
        spi[_CONTROL] = spi[_CONTROL] | _SIXTEEN_BITS

    def light(self, percent: int) -> None:
        if self.backlight:
            self.backlight.duty_u16(percent * 65535 // 100)

    def begin(self, x: int, y: int, width: int, height: int, ground: int, items: "Sequence[Item]") -> None:
        self._give_up()
        if width <= 0 or height <= 0:
            return
        if width > 320:
            raise ValueError("the region is wider than the screen")
        if len(items) >= len(self.table) // ITEM_BYTES:
            self.table = bytearray(ITEM_BYTES * (len(items) + 32))
        self._items = items  # the table holds only the addresses of their masks
        self.packed = addressof(self.table)
        after_ground = pack(self.packed, ((x, y, width, height, ground, None),), x, y, width, height)
        self.packed_end = pack(after_ground, items, x, y, width, height)
        self.strip_rows = _STRIP_PIXELS // width
        self.width = width
        self.height = height
        self._window(_COLUMNS, x, x + width - 1)
        self._window(_ROWS, y, y + height - 1)
        self.command(_WRITE, b"")

    @micropython.viper
    def send(self) -> bool:
        timer = ptr32(registers.TIMER_RAW_LOW)
        began = timer[0]
        channel = ptr32(self.channel)
        control = int(registers.DMA_CONTROL_WORD)
        busy = int(registers.DMA_BUSY)
        while True:
            pixels = int(self.painted)
            top = int(self.row)
            if not pixels and top < int(self.height):
                bottom = top + int(self.strip_rows)
                if bottom > int(self.height):
                    bottom = int(self.height)
                paint(self.spare, self.packed, self.packed_end, self.width, top, bottom)
                pixels = (bottom - top) * int(self.width)
                self.row = bottom
                self.painted = pixels
            while channel[control] & busy:
                if timer[0] - began > _SLICE_US:
                    return True
            if not pixels:
                spi = ptr32(ptr32(self.wire)[_SPI])
                while spi[_STATUS] & _BUSY:
                    pass
                self._items = ()
                return False
            strip = int(self.spare)
            channel[int(registers.DMA_COUNT_WORD)] = pixels
            channel[int(registers.DMA_READ_AND_START_WORD)] = strip
            self.painted = 0
            self.spare = self.other
            self.other = strip
            if timer[0] - began > _SLICE_US - _STRIP_US:  # the wire has the most to get on with now
                return True

    def stop(self) -> None:
        """Release the DMA channel. The picture stays, and stays lit."""
        self.dma.close()

    def _give_up(self) -> None:
        self.dma.active(0)
        self.row = self.height = self.painted = 0

    def _window(self, code: int, first: int, last: int) -> None:
        span = self.span
        span[0] = first >> 8
        span[1] = first & 0xFF
        span[2] = last >> 8
        span[3] = last & 0xFF
        self.command(code, span)
