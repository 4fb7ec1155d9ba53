"""A figure with its 95% interval."""

from typing import NamedTuple

Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
