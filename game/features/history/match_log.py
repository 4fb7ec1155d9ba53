"""Which stored hands make up each match. It is kept beside them, so that listing reads few."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from game.features.daily.results import SHEET
from game.features.history.old_dailies import day_dealt
from game.formats.codec import Format
from game.formats.errors import FormatError
from game.formats.hand_code import read_deal, rule_digits
from game.formats.hand_record import HandRecord, hand_id
from game.formats.match import DERIVED
from game.ports import Row
from game.rules.deal import Deal
from game.rules.switches.exchange_limit import forgets_titles
from game.rules.titles import titles_from
from game.storage.archive import Archive
from game.tasks import Progress, map_with_pauses, no_progress

_GUESSES = 40
"""How many unfinished matches of an older release are kept in mind, since any may be taken up."""


class _Guess(NamedTuple):
    """An older release's match, which a later hand may go on with."""

    last: str
    """The id of its latest hand."""
    table: str
    """The level and the rules."""
    faces: str
    """The opponents', which the first release did not record."""
    titles: tuple[int, ...]
    """Those that its latest hand gave. The first release recorded only the player's."""
    hands: int
    is_daily: bool

    def goes_on_with(self, hand: HandRecord, deal: Deal) -> bool:
        """Tell whether `hand`, at the same table, could be its next."""
        if not hand.predates_v3 and self.hands > hand.number:
            return False
        if forgets_titles(deal.rules, self.hands):
            return not deal.titles
        return (deal.titles or ())[: len(self.titles)] == self.titles


@dataclass
class MatchLog:
    """Every match, in the order of their latest hands.

    Older releases stored each hand as a match of its own. Those are joined by their titles.
    """

    numbers: dict[str, int] = field(default_factory=dict)
    """The highest number of a hand, by the id of its match."""
    earlier: dict[str, str] = field(default_factory=dict)
    """For a match that goes on with another, the id of that one's last hand."""
    guesses: list[_Guess] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.numbers)

    def latest(self, count: int) -> list[tuple[str, ...]]:
        """List the `hands_of` the latest matches, the newest first."""
        return [*map(self.hands_of, islice(reversed(self.numbers), count))]

    def add(self, row: Row, old: HandRecord | None) -> None:
        """Take in the next hand. `old` is its record, if an older release began its match."""
        match, number = _parts(row.id)
        if old and match not in self.numbers:
            self._join(old)
        self.numbers[match] = max(self.numbers.pop(match, 0), number)

    def hands_of(self, match: str) -> tuple[str, ...]:
        """List the ids that the hands of a match may have, in order."""
        ids = [hand_id(match, number) for number in range(self.numbers.get(match, 0), -1, -1)]
        while (last := self.earlier.get(match)) and last not in ids:
            ids.append(last)
            match = _parts(last)[0]
        return tuple(reversed(ids))

    def _join(self, hand: HandRecord) -> None:
        """Make a hand go on with the latest match whose titles it has, if there is one."""
        table, begun = f"{hand.level} {rule_digits(hand.code)}", None
        faces = " ".join(player.face for player in hand.players[1:]).strip()
        alike = [g for g in self.guesses if g.table == table and g.faces in ("", faces)]
        with suppress(FormatError):
            deal = read_deal(hand.code)
            begun = next((g for g in reversed(alike) if g.goes_on_with(hand, deal)), None)
        if begun:
            self.guesses.remove(begun)
            self.numbers.pop(_parts(begun.last)[0], None)
            self.earlier[hand.match] = begun.last
        played, is_daily = (
            (begun.hands + 1, begun.is_daily) if begun else (1, bool(day_dealt(hand)))
        )
        is_over = hand.outcome.won is not None or (is_daily and played == SHEET.length.count)
        if hand.predates_v3 and not is_over:
            titles = titles_from(hand.order) if hand.order else (hand.place,)
            guess = _Guess(hand.id, table, faces, titles, played, is_daily)
            self.guesses = [*self.guesses, guess][-_GUESSES:]


def _parts(id_: str) -> tuple[str, int]:
    match, _slash, number = id_.rpartition("/")
    return match, int(number)


_MATCH_LOG = Format[MatchLog](MatchLog, 1)


async def match_log(archive: Archive, progress: Progress = no_progress) -> MatchLog:
    """Give the log, brought up to date."""

    async def add(log: MatchLog, rows: list[Row]) -> None:
        old = await archive.read([row for row in rows if row.id.startswith(DERIVED)])
        by_id = {hand.id: hand for hand in old}
        await map_with_pauses(lambda row: log.add(row, by_id.get(row.id)), rows)

    return await archive.summary("matches", _MATCH_LOG, MatchLog(), add, progress)
