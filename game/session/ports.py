"""What the page must provide."""

from collections.abc import Callable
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
