"""Everything that a player has stored, as one file (docs/contributors/formats.md)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.formats.codec import Format, parsed, version_of
from game.formats.errors import Cause, FormatError
from game.formats.fields import require, typed
from game.formats.hand_record import HAND, HandRecord, with_checksum_checked
from game.formats.match import MATCH
from game.formats.settings import SETTINGS, Settings
from game.formats.text import refuse_beyond
from game.match.state import MatchState
from game.tasks import Progress, map_with_pauses, no_progress, pause

VERSION = 3
LARGEST = 200_000_000
FORMAT = "presidente-backup"
_MOST_MATCHES = 20

Formats = Mapping[str, Format[Any]]
"""The format of each of the other documents, by its key."""


@dataclass(frozen=True)
class Backup:
    """The contents of a backup file."""

    settings: Settings = Settings()
    matches: dict[str, MatchState] = field(default_factory=dict)
    """By the name of their slot."""
    documents: dict[str, Any] = field(default_factory=dict)
    """The other documents, by their key."""
    aside: dict[str, str] = field(default_factory=dict)
    """What could not be read, by its key, exactly as it was."""
    hands: Sequence[HandRecord] = ()


def write_backup(backup: Backup, formats: Formats, written_hands: Sequence[str] = ()) -> str:
    """Write the file, with one hand a line. `written_hands` are more hands, as they are stored."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "settings": SETTINGS.to_json(backup.settings),
        "matches": {name: MATCH.to_json(state) for name, state in backup.matches.items()},
        **{key: formats[key].to_json(value) for key, value in backup.documents.items()},
        "aside": backup.aside,
    }
    parts = "".join(f"{json.dumps(key)}: {json.dumps(part)},\n" for key, part in head.items())
    hands = ",\n".join([*written_hands, *map(HAND.write, backup.hands)])
    return f'{{\n{parts}"hands": [\n{hands}\n]}}\n'


async def read_backup(data: bytes, formats: Formats, progress: Progress = no_progress) -> Backup:
    """Read a whole backup, or raise FormatError."""
    refuse_beyond(len(data), LARGEST)
    text = data.decode(json.detect_encoding(data), "replace")
    await pause()
    if f'"{FORMAT}"' not in text:
        raise FormatError(Cause.NOT_A_BACKUP)
    if "\ufffd" in text:
        raise FormatError(Cause.NOT_UNICODE)
    await pause()
    document = parsed(text)
    if (version := version_of(document)) > VERSION:
        raise FormatError(Cause.NEWER)
    if version < 3:
        document["forfeits"] = {"version": 3, "hands": document.get("forfeits", [])}

    def read_hand(hand: object) -> HandRecord:
        stored = {"version": 3, "line": hand} if version < 3 else hand
        return with_checksum_checked(HAND.from_json(stored, "hands"))

    matches, aside = (typed(document.get(name), dict, name) for name in ("matches", "aside"))
    require(len(matches) <= _MOST_MATCHES, "matches")
    require(all(key.startswith("aside/") for key in aside), "aside")
    return Backup(
        SETTINGS.from_json(document.get("settings"), "settings"),
        {name: MATCH.from_json(state, "matches") for name, state in matches.items()},
        {
            key: kind.from_json(document[key], key)
            for key, kind in formats.items()
            if key in document
        },
        {key: typed(kept, str, "aside") for key, kept in aside.items()},
        await map_with_pauses(read_hand, typed(document.get("hands"), list, "hands"), progress),
    )
