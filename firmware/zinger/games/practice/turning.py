"""Turns what has been drawn upside down, for a player on the far side of the screen."""

from zinger import const
from zinger.ui.layout import HEIGHT, WIDTH
from zinger.ui.paint import BLEND, FILL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from zinger.ui.layout import Layout


def turn(draw: "Layout") -> None:
    """Turn a layout upside down. Each sprite must be symmetrical, or under 120 pixels wide."""
    masks: dict[int, bytes] = {}  # twenty things to count are one sprite
    for index, (x, y, width, height, colour, mask) in enumerate(draw.items):
        if mask and width < FILL:
            if id(mask) not in masks:
                masks[id(mask)] = _turned(mask, width, height)
            mask = masks[id(mask)]
        draw.items[index] = (WIDTH - x - width, HEIGHT - y - height, width, height, colour, mask)


def _turned(mask: bytes, width: int, height: int) -> bytes:
    starts = bytearray()
    rows = bytearray()
    for row in range(height - 1, -1, -1):
        starts.extend((2 * height + len(rows)).to_bytes(2, "little"))
        start = end = mask[2 * row] | mask[2 * row + 1] << 8
        margin = width
        while run := mask[end]:
            end += 1
            margin -= run if run < FILL else run - FILL + 1 if run < BLEND else 1
        if margin:
            rows.append(margin)
        for at in range(end - 1, start - 1, -1):
            rows.append(mask[at])
        rows.append(0)
    return bytes(starts + rows)
