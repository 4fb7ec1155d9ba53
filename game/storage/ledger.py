"""The archive as it stood at one moment: every hand, oldest first, in pages under an index.

Hands added to a ledger can be read from it at once. They are stored only by `committing`, all
together, and only if no other tab has changed the archive since.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from game.formats.errors import Cause, FormatError
from game.formats.history import HandRecord, read_page, write_page
from game.formats.index import PAGE, Index, read_index, write_index
from game.ports import Database, Storage, StorageError, Work
from game.storage.document import aside_key
from game.storage.inbox import PREFIX
from game.storage.notices import Notice, NoticeKind
from game.tasks import Progress, mapping, part, unheard

INDEX = "index"
_TIME = attrgetter("time")


def _key(page: int) -> str:
    return f"hands/{page}"


class Ledger:
    def __init__(self, database: Database, aside: Storage, tell: Callable[[Notice], None]) -> None:
        self._database, self._aside, self._tell = database, aside, tell
        self.index = Index()
        self._seen: str | None = None
        self._unwritten: dict[str, str] = {}
        self.is_whole = True
        """False once a part of the archive was out of reach. Nothing is then written to it."""

    def __len__(self) -> int:
        return len(self.index.marks)

    def opening(self) -> Work[None]:
        self._seen = yield from self._reading(INDEX)
        try:
            self.index = Index() if self._seen is None else read_index(self._seen)
        except FormatError as error:
            if error.cause is Cause.DAMAGED:
                yield from self._indexing_again()
            else:
                self._give_up(error)

    def page(self, number: int) -> Work[tuple[HandRecord, ...]]:
        text = self._unwritten.get(_key(number)) or (yield from self._reading(_key(number)))
        yield None
        return () if text is None else self._entries(number, text)

    def at(self, positions: Iterable[int]) -> Work[dict[int, HandRecord]]:
        wanted, found = {*positions}, dict[int, HandRecord]()
        for number in sorted({position // PAGE for position in wanted}):
            entries = enumerate((yield from self.page(number)), number * PAGE)
            found |= {position: entry for position, entry in entries if position in wanted}
        return found

    def since(self, time: int, progress: Progress = unheard) -> Work[list[HandRecord]]:
        """Read every page that may hold a hand of that time or later."""
        entries: list[HandRecord] = []
        numbers = range(self._page_of(time), len(self.index.ends))
        for done, number in enumerate(numbers, 1):
            entries += yield from self.page(number)
            progress(done / len(numbers))
        return entries

    def adding(
        self, entries: Sequence[HandRecord], progress: Progress = unheard
    ) -> Work[list[HandRecord]]:
        """Put each in its place in time, and give those that were not here."""
        if not entries:
            return []
        earliest = min(map(_TIME, entries))
        old = yield from self.since(earliest, part(progress, 0, 0.5))
        merged: dict[HandRecord, None] = {}
        yield from mapping(merged.setdefault, old)
        known = len(merged)
        yield from mapping(merged.setdefault, entries)
        if new := [*merged][known:]:
            self.index.keep(self._page_of(earliest))
            yield from self._paging(sorted(merged, key=_TIME), part(progress, 0.5, 1))
        return new

    def is_current(self) -> Work[bool]:
        return not self.is_whole or (yield from self._reading(INDEX)) == self._seen

    def committing(self, progress: Progress = unheard) -> Work[bool]:
        """Store what was added, and read it back. False means that another tab came first.

        Raises StorageError, with the player told, if the archive is blocked or full.
        """
        if not self.is_whole:
            raise StorageError
        if not self._unwritten:
            return True
        texts = self._unwritten | {INDEX: write_index(self.index)}
        yield None
        try:
            if not (yield from self._database.writing(texts, INDEX, self._seen)):
                return False
            for done, (key, text) in enumerate(texts.items(), 1):
                if (yield from self._database.reading(key)) != text:
                    return False
                progress(done / len(texts))
        except StorageError:
            self._give_up()
            raise
        self._seen, self._unwritten = texts[INDEX], {}
        return True

    def _page_of(self, time: int) -> int:
        return min(bisect_left(self.index.ends, time), len(self) // PAGE)

    def _paging(self, entries: list[HandRecord], progress: Progress = unheard) -> Work[None]:
        for start in range(0, len(entries), PAGE):
            yield None
            page = entries[start : start + PAGE]
            self._unwritten[_key(len(self.index.ends))] = write_page(page)
            self.index.add_page(page)
            progress((start + len(page)) / len(entries))

    def _indexing_again(self) -> Work[None]:
        entries: dict[HandRecord, None] = {}
        number = 0
        while (text := (yield from self._reading(_key(number)))) is not None:
            entries |= dict.fromkeys(self._entries(number, text))
            number += 1
        yield from self._paging(sorted(entries, key=_TIME))

    def _entries(self, number: int, text: str) -> tuple[HandRecord, ...]:
        """A page that cannot be read is copied aside, from where the inbox may take it back."""
        try:
            return read_page(text)
        except FormatError as error:
            key = aside_key(f"{PREFIX}archived-{number}", text)
            try:
                if self._aside.get(key) is None:
                    self._tell(Notice(NoticeKind.HISTORY_SET_ASIDE, error, text))
                    self._aside.set(key, text)
            except StorageError:
                self.is_whole = False
            return ()

    def _reading(self, key: str) -> Work[str | None]:
        try:
            return (yield from self._database.reading(key))
        except StorageError:
            self._give_up()
            return None

    def _give_up(self, error: FormatError | None = None) -> None:
        self.is_whole = False
        self._tell(Notice(NoticeKind.NO_ARCHIVE, error))
