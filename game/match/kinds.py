"""What kind of match is being played, and so what is saved, counted and allowed."""

from dataclasses import dataclass
from enum import Enum, auto


class Sequel(Enum):
    """What is offered once it is over."""

    REMATCH = auto()
    SHARING = auto()
    ANOTHER_TRY = auto()
    NEXT_STAGE = auto()


@dataclass(frozen=True, slots=True)
class MatchKind:
    name: str
    saved_as: str | None
    """Where it is stored. A room stores its own. What is stored is also counted in the history."""
    sequel: Sequel
    allows_undo: bool = True
    is_remote: bool = False
    """Whether each person is at a device of their own."""

    @property
    def is_one_hand(self) -> bool:
        return self.sequel is Sequel.ANOTHER_TRY


OWN = MatchKind("own", "match", Sequel.REMATCH)
LINKED = MatchKind("linked", "linked-match", Sequel.REMATCH)
DAILY = MatchKind("daily", "daily-match", Sequel.SHARING)
ROOM = MatchKind("room", None, Sequel.REMATCH, is_remote=True)
PRACTICE = MatchKind("practice", None, Sequel.ANOTHER_TRY)
EXERCISE = MatchKind("exercise", None, Sequel.ANOTHER_TRY, allows_undo=False)
CHALLENGE = MatchKind("challenge", "challenge-match", Sequel.SHARING)
CAREER = MatchKind("career", "career-match", Sequel.NEXT_STAGE, allows_undo=False)
STORED = {kind.name: kind for kind in (OWN, LINKED, DAILY, CHALLENGE, CAREER)}
"""The kinds that each have a slot in the storage."""
