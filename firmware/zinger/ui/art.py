"""Reads sprites from `art.bin`, which `tools/make_art.py` writes, and keeps those in use.

The file is a line of JSON, `{sheet: [start of its list, size of its names, count of its sprites]}`; the
lists; then the sprites. A list is the names, between line feeds, and then each sprite's place and the end's,
as little-endian 16-bit words. A start counts bytes from the first list, and a place pairs of bytes.

A sprite is a mask (see `paint`), padded to whole words, and then six bytes: left and top from its anchor,
each plus 128; width; height; advance; and, for an accent, the ASCII letter that goes under it. In memory it
stays one string of bytes, which the painter takes for the mask.

A large sprite has `PACKED` added to its last byte, and in place of its mask the mask's size, as a word, and
a raw deflate stream. That holds a byte for each row, which is 0 or says how many rows back an equal one is;
then the runs of the rows with 0.
"""

import io
import json
import sys

from zinger import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from zinger.board import Item

PATH = __file__[: __file__.rfind("art.")] + "art.bin"
PACKED = 128
WINDOW_BITS = 9
_BUDGET = const(16_000)  # bytes kept from one screen to the next
_OVERHEAD = const(36)  # what a sprite takes besides its bytes


class Art:
    def __init__(self) -> None:
        self._file = open(PATH, "rb")
        self.sheets = json.loads(self._file.readline())
        self.listed = ""  # the sheet whose list was read last
        self.list = b""
        self._start = self._file.tell()
        self._kept: dict[str, dict[str, bytes]] = {sheet: {} for sheet in self.sheets}
        self.size = 0

    def has(self, sheet: str, name: str) -> bool:
        return name in self._kept[sheet] or self._place(sheet, name) >= 0

    def sprite(self, sheet: str, name: str) -> bytes:
        kept = self._kept[sheet]
        sprite = kept.get(name)
        if sprite is None:
            sprite = kept[name] = self._load(sheet, name)
        return sprite

    def trim(self, budget: int = _BUDGET) -> None:
        """Forget every sprite if they have outgrown their share of memory."""
        if self.size > budget:
            for kept in self._kept.values():
                kept.clear()
            self.size = 0

    def keep_only(self, items: "Sequence[Item]") -> None:
        """Forget every sprite that these items do not show, and the last list."""
        self.listed, self.list = "", b""
        shown = {id(item[5]) for item in items}
        for kept in self._kept.values():
            for name in [name for name in kept if id(kept[name]) not in shown]:
                self.size -= len(kept.pop(name)) + _OVERHEAD

    def close(self) -> None:
        self._file.close()

    def _place(self, sheet: str, name: str) -> int:
        """Read the sheet's list, and return where in it the sprite's place is, or -1."""
        start, names, count = self.sheets[sheet]
        if sheet != self.listed:
            self._file.seek(self._start + start)
            self.list = self._file.read(names + 2 * count + 2)
            self.listed = sheet
        at = self.list.find(b"\n" + name.encode() + b"\n", 0, names)
        return -1 if at < 0 else names + 2 * self.list.count(b"\n", 0, at)

    def _load(self, sheet: str, name: str) -> bytes:
        at = self._place(sheet, name)
        if at < 0:
            raise KeyError("no sprite %s in %s" % (name, sheet))
        places = self.list
        start = 2 * (places[at] | places[at + 1] << 8)
        size = 2 * (places[at + 2] | places[at + 3] << 8) - start
        self._file.seek(self._start + start)
        sprite = self._file.read(size)
        if sprite[-1] >= PACKED:
            sprite = unpack_mask(sprite)
        self.size += len(sprite) + _OVERHEAD
        return sprite


def unpack_mask(packed: bytes) -> "Any":
    """Inflate a sprite in place. Garbage made between sprites that are kept would break up the heap."""
    height = packed[-3]
    mask = bytearray((packed[0] | packed[1] << 8) + 6)
    mask[-6:] = packed[-6:]
    mask[-1] -= PACKED
    source = io.BytesIO(packed)
    source.seek(2)
    _inflating(source).readinto(memoryview(mask)[height:-6])
    find = mask.find
    start = 2 * height
    for row in range(height):  # its offset overwrites only bytes that have been used
        at = row + row
        back = mask[height + row]
        if back:
            back = at - back - back
            mask[at] = mask[back]
            mask[at + 1] = mask[back + 1]
        else:
            mask[at] = start & 255
            mask[at + 1] = start >> 8
            start = find(b"\0", start) + 1
    return mask


def _inflating(source: io.BytesIO) -> "Any":
    if sys.implementation.name == "micropython":
        import deflate  # type: ignore[import-not-found,unused-ignore]

        return deflate.DeflateIO(source, deflate.RAW, WINDOW_BITS)
    import zlib

    return io.BytesIO(zlib.decompressobj(-WINDOW_BITS).decompress(source.read()))
