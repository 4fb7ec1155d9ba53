"""Finished hands on their way to the archive, in the storage that outlives a killed tab.

The first release kept its whole history here, in numbered pages, which move on in the same way.
"""

from collections.abc import Callable, Sequence

from game.formats.hand_record import HANDS, HandRecord
from game.match.ids import id_from
from game.ports import Storage, StorageError
from game.storage.document import Document
from game.storage.notices import Notice, NoticeKind
from game.tasks import pause

PREFIX = "history/"
_PAGE = 50

InboxPage = Document[tuple[HandRecord, ...]]


async def read_inbox(storage: Storage, tell: Callable[[Notice], None]) -> list[InboxPage]:
    """Load every page. One that cannot be read is set aside, and comes back when it can."""
    try:
        keys = [key.removeprefix("aside/") for key in storage.names()]
    except StorageError:
        return []
    pages = []
    for name in sorted({key.split("/")[1] for key in keys if key.startswith(PREFIX)}):
        page = Document(storage, PREFIX + name, HANDS, NoticeKind.HISTORY_SET_ASIDE, tell)
        if page.load() is not None:
            pages.append(page)
        await pause()
    return pages


def inbox_texts(hands: Sequence[HandRecord]) -> dict[str, str]:
    """Give the keys and texts that would put `hands` in the inbox."""
    pages = (HANDS.write(tuple(hands[at : at + _PAGE])) for at in range(0, len(hands), _PAGE))
    return {f"{PREFIX}new-{id_from(text)}": text for text in pages}
