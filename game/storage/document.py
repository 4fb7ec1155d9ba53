"""One stored document, guarded against other tabs, a failing storage and unreadable contents."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from game.formats.codec import Format
from game.formats.errors import FormatError
from game.ports import Storage, StorageError
from game.rules.pack import draw
from game.storage.notices import Notice, NoticeKind

T = TypeVar("T")


def aside_key(key: str, text: str) -> str:
    """Give the key under which an unreadable `text` from `key` is kept."""
    return f"aside/{key}/{draw(text) % 16**12:012x}"


class Document(Generic[T]):
    """A value that is kept under one key of the storage, in one format."""

    def __init__(
        self,
        storage: Storage,
        key: str,
        kind: Format[T],
        unreadable: NoticeKind,
        tell: Callable[[Notice], None],
        join: Callable[[T, T], T] | None = None,
        complete: Callable[[T], T] = lambda value: value,
    ) -> None:
        """Open the document under `key`.

        `join` merges another value into the present one, where that makes sense. `complete` fills
        in what an older version did not record.
        """
        self._storage, self.key, self._unreadable, self._tell = storage, key, unreadable, tell
        self._kind, self._join, self._complete = kind, join, complete
        self._seen: str | None = None
        self._only_copy = False
        self.value: T | None = None
        """What was last loaded or saved here, even if the storage refused it."""
        self.failing = False

    def changed_elsewhere(self) -> bool:
        """Tell whether another tab has written here since this one last looked."""
        return self._stored() not in (self._seen, None)

    def load(self) -> T | None:
        """Catch up with the storage. What cannot be read is moved aside, never erased."""
        if self.changed_elsewhere():
            self._seen = text = self._stored() or ""
            unsaved = self.value if self.failing else None
            self.value, self._only_copy, self.failing = None, False, False
            try:
                self.value = self._read(text)
                if unsaved and self._join:
                    self.save(self._join(unsaved, self.value))
            except FormatError as error:
                self._only_copy = True
                self._set_aside(text)
                self._tell(Notice(self._unreadable, error, text))
        if (self.value is None or self._join) and not self._only_copy:
            self._take_back()
        return self.value

    @property
    def stranded(self) -> dict[str, str]:
        """What could be neither read nor moved aside, by the key that it should have there."""
        return (
            {aside_key(self.key, self._seen): self._seen} if self._only_copy and self._seen else {}
        )

    def stored_form(self, value: T) -> dict[str, str]:
        """Give the writes, in order, that would store `value` and lose nothing."""
        return self.stranded | {self.key: self._kind.write(value)}

    def save(self, value: T) -> None:
        """Store `value`, or report once that it cannot be stored."""
        self.value, text = value, self._kind.write(value)
        if self._only_copy:
            self._set_aside(self._seen or "")
        try:
            if self._only_copy:
                raise StorageError
            self._storage.set(self.key, text)
        except StorageError:
            if not self.failing:
                self._tell(Notice(NoticeKind.CANNOT_SAVE))
            self.failing = True
        else:
            self._seen, self.failing = text, False

    def save_again(self) -> None:
        """Try once more to store a value that the storage refused."""
        if self.failing and (self._join or not self.changed_elsewhere()):
            value = self.load()
            if value is not None and self.failing:
                self.save(value)

    def erase(self) -> None:
        self.value = self._seen = None
        with suppress(StorageError):
            self._storage.remove(self.key)

    def _read(self, text: str) -> T:
        return self._complete(self._kind.read(text))

    def _stored(self) -> str | None:
        try:
            return self._storage.get(self.key)
        except StorageError:
            return None

    def _set_aside(self, text: str) -> None:
        with suppress(StorageError):
            self._storage.set(aside_key(self.key, text), text)
            self._storage.remove(self.key)
            self._seen, self._only_copy = None, False

    def _take_back(self) -> None:
        """Bring back what an older release set aside, if this one can read it."""
        with suppress(StorageError):
            for key in sorted(self._storage.names()):
                if key.startswith(f"aside/{self.key}/") and (self.value is None or self._join):
                    with suppress(FormatError):
                        old = self._read(self._storage.get(key) or "")
                        self.save(self._join(old, self.value) if self._join and self.value else old)
                        if not self.failing:
                            self._storage.remove(key)
