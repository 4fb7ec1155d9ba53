"""The record, counted from the history alone, so that no merge can count anything twice."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.features.daily.results import DAYS, KINDS
from game.formats.codec import Format
from game.formats.errors import FormatError
from game.formats.fields import SoundSheet
from game.formats.hand_code import read_code
from game.formats.hand_record import HandRecord, MatchOutcome, outcome_of
from game.formats.match import DERIVED
from game.match.players import Player
from game.ports import Row
from game.rules.match import ScoreSheet
from game.storage.archive import Archive
from game.storage.profile import Profile
from game.tasks import Progress, no_progress, pause

_GUESSES = 4
"""How many of the first release's matches are taken to have been in play at one time."""
_LONGEST_GUESS = 200


class _GuessedMatch(NamedTuple):
    """Hands that the first release stored, joined by their titles into a match."""

    level: str
    sheet: SoundSheet


class HeadToHead(NamedTuple):
    """In how many hands the player finished ahead of someone, and behind."""

    player: Player
    ahead: int = 0
    behind: int = 0


@dataclass
class PlayerRecord:
    """The player's totals and best feats, and their score against each other player."""

    hands: int = 0
    crowns: int = 0
    """The hands won."""
    reign: int = 0
    """The most hands won in a row, in one match."""
    matches: int = 0
    wins: int = 0
    comeback: int = 0
    """The most points by which the player trailed in a match that they won."""
    against: dict[str, HeadToHead] = field(default_factory=dict)
    """By the other player's id."""
    ended: dict[str, bool] = field(default_factory=dict)
    """The ids of the matches counted, since two devices may each have ended one."""
    guesses: list[_GuessedMatch] = field(default_factory=list)
    """Those that a later hand may go on with, the latest last."""

    @property
    def rivals(self) -> dict[str, HeadToHead]:
        """The bots, by face."""
        bots = (one for one in self.against.values() if one.player.level)
        return {one.player.id.removeprefix("bot/"): one for one in bots}

    @property
    def friends(self) -> list[HeadToHead]:
        """The people. One known only by name is taken for the one other person of that name."""
        people = {id_: one for id_, one in self.against.items() if not one.player.level}
        for named in [one for one in people.values() if one.player.is_known_by_name]:
            same = [o for o in people.values() if o.player.name == named.player.name and o != named]
            if len(same) == 1:
                player, ahead, behind = same[0]
                people[player.id] = HeadToHead(player, ahead + named.ahead, behind + named.behind)
                del people[named.player.id]
        return [one for one in people.values() if one.player.name]


_RECORD = Format[PlayerRecord](PlayerRecord, 1)


async def count_record(
    profile: Profile, archive: Archive, progress: Progress = no_progress
) -> PlayerRecord:
    """Count the record, going on from the last count.

    Hands of the first release are replayed, which takes a while.
    """

    async def add(record: PlayerRecord, rows: list[Row]) -> None:
        for hand in await archive.read(rows):
            _count(record, hand)
            await pause()

    record = await archive.summary("record", _RECORD, PlayerRecord(), add, progress)
    for guess in record.guesses:
        _count_if_ended(record, guess.sheet)
    # The daily results go back further than the history's mark of a daily hand.
    for day in profile.get(DAYS).values():
        _count_if_ended(record, day.sheet)
    return replace(record, guesses=[], ended={})


def _count(record: PlayerRecord, hand: HandRecord) -> None:
    """Add a hand to the record, and its match if it is the first to end that."""
    record.hands += 1
    record.crowns += hand.place == 0
    order, outcome = (hand.order, hand.outcome) if hand.order else _joined_to_a_guess(record, hand)
    if any(hand.kind == kind.name for kind in KINDS) or hand.match in record.ended:
        outcome = MatchOutcome(outcome.reign)
    elif outcome.won is not None and (hand.number or not hand.match.startswith(DERIVED)):
        record.ended[hand.match] = True
    _count_match(record, outcome)
    for seat, other in enumerate(hand.players[1:] if order else (), 1):
        _score(record, other, order.index(0), order.index(seat))
    if hand.challenger:
        _score(record, hand.challenger[0], hand.place, hand.challenger[1])


def _score(record: PlayerRecord, other: Player, mine: int, theirs: int) -> None:
    """Add one hand, by the two places taken, to the score against `other`."""
    if other.id and mine != theirs:
        _player, ahead, behind = record.against.get(other.id, HeadToHead(other))
        record.against[other.id] = HeadToHead(
            other, ahead + (mine < theirs), behind + (mine > theirs)
        )


def _count_match(record: PlayerRecord, outcome: MatchOutcome) -> None:
    record.reign = max(record.reign, outcome.reign)
    record.matches += outcome.won is not None
    record.wins += bool(outcome.won)
    record.comeback = max(record.comeback, outcome.behind)


def _joined_to_a_guess(
    record: PlayerRecord, old: HandRecord
) -> tuple[tuple[int, ...], MatchOutcome]:
    """Join a hand to the match whose titles it has. Whether that ends here is not yet known."""
    with suppress(FormatError):
        if (hand := read_code(old.code)).turn is None:
            sheet, titles = ScoreSheet(hand.deal.rules), hand.deal.titles
            for at, (level, begun) in reversed([*enumerate(record.guesses)]):
                is_next = (level, begun.rules, begun.next_titles()) == (
                    old.level,
                    sheet.rules,
                    titles,
                )
                if is_next and (titles or not begun.winners()):
                    sheet = replace(begun, results=begun.results[-_LONGEST_GUESS:])
                    del record.guesses[at]
                    break
            record.guesses.append(
                _GuessedMatch(old.level, sheet := sheet.after(hand.table.finished))
            )
            if len(record.guesses) > _GUESSES:
                _count_if_ended(record, record.guesses.pop(0).sheet)
            return hand.table.finished, MatchOutcome(outcome_of(sheet, 0).reign)
    return (), MatchOutcome()


def _count_if_ended(record: PlayerRecord, sheet: ScoreSheet) -> None:
    """Count a match if its last hand, and no earlier one, ended it."""
    if sheet.winners() and not replace(sheet, results=sheet.results[:-1]).winners():
        _count_match(record, outcome_of(sheet, 0))
