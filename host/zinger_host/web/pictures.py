"""The icons and the cards, as data for `page/icons.js` and `page/card_painter.js`.

A drawing is a list of strokes:

    ["paint", figure, x, y, colour, edge, ground]   a figure is a place in `figures`: [[SVG path, ink], ...]
    ["words", text, x, baseline, size, colour, align]
    ["thing", x, y, scale]                          whichever thing the space has

A colour that depends on a space's tint is a list, in the order of `face.TINTS`.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from zinger import table
from zinger.core.deck import FACES, HIGHEST
from zinger_host import languages
from zinger_host.artwork.cards import face, space
from zinger_host.artwork.pictures.drawing import WHITE, Drawing, Lettering, Paint, blend
from zinger_host.artwork.pictures.shapes import Figure, Point, box, place
from zinger_host.artwork.pictures.silhouettes import SILHOUETTES, outline
from zinger_host.artwork.pictures.things import THINGS

UNITS = 50  # a path's steps to one unit of its drawing
_CLOSEST = 0.3  # units between two points of a path, but at a corner
_ANY_THING = next(iter(THINGS))


def icons() -> dict[str, Any]:
    """Every icon by name, each in a square of 100 units."""
    return {name: _layers(place(outline(name), 5000, 5000, 100), 0, 0) for name in SILHOUETTES}


def cards() -> dict[str, Any]:
    """The parts of any card of any deck. `spaces` has every space that there can be, by its numbers."""
    figures = _Figures()
    numbers = range(HIGHEST + 1)
    spaces = [(first,) for first in numbers] + [
        (first, tile - first) for first in numbers for tile in numbers
    ]
    return {
        "origins": [face.space_origin(index) for index in range(9)],
        "grounds": [css(table.SIDE_COLOURS[n % 2]) for n in range(FACES)],
        "frames": [
            [figures.encode(face.draw_frame(n, minus)) for minus in (False, True)] for n in range(FACES)
        ],
        "styles": [[_style(n, index) for index in range(9)] for n in range(FACES)],
        "things": {name: figures.encode(drawing) for name, drawing in THINGS.items()},
        "spaces": {
            ",".join(map(str, each)): figures.encode(
                *(space.draw_space(each, _ANY_THING, t) for t in face.TINTS)
            )
            for each in spaces
        },
        "covers": [figures.encode(_cover(seat)) for seat in range(table.SEATS)],
        "words": {code: _words(code) for code in languages.languages()},
        "figures": list(figures.places),
    }


def _words(language: str) -> dict[str, tuple[str, float, float]]:
    """Maps a card's English words to their translation, its baseline and its size."""
    with languages.speaking(language):
        translated = _all_words()
    return {
        english.text: (other.text, round(other.baseline, 4), round(other.size, 4))
        for english, other in zip(_all_words(), translated, strict=True)
        if english != other
    }


def _all_words() -> list[Lettering]:
    drawings = [space.draw_space((number,), _ANY_THING, face.TINTS[0]) for number in range(HIGHEST + 1)]
    drawings += [face.draw_frame(side, False) for side in (0, 1)]
    return [item for drawing in drawings for item in drawing if isinstance(item, Lettering)]


def _style(number: int, index: int) -> tuple[str, int]:
    thing, tint = face.space_style(number, index)
    return thing, face.TINTS.index(tint)


def _cover(seat: int) -> Drawing:
    """A counter, on a space that is blanked so that nobody counts it again."""
    blank = Paint(box(0, 0, space.WIDTH, space.HEIGHT, 4.4), blend(table.SEAT_COLOURS[seat], WHITE, 0.7))
    return [blank, *face.draw_counter(seat, space.WIDTH / 2, space.HEIGHT / 2, 30)]


class _Figures:
    """Figures that differ only in where they lie are kept once."""

    def __init__(self) -> None:
        self.places: dict[tuple[tuple[str, bool], ...], int] = {}

    def encode(self, *tinted: Drawing) -> list[list[Any]]:
        """One drawing, given once or in each tint."""
        strokes: list[list[Any]] = []
        for alike in zip(*tinted, strict=True):
            item = alike[0]
            if isinstance(item, Paint):
                x, y = item.figure[0].points[0]
                figure = self.places.setdefault(_layers(item.figure, x, y), len(self.places))
                colours = [css(each.colour) for each in alike if isinstance(each, Paint)]
                colour = colours if len(set(colours)) > 1 else colours[0]
                stroke = ["paint", figure, x, y, colour, item.edge, css(item.ground)]
            elif isinstance(item, Lettering):
                stroke = ["words", item.text, item.x, item.baseline, item.size, css(item.colour), item.align]
            else:
                assert item.name == _ANY_THING
                stroke = ["thing", item.x, item.y, item.scale]
            strokes.append([round(part, 4) if isinstance(part, float) else part for part in stroke])
        return strokes


def css(colour: int) -> str:
    return f"#{colour:06x}"


def _layers(figure: Figure, x: float, y: float) -> tuple[tuple[str, bool], ...]:
    return tuple((_path(points, x, y), ink) for points, ink in figure)


def _path(points: Sequence[Point], left: float, top: float) -> str:
    kept = [points[0]]
    for point, following in pairwise([*points[1:], points[0]]):
        if max(math.dist(point, kept[-1]), math.dist(point, following)) >= _CLOSEST:
            kept.append(point)
    whole = [(0, 0), *((round((x - left) * UNITS), round((y - top) * UNITS)) for x, y in kept)]
    return "m" + " ".join(f"{b[0] - a[0]},{b[1] - a[1]}" for a, b in pairwise(whole)) + "z"
