"""Long work as coroutines that pause often, so that the page keeps drawing."""

from collections.abc import Callable, Coroutine, Generator, Sequence
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
U = TypeVar("U")
Progress: TypeAlias = Callable[[float], object]
"""Hears what share of a job is done."""

_BATCH = 50


class Scheduler:
    """Decides how long a pause lasts. This one only hands control back to the caller."""

    def __await__(self) -> Generator[None, None, None]:
        yield

    async def pause(self) -> None:
        await self


scheduler = Scheduler()
"""The page puts one in its place that lets frames be drawn."""


async def pause() -> None:
    """Mark a point at which long work may be interrupted."""
    await scheduler.pause()


def finish(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine to its end with no event loop. This is not for the page."""
    while True:
        try:
            work.send(None)
        except StopIteration as end:
            result: T = end.value
            return result


def no_progress(_share: float) -> None:
    """Ignore the progress of a job that nobody watches."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """Report a step's progress as that stretch of the whole job's."""
    return lambda share: progress(start + share * (end - start))


async def map_with_pauses(
    function: Callable[[T], U], items: Sequence[T], progress: Progress = no_progress
) -> list[U]:
    """Apply `function` to each item, with a pause after every batch."""
    done: list[U] = []
    while len(done) < len(items):
        done += map(function, items[len(done) : len(done) + _BATCH])
        progress(len(done) / len(items))
        await pause()
    return done
