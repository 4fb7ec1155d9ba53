"""Every finished hand: stored in the inbox at once, and moved to the archive at leisure.

Nothing here is read at start-up or during a move.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.formats.history import HandRecord
from game.ports import Database, Storage, StorageError, Work
from game.storage.inbox import Inbox, Letters, posted
from game.storage.notices import Notice, NoticeKind
from game.tasks import Progress, unheard

if TYPE_CHECKING:
    from game.storage.ledger import Ledger

_LATELY, _REMEMBERED = "room/recorded", 100
_TRIES = 5


class History:
    def __init__(
        self, storage: Storage, database: Database, tell: Callable[[Notice], None]
    ) -> None:
        self._storage, self._database, self._tell = storage, database, tell
        self._inbox = Inbox(storage, tell)
        self._unsaved: list[HandRecord] = []
        self._told: set[NoticeKind] = set()
        self.edition = 0
        """Goes up whenever this tab adds hands."""
        self.on_change: Callable[[], object] = lambda: None

    def add(self, entry: HandRecord) -> None:
        """Store a hand. If there is no room, say so, and try it again with the next."""
        self._unsaved.append(entry)
        try:
            for key, text in posted(self._unsaved).items():
                self._storage.set(key, text)
        except StorageError:
            self._tell(Notice(NoticeKind.CANNOT_SAVE))
        else:
            self._unsaved = []
        self.changed()

    def add_once(self, entry: HandRecord) -> None:
        """Add a hand that a room may tell of again, at a later time."""
        with suppress(StorageError):
            lately = (self._storage.get(_LATELY) or "").split()
            if (ending := entry.code[-10:]) in lately:
                return
            self._storage.set(_LATELY, " ".join([*lately, ending][-_REMEMBERED:]))
        self.add(entry)

    def changed(self) -> None:
        self.edition += 1
        self.on_change()

    def opening(self, progress: Progress = unheard) -> Work["Ledger"]:
        """Give every hand, wherever it is kept."""
        return (yield from self._with((yield from self._inbox.reading()), progress))

    def tidying(self) -> Work[None]:
        """Move the inbox to the archive. Nothing leaves it before it is read back from there."""
        self._inbox.seal()
        with suppress(StorageError):
            for _ in range(_TRIES):
                letters, unsaved = (yield from self._inbox.reading()), [*self._unsaved]
                if not unsaved and not any(letter.value for letter in letters):
                    return
                if (yield from (yield from self._with(letters)).committing()):
                    self._inbox.remove(letters)
                    self._unsaved = [entry for entry in self._unsaved if entry not in unsaved]
                    return

    def _with(self, letters: Letters, progress: Progress = unheard) -> Work["Ledger"]:
        """The inbox is read first, since another tab may move a hand on from there."""
        from game.storage.ledger import Ledger

        waiting = [entry for letter in letters for entry in letter.value or ()] + self._unsaved
        ledger = Ledger(self._database, self._storage, self._tell_once)
        yield from ledger.opening()
        yield from ledger.adding(waiting, progress)
        return ledger

    def _tell_once(self, notice: Notice) -> None:
        if notice.topic not in self._told:
            self._told.add(notice.topic)
            self._tell(notice)
