"""Speaks clips from the voice pack, by name. `cues` says which.

A pack starts with `MAGIC`, its rate in Hz and the length of its index, as little-endian 16-bit words. An
entry of the index is a line feed, a name and a tab, the clip's offset and size as five hex digits each, and
`OWN` or `BUILT_IN`. A clip is IMA ADPCM that starts and ends at rest, so that any clip can follow another.
"""

from array import array

from zinger import const
from zinger.ticks import after, since
from zinger.ui.signals import IDLE_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

    from zinger.board import Clock, Speaker

MAGIC = b"ZVC1"
OWN, BUILT_IN = b"+", b"-"
BUILT_IN_LANGUAGE = "en"
OUTPUT_RATE = 16_000  # a MAX98357A takes 8 or 16 kHz, and nothing between
LOUDNESS = (0, 40, 80, 150, 256)  # by volume, in 256ths
# fmt: off
STEPS = array("H", (
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88,
    97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658,
    724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660,
    4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818,
    18500, 20350, 22385, 24623, 27086, 29794, 32767,
))
# fmt: on
_LATENCY_MS = const(30)  # the most by which a speaker runs behind
_ENTRY = const(12)  # the bytes that follow a name in the index


class Voice:
    """Plays clips, once `configure` has found a pack. It works only in `update`, so it delays no verdict."""

    def __init__(self, speaker: "Speaker", clock: "Clock") -> None:
        self.speaker = speaker
        self.clock = clock
        self._file: BinaryIO | None = None
        self.names = b""  # between line feeds. The rest of the index stays on flash
        self.has_own = False
        self.rate = self.volume = self.end = 0
        self.own_only = False
        self.able = False  # it is switched on, and has clips in the language
        self.sounding = False

    def configure(self, volume: int, language: str) -> None:
        self.volume = volume
        self.own_only = language != BUILT_IN_LANGUAGE
        if not self.sounding:
            self._load()
        self.able = bool(volume and self.names) and (not self.own_only or self.has_own)

    def _load(self) -> None:
        """Read the pack's index again, since a virtual Zinger's pack can be replaced while it runs."""
        self.close()
        if self.volume:
            try:
                self._file = file = open(self.speaker.pack, "rb")
                head = file.read(8)
            except OSError:
                return
            if len(head) == 8 and head[:4] == MAGIC and 8000 <= head[4] | head[5] << 8 <= OUTPUT_RATE:
                self.rate = head[4] | head[5] << 8
                index = file.read(head[6] | head[7] << 8)
                self.names = b"".join([entry[:-_ENTRY] + b"\n" for entry in index.split(b"\n") if index])
                self.has_own = OWN in index

    def find(self, name: str) -> "tuple[int, int] | None":
        """A clip's offset and size, if it may be spoken. Ask only in silence: the speaker shares the file."""
        key = ("\n%s\n" % name).encode()
        at = self.names.find(key)
        if at < 0 or not self._file:
            return None
        self._file.seek(8 + at + len(key) + _ENTRY * self.names.count(b"\n", 0, at))
        entry = self._file.read(_ENTRY - 1)
        if self.own_only and entry[10:] != OWN:
            return None
        return int(entry[:5], 16), int(entry[5:10], 16)

    def say(self, clips: "Sequence[tuple[int, int]]") -> None:
        if clips and self._file:
            self.speaker.play(self._file, clips, self.rate, self.volume)
            ms = sum(size for _, size in clips) * 2000 // self.rate
            self.end = after(self.clock.ms(), ms + _LATENCY_MS)
            self.sounding = True

    def stop(self) -> None:
        if self.sounding:
            self.sounding = False
            self.speaker.stop()

    def update(self) -> int:
        """Keep the speaker fed, and return the ms until it needs more or has finished."""
        left = since(self.end, self.clock.ms())
        if left > 0:
            return min(left, self.speaker.feed(), IDLE_MS)
        self.stop()
        return 0

    def close(self) -> None:
        self.stop()
        if self._file:
            self._file.close()
        self._file = None
        self.names = b""
