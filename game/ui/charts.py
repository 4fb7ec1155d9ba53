"""A small line chart. Lines differ by dash and carry their name, so colour is never needed."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.ui.dom import Node, h

_WIDTH, _HEIGHT = 320, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 28, 76, 10, 20
_LABEL_HEIGHT = 13
_LONGEST_LABEL = 10


class Series(NamedTuple):
    name: str
    values: Sequence[float]


def line_chart(caption: str, series: list[Series]) -> Node:
    """Plot each series' values, from zero up, against their positions 0, 1, 2…"""
    steps = max(len(series[0].values) - 1, 1)
    tick = _round_step(max(max(line.values) for line in series), 4)
    top = tick * max(ceil(max(max(line.values) for line in series) / tick), 1)

    def x(step: int) -> float:
        return round(_LEFT + step / steps * (_WIDTH - _LEFT - _RIGHT), 1)

    def y(value: float) -> float:
        return round(_HEIGHT - _BOTTOM - value / top * (_HEIGHT - _TOP - _BOTTOM), 1)

    marks = []
    for value in range(0, top + 1, tick):
        marks.append(h("line.grid", x1=x(0), x2=x(steps), y1=y(value), y2=y(value)))
        marks.append(h("text.tick", str(value), x=_LEFT - 5, y=y(value) + 4, text_anchor="end"))
    for step in range(0, steps + 1, _round_step(steps, 8))[1:]:
        marks.append(h("text.tick", str(step), x=x(step), y=_HEIGHT - 5, text_anchor="middle"))
    ends = _spread([y(line.values[-1]) for line in series])
    for number, line in reversed(list(enumerate(series))):
        points = " ".join(f"{x(step)},{y(value)}" for step, value in enumerate(line.values))
        name = (
            line.name if len(line.name) <= _LONGEST_LABEL else f"{line.name[: _LONGEST_LABEL - 1]}…"
        )
        label = h("text", name, x=x(steps) + 6, y=ends[number] + 4)
        marks.append(h("g.series", h("polyline", points=points), label, data_series=number))

    spoken = "; ".join(
        f"{line.name}: {', '.join(f'{v:g}' for v in line.values[1:])}" for line in series
    )
    plot = h("svg", *marks, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=spoken)
    return h("figure.chart", h("figcaption", caption), plot)


def _round_step(span: float, most: int) -> int:
    """Find the least of 1, 2, 5, 10, 20… that covers `span` in at most `most` steps."""
    steps = (int(n * 10**k) for k in range(9) for n in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _spread(heights: list[float]) -> list[float]:
    """Push labels down until none overlaps the one above."""
    placed, floor = list(heights), 0.0
    for at in sorted(range(len(heights)), key=heights.__getitem__):
        placed[at] = max(heights[at], floor)
        floor = placed[at] + _LABEL_HEIGHT
    return placed
