"""Exporting everything, and importing a backup: all or nothing, with no duplicates."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.records.backup import Backup
from game.records.save import Save
from game.records.settings import with_rule_sets_of
from game.session.home import Home
from game.session.ports import Storage, StorageError


@dataclass
class Plan:
    """What an import would change."""

    new_hands: int = 0
    known_hands: int = 0
    new_days: int = 0
    new_rule_sets: int = 0
    new_puzzles: int = 0
    settings: bool = False
    matches_taken: list[Save] = field(default_factory=list)
    matches_left: int = 0
    """Those not imported, because an unfinished one here would be lost."""
    writes: dict[str, str] = field(default_factory=dict)


def everything(home: Home) -> Backup:
    home.refresh_settings()
    matches = {name: save for name, slot in home.matches.items() if (save := slot.load())}
    hands, days = tuple(home.history.entries()), home.days.load() or {}
    learnt, aside = home.practice.learnt, _kept_aside(home.storage)
    aside |= home.settings_slot.stranded | home.days.stranded | home.learning.stranded
    for slot in home.matches.values():
        aside |= slot.stranded
    return Backup(home.settings, matches, hands, days, learnt, aside)


def _kept_aside(storage: Storage) -> dict[str, str]:
    try:
        return {key: storage.get(key) or "" for key in storage.names() if key.startswith("aside/")}
    except StorageError:
        return {}


def plan_import(home: Home, backup: Backup) -> Plan:
    here, plan = everything(home), Plan()
    known = set(here.hands)
    hands = [entry for entry in dict.fromkeys(backup.hands) if entry not in known]
    plan.new_hands, plan.known_hands = len(hands), len(known.intersection(backup.hands))
    plan.writes = home.history.new_pages(hands)
    plan.writes |= {key: text for key, text in backup.aside.items() if key not in here.aside}

    plan.new_days = len(backup.days.keys() - here.days.keys())
    if plan.new_days:
        plan.writes |= home.days.stored_form(backup.days | here.days)

    plan.new_puzzles = len(backup.learning.puzzles - here.learning.puzzles)
    if (learnt := here.learning.joined(backup.learning)) != here.learning:
        plan.writes |= home.learning.stored_form(learnt)

    sets = with_rule_sets_of(backup.settings, here.settings).rule_sets
    plan.new_rule_sets = len(sets) - len(here.settings.rule_sets)
    plan.settings = replace(backup.settings, rule_sets=()) != replace(here.settings, rule_sets=())
    if plan.settings or plan.new_rule_sets:
        plan.writes |= home.settings_slot.stored_form(replace(backup.settings, rule_sets=sets))

    for name, save in backup.matches.items():
        mine = here.matches.get(name)
        if name not in home.matches or (mine and _is_behind(save, mine)):
            continue
        if mine is None or mine.sheet.winners() or _is_behind(mine, save):
            plan.matches_taken.append(save)
            helped = mine.assisted if mine and mine.is_same_match(save) else ()
            taken = replace(save, assisted=tuple(sorted({*save.assisted, *helped})))
            plan.writes |= home.matches[name].stored_form(taken)
        else:
            plan.matches_left += 1
    return plan


def _is_behind(save: Save, other: Save) -> bool:
    """Tell whether `other` is the same match, played on from `save` or no further."""
    results, moves = save.match.results, save.hand.moves
    if not save.is_same_match(other) or other.match.results[: len(results)] != results:
        return False
    return len(other.match.results) > len(results) or other.hand.moves[: len(moves)] == moves


def carry_out(home: Home, plan: Plan) -> bool:
    """Make every change, or put everything back and return False."""
    storage, before = home.storage, {}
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
    home.refresh_settings()
    return True
