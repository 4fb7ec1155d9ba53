"""A match that is looked back on, worked out from the records of its hands."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.features.daily.results import DAILY, SHEET, daily_match
from game.features.history.old_dailies import day_dealt
from game.formats.errors import FormatError
from game.formats.hand_code import read_code
from game.formats.hand_record import HandRecord, outcome_of
from game.formats.match import DERIVED
from game.formats.settings import Settings
from game.i18n.names import Names
from game.match.players import FRIENDS, with_faces
from game.rules.match import ScoreSheet
from game.rules.titles import points, title
from game.storage.archive import Archive
from game.table.standings import RankedPlayer, ShownPlayer, standings
from game.tasks import pause
from game.ui.sharing.result import SharedResult, as_others_read


class PastMatch(NamedTuple):
    """The hands of a match that are stored, oldest first. In a room, its players may change."""

    hands: tuple[HandRecord, ...]
    is_end_known: bool = True
    """The first release did not record how long a match was to last."""

    @property
    def last(self) -> HandRecord:
        return self.hands[-1]

    @property
    def is_over(self) -> bool:
        return any(hand.outcome.won is not None for hand in self.hands)

    @property
    def is_whole(self) -> bool:
        """Whether no hand is missing, as some are for whoever joined a room late."""
        return len(self.hands) > self.last.number

    @property
    def has_whole_score(self) -> bool:
        return self.is_whole or bool(self.last.totals)

    @property
    def is_assisted(self) -> bool:
        return any(hand.assisted for hand in self.hands)

    def names(self, hand: HandRecord, settings: Settings) -> Names:
        players = with_faces(hand.players, settings.face)
        return Names(settings, players, 0, hand.titles).under(hand.rules)

    def running_scores(self, settings: Settings) -> list[tuple[ShownPlayer, list[int]]]:
        """List the totals of those in the last hand, by seat: at the start and after every hand."""
        totals: dict[str, list[int]] = {}
        for at, hand in enumerate(self.hands):
            scores = {}
            for seat, key in enumerate(_keys(hand)):
                before = totals.setdefault(key, [0] * (at + 1))[-1]
                if hand.totals:
                    scores[key] = hand.totals[seat]
                elif seat in hand.order and not hand.unscored:
                    scores[key] = before + points(hand.order.index(seat), len(hand.players))
            for key, line in totals.items():
                line.append(scores.get(key, line[-1]))
        names = self.names(self.last, settings)
        return [
            (ShownPlayer.at(seat, names), totals[key]) for seat, key in enumerate(_keys(self.last))
        ]

    def standings(self, settings: Settings) -> tuple[RankedPlayer, ...]:
        lines = self.running_scores(settings)
        return standings([who for who, _line in lines], [line[-1] for _who, line in lines])

    def shared(self, settings: Settings, subject: Sequence[str]) -> SharedResult:
        rows = self.standings(as_others_read(Names(settings)).settings)
        hats = tuple(title(hand.place, len(hand.players)) for hand in self.hands)
        return SharedResult(tuple(subject), rows, hats, self.last.level == FRIENDS)


def _keys(hand: HandRecord) -> list[str]:
    """Tell the players of a hand apart, alike in every hand of its match."""
    if hand.match.startswith(DERIVED) or hand.level != FRIENDS:
        return [str(seat) for seat in range(len(hand.players))]
    ids = [player.id for player in hand.players]
    return [id_ if seat and ids.count(id_) == 1 else str(seat) for seat, id_ in enumerate(ids)]


async def read_match(archive: Archive, ids: Sequence[str]) -> PastMatch | None:
    """Read those of the hands with `ids` that can be. The oldest are replayed for their order."""
    found, hands = await archive.find(ids), []
    for hand in (found[id_] for id_ in ids if id_ in found):
        order = hand.order
        if not order:
            with suppress(FormatError):
                order = read_code(hand.code).table.finished
            await pause()
        hands.append(hand._replace(order=order))
    if not hands:
        return None
    if day := day_dealt(hands[0]):
        daily = daily_match(day).id
        return _ended_by(SHEET, [hand._replace(match=daily, kind=DAILY.name) for hand in hands])
    if found[hands[-1].id].order:
        return PastMatch(tuple(hands))
    match = _ended_by(ScoreSheet(hands[-1].rules), hands)
    return match._replace(is_end_known=match.is_over)


def _ended_by(empty: ScoreSheet, hands: list[HandRecord]) -> PastMatch:
    """Mark the last hand as the match's end, if on that sheet it is, and no earlier one."""
    *earlier, last = hands
    before = replace(empty, results=tuple(hand.order for hand in earlier if hand.order))
    if last.order and last.outcome.won is None and not before.winners():
        last = last._replace(outcome=outcome_of(before.after(last.order), 0))
    return PastMatch((*earlier, last))
