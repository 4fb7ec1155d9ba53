"""A figure with its 95% interval."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")
_TREND_POINTS, _LEAST_IN_A_POINT = 12, 5
Z = 1.96


class Estimate(NamedTuple):
    """A measured value, and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def in_runs(
    hands: Sequence[T], measure: Callable[[Sequence[T]], Estimate]
) -> list[tuple[int, Estimate]]:
    """Cut the hands into equal runs, and give each one's last hand number and its measure."""
    runs = min(len(hands) // _LEAST_IN_A_POINT, _TREND_POINTS)
    ends = [len(hands) * (run + 1) // runs for run in range(runs)]
    return [(b, measure(hands[a:b])) for a, b in zip([0, *ends], ends, strict=False)]
