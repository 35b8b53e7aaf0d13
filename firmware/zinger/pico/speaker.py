"""A MAX98357A, fed a little at a time from the voice pack.

PIO sends I2S. One DMA channel plays a loop of samples, which `feed` keeps ahead of, and a second starts it
again at the loop's end. With nothing to send the clocks stop, and the amplifier sleeps. `machine.I2S`
will not do, since what is queued there cannot be faded out.
"""

from array import array

import micropython
from micropython import const
from uctypes import addressof
from utime import sleep_ms

from zinger.pico import registers
from zinger.ui.voice import LOUDNESS, OUTPUT_RATE, STEPS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

    from zinger.pico.viper import object, ptr8, ptr16, ptr32

_PIECE = const(64)  # bytes of ADPCM
_MOST_SAMPLES = const(4 * _PIECE)  # that they become
_LOOP = const(1696)  # samples: all but a piece of it lasts 90 ms, longer than any pass of the main loop
_FADE_BITS = const(6)
_FADE = const(1 << _FADE_BITS)  # samples, which are 4 ms


class Speaker:
    def __init__(self, gpios: "Sequence[int]") -> None:
        """`gpios` are the bit clock, the word clock and the data."""
        from zinger.pico.programs import i2s_sender, speech_channels

        self.pack = "/voice.bin"
        self.codes = bytearray(_PIECE)
        self.samples = bytearray(2 * (_LOOP + _FADE))
        self._start = array("I", (addressof(self.samples),))
        self._clips: list[tuple[int, int]] = []  # last first
        self.left = 0  # bytes of the clip that is being read
        self.playing = False
        self.machine = i2s_sender(gpios[0], gpios[2], OUTPUT_RATE)
        self._player, self.rewinder, self.once, self.looping = speech_channels(self.machine, self._start)
        self.channel = self._player.registers
        self.machine.active(1)

    def play(self, file: "BinaryIO", clips: "Sequence[tuple[int, int]]", rate: int, volume: int) -> None:
        self.stop()
        self._file = file
        self._clips.extend(reversed(clips))
        self.stride = (rate << 12) // OUTPUT_RATE
        self.loudness = LOUDNESS[volume]
        self.level = self.index = self.phase = self.written = 0

    def feed(self) -> int:
        played = (self.channel[0] - self._start[0]) // 2 if self.playing else 0
        lacking = _MOST_SAMPLES - (played - self.written - 1) % _LOOP
        if lacking > 0:
            if self.playing:
                return lacking * 1000 // OUTPUT_RATE + 1
            if self._player.active():  # the last speech is still fading
                return 1
            self.playing = True
            self._player.ctrl = self.looping
            self._player.count = _LOOP
            self.rewinder.active(1)
            return 0
        if not self.left and self._clips:
            offset, self.left = self._clips.pop()
            self._file.seek(offset)
        count = min(self.left, _PIECE)
        self.left -= count
        self._file.readinto(self.codes, count)  # type: ignore[attr-defined]
        if not count:  # silence follows the last clip
            self.loudness = 0
        self._decode(count or _PIECE)
        return 0

    @micropython.viper
    def _decode(self, count: int) -> object:
        """Join the decoded levels with straight lines, and sample those into the loop."""
        codes = ptr8(self.codes)
        samples = ptr16(self.samples)
        steps = ptr16(STEPS)
        loudness = int(self.loudness)
        level = int(self.level)
        index = int(self.index)
        phase = int(self.phase)  # from one level to the next is 4096
        stride = int(self.stride)
        written = int(self.written)
        for at in range(2 * count):
            last = level
            code = codes[at >> 1] >> ((at & 1 ^ 1) << 2)
            step = steps[index]
            change = step >> 3
            if code & 2:
                change += step >> 1
            if code & 1:
                change += step >> 2
            if code & 4:
                change += step
                index += ((code & 3) << 1) + 2
                if index > 88:
                    index = 88
            elif index:
                index -= 1
            if code & 8:
                level -= change
                if level < -32768:
                    level = -32768
            else:
                level += change
                if level > 32767:
                    level = 32767
            while phase < 4096:
                samples[written] = (last + ((level - last) * phase >> 12)) * loudness >> 8
                written += 1
                if written == _LOOP:
                    written = 0
                phase += stride
            phase -= 4096
        self.level = level
        self.index = index
        self.phase = phase
        self.written = written

    def stop(self) -> None:
        """The amplifier would click if its clocks stopped in mid-waveform, so DMA first plays a fade."""
        self._clips.clear()
        self.left = 0
        if self.playing:
            self.playing = False
            self._player.ctrl = self.once
            self._player.active(0)
            self._fade()

    @micropython.viper
    def _fade(self) -> object:
        channel = ptr32(self.channel)
        fade = ptr32(self._start)[0] + 2 * _LOOP
        last = channel[0] - 2
        if last < fade - 2 * _LOOP:
            last = fade - 2
        level = (ptr16(last)[0] ^ 0x8000) - 0x8000
        for at in range(_FADE):
            ptr16(fade)[at] = level * (_FADE - 1 - at) >> _FADE_BITS
        channel[int(registers.DMA_COUNT_WORD)] = _FADE
        channel[int(registers.DMA_READ_AND_START_WORD)] = fade

    def close(self) -> None:
        self.stop()
        sleep_ms(6)  # for the fade
        self.machine.active(0)
        self.rewinder.close()
        self._player.close()
