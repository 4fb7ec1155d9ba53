"""What the page must provide."""

from collections.abc import Callable, Generator, Mapping
from datetime import date
from typing import Protocol, TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[bool | None, None, T]
"""A long job. It yields wherever it may be interrupted, and yields True while it only waits."""


class StorageError(OSError):
    """The storage is full or blocked."""


class Storage(Protocol):
    """Text by key. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Database(Protocol):
    """Text by key, for what grows without end. Any job may raise StorageError."""

    def reading(self, key: str) -> Work[str | None]: ...
    def writing(self, texts: Mapping[str, str], guard: str, expected: str | None) -> Work[bool]:
        """Store all of `texts` if the key `guard` still holds `expected`, and otherwise none."""


class Clock(Protocol):
    def now(self) -> float:
        """Count seconds from any fixed moment."""

    def later(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        """Run `action` once after a wait, unless the returned function is called first."""


class Timer:
    """One action at a time: starting it again forgets the one before."""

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
    """What differs from one visit to the next."""

    def new_seed(self) -> str: ...
    def time(self) -> int:
        """Count seconds since 1970."""

    def today(self) -> date:
        """Give the date where the player is."""
