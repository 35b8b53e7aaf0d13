"""Writes the device's artwork, in the format that `zinger.ui.art` reads: `make art`."""

import json
import struct
import zlib
from itertools import groupby
from pathlib import Path

from tools.sheets import CENTRE, Sprite, sheets
from zinger.table import SEAT_EMBLEMS
from zinger.ui.art import PACKED, PATH, WINDOW_BITS
from zinger.ui.paint import BLEND, FILL

LEAST_SAVING = 60  # bytes that are worth the milliseconds which unpacking takes
# Left plain, as power-on has no time to spare.
FIRST_SCREEN = {"large": SEAT_EMBLEMS, "medium": ("hand",), "shape": ("102x96", "180x40")}


def encode_row(pixels: bytes) -> bytes:
    # The faintest and the nearly solid edge pixels cost a byte and a blend each, and nobody sees them.
    levels = [0 if value < 24 else 16 if value > 231 else (value + 8) // 16 for value in pixels]
    while levels and not levels[-1]:
        levels.pop()
    runs = bytearray()
    for level, group in groupby(levels):
        count = len(list(group))
        if 0 < level < 16:
            runs += bytes([BLEND + level]) * count
            continue
        while count:
            run = min(count, FILL - 1)
            runs.append(FILL - 1 + run if level else run)
            count -= run
    return bytes(runs) + b"\0"


def plain_mask(rows: list[bytes]) -> bytes:
    runs = b""
    offsets = []
    for row in rows:
        if row not in runs:
            runs += row
        offsets.append(2 * len(rows) + runs.index(row))
    return struct.pack(f"<{len(rows)}H", *offsets) + runs


def packed_mask(rows: list[bytes]) -> bytes:
    repeats = bytes(rows[:y][::-1].index(row) + 1 if row in rows[:y] else 0 for y, row in enumerate(rows))
    runs = b"".join(dict.fromkeys(rows))
    return struct.pack("<H", 2 * len(rows) + len(runs)) + zlib.compress(repeats + runs, 9, -WINDOW_BITS)


def encode(sprite: Sprite, plain: bool = False) -> bytes:
    bounds = sprite.ink.point(lambda value: value * (value >= 24)).getbbox()
    left, top, right, bottom = bounds or (CENTRE, CENTRE, CENTRE, CENTRE)
    width, height = right - left, bottom - top
    pixels = sprite.ink.crop((left, top, right, bottom)).tobytes()
    rows = [encode_row(pixels[y * width : (y + 1) * width]) for y in range(height)]
    mask, under = plain_mask(rows), ord(sprite.under or "\0")
    if under >= PACKED:
        raise ValueError(f"the letter under an accent must be ASCII, which {sprite.under} is not")
    if not plain and len(mask) - len(packed := packed_mask(rows)) >= LEAST_SAVING:
        mask, under = packed, under + PACKED
    place = bytes([left - CENTRE + 128, top - CENTRE + 128, width, height, sprite.advance, under])
    return mask + bytes(len(mask) % 2) + place


def build() -> bytes:
    drawn = sheets()
    names = {sheet: "\n".join(["", *sprites, ""]).encode() for sheet, sprites in drawn.items()}
    lists_size = sum(len(names[sheet]) + 2 * len(sprites) + 2 for sheet, sprites in drawn.items())
    index = {}
    lists, body = b"", bytes(lists_size % 2)
    for sheet, sprites in drawn.items():
        places = [(lists_size + len(body)) // 2]
        for name, sprite in sprites.items():
            body += encode(sprite, name in FIRST_SCREEN.get(sheet, ()))
            places.append((lists_size + len(body)) // 2)
        index[sheet] = [len(lists), len(names[sheet]), len(sprites)]
        lists += names[sheet] + struct.pack(f"<{len(places)}H", *places)
    return json.dumps(index, separators=(",", ":")).encode() + b"\n" + lists + body


def listed(art: bytes) -> dict[str, list[str]]:
    """The names of the sprites in a built file, by sheet."""
    index, _, rest = art.partition(b"\n")
    return {
        sheet: rest[start + 1 : start + size - 1].decode().split("\n")
        for sheet, (start, size, _) in json.loads(index).items()
    }


if __name__ == "__main__":
    print(f"{Path(PATH).write_bytes(build())} bytes of artwork")
