"""What importing a backup would change, with nothing counted twice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from game.features.career.stars import best_of
from game.features.daily.results import day_of, joined_days
from game.formats.backup import Backup
from game.formats.hand_code import body_of, write_code
from game.formats.history import Days, HandRecord
from game.formats.settings import Settings, with_rule_sets_of
from game.match.state import MatchState
from game.ports import Storage, StorageError, Work
from game.rules.hand import Hand
from game.storage.forfeits import forfeit_of, joined_forfeits
from game.storage.ledger import Ledger
from game.storage.profile import Profile
from game.tasks import Progress, mapping, part, unheard

SETTINGS = "settings"


@dataclass(frozen=True)
class Arrival:
    """A match of the backup that is not here as it stands."""

    slot: str
    save: MatchState
    taken: bool
    rival: MatchState | None = None
    """The match here, if the player may keep either."""


@dataclass(frozen=True)
class Overlap:
    """How a backup's hands stand to the history, which takes long to find."""

    ledger: Ledger
    """The history with them in it, not yet stored."""
    new: list[HandRecord]
    known: int
    played: set[str]
    """Of the deals that the matches on either side have to play, those that are in it."""


@dataclass
class Plan:
    """What an import would change."""

    new_hands: int = 0
    known_hands: int = 0
    new_days: int = 0
    new_rule_sets: int = 0
    new_puzzles: int = 0
    new_puzzle_days: int = 0
    lesson: bool = False
    new_aside: int = 0
    new_stars: int = 0
    new_forfeits: int = 0
    settings: bool | None = None
    """Whether the backup's are taken, or None if they are the same as these."""
    matches: list[Arrival] = field(default_factory=list)
    writes: dict[str, str] = field(default_factory=dict)
    """All but the hands."""

    @property
    def is_empty(self) -> bool:
        return not (self.writes or self.new_hands)


def all_but_the_hands(profile: Profile) -> Backup:
    profile.refresh_settings()
    matches = {name: save for name, slot in profile.matches.items() if (save := slot.load())}
    days, learnt = profile.days.load() or {}, profile.learnt
    stars, forfeits = profile.stars.load() or {}, profile.forfeits.load() or ()
    aside = _kept_aside(profile.storage)
    for document in profile.documents:
        aside |= document.stranded
    return Backup(profile.settings, matches, (), days, learnt, aside, stars, forfeits)


def _kept_aside(storage: Storage) -> dict[str, str]:
    try:
        return {key: storage.get(key) or "" for key in storage.names() if key.startswith("aside/")}
    except StorageError:
        return {}


def comparing(profile: Profile, backup: Backup, progress: Progress = unheard) -> Work[Overlap]:
    ledger = yield from profile.history.opening()
    new = yield from ledger.adding(backup.hands, part(progress, 0, 0.8))
    saves = (*all_but_the_hands(profile).matches.values(), *backup.matches.values())
    waiting = {deal: save.begun for save in saves if (deal := _deal_to_play(save))}
    played: set[str] = set()

    def look_at(entry: HandRecord) -> None:
        body = body_of(entry.code)
        played.update(
            d for d, begun in waiting.items() if entry.time >= begun and body.startswith(d)
        )

    if waiting:
        since = yield from ledger.since(min(waiting.values()), part(progress, 0.8, 0.95))
        yield from mapping(look_at, since, part(progress, 0.95, 1))
    return Overlap(ledger, new, len(backup.hands) - len(new), played)


def plan_import(
    profile: Profile, backup: Backup, overlap: Overlap, wishes: Mapping[str, bool] = {}
) -> Plan:
    """`wishes` say whether to take the backup's side, for `SETTINGS` or a match's slot."""
    here, plan = all_but_the_hands(profile), Plan(len(overlap.new), overlap.known)
    plan.writes = {key: text for key, text in backup.aside.items() if key not in here.aside}
    plan.new_aside = len(plan.writes)

    stars = best_of(backup.stars, here.stars)
    plan.new_stars = sum(stars.values()) - sum(here.stars.values())
    if plan.new_stars:
        plan.writes |= profile.stars.stored_form(stars)

    days = joined_days(backup.days, here.days)
    plan.new_days = sum(result != here.days.get(day) for day, result in days.items())
    if plan.new_days:
        plan.writes |= profile.days.stored_form(days)

    learnt = here.learning.joined(backup.learning)
    plan.new_puzzles = len(learnt.puzzles - here.learning.puzzles)
    plan.new_puzzle_days = len(learnt.days - here.learning.days)
    plan.lesson = learnt.lessons != here.learning.lessons
    if plan.new_puzzles or plan.new_puzzle_days or plan.lesson:
        plan.writes |= profile.learning.stored_form(learnt)

    sets = with_rule_sets_of(backup.settings, here.settings).rule_sets
    plan.new_rule_sets = len(sets) - len(here.settings.rule_sets)
    if replace(backup.settings, rule_sets=()) != (mine := replace(here.settings, rule_sets=())):
        plan.settings = wishes.get(SETTINGS, mine == Settings(language=mine.language))
    if plan.settings or plan.new_rule_sets:
        settings = backup.settings if plan.settings else mine
        plan.writes |= profile.stored_settings.stored_form(replace(settings, rule_sets=sets))

    forfeits = joined_forfeits(backup.forfeits, here.forfeits)
    plan.new_forfeits = len({*forfeits} - {*here.forfeits})
    was_played_on = partial(_was_played_on, days, overlap.played)
    for name, save in backup.matches.items():
        if name in profile.matches and save != (old := here.matches.get(name)):
            arrival = _arrival(name, save, old, was_played_on, wishes.get(name))
            plan.matches.append(arrival)
            if arrival.taken:
                plan.writes |= profile.matches[name].stored_form(arrival.save)
                if left := forfeit_of(arrival.rival, profile.world.time()):
                    forfeits = joined_forfeits([left], forfeits)
    if forfeits != here.forfeits:
        plan.writes |= profile.forfeits.stored_form(forfeits)
    return plan


def _arrival(
    slot: str,
    save: MatchState,
    mine: MatchState | None,
    was_played_on: Callable[[MatchState], bool],
    wish: bool | None,
) -> Arrival:
    if (mine and _is_behind(save, mine)) or was_played_on(save):
        return Arrival(slot, save, taken=False)
    if mine and mine.identity == save.identity:
        save = replace(save, assisted=tuple(sorted({*save.assisted, *mine.assisted})))
    if mine is None or _is_behind(mine, save) or was_played_on(mine):
        return Arrival(slot, save, taken=True)
    usual = bool(mine.score_sheet.winners()) and not save.score_sheet.winners()
    return Arrival(slot, save, usual if wish is None else wish, mine)


def _was_played_on(days: Days, played: set[str], save: MatchState) -> bool:
    """Tell whether the hand that the match has to play is in the history already."""
    if not (deal := _deal_to_play(save)):
        return False
    if not save.rival and (day := day_of(save)) and day in days:
        return not days[day].early
    return deal in played


def _deal_to_play(save: MatchState) -> str:
    """Give what the code of that hand would begin with; nothing if the match is over."""
    if save.score_sheet.winners():
        return ""
    deal = (save.next_hand() if save.hand.turn is None else save).hand.deal
    return body_of(write_code(Hand.start(deal)))


def _is_behind(save: MatchState, other: MatchState) -> bool:
    """Tell whether `other` is the same match, played on from `save` or no further."""
    results, moves = save.match.results, save.hand.moves
    if save.identity != other.identity or other.match.results[: len(results)] != results:
        return False
    return len(other.match.results) > len(results) or other.hand.moves[: len(moves)] == moves
