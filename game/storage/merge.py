"""Exporting everything, and importing a backup: all or nothing, with no duplicates."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.ports import Storage, StorageError
from game.records.backup import Backup
from game.records.code import body_of, write_code
from game.records.save import Save
from game.records.settings import Settings, with_rule_sets_of
from game.rules.hand import Hand
from game.storage.daily import day_of, joined_days
from game.storage.profile import Profile

SETTINGS = "settings"


@dataclass(frozen=True)
class Arrival:
    """A match of the backup that is not here as it stands."""

    slot: str
    save: Save
    taken: bool
    rival: Save | None = None
    """The match here, if the player may keep either."""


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
    settings: bool | None = None
    """Whether the backup's are taken, or None if they are the same as these."""
    matches: list[Arrival] = field(default_factory=list)
    writes: dict[str, str] = field(default_factory=dict)


def everything(profile: Profile) -> Backup:
    profile.refresh_settings()
    matches = {name: save for name, slot in profile.matches.items() if (save := slot.load())}
    hands, days = tuple(profile.history.entries()), profile.days.load() or {}
    learnt, aside = profile.learnt, _kept_aside(profile.storage)
    aside |= profile.stored_settings.stranded | profile.days.stranded | profile.learning.stranded
    for slot in profile.matches.values():
        aside |= slot.stranded
    return Backup(profile.settings, matches, hands, days, learnt, aside)


def _kept_aside(storage: Storage) -> dict[str, str]:
    try:
        return {key: storage.get(key) or "" for key in storage.names() if key.startswith("aside/")}
    except StorageError:
        return {}


def plan_import(profile: Profile, backup: Backup, wishes: Mapping[str, bool] = {}) -> Plan:
    """`wishes` say whether to take the backup's side, for `SETTINGS` or a match's slot."""
    here, plan = everything(profile), Plan()
    known = set(here.hands)
    hands = [entry for entry in dict.fromkeys(backup.hands) if entry not in known]
    plan.new_hands, plan.known_hands = len(hands), len(known.intersection(backup.hands))
    aside = {key: text for key, text in backup.aside.items() if key not in here.aside}
    plan.new_aside, plan.writes = len(aside), profile.history.new_pages(hands) | aside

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

    both = replace(here, hands=here.hands + backup.hands, days=days)
    for name, save in backup.matches.items():
        if name in profile.matches and save != here.matches.get(name):
            plan.matches.append(arrival := _arrival(name, save, both, wishes.get(name)))
            if arrival.taken:
                plan.writes |= profile.matches[name].stored_form(arrival.save)
    return plan


def _arrival(slot: str, save: Save, here: Backup, wish: bool | None) -> Arrival:
    mine = here.matches.get(slot)
    if (mine and _is_behind(save, mine)) or _was_played_on(save, here):
        return Arrival(slot, save, taken=False)
    if mine and mine.identity == save.identity:
        save = replace(save, assisted=tuple(sorted({*save.assisted, *mine.assisted})))
    if mine is None or _is_behind(mine, save) or _was_played_on(mine, here):
        return Arrival(slot, save, taken=True)
    usual = bool(mine.score_sheet.winners()) and not save.score_sheet.winners()
    return Arrival(slot, save, usual if wish is None else wish, mine)


def _was_played_on(save: Save, past: Backup) -> bool:
    """Tell whether the hand that the match has to play is in the history already."""
    if save.score_sheet.winners():
        return False
    if not save.rival and (day := day_of(save)) and day in past.days:
        return not past.days[day].early
    deal = (save.next_hand() if save.hand.turn is None else save).hand.deal
    dealt = body_of(write_code(Hand.start(deal)))
    return any(e.time >= save.begun and body_of(e.code).startswith(dealt) for e in past.hands)


def _is_behind(save: Save, other: Save) -> bool:
    """Tell whether `other` is the same match, played on from `save` or no further."""
    results, moves = save.match.results, save.hand.moves
    if save.identity != other.identity or other.match.results[: len(results)] != results:
        return False
    return len(other.match.results) > len(results) or other.hand.moves[: len(moves)] == moves


def carry_out(profile: Profile, plan: Plan) -> bool:
    """Make every change, or put everything back and return False."""
    storage, before = profile.storage, {}
    try:
        for key, text in plan.writes.items():
            before[key] = storage.get(key)
            storage.set(key, text)
    except StorageError:
        # Going backwards, there is always as much room as there was.
        for key, old in reversed(before.items()):
            with suppress(StorageError):
                storage.remove(key) if old is None else storage.set(key, old)
        return False
    profile.refresh_settings()
    return True
