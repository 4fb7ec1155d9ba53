"""What the page must provide."""

from collections.abc import Callable
from datetime import date
from typing import Protocol


class StorageError(OSError):
    """The storage is full or blocked."""


class Storage(Protocol):
    """Text by key. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Clock(Protocol):
    def now(self) -> float:
        """Count seconds from any fixed moment."""

    def later(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        """Run `action` once after a wait, unless the returned function is called first."""


class World(Protocol):
    """What differs from one visit to the next."""

    def new_seed(self) -> str: ...
    def time(self) -> int:
        """Count seconds since 1970."""

    def today(self) -> date:
        """Give the date where the player is."""


class MemoryStorage(dict[str, str]):
    """Storage that lasts only as long as its owner."""

    def set(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def names(self) -> list[str]:
        return list(self)
