"""Finished hands on their way to the archive, in the storage that outlives a killed tab.

Each new hand has a key of its own. The first release kept its whole history here, in numbered
pages, and a tab that still runs it goes on adding to the last.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.formats.history import HandRecord, read_page, write_page
from game.ports import Storage, StorageError, Work
from game.rules.pack import draw
from game.storage.document import Document
from game.storage.notices import Notice, NoticeKind

PREFIX = "history/"
_FULL = 50
"""The first release adds nothing to a page of so many hands."""

Letters = list[Document[tuple[HandRecord, ...]]]


class Inbox:
    def __init__(self, storage: Storage, tell: Callable[[Notice], None]) -> None:
        self._storage, self._tell = storage, tell

    def reading(self) -> Work[Letters]:
        """Load every page. One that cannot be read is set aside, and comes back when it can."""
        letters = []
        for name in self._names():
            letters.append(letter := self._page(name))
            letter.load()
            yield None
        return [letter for letter in letters if letter.value is not None]

    def seal(self) -> None:
        """Begin an empty page, so that the first release adds no more to the one before."""
        if (name := self._open_page()) and self._page(name).load():
            with suppress(StorageError):
                self._storage.set(f"{PREFIX}{int(name) + 1}", write_page(()))

    def remove(self, letters: Letters) -> None:
        """Remove those that have not changed, and that no other tab can be about to change."""
        kept = PREFIX + self._open_page()
        for letter in letters:
            if letter.key != kept and not letter.changed_elsewhere():
                letter.erase()

    def _open_page(self) -> str:
        numbered = [name for name in self._names() if name.isdecimal() and len(name) < 9]
        return (
            numbered[-1] if numbered and len(self._page(numbered[-1]).load() or ()) < _FULL else ""
        )

    def _names(self) -> list[str]:
        try:
            keys = [key.removeprefix("aside/") for key in self._storage.names()]
        except StorageError:
            return []
        names = {key.split("/")[1] for key in keys if key.startswith(PREFIX)}
        return sorted(names, key=lambda name: (len(name), name))

    def _page(self, name: str) -> Document[tuple[HandRecord, ...]]:
        codec = read_page, write_page
        return Document(
            self._storage, PREFIX + name, codec, NoticeKind.HISTORY_SET_ASIDE, self._tell
        )


def posted(entries: Sequence[HandRecord]) -> dict[str, str]:
    """Give the keys and texts that would put `entries` in the inbox."""
    pages = (write_page(entries[at : at + _FULL]) for at in range(0, len(entries), _FULL))
    return {f"{PREFIX}new-{draw(text) % 16**16:016x}": text for text in pages}
