"""What importing a backup would change. Hands and matches go by their ids, so each counts once."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from game.formats.backup import Backup, Formats
from game.formats.hand_code import read_deal, write_code
from game.formats.hand_record import HandRecord, hand_id
from game.formats.match import DERIVED, MATCH
from game.formats.settings import Settings, with_rule_sets_of
from game.match.info import MatchKind
from game.match.state import MatchState
from game.ports import Storage, StorageError
from game.storage.archive import Additions, Archive
from game.storage.forfeits import FORFEITS, forfeit_of
from game.storage.parts import Mergeable
from game.storage.profile import Profile, completed
from game.tasks import Progress, map_with_pauses, no_progress, part

SETTINGS = "settings"
"""Among the player's wishes, the key of the settings. The other keys are those of slots."""
_SEARCHED = 1000
"""A match from before there were ids is looked for, by its cards, among so many latest hands."""
_Documents: TypeAlias = dict[Mergeable[Any], Any]


@dataclass(frozen=True)
class IncomingMatch:
    """A match of the backup that is not here as it stands."""

    kind: MatchKind
    state: MatchState
    taken: bool
    here: MatchState | None = None
    """The match in the same slot, if the player is asked which to keep."""
    forfeits: bool = False
    """Whether taking it gives up a rated hand of the match here."""


@dataclass(frozen=True)
class HandsComparison:
    """How a backup's hands stand to the history, which takes long to find."""

    archive: Archive
    """The history with them in it, not yet stored."""
    hands: Additions
    recorded: dict[str, HandRecord]
    """The records, by id, of the hands that the matches on either side are at or come to next."""


@dataclass
class ImportPlan:
    """What an import would change."""

    hands: Additions
    changes: list[str] = field(default_factory=list)
    """What the features say of their documents."""
    new_forfeits: int = 0
    new_rule_sets: int = 0
    new_aside: int = 0
    """How many unreadable items the backup brings."""
    settings: bool | None = None
    """Whether the backup's are taken, or None if they are the same as these."""
    matches: list[IncomingMatch] = field(default_factory=list)
    writes: dict[str, str] = field(default_factory=dict)
    """The texts to store, by key, for all but the hands."""

    @property
    def is_empty(self) -> bool:
        return not (self.writes or self.hands.new or self.hands.replacing)


def _backed_up(profile: Profile) -> list[Mergeable[Any]]:
    return [one for one in profile.mergeables if one.is_backed_up]


def backup_formats(profile: Profile) -> Formats:
    """Give the format of each document that goes into a backup, by its key."""
    return {one.key: one.format for one in _backed_up(profile)}


def all_but_the_hands(profile: Profile) -> Backup:
    """Gather a backup of the profile, with no past hands in it."""
    profile.refresh_settings()
    matches = {kind.saved_as: s for kind in profile.kinds if (s := profile.match(kind).load())}
    documents = {one.key: profile.get(one) for one in _backed_up(profile)}
    aside = _kept_aside(profile.storage)
    for document in profile.documents:
        aside |= document.stranded
    return Backup(profile.settings, matches, documents, aside)


def _kept_aside(storage: Storage) -> dict[str, str]:
    try:
        return {key: storage.get(key) or "" for key in storage.names() if key.startswith("aside/")}
    except StorageError:
        return {}


async def compare(
    profile: Profile, backup: Backup, progress: Progress = no_progress
) -> HandsComparison:
    """Find which of a backup's hands are new. Nothing of the backup is stored."""
    archive = await profile.history.open(part(progress, 0, 0.2))
    hands = await archive.add(backup.hands, part(progress, 0.2, 1))
    states = [*all_but_the_hands(profile).matches.values(), *backup.matches.values()]
    ids = [hand_id(state.id, state.number + ahead) for state in states for ahead in (0, 1)]
    recorded = await archive.find(ids) | await _recorded_without_ids(archive, states)
    return HandsComparison(archive, hands, recorded)


async def _recorded_without_ids(
    archive: Archive, states: list[MatchState]
) -> dict[str, HandRecord]:
    """Find the hands that older matches have to play among older records, which name no match."""
    due = [_at_the_hand_to_play(s) for s in states if s.id.startswith(DERIVED) and not s.is_over]
    found = {}

    def look_at(hand: HandRecord) -> None:
        for state in due if hand.match.startswith(DERIVED) else ():
            could_be = hand.time >= state.begun and hand.rules == state.sheet.rules
            if could_be and read_deal(hand.code) == state.hand.deal:
                found[hand_id(state.id, state.number)] = hand

    await map_with_pauses(look_at, await archive.latest(_SEARCHED) if due else ())
    return found


def _at_the_hand_to_play(state: MatchState) -> MatchState:
    return state.next_hand() if state.hand.turn is None else state


def plan_import(
    profile: Profile, backup: Backup, comparison: HandsComparison, wishes: Mapping[str, bool] = {}
) -> ImportPlan:
    """Work out every change. `wishes` say to take the backup's `SETTINGS`, or a slot's match."""
    here, plan = all_but_the_hands(profile), ImportPlan(comparison.hands)
    plan.writes = {key: text for key, text in backup.aside.items() if key not in here.aside}
    plan.new_aside = len(plan.writes)
    _plan_settings(plan, profile, backup.settings, wishes.get(SETTINGS))

    documents: _Documents = {}
    for one in _backed_up(profile):
        mine = here.documents[one.key]
        theirs = one.as_imported(backup.documents.get(one.key, one.empty), profile.world)
        documents[one] = one.join(mine, theirs)
        plan.changes += one.changes(mine, theirs, documents[one])
    had = {hand.id for hand in here.documents[FORFEITS.key]}
    plan.new_forfeits = sum(hand.id not in had for hand in documents[FORFEITS])

    for kind in profile.kinds:
        mine, theirs = here.matches.get(kind.saved_as), backup.matches.get(kind.saved_as)
        if theirs and (theirs := completed(theirs, backup.settings)) != mine:
            if _has_ended_elsewhere(theirs, kind, documents):
                incoming = IncomingMatch(kind, theirs, taken=False)
            else:
                mine = None if mine and _has_ended_elsewhere(mine, kind, documents) else mine
                wish = wishes.get(kind.saved_as)
                incoming = _incoming(kind, theirs, mine, comparison.recorded, wish)
            if incoming.taken:
                plan.writes |= profile.match(kind).stored_form(incoming.state)
                left = _left_behind(incoming, comparison.recorded)
                if forfeit := forfeit_of(left, kind, profile.world.time()):
                    documents[FORFEITS] = FORFEITS.join(documents[FORFEITS], (forfeit,))
                    incoming = replace(incoming, forfeits=not forfeit.assisted)
            plan.matches.append(incoming)

    for one, value in documents.items():
        if value != here.documents[one.key]:
            plan.writes |= profile.document(one).stored_form(value)
    return plan


def _plan_settings(plan: ImportPlan, profile: Profile, theirs: Settings, wish: bool | None) -> None:
    """Add the backup's saved rules, and take its settings if wished or if none were made here.

    A language that was chosen here stays.
    """
    sets, mine = with_rule_sets_of(theirs, profile.settings).rule_sets, profile.settings
    theirs = replace(theirs, language=mine.language or theirs.language)
    plan.new_rule_sets = len(sets) - len(mine.rule_sets)
    if replace(theirs, rule_sets=()) != (mine := replace(mine, rule_sets=())):
        plan.settings = mine == Settings(language=mine.language) if wish is None else wish
    if plan.settings or plan.new_rule_sets:
        settings = replace(theirs if plan.settings else mine, rule_sets=sets)
        plan.writes |= profile.stored_settings.stored_form(settings)


def _incoming(
    kind: MatchKind,
    theirs: MatchState,
    mine: MatchState | None,
    recorded: Mapping[str, HandRecord],
    wish: bool | None,
) -> IncomingMatch:
    """Decide which match a slot keeps, or that the player is to be asked.

    One in play here gives way unasked only to a later state of itself. A finished one is whole in
    the history, so nobody is asked about it: it gives way to one in play, or begun later.
    """
    if mine and mine.id == theirs.id:
        theirs = replace(theirs, assisted=tuple(sorted({*theirs.assisted, *mine.assisted})))
        kept = _copy_that_counts(mine, theirs, recorded)
        if kept is mine and {*theirs.assisted} != {*mine.assisted}:
            return IncomingMatch(kind, replace(mine, assisted=theirs.assisted), taken=True)
        if kept:
            return IncomingMatch(kind, theirs, taken=kept is theirs)
        usual = theirs.is_over or _was_played_on(mine, recorded)
    elif _was_played_on(theirs, recorded) or _ended_otherwise(theirs, recorded):
        return IncomingMatch(kind, theirs, taken=False)
    elif mine is None or mine.is_over:
        taken = mine is None or not theirs.is_over or theirs.begun > mine.begun
        return IncomingMatch(kind, theirs, taken)
    else:
        usual = _was_played_on(mine, recorded)
        if theirs.is_over and not usual:
            return IncomingMatch(kind, theirs, taken=False)
    return IncomingMatch(kind, theirs, usual if wish is None else wish, mine)


def _copy_that_counts(
    mine: MatchState, theirs: MatchState, recorded: Mapping[str, HandRecord]
) -> MatchState | None:
    """Choose between two copies of a match, unless the one here is in play and went another way."""
    if _is_behind(theirs, mine):
        return mine
    if mine.is_over:
        return min(mine, theirs, key=lambda state: _rank_as_an_ending(state, recorded))
    return theirs if _is_behind(mine, theirs) else None


def _has_ended_elsewhere(state: MatchState, kind: MatchKind, documents: _Documents) -> bool:
    """Tell whether a match is unfinished, although one of the documents has its result."""
    results = (one.has_result(value, kind, state) for one, value in documents.items())
    return not state.is_over and any(results)


def _left_behind(incoming: IncomingMatch, recorded: Mapping[str, HandRecord]) -> MatchState | None:
    """Give the match that is abandoned for `incoming`. Another copy of the same match is not."""
    mine = incoming.here
    is_left = mine and mine.id != incoming.state.id and not _was_played_on(mine, recorded)
    return mine if is_left else None


def _was_played_on(state: MatchState, recorded: Mapping[str, HandRecord]) -> bool:
    """Tell whether the hand that the match has to play is in the history already."""
    number = state.number + (state.hand.turn is None)
    return not state.is_over and hand_id(state.id, number) in recorded


def _ended_otherwise(state: MatchState, recorded: Mapping[str, HandRecord]) -> bool:
    """Tell whether the match is over, but the history counts another copy's last hand."""
    record = recorded.get(hand_id(state.id, state.number))
    return state.is_over and record is not None and record.code != write_code(state.hand)


def _is_behind(state: MatchState, other: MatchState) -> bool:
    """Tell whether `other`, a copy of the same match, was played on from `state` or no further."""
    results, moves = state.score_sheet.results, state.hand.moves
    if other.number > state.number:
        return other.sheet.results[: len(results)] == results
    return other.sheet == state.sheet and other.hand.moves[: len(moves)] == moves


def _rank_as_an_ending(state: MatchState, recorded: Mapping[str, HandRecord]) -> tuple[Any, ...]:
    """Order the copies of a match so that the one whose ending the history counts comes first."""
    record = recorded.get(hand_id(state.id, state.number))
    is_counted = record is not None and record.code == write_code(state.hand)
    time = record.time if record and is_counted else 0
    return not state.is_over, not is_counted, time, MATCH.write(replace(state, assisted=()))
