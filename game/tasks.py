"""Long work in short slices, so that the page keeps drawing."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from game.ports import Clock, Work

T = TypeVar("T")
U = TypeVar("U")
Progress: TypeAlias = Callable[[float], object]
"""Hears what share of a job is done."""

_SLICE, _REST = 0.008, 0.004
"""Seconds. With no rest at all, Firefox drops most of its frames."""
_BATCH = 100


class Sliced(Generic[T]):
    """Runs `work` from one yield to the next, for as long as it is `wanted`."""

    def __init__(
        self,
        clock: Clock,
        work: Work[T],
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
            while not next(self._work) and self._clock.now() < until:
                pass
        except StopIteration as end:
            self._then(end.value)
        else:
            self._clock.later(_REST, self._run)


def finish(work: Work[T]) -> T:
    """Do it all at once. In the page, that is only for work that never waits."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def unheard(_share: float) -> None:
    """The progress of a job that nobody watches."""


def part(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


def mapping(
    function: Callable[[T], U], items: Sequence[T], progress: Progress = unheard
) -> Work[list[U]]:
    done: list[U] = []
    while len(done) < len(items):
        done += map(function, items[len(done) : len(done) + _BATCH])
        progress(len(done) / len(items))
        yield None
    return done
