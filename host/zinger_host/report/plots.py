"""Where everything in a plot goes. The macro `plot` in parts.html draws it, and report.html has its looks."""

import itertools
import math
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from zinger_host.languages import gettext
from zinger_host.report.periods import Period
from zinger_host.report.wording import decimal

_TOP = 6
_BAR_WIDTH = 0.72  # of the distance between two places
_LINE_HEIGHT = 11
_LETTER_WIDTH = 5  # on average, in the names of grid lines

Point = tuple[float, float]  # a place along the plot, and a height


class Bar(NamedTuple):
    look: str
    x: float
    y: float
    width: float
    height: float


class Label(NamedTuple):
    look: str
    x: float
    y: float
    text: str


class Plot:
    """Takes places and heights in the units of what is plotted, and keeps them in those of the drawing.

    A `look` is the name of a class in the style sheet.
    """

    width, height = 390, 188

    def __init__(
        self, places: Point, heights: Point, left: int = 36, right: int = 4, below: int = 36
    ) -> None:
        """`places` and `heights` are the ends of the two axes. The rest are margins."""
        self.places, self.heights = places, heights
        self.left, self.right, self._bottom = left, self.width - right, self.height - below
        self.grid_lines: list[float] = []
        self.bars: list[Bar] = []
        self.rules: list[tuple[str, float]] = []
        self.lines: list[tuple[str, str]] = []  # a look, and the points as SVG writes them
        self.marks: list[tuple[str, float, float]] = []
        self.labels: list[Label] = []

    def grid(self, names: Mapping[float, str] | Mapping[int, str], look: str = "") -> None:
        """A faint line at each height, with its name to the left."""
        for height, name in names.items():
            self.grid_lines.append(y := self._y(height))
            lines = textwrap.wrap(name, self.left // _LETTER_WIDTH)
            self._write(f"left {look}", self.left - 4, y + 3.5 - _LINE_HEIGHT * (len(lines) - 1) / 2, lines)

    def rule(self, height: float, look: str) -> None:
        self.rules.append((look, self._y(height)))

    def stack(self, place: float, **heights: int) -> None:
        """A bar of each look, one on top of the other. Negative heights hang down."""
        x, right = self._x(place - _BAR_WIDTH / 2), self._x(place + _BAR_WIDTH / 2)
        ends = itertools.pairwise(itertools.accumulate(heights.values(), initial=0))
        for look, (start, end) in zip(heights, ends, strict=True):
            if start != end:
                top, bottom = sorted((self._y(start), self._y(end)))
                self.bars.append(Bar(look, x, top, round(right - x, 1), round(bottom - top, 1)))

    def line(self, points: Iterable[Point], look: str) -> None:
        self.lines.append((look, " ".join(f"{self._x(place)},{self._y(height)}" for place, height in points)))

    def mark(self, points: Iterable[Point], look: str) -> None:
        self.marks += [(look, self._x(place), self._y(height)) for place, height in points]

    def name_places(self, names: Mapping[float, str] | Mapping[int, str], look: str = "") -> None:
        for place, name in names.items():
            lines = textwrap.wrap(name, 9, break_long_words=False)
            self._write(look, self._x(place), self._bottom + (15 if look == "large" else 12), lines)

    def write_above(self, place: float, height: float, text: str) -> None:
        self._write("dark small", self._x(place), self._y(height) - 4, [text])

    def caption(self, place: float, text: str) -> None:
        self._write("", self._x(place), self._bottom + 30, [text])

    def _write(self, look: str, x: float, y: float, lines: Sequence[str]) -> None:
        self.labels += [
            Label(look, x, round(y + at * _LINE_HEIGHT, 1), line) for at, line in enumerate(lines)
        ]

    def _x(self, place: float) -> float:
        first, last = self.places
        return round(self.left + (self.right - self.left) * (place - first) / (last - first), 1)

    def _y(self, height: float) -> float:
        lowest, highest = self.heights
        return round(self._bottom - (self._bottom - _TOP) * (height - lowest) / (highest - lowest), 1)


def whole_steps(lowest: float, highest: float, most: int = 5) -> range:
    """Round numbers between the two, at most `most` steps apart from first to last."""
    sizes = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(size for size in sizes if size * most >= highest - lowest)
    return range(math.ceil(lowest / step) * step, math.floor(highest) + 1, step)


def reactions(periods: Sequence[Period], kinds: Sequence[str]) -> Plot:
    """Plots reaction times, with a line for each of two kinds of call."""
    count = len(periods)
    top = max(0.5, *(seconds for period in periods for seconds in period.seconds.values())) * 1.15
    plot = Plot((-0.5 - count * 0.03, count * 1.03 - 0.5), (0, top))
    plot.grid({tenths / 10: _seconds(tenths / 10) for tenths in whole_steps(0, top * 10, most=4)})
    plot.rule(0, "axis")
    for kind, look in zip(kinds, ("round", "square"), strict=False):
        points = [(at, period.seconds[kind]) for at, period in enumerate(periods) if kind in period.seconds]
        plot.line(points, look)
        plot.mark(points, look if count < 20 else f"{look} small")
    plot.name_places({at: periods[at].label for at in range(0, count, math.ceil(count / 6))})
    return plot


def _seconds(value: float) -> str:
    return gettext("%(seconds)s s") % {"seconds": decimal(value) if value % 1 else int(value)}
