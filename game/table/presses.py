"""Tells a press that the player meant from the second half of a double tap."""

from math import dist
from typing import NamedTuple

DOUBLE_TAP = 0.35
"""Seconds."""
_FINGER = 40
"""Pixels."""


class Press(NamedTuple):
    """When and where the player touched: a point of the screen, or else a key or a control."""

    time: float
    place: tuple[float, float] | str


class DoubleTapFilter:
    """Drops the second half of a double tap, whatever has appeared under it since the first."""

    def __init__(self, window: float) -> None:
        self._window = window
        self._last: Press | None = None
        self._surprised = float("-inf")

    def allow(self, press: Press, repeatable: bool) -> bool:
        """Tell whether the player meant this, and if so take note of it.

        What is `repeatable` leaves the same thing under the finger, so doing it again is meant.
        """
        too_soon = self._window and press.time - self._surprised < self._window
        if self.is_echo(press) or (too_soon and not repeatable):
            return False
        self._last = None if repeatable else press
        return True

    def surprise(self, time: float) -> None:
        """Say that new buttons have appeared unasked, where a finger may be on its way."""
        self._surprised = time

    def is_echo(self, press: Press) -> bool:
        """Tell whether `press` repeats the last one, at once and in the same place."""
        if self._last is None or not 0 <= press.time - self._last.time < self._window:
            return False
        here, there = press.place, self._last.place
        if isinstance(here, str) or isinstance(there, str):
            return here == there
        return dist(here, there) < _FINGER
