"""The past hands in the database, together with those that are waiting to go there."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from game.formats.codec import Format
from game.formats.errors import Cause, FormatError
from game.formats.hand_record import HAND, HandRecord, first_of
from game.ports import Database, Row, StorageError
from game.storage.notices import Notice, NoticeKind
from game.storage.place_log import PLACE_LOG, Category, PlaceLog, category_key
from game.tasks import Progress, map_with_pauses, no_progress, part, pause

T = TypeVar("T")
_HEADER = "header"
_BATCH, _BATCHES_A_SAVE = 500, 4


class ArchiveHeader(NamedTuple):
    """What the database says of its hands as a whole. Every write of hands changes it."""

    hands: int = 0
    latest: int = 0
    """The time of the latest hand."""
    rewrites: int = 0
    """How often hands were stored anywhere but at the end, which outdates all summaries."""
    stamp: str = ""
    """The id of the latest large import."""


class _Summary(NamedTuple):
    """A value worked out from every hand up to the one with `time` and `id`."""

    rewrites: int
    time: int
    id: str
    text: str


class Additions(NamedTuple):
    """How some hands stand to the archive."""

    new: list[HandRecord]
    replacing: list[HandRecord]
    """Those that count in place of another record of the same hand."""
    known: int
    """How many are here already, just as they are."""
    outranked: int
    """How many give way to another record of the same hand."""


_HEADER_FORMAT, _SUMMARY = Format[ArchiveHeader](ArchiveHeader, 1), Format[_Summary](_Summary, 1)


def row_of(hand: HandRecord) -> Row:
    """Write a hand as the database keeps it."""
    return Row(hand.id, hand.time, category_key(hand), hand.place, HAND.write(hand))


def _in_order(hands: Iterable[HandRecord]) -> list[HandRecord]:
    return sorted(hands, key=lambda hand: (hand.time, hand.id))


class Archive:
    """Reads and stores past hands, and holds each of them once.

    What is added can be read at once, and is stored by `commit`.
    """

    def __init__(self, database: Database, tell: Callable[[Notice], None]) -> None:
        self._database, self._tell = database, tell
        self.header = ArchiveHeader()
        self._header_text: str | None = None
        self.is_whole = True
        """False once the database was out of reach. Nothing is then written to it."""
        self.waiting: dict[str, HandRecord] = {}
        """The hands that are added and not yet stored, by id."""
        self._replaced: set[str] = set()

    def __len__(self) -> int:
        return self.header.hands + len(self.waiting) - len(self._replaced)

    async def open(self) -> None:
        """Read the header. A damaged one is made again, and a newer one stops all writing."""
        self._header_text = await self._try(self._database.text(_HEADER), None)
        try:
            self.header = (
                _HEADER_FORMAT.read(self._header_text) if self._header_text else ArchiveHeader()
            )
        except FormatError as error:
            if error.cause is Cause.NEWER:
                self._give_up(error)
            else:
                await self._count_again()

    # Reading

    async def find(
        self, ids: Sequence[str], progress: Progress = no_progress
    ) -> dict[str, HandRecord]:
        """Give those of the hands with `ids` that are here, by id."""
        found: dict[str, HandRecord] = {}
        for at in range(0, len(ids) if self.header.hands else 0, _BATCH):
            rows = await self._try(self._database.rows(ids[at : at + _BATCH]), [])
            found |= {hand.id: hand for hand in await self.read(rows)}
            progress(at / len(ids))
        return found | {id_: self.waiting[id_] for id_ in ids if id_ in self.waiting}

    async def latest(
        self, count: int, takes: Callable[[Category], bool] | None = None
    ) -> list[HandRecord]:
        """Give the latest hands, oldest first, of all or of the categories taken."""
        wanted = (await self.place_log()).latest(takes, count) if takes else {"": count}
        hands: dict[str, HandRecord] = {}
        for category, many in wanted.items():
            rows = await self._try(self._database.latest_rows(many, category), [])
            hands |= {hand.id: hand for hand in await self.read(rows)}
        hands |= {id_: h for id_, h in self.waiting.items() if {"", category_key(h)} & {*wanted}}
        return _in_order(hands.values())[-count:]

    async def rows(self, progress: Progress = no_progress) -> list[Row]:
        """Give the row of every hand, oldest first."""
        rows: list[Row] = []
        async for batch in self._stored_rows(-1, ""):
            rows += [row for row in batch if row.id not in self._replaced]
            progress(len(rows) / max(len(self), len(rows), 1))
        rows += await map_with_pauses(row_of, [*self.waiting.values()])
        return sorted(rows, key=lambda row: (row.time, row.id)) if self.waiting else rows

    async def read(self, rows: Sequence[Row]) -> list[HandRecord]:
        """Read the hands of `rows`. One that cannot be read is reported, and left where it is."""

        def read_one(row: Row) -> HandRecord | None:
            try:
                return HAND.read(row.text)
            except FormatError as error:
                self._tell(Notice(NoticeKind.HISTORY_SET_ASIDE, error, row.text))
                return None

        return [hand for hand in await map_with_pauses(read_one, rows) if hand]

    async def place_log(self, progress: Progress = no_progress) -> PlaceLog:
        """Give the place log, brought up to date."""

        async def add(log: PlaceLog, rows: list[Row]) -> None:
            log.add(rows)

        return await self.summary("places", PLACE_LOG, PlaceLog(), add, progress)

    async def summary(
        self,
        key: str,
        kind: Format[T],
        value: T,
        add: Callable[[T, list[Row]], Awaitable[None]],
        progress: Progress = no_progress,
    ) -> T:
        """Add every hand to `value`, oldest first, going on from where the last call got to."""
        kept, done = _Summary(self.header.rewrites, -1, "", ""), 0
        text = await self._try(self._database.text(key), None)
        with suppress(FormatError):
            stored = _SUMMARY.read(text or "")
            if stored.rewrites == self.header.rewrites:
                value, kept = kind.read(stored.text), stored
        async for rows in self._stored_rows(kept.time, kept.id):
            await add(value, rows)
            progress(min((done := done + 1) * _BATCH / max(len(self), 1), 1))
            if done % _BATCHES_A_SAVE == 0 or rows[-1].time == self.header.latest:
                kept = _Summary(kept.rewrites, rows[-1].time, rows[-1].id, kind.write(value))
                with suppress(StorageError):
                    await self._database.write((), {key: _SUMMARY.write(kept)})
        new = [hand for id_, hand in self.waiting.items() if id_ not in self._replaced]
        await add(value, await map_with_pauses(row_of, _in_order(new)))
        return value

    # Writing

    async def add(self, hands: Sequence[HandRecord], progress: Progress = no_progress) -> Additions:
        """Take in `hands`. Of two records of one hand, the one that counts is kept."""
        by_id: dict[str, HandRecord] = {}

        def gather(hand: HandRecord) -> None:
            id_ = hand.id
            by_id[id_] = first_of(hand, by_id[id_]) if id_ in by_id else hand

        await map_with_pauses(gather, hands)
        here, added = await self.find([*by_id], progress), Additions([], [], 0, 0)
        known = sum(by_id[id_] == hand for id_, hand in here.items())

        def take(id_: str) -> None:
            hand, old = by_id[id_], here.get(id_)
            if old is None or first_of(old, hand) != old:
                (added.replacing if old else added.new).append(hand)
                if old and id_ not in self.waiting:
                    self._replaced.add(id_)
                self.waiting[id_] = hand

        await map_with_pauses(take, [*by_id])
        return added._replace(known=known, outranked=len(here) - known - len(added.replacing))

    async def commit(
        self,
        stamp: str = "",
        texts: Mapping[str, str | None] | None = None,
        progress: Progress = no_progress,
    ) -> bool:
        """Store the waiting hands and `texts` together. False means that another tab came first.

        Raises StorageError, with the player told, if the database is blocked or full.
        """
        if not self.is_whole:
            raise StorageError
        if not (self.waiting or stamp or texts):
            return True
        old = self.header
        rows = await map_with_pauses(row_of, [*self.waiting.values()], part(progress, 0, 0.5))
        times = [row.time for row in rows]
        is_rewrite = bool(self._replaced or (old.hands and times and min(times) <= old.latest))
        latest = max([old.latest, *times])
        header = ArchiveHeader(len(self), latest, old.rewrites + is_rewrite, stamp or old.stamp)
        text = _HEADER_FORMAT.write(header)
        try:
            guard = _HEADER, self._header_text
            if not await self._database.write(rows, {**(texts or {}), _HEADER: text}, guard):
                return False
        except StorageError:
            self._give_up()
            raise
        self.header, self._header_text, self.waiting, self._replaced = header, text, {}, set()
        return True

    async def is_current(self) -> bool:
        """Tell whether no other tab has stored hands since this was opened."""
        text = await self._try(self._database.text(_HEADER), None)
        return not self.is_whole or text == self._header_text

    async def _stored_rows(self, time: int, id_: str) -> AsyncIterator[list[Row]]:
        """Give the rows that follow the one with `time` and `id_`, in batches."""
        while rows := await self._try(self._database.rows_after(time, id_, _BATCH), []):
            yield rows
            id_, time = rows[-1][:2]
            await pause()

    async def _count_again(self) -> None:
        """Make a damaged header anew. No summary has the count of rewrites that it gets."""
        rows = await self.rows()
        latest = rows[-1].time if rows else 0
        self.header = ArchiveHeader(len(rows), latest, rewrites=latest + len(rows))

    async def _try(self, reading: Awaitable[T], otherwise: T) -> T:
        """Await a read, or give `otherwise` if the database is out of reach."""
        try:
            return await reading
        except StorageError:
            self._give_up()
            return otherwise

    def _give_up(self, error: FormatError | None = None) -> None:
        """Stop writing to the database, and tell the player."""
        self.is_whole = False
        self._tell(Notice(NoticeKind.NO_ARCHIVE, error))
