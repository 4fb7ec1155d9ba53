"""Small charts. Lines differ by dash and carry their name, so colour is never needed."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

from game.estimate import Estimate
from game.i18n.language import decimal
from game.match.typed_names import letters, shortened
from game.ui.dom import Node, h

_WIDTH, _HEIGHT = 320, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 32, 76, 10, 20
_LABEL_HEIGHT = 13
_LONGEST_LABEL = 10
_MOST_TICKS = 8


class Series(NamedTuple):
    """One named line of a chart."""

    name: str
    values: Sequence[float]


class _Axes(NamedTuple):
    steps: int
    ticks: Sequence[float]
    """The values of the grid's lines, from the bottom."""
    right: int
    """The room left for labels."""

    def x(self, step: float) -> float:
        return round(_LEFT + step / self.steps * (_WIDTH - _LEFT - self.right), 1)

    def y(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(_HEIGHT - _BOTTOM - share * (_HEIGHT - _TOP - _BOTTOM), 1)

    def points(self, pairs: Iterable[tuple[int, float]]) -> str:
        return " ".join(f"{self.x(step)},{self.y(value)}" for step, value in pairs)

    def figure(self, caption: str, marks: list[Node], spoken: str) -> Node:
        grid = []
        for value in self.ticks:
            y, label = self.y(value), str(value) if isinstance(value, int) else decimal(value, 2)
            grid.append(h("line.grid", x1=self.x(0), x2=self.x(self.steps), y1=y, y2=y))
            grid.append(h("text.tick", label, x=_LEFT - 5, y=y + 4, text_anchor="end"))
        for step in range(0, self.steps + 1, _round_step(self.steps, 7))[1:]:
            x = self.x(step)
            grid.append(h("text.tick", str(step), x=x, y=_HEIGHT - 5, text_anchor="middle"))
        box = f"0 0 {_WIDTH} {_HEIGHT}"
        plot = h("svg", *grid, *marks, viewBox=box, role="img", aria_label=spoken)
        return h("figure.chart", h("figcaption", caption), plot)


def line_chart(caption: str, series: list[Series]) -> Node:
    """Plot each series' values, from zero up, against their positions."""
    ticks = _from_zero(max(max(line.values) for line in series))
    axes = _Axes(max(len(series[0].values) - 1, 1), ticks, _RIGHT)
    ends, marks = _spread([axes.y(line.values[-1]) for line in series]), []
    for at, (name, values) in reversed(list(enumerate(series))):
        fits = len(letters(name)) <= _LONGEST_LABEL
        short = name if fits else f"{shortened(name, _LONGEST_LABEL - 1)}…"
        label = h("text", short, x=axes.x(axes.steps) + 6, y=ends[at] + 4)
        line = h("polyline", points=axes.points(enumerate(values)))
        marks.append(h("g.series", line, label, data_series=at))
    spoken = (f"{name}: {', '.join(f'{v:g}' for v in values[1:])}" for name, values in series)
    return axes.figure(caption, marks, "; ".join(spoken))


def band_chart(caption: str, runs: list[tuple[int, Estimate]], ticks: Sequence[float] = ()) -> Node:
    """Plot estimates inside the band of their intervals; with no `ticks`, in hundredths."""
    ticks = ticks or [n / 100 for n in _from_zero(100 * max(e.high for _, e in runs))]
    axes = _Axes(runs[-1][0], ticks, 14)
    edge = [*((at, e.high) for at, e in runs), *((at, e.low) for at, e in reversed(runs))]
    line = h("polyline", points=axes.points((at, estimate.value) for at, estimate in runs))
    marks = [h("polygon.band", points=axes.points(edge)), h("g.series", line, data_series=0)]
    return axes.figure(caption, marks, "; ".join(decimal(e.value, 2) for _, e in runs))


def marked_chart(caption: str, values: list[float], signs: dict[int, str], top: int) -> Node:
    """Plot values from 1 to `top`, with a sign at some of their positions."""
    axes = _Axes(max(len(values) - 1, 1), ticks_from_one(top), 14)
    marks = [h("g.series", h("polyline", points=axes.points(enumerate(values))), data_series=3)]
    below = False
    for at, sign in signs.items():
        x, y = axes.x(at), axes.y(values[at])
        below = at - 1 in signs and not below
        label = h("text", sign, x=x, y=y + (18 if below else -9), text_anchor="middle")
        marks.append(h("g.flag", h("circle", cx=x, cy=y, r=4.5), label))
    return axes.figure(caption, marks, "; ".join(decimal(value, 1) for value in values))


def ticks_from_one(top: int) -> Sequence[int]:
    """Mark the points from 1 to `top`: each, or every other one where they would crowd."""
    return range(1, top + 1) if top <= _MOST_TICKS else range(0, top + 2, 2)


def ticks_around(low: float, high: float) -> range:
    tick = _round_step(high - low, 4)
    return range(tick * floor(low / tick), tick * ceil(high / tick) + 1, tick)


def _from_zero(highest: float) -> range:
    tick = _round_step(highest, 4)
    return range(0, tick * max(ceil(highest / tick), 1) + 1, tick)


def _round_step(span: float, most: int) -> int:
    """Find the least of 1, 2, 5, 10, 20… that covers `span` in at most `most` steps."""
    steps = (int(n * 10**k) for k in range(9) for n in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _spread(heights: list[float]) -> list[float]:
    """Push labels down until none overlaps the one above, and all still fit over the axis."""
    placed, free = list(heights), 0.0
    for above, at in enumerate(sorted(range(len(heights)), key=heights.__getitem__)):
        lowest = _HEIGHT - _BOTTOM - (len(heights) - 1 - above) * _LABEL_HEIGHT
        placed[at] = max(min(heights[at], lowest), free)
        free = placed[at] + _LABEL_HEIGHT
    return placed
