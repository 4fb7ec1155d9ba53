"""Everything that a player has stored, as one file (docs/formats.md)."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from game.records import fields
from game.records.errors import Cause, FormatError
from game.records.history import Days, Entry, read_days, read_entries, write_days
from game.records.learning import Learning, read_learning, write_learning
from game.records.save import Save, read_save, write_save
from game.records.settings import Settings, read_settings, write_settings
from game.records.text import decoded, refuse_beyond

VERSION = 1
LARGEST = 20_000_000
_FORMAT = "presidente-backup"


@dataclass(frozen=True)
class Backup:
    settings: Settings
    matches: dict[str, Save]
    """By the name of their slot."""
    hands: tuple[Entry, ...]
    days: Days
    learning: Learning
    aside: dict[str, str]
    """What could not be read, by its key, exactly as it was."""


def write_backup(backup: Backup) -> str:
    document = {
        "format": _FORMAT,
        "version": VERSION,
        "settings": json.loads(write_settings(backup.settings)),
        "matches": {name: json.loads(write_save(save)) for name, save in backup.matches.items()},
        "daily": json.loads(write_days(backup.days)),
        "learning": json.loads(write_learning(backup.learning)),
        "aside": backup.aside,
        "hands": [entry.line() for entry in backup.hands],
    }
    return json.dumps(document, indent=1)


def read_backup(data: bytes, known_levels: Collection[str]) -> Backup:
    """Read it all, or raise FormatError."""
    refuse_beyond(len(data), LARGEST)
    text = decoded(data)
    if f'"{_FORMAT}"' not in text:
        raise FormatError(Cause.NOT_A_BACKUP)
    if "\ufffd" in text:
        raise FormatError(Cause.NOT_UNICODE)
    document = fields.read_document(text, VERSION)
    matches, aside = fields.field(document, "matches", dict), fields.field(document, "aside", dict)
    fields.require(len(matches) < 10, "matches")
    fields.require(all(key.startswith("aside/") for key in aside), "aside")
    return Backup(
        read_settings(json.dumps(document.get("settings")), known_levels),
        {name: read_save(json.dumps(save), known_levels) for name, save in matches.items()},
        read_entries(document, thorough=True),
        read_days(json.dumps(document.get("daily"))),
        read_learning(json.dumps(document.get("learning"))),
        {key: fields.typed(kept, str, "aside") for key, kept in aside.items()},
    )
