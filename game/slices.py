"""Long work in short slices, so that the page keeps drawing."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar

from game.ports import Clock

T = TypeVar("T")

_SLICE, _REST = 0.008, 0.004
"""Seconds. With no rest at all, Firefox drops most of its frames."""


class Sliced(Generic[T]):
    """Runs `work` from one yield to the next, for as long as it is `wanted`."""

    def __init__(
        self,
        clock: Clock,
        work: Generator[None, None, T],
        wanted: Callable[[], bool],
        then: Callable[[T], object],
    ) -> None:
        self._clock, self._work, self._wanted, self._then = clock, work, wanted, then
        clock.later(0, self._run)

    def _run(self) -> None:
        if not self._wanted():
            self._work.close()
            return
        until = self._clock.now() + _SLICE
        try:
            next(self._work)
            while self._clock.now() < until:
                next(self._work)
        except StopIteration as end:
            self._then(end.value)
        else:
            self._clock.later(_REST, self._run)
