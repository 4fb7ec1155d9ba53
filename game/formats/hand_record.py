"""A past hand, as the history keeps it (docs/contributors/formats.md)."""

import re
from itertools import takewhile
from typing import Annotated, NamedTuple

from game.formats.codec import Format, Json
from game.formats.errors import Cause, FormatError
from game.formats.fields import each_seat_once, require, typed
from game.formats.hand_code import checked, rules_of, write_code
from game.formats.match import DERIVED
from game.formats.old_history import from_line
from game.match.ids import Id
from game.match.info import MatchInfo, TitleNames
from game.match.players import FRIENDS, Player, Players, friend, table_level
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.options import Rules

RATED = 500
"""The rating rests on so many of the latest hands, so no more forfeits are kept."""


class MatchOutcome(NamedTuple):
    """What a hand meant for the player's match."""

    reign: int = 0
    """The hands running that the player has won, up to this one."""
    won: bool | None = None
    """Whether the player won the match, if this hand ended it."""
    behind: int = 0
    """In a match won, the most points by which the player had trailed."""


class HandRecord(NamedTuple):
    """A hand that was finished or given up. Seats are counted from the player's."""

    match: Id
    number: int
    time: Annotated[int, range(10**11)]
    """Seconds since 1970."""
    code: Annotated[str, re.compile("[12][0-9A-Za-z]{7,}")]
    place: int
    level: Annotated[str, re.compile("[a-z]{1,12}")]
    """The opponents' level, `MIXED` or `FRIENDS`."""
    players: Players
    order: tuple[int, ...] = ()
    """The seats as they finished. It is empty if the hand was given up, and in the oldest data."""
    outcome: MatchOutcome = MatchOutcome()
    assisted: bool = False
    kind: Id = ""
    titles: TitleNames = TitleNames()
    in_character: bool = False
    challenger: tuple[Player, int] | None = None
    """The friend who had played the same cards, and their place."""
    totals: tuple[int, ...] = ()
    """Each seat's score after the hand, where the hands stored here may not add up to it."""
    unscored: bool = False
    """Whether its match kept no score."""
    automatic_mask: Annotated[str, re.compile("[0-9a-f]{0,999}")] = ""
    """`automatic` as the bits of a hexadecimal number, which is short however many they are."""

    @property
    def id(self) -> str:
        return hand_id(self.match, self.number)

    @property
    def rules(self) -> Rules:
        return rules_of(self.code)

    @property
    def automatic(self) -> frozenset[int]:
        """Which moves, from 0, were made for a person. No release before 3.0 recorded them."""
        mask = int(self.automatic_mask or "0", 16)
        return frozenset(at for at in range(mask.bit_length()) if mask >> at & 1)

    @property
    def predates_v3(self) -> bool:
        """Whether a release before 3.0 stored it. Those recorded no kind of match."""
        return not self.kind

    @property
    def cache_key(self) -> str:
        """Names these very moves, for what is worked out from them."""
        return f"{self.time}{self.code[-4:]}"


def hand_id(match: str, number: int) -> str:
    """Name a hand by its match and its number."""
    return f"{match}/{number:04}"


def outcome_of(sheet: ScoreSheet, seat: int) -> MatchOutcome:
    """Give the outcome of the last hand on `sheet`, for the player at `seat`."""
    winners = sheet.winners()
    totals = sheet.running_scores() if seat in winners else ()
    return MatchOutcome(
        len([*takewhile(lambda order: order[0] == seat, reversed(sheet.results))]),
        seat in winners if winners else None,
        max((max(scores) - scores[seat] for scores in totals), default=0),
    )


def record_of(
    match: MatchInfo,
    before: ScoreSheet,
    hand: Hand,
    seat: int,
    time: int,
    assisted: bool,
    automatic: frozenset[int] = frozenset(),
) -> HandRecord:
    """Make the record of a hand for the player at `seat`. `before` is the sheet without it."""
    table, seats, number = hand.table, len(match.players), before.played
    is_over, rival, challenger = hand.turn is None, match.rival, None
    if rival:
        who = Player(rival.player, rival.name) if rival.player else friend(rival.name)
        challenger = who, rival.places[number]
    worst_place_left = seats - 1 - [*table.fouled, seat].index(seat)
    may_lack_hands = match.kind.is_remote or match.id.startswith(DERIVED)
    # After a merge, the earlier hands of a finished match may be those of another device's copy.
    is_ending = is_over and before.after(table.finished).winners()
    is_carried = before.earlier_scores or (number and (may_lack_hands or is_ending))
    totals = before.after(table.finished).scores() if is_over and is_carried else ()
    mask = sum(1 << at for at in automatic if at < len(hand.moves))
    return HandRecord(
        match.id,
        number,
        time,
        write_code(hand.renumbered(seat) if seat else hand),
        table.finished.index(seat) if seat in table.finished else worst_place_left,
        FRIENDS if match.kind.is_remote else table_level(match.players),
        match.players[seat:] + match.players[:seat],
        tuple((other - seat) % seats for other in table.finished) if is_over else (),
        outcome_of(before.after(table.finished), seat) if is_over else MatchOutcome(),
        assisted,
        match.kind.name,
        match.titles,
        match.in_character,
        challenger,
        totals[seat:] + totals[:seat],
        not before.length.scored,
        f"{mask:x}" if mask else "",
    )


def first_of(one: HandRecord, other: HandRecord) -> HandRecord:
    """Choose which of two records of a hand counts: one that ended its match, or else the earlier.

    Every device chooses alike, in whatever order it meets them.
    """
    if one == other:
        return one
    return min(one, other, key=lambda hand: (hand.outcome.won is None, hand.time, HAND.write(hand)))


def _sound(record: HandRecord) -> HandRecord:
    seats = record.rules.players
    require(record.place < seats == len(record.players), "history")
    require(len(record.totals) in (0, seats), "totals")
    faces = [player.face for player in record.players if player.face]
    require(len({*faces}) == len(faces), "history")
    require(len(faces) == seats or not record.in_character, "history")
    if record.order:
        each_seat_once(record.order, seats, "order")
    return record


def with_checksum_checked(record: HandRecord) -> HandRecord:
    """Check the code of a record that comes from outside."""
    try:
        require(checked(record.code) == record.code, "history")
    except FormatError:
        raise FormatError(Cause.DAMAGED, field="history") from None
    return record


def _from_version_3(page: Json) -> Json:
    """Wrap each hand, which up to version 3 was a line of words, as a document of its own."""
    return {"hands": [{"version": 3, "line": line} for line in typed(page["hands"], list, "hands")]}


HAND = Format[HandRecord](HandRecord, 4, {3: lambda old: from_line(old["line"])}, load=_sound)
HANDS = Format[tuple[HandRecord, ...]](
    tuple[Annotated[HandRecord, HAND], ...], 4, {3: _from_version_3}, key="hands"
)
