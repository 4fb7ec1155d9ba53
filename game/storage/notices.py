"""What the player must be told about their data, whatever screen they are on."""

from dataclasses import dataclass
from enum import Enum, auto

from game.formats.errors import FormatError


class NoticeKind(Enum):
    """What has gone wrong with the player's data, or might."""

    CANNOT_SAVE = auto()
    NO_ARCHIVE = auto()
    MATCH_SET_ASIDE = auto()
    SETTINGS_SET_ASIDE = auto()
    HISTORY_SET_ASIDE = auto()
    BAD_LINK = auto()
    AT_RISK = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    """One thing to tell the player, with its cause."""

    topic: NoticeKind
    error: FormatError | None = None
    text: str | None = None
    """The data that could not be read, for the player to download."""
