"""Every finished hand: stored in the inbox at once, and moved to the archive at leisure.

Nothing here is read at start-up or during a move.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.formats.codec import parsed
from game.formats.errors import FormatError
from game.formats.hand_record import HANDS, HandRecord
from game.ports import Database, Storage, StorageError
from game.storage.document import aside_key
from game.storage.inbox import PREFIX, InboxPage, inbox_texts, read_inbox
from game.storage.notices import Notice, NoticeKind
from game.tasks import Progress, no_progress, pause

if TYPE_CHECKING:
    from game.storage.archive import Archive

_TRIES = 5
_OLD_PAGES, _OLD_INDEX, _PAGES_A_STEP = "hands/", "index", 5
"""Version 1 of the archive kept pages of hands as texts, under an index of its own."""
_OLD_CACHES = ("record", "edges", "room/recorded")
"""The keys of what older versions worked out from the history, which nothing reads now."""


class History:
    """Takes in finished hands, and opens the archive for whatever reads them."""

    def __init__(
        self, storage: Storage, database: Database, tell: Callable[[Notice], None]
    ) -> None:
        self._storage, self._database, self._tell = storage, database, tell
        self._unsaved: list[HandRecord] = []
        self._told: set[NoticeKind] = set()
        self.edition = 0
        """Goes up whenever this tab adds hands."""
        self.on_change: Callable[[], object] = lambda: None

    def add(self, hand: HandRecord) -> None:
        """Store a hand. If there is no room, say so, and try it again with the next."""
        self._unsaved.append(hand)
        try:
            for key, text in inbox_texts(self._unsaved).items():
                self._storage.set(key, text)
        except StorageError:
            self._tell(Notice(NoticeKind.CANNOT_SAVE))
        else:
            self._unsaved = []
        self.changed()

    def changed(self) -> None:
        """Announce that the history has new hands."""
        self.edition += 1
        self.on_change()

    async def open(self, progress: Progress = no_progress) -> "Archive":
        """Give every hand, wherever it is kept, after moving all that can be to the database."""
        for _ in range(_TRIES):
            # The inbox is read first, since another tab may move a hand on from there.
            inbox, unsaved = await read_inbox(self._storage, self._tell), [*self._unsaved]
            archive = await self._migrated(progress)
            await archive.add([hand for page in inbox for hand in page.value or ()] + unsaved)
            moving = dict(archive.waiting)
            try:
                # Nothing leaves the inbox before it has been read back from the database.
                if await archive.commit() and await archive.find([*moving]) == moving:
                    self._clear_inbox(inbox, unsaved)
                    break
            except StorageError:
                break
        return archive

    async def _migrated(self, progress: Progress) -> "Archive":
        """Open the archive, and turn its old pages into rows. Each step is one transaction."""
        from game.storage.archive import Archive

        archive = Archive(self._database, self._tell_once)
        try:
            keys = [key for key in await self._database.keys() if key.startswith(_OLD_PAGES)]
            # The header is read second, so that it counts the pages that another tab has moved.
            await archive.open()
            keys.sort(key=lambda key: (len(key), key))
            stamp = await self._old_stamp() if keys else ""
            for at in range(0, len(keys), _PAGES_A_STEP):
                step = keys[at : at + _PAGES_A_STEP]
                await archive.add([hand for key in step for hand in await self._old_page(key)])
                with suppress(StorageError):
                    if not await archive.commit(stamp, dict.fromkeys((*step, _OLD_INDEX))):
                        return await self._migrated(progress)
                progress(at / len(keys))
        except StorageError:
            archive.is_whole = False
            self._tell_once(Notice(NoticeKind.NO_ARCHIVE))
        return archive

    async def _old_stamp(self) -> str:
        """Give the old index's stamp: the id of a large import, which may be unfinished."""
        with suppress(FormatError):
            return str(parsed(await self._database.text(_OLD_INDEX) or "").get("stamp", ""))
        return ""

    async def _old_page(self, key: str) -> tuple[HandRecord, ...]:
        """Read a page. One that cannot be read is copied aside, where the inbox looks for it."""
        text = await self._database.text(key)
        await pause()
        try:
            return HANDS.read(text) if text else ()
        except FormatError as error:
            self._tell_once(Notice(NoticeKind.HISTORY_SET_ASIDE, error, text))
            self._storage.set(aside_key(f"{PREFIX}archived", text or ""), text or "")
            return ()

    def _clear_inbox(self, inbox: list[InboxPage], unsaved: list[HandRecord]) -> None:
        self._unsaved = [hand for hand in self._unsaved if hand not in unsaved]
        for page in inbox:
            if not page.changed_elsewhere():
                page.erase()
        with suppress(StorageError):
            for key in _OLD_CACHES:
                self._storage.remove(key)

    def _tell_once(self, notice: Notice) -> None:
        if notice.topic not in self._told:
            self._told.add(notice.topic)
            self._tell(notice)
