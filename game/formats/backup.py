"""Everything that a player has stored, as one file (docs/formats.md)."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace

from game.features.career.stars import Stars, read_stars, write_stars
from game.features.coach.learning import Learning, read_learning, write_learning
from game.formats import fields
from game.formats.errors import Cause, FormatError
from game.formats.history import RATED, Days, HandRecord, read_days, read_foreign_entry, write_days
from game.formats.settings import Settings, read_settings, write_settings
from game.formats.text import refuse_beyond
from game.match.state import MatchState, read_save, write_save
from game.ports import Work
from game.tasks import Progress, finish, mapping, unheard

VERSION = 2
LARGEST = 200_000_000
FORMAT = "presidente-backup"


@dataclass(frozen=True)
class Backup:
    settings: Settings
    matches: dict[str, MatchState]
    """By the name of their slot."""
    hands: tuple[HandRecord, ...]
    days: Days
    learning: Learning
    aside: dict[str, str]
    """What could not be read, by its key, exactly as it was."""
    stars: Stars
    forfeits: tuple[HandRecord, ...]


def write_backup(backup: Backup) -> str:
    return finish(writing_backup(backup))


def writing_backup(backup: Backup, progress: Progress = unheard) -> Work[str]:
    lines = yield from mapping(HandRecord.line, backup.hands, progress)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "settings": json.loads(write_settings(backup.settings)),
        "matches": {name: json.loads(write_save(save)) for name, save in backup.matches.items()},
        "daily": json.loads(write_days(backup.days)),
        "learning": json.loads(write_learning(backup.learning)),
        "aside": backup.aside,
        "career": json.loads(write_stars(backup.stars)),
        "forfeits": [entry.line() for entry in backup.forfeits],
        "hands": lines,
    }
    return json.dumps(document, indent=1)


def read_backup(data: bytes, known_levels: Collection[str]) -> Backup:
    return finish(reading_backup(data, known_levels))


def reading_backup(
    data: bytes, known_levels: Collection[str], progress: Progress = unheard
) -> Work[Backup]:
    """Read it all, or raise FormatError."""
    refuse_beyond(len(data), LARGEST)
    text = data.decode(json.detect_encoding(data), "replace")
    yield None
    if f'"{FORMAT}"' not in text:
        raise FormatError(Cause.NOT_A_BACKUP)
    if "\ufffd" in text:
        raise FormatError(Cause.NOT_UNICODE)
    yield None
    unwritten = {"career": json.loads(write_stars({})), "forfeits": []}
    document = unwritten | fields.read_document(text, VERSION)
    matches, aside = fields.field(document, "matches", dict), fields.field(document, "aside", dict)
    fields.require(len(matches) < 10, "matches")
    fields.require(all(key.startswith("aside/") for key in aside), "aside")
    rest = Backup(
        read_settings(json.dumps(document.get("settings")), known_levels),
        {name: read_save(json.dumps(save), known_levels) for name, save in matches.items()},
        (),
        read_days(json.dumps(document.get("daily"))),
        read_learning(json.dumps(document.get("learning"))),
        {key: fields.typed(kept, str, "aside") for key, kept in aside.items()},
        read_stars(json.dumps(document["career"])),
        tuple(map(read_foreign_entry, fields.field(document, "forfeits", list)[-RATED:])),
    )
    hands = yield from mapping(read_foreign_entry, fields.field(document, "hands", list), progress)
    return replace(rest, hands=tuple(hands))
