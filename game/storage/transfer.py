"""Exporting everything, and carrying an import out: all or nothing, across two stores.

A large import first leaves a note of all but its hands. If the tab dies once the hands are stored,
the next visit finishes from the note. If it dies before, the note is dropped.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from game.bots.levels import LEVELS
from game.formats import fields
from game.formats.backup import Backup, read_backup, write_backup
from game.formats.errors import FormatError
from game.ports import Storage, StorageError, Work
from game.storage.inbox import posted
from game.storage.merge import Overlap, all_but_the_hands, comparing, plan_import
from game.storage.profile import IMPORTING, Profile
from game.tasks import Progress, part, unheard

FEW = 1000
"""So many hands go by way of the inbox, in one step with the rest."""
_TRIES = 5


def gathering(profile: Profile, progress: Progress = unheard) -> Work[tuple[Backup, bool]]:
    """Give everything, and whether the whole history was within reach."""
    while True:
        ledger = yield from profile.history.opening()
        hands = tuple((yield from ledger.since(0, progress)))
        if (yield from ledger.is_current()):
            return replace(all_but_the_hands(profile), hands=hands), ledger.is_whole


def import_at_once(
    profile: Profile, backup: Backup, overlap: Overlap, wishes: Mapping[str, bool] = {}
) -> bool:
    """Make every change with the hands in the inbox, or none if there is no room for them."""
    writes = posted(overlap.new) | plan_import(profile, backup, overlap, wishes).writes
    if done := _write_all(profile.storage, writes):
        profile.refresh_settings()
        profile.history.changed()
    return done


def importing(
    profile: Profile,
    backup: Backup,
    overlap: Overlap,
    wishes: Mapping[str, bool] = {},
    progress: Progress = unheard,
) -> Work[bool]:
    """Make every change with the hands in the archive, or none if nothing has room for them."""
    yield from profile.history.tidying()
    stamp, rest = profile.world.new_seed(), write_backup(replace(backup, hands=()))
    note = fields.write_document(1, {"stamp": stamp, "wishes": wishes, "rest": json.loads(rest)})
    with suppress(StorageError):
        for _ in range(_TRIES):
            overlap.ledger.index.stamp = stamp
            profile.storage.set(IMPORTING, note)
            if (yield from overlap.ledger.committing(part(progress, 0.2, 1))):
                overlap = replace(overlap, new=[])
                break
            overlap = yield from comparing(profile, backup, part(progress, 0, 0.2))
    _drop_note(profile.storage)
    return import_at_once(profile, backup, overlap, wishes)


def resuming(profile: Profile) -> Work[bool]:
    """Finish or forget the import of a tab that died. Tell whether anything changed."""
    with suppress(FormatError, StorageError):
        note = fields.read_document(profile.storage.get(IMPORTING) or "", 1)
        backup = read_backup(json.dumps(note.get("rest")).encode(), LEVELS)
        overlap = yield from comparing(profile, backup)
        if not overlap.ledger.is_whole:
            return False
        if overlap.ledger.index.stamp == note.get("stamp"):
            _drop_note(profile.storage)
            return import_at_once(profile, backup, overlap, fields.field(note, "wishes", dict))
    _drop_note(profile.storage)
    return False


def _drop_note(storage: Storage) -> None:
    with suppress(StorageError):
        storage.remove(IMPORTING)


def _write_all(storage: Storage, writes: Mapping[str, str]) -> bool:
    before = {}
    try:
        for key, text in writes.items():
            before[key] = storage.get(key)
            storage.set(key, text)
    except StorageError:
        # Going backwards, there is always as much room as there was.
        for key, old in reversed(before.items()):
            with suppress(StorageError):
                storage.remove(key) if old is None else storage.set(key, old)
        return False
    return True
