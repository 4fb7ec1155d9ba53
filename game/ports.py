"""The interfaces to the browser's storage, database, clock and randomness, which tests fake."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol


class StorageError(OSError):
    """The storage is full or blocked."""


class Storage(Protocol):
    """Text by key. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Row(NamedTuple):
    """A past hand in the database: its text, and what it is found and counted by."""

    id: str
    time: int
    category: str
    place: int
    text: str


class Database(Protocol):
    """Past hands, in order of time and then of id, and texts by key. May raise StorageError."""

    async def rows(self, ids: Sequence[str]) -> list[Row]: ...

    async def rows_after(self, time: int, id_: str, count: int) -> list[Row]: ...

    async def latest_rows(self, count: int, category: str = "") -> list[Row]:
        """Give the last `count` rows, oldest first, of one category or else of all."""

    async def text(self, key: str) -> str | None: ...

    async def keys(self) -> list[str]: ...

    async def write(
        self,
        rows: Sequence[Row],
        texts: Mapping[str, str | None],
        guard: tuple[str, str | None] | None = None,
    ) -> bool:
        """Store everything in one transaction. A text of None is deleted.

        Nothing is stored, and the answer is False, unless the key in `guard` holds the text there.
        """


class Clock(Protocol):
    """Tells the time, and runs actions later or in the background."""

    def now(self) -> float:
        """Count seconds from any fixed moment."""

    def later(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        """Run `action` once after a wait, unless the returned function is called first."""

    def spawn(
        self, work: Coroutine[Any, Any, object], wanted: Callable[[], bool] = lambda: True
    ) -> None:
        """Run `work` in the background. It is dropped at a pause once it is no longer `wanted`."""


class Timer:
    """Runs one action after a wait: starting it again forgets the one before."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cancel: Callable[[], None] | None = None

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    def start(self, seconds: float, action: Callable[[], object]) -> None:
        def ring() -> None:
            self._cancel = None
            action()

        self.cancel()
        self._cancel = self._clock.later(seconds, ring)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None


class World(Protocol):
    """Gives what differs from one visit to the next: seeds, the time and the date."""

    def new_seed(self) -> str: ...
    def time(self) -> int:
        """Count seconds since 1970."""

    def today(self) -> date:
        """Give the date where the player is."""

    def day_of(self, time: int) -> date:
        """Give the date there at so many seconds since 1970."""
