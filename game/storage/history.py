"""Every finished hand, kept in pages so that adding one never rewrites the rest.

Nothing here is read at start-up or during a move.
"""

from collections.abc import Callable

from game.ports import Storage, StorageError
from game.records.history import Entry, read_page, write_page
from game.storage.document import Document
from game.storage.notices import Notice, Topic

PAGE = 50
_PREFIX = "history/"


class History:
    def __init__(self, storage: Storage, tell: Callable[[Notice], None]) -> None:
        self._storage, self._tell = storage, tell
        self._pages: dict[int, Document[tuple[Entry, ...]]] = {}
        self._unsaved: tuple[Entry, ...] = ()

    def entries(self) -> list[Entry]:
        """List every hand, oldest first."""
        stored = (entry for number in self._numbers() for entry in self._page(number).load() or ())
        return sorted(dict.fromkeys((*stored, *self._unsaved)), key=lambda entry: entry.time)

    def holds_lately(self, code: str) -> bool:
        pages = (self._page(number).load() or () for number in self._numbers()[-2:])
        return any(entry.code == code for page in (*pages, self._unsaved) for entry in page)

    def add(self, entry: Entry) -> None:
        """Store a hand. If there is no room, say so, and try it again with the next."""
        self._unsaved += (entry,)
        number = max(self._numbers(), default=0)
        page = self._page(number).load()
        if page is None or len(page) >= PAGE:
            number, page = number + 1, ()
        try:
            self._storage.set(f"{_PREFIX}{number}", write_page(page + self._unsaved))
        except StorageError:
            self._tell(Notice(Topic.CANNOT_SAVE))
        else:
            self._unsaved = ()

    def new_pages(self, entries: list[Entry]) -> dict[str, str]:
        """Give the keys and texts that would add `entries`, touching no present page."""
        return paged(entries, max(self._numbers(), default=-1) + 1)

    def _numbers(self) -> list[int]:
        try:
            names = self._storage.names()
        except StorageError:
            return []
        # A page set aside keeps its number, so that it can come back.
        tails = (name.removeprefix("aside/") for name in names)
        numbers = (tail.split("/")[1] for tail in tails if tail.startswith(_PREFIX))
        return sorted({int(number) for number in numbers if number.isdecimal() and len(number) < 9})

    def _page(self, number: int) -> Document[tuple[Entry, ...]]:
        if number not in self._pages:
            key, codec = f"{_PREFIX}{number}", (read_page, write_page)
            self._pages[number] = Document(
                self._storage, key, codec, Topic.HISTORY_SET_ASIDE, self._tell
            )
        return self._pages[number]


def paged(entries: list[Entry], first: int) -> dict[str, str]:
    starts = enumerate(range(0, len(entries), PAGE), first)
    return {f"{_PREFIX}{n}": write_page(tuple(entries[at : at + PAGE])) for n, at in starts}
