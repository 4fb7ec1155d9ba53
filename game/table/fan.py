"""Where each card of the hand lies. A crowded hand wraps between groups, and never shrinks."""

from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from game.rules.cards import Card, Cards

GROUP_TARGET = 44
"""The fewest pixels that a group offers a finger."""
INDEX_SHARE = 0.375
"""The share of a card's width that its index needs."""


class Spot(NamedTuple):
    x: float
    row: int
    width: float
    """How much of the card shows."""


def fan(groups: list[Cards], room: float, card: float) -> dict[Card, Spot]:
    """Lay `groups` out from the left, in centred rows `room` wide, with cards `card` wide."""
    strip = max(24, card * INDEX_SHARE)
    tight = [_tightest(len(group), strip) for group in groups]
    spots = {}
    for row, (start, end) in enumerate(pairwise(_breaks(groups, tight, strip, room, card))):
        widths = _spread(groups[start:end], tight[start:end], strip, room, card)
        x = (room - sum(widths)) / 2
        for group, width in zip(groups[start:end], widths, strict=True):
            for at, name in enumerate(group):
                shown = strip if at < len(group) - 1 else min(card, width - at * strip)
                spots[name] = Spot(x + at * strip, row, shown)
            x += width
    return spots


def _tightest(size: int, strip: float) -> float:
    return max(GROUP_TARGET, size * strip + 4)


def _whole(group: Cards, strip: float, card: float) -> float:
    return (len(group) - 1) * strip + card


def _breaks(
    groups: list[Cards], tight: list[float], strip: float, room: float, card: float
) -> tuple[int, ...]:
    """Cut the groups into the fewest rows that fit, as evenly as possible."""
    left = [0.0, *accumulate(tight)]

    def widest(cuts: tuple[int, ...]) -> float:
        return max(
            left[end - 1] - left[start] + _whole(groups[end - 1], strip, card)
            for start, end in pairwise(cuts)
        )

    for rows in range(1, len(groups) + 1):
        inner = combinations(range(1, len(groups)), rows - 1)
        cuts = min(((0, *cut, len(groups)) for cut in inner), key=widest)
        if widest(cuts) <= room:
            return cuts
    return tuple(range(len(groups) + 1))


def _spread(
    groups: list[Cards], tight: list[float], strip: float, room: float, card: float
) -> list[float]:
    """Share out a row's spare room, up to a small gap between groups. The last card shows whole."""
    last = _whole(groups[-1], strip, card)
    loose = [_whole(group, strip, card) + card * 0.08 for group in groups[:-1]]
    least, most = sum(tight[:-1]), sum(loose)
    share = min(max((room - last - least) / (most - least), 0), 1) if most > least else 0
    return [*(a + (b - a) * share for a, b in zip(tight, loose, strict=False)), last]
