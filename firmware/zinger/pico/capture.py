"""The buttons' edges, sampled by PIO and stamped by DMA, so that Python's timing has no part in them.

One DMA channel moves each sample into a ring and chains to a second, which copies the microsecond timer
into another ring and chains back.
"""

import io

import micropython
from machine import mem16
from micropython import const
from uctypes import addressof

from zinger.pico import registers

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zinger.pico.viper import object, ptr8, ptr16, ptr32

_SLOTS = const(256)
_STAMP_RING_BITS = const(10)
_STAMP_BYTES = const(4 * _SLOTS)
_READ = const(0xFFFF)  # no sample of 14 buttons looks like this

_POLL = const(3)


@micropython.viper
def _woken(_machine: object) -> object:
    # One interrupt ends a sleep. More would only let a noisy wire starve the main loop.
    ptr32(registers.PIO0_IRQ0_ENABLE)[0] = 0


class Capture(io.IOBase):
    """Also a stream to `select.poll`, readable while an edge waits."""

    def __init__(self, buttons: "Sequence[int | None]") -> None:
        """`buttons` gives each button's GPIO, or None."""
        from zinger.pico.programs import button_sampler, stamping_channels

        # A DMA ring must be aligned to its size. The samples' ring, half as long, fits to one side.
        self.memory = bytearray(2 * _STAMP_BYTES)
        self.stamps = (addressof(self.memory) + _STAMP_BYTES - 1) & -_STAMP_BYTES
        room_below = self.stamps - addressof(self.memory) >= 2 * _SLOTS
        self.samples = self.stamps - 2 * _SLOTS if room_below else self.stamps + _STAMP_BYTES
        self.next = 0
        self.levels = self.stamp = 0
        mem16[self.samples + 2 * (_SLOTS - 1)] = _READ

        self.machine, self.buttons = button_sampler(list(buttons))
        self.all = (1 << len(self.buttons)) - 1
        self.machine.irq(_woken, hard=True)
        self.channels = stamping_channels(self.samples, self.stamps, _STAMP_RING_BITS)
        self.write_address = addressof(self.channels[1].registers) + 4 * registers.DMA_WRITE_ADDRESS_WORD
        self.machine.active(1)
        for _ in range(2):  # an empty word comes first, and then the levels at power-on
            while not self.read():
                pass

    @micropython.viper
    def read(self) -> int:
        stamps = int(self.stamps)
        samples = ptr16(self.samples)
        slot = int(self.next)
        # Erratum RP2040-E12: while a transfer is in flight, the address can read as outside its ring.
        written = ptr32(self.write_address)[0] >> 2 & (_SLOTS - 1)
        sample = samples[slot]
        stamp = ptr32(stamps)[slot]
        # A whole lap would look like silence, were the slot last read not marked.
        if samples[(slot - 1) & (_SLOTS - 1)] != _READ:
            slot = (written - 1) & (_SLOTS - 1)
            stamp = ptr32(registers.TIMER_RAW_LOW)[0]
            sample = samples[slot]
            result = -1
        elif slot == written:
            return 0
        else:
            result = 1
        samples[slot] = _READ
        self.next = (slot + 1) & (_SLOTS - 1)
        sample ^= int(self.all)
        buttons = ptr8(self.buttons)
        levels = bit = 0
        while sample >> bit:
            levels |= (sample >> bit & 1) << buttons[bit]
            bit += 1
        self.levels = levels
        self.stamp = stamp & 0x3FFFFFFF
        return result

    @micropython.viper
    def wake_on_edge(self) -> object:
        ptr32(registers.PIO0_IRQ_FLAGS)[0] = int(registers.PIO_IRQ_FLAG0)
        ptr32(registers.PIO0_IRQ0_ENABLE)[0] = int(registers.PIO_IRQ_ENABLE_FLAG0)

    @micropython.viper
    def ioctl(self, request: int, events: int) -> int:
        written = ptr32(self.write_address)[0] >> 2 & (_SLOTS - 1)
        if request == _POLL and written != int(self.next):
            return events
        return 0

    def stop(self) -> None:
        self.machine.active(0)
        self.machine.irq(None)
        for channel in self.channels:
            channel.close()
