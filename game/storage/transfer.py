"""Exporting everything, and carrying an import out: all or nothing, across two stores.

A large import first leaves a note of all but its hands. If the tab dies once the hands are stored,
the next visit finishes from the note. If it dies before, the note is dropped.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.formats.backup import Backup, read_backup, write_backup
from game.formats.codec import Format
from game.formats.errors import FormatError
from game.formats.hand_record import HAND
from game.match.ids import new_id
from game.ports import Row, Storage, StorageError
from game.storage.document import aside_key
from game.storage.inbox import inbox_texts
from game.storage.merge import (
    HandsComparison,
    all_but_the_hands,
    backup_formats,
    compare,
    plan_import,
)
from game.storage.profile import IMPORTING, Profile
from game.tasks import Progress, map_with_pauses, no_progress, part

FEW = 1000
"""The most hands that are imported by way of the inbox, in one step with the rest."""
_TRIES = 5


class _ImportNote(NamedTuple):
    """What is left to do of a large import once its hands are stored."""

    stamp: str
    """The import's id, which the archive's header gets together with the hands."""
    wishes: dict[str, bool]
    rest: str
    """The backup without its hands."""


_NOTE = Format[_ImportNote](
    _ImportNote, 2, {1: lambda old: old | {"rest": json.dumps(old["rest"])}}
)


async def export(profile: Profile, progress: Progress = no_progress) -> tuple[str, bool]:
    """Give the text of a backup, and whether the whole history was within reach."""
    while True:
        archive = await profile.history.open(part(progress, 0, 0.1))
        rows = await archive.rows(part(progress, 0.1, 0.7))
        if await archive.is_current():
            break
    hands, damaged = [], {}

    def sort_out(row: Row) -> None:
        try:
            HAND.read(row.text)
        except FormatError:
            damaged[aside_key("hand", row.text)] = row.text
        else:
            hands.append(row.text)

    await map_with_pauses(sort_out, rows, part(progress, 0.7, 1))
    rest = all_but_the_hands(profile)
    backup = replace(rest, aside=rest.aside | damaged)
    return write_backup(backup, backup_formats(profile), hands), archive.is_whole


def import_at_once(
    profile: Profile, backup: Backup, comparison: HandsComparison, wishes: Mapping[str, bool] = {}
) -> bool:
    """Make every change with the hands in the inbox, or none if there is no room for them."""
    hands = inbox_texts([*comparison.hands.new, *comparison.hands.replacing])
    writes = hands | plan_import(profile, backup, comparison, wishes).writes
    if done := _write_all(profile.storage, writes):
        profile.refresh_settings()
        profile.history.changed()
    return done


async def import_through_archive(
    profile: Profile,
    backup: Backup,
    comparison: HandsComparison,
    wishes: Mapping[str, bool] = {},
    progress: Progress = no_progress,
) -> bool:
    """Make every change with the hands in the archive, or none if nothing has room for them."""
    rest = write_backup(replace(backup, hands=()), backup_formats(profile))
    note = _ImportNote(new_id(profile.world), dict(wishes), rest)
    with suppress(StorageError):
        for _ in range(_TRIES):
            profile.storage.set(IMPORTING, _NOTE.write(note))
            if await comparison.archive.commit(note.stamp, progress=part(progress, 0, 0.8)):
                await comparison.archive.place_log(part(progress, 0.8, 1))
                stored = comparison.hands._replace(new=[], replacing=[])
                comparison = replace(comparison, hands=stored)
                break
            comparison = await compare(profile, backup)
    _drop_note(profile.storage)
    return import_at_once(profile, backup, comparison, wishes)


async def resume_import(profile: Profile) -> bool:
    """Finish or forget the import of a tab that died. Tell whether anything changed."""
    with suppress(FormatError, StorageError):
        note = _NOTE.read(profile.storage.get(IMPORTING) or "")
        backup = await read_backup(note.rest.encode(), backup_formats(profile))
        comparison = await compare(profile, backup)
        if not comparison.archive.is_whole:
            return False
        if comparison.archive.header.stamp == note.stamp:
            _drop_note(profile.storage)
            return import_at_once(profile, backup, comparison, note.wishes)
    _drop_note(profile.storage)
    return False


def _drop_note(storage: Storage) -> None:
    with suppress(StorageError):
        storage.remove(IMPORTING)


def _write_all(storage: Storage, writes: Mapping[str, str]) -> bool:
    """Store every text, or put back what was there and give False."""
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
