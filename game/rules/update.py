"""What passes between the referee and a seat."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.rules.errors import Objection
from game.rules.events import Events
from game.rules.match import ScoreSheet
from game.rules.moves import Move
from game.rules.reasons import FirstLead
from game.rules.view import View


@dataclass(frozen=True, slots=True)
class Update:
    """The match as one seat may know it. It is complete in itself."""

    number: int
    """What the next move must quote. It rises at every move, deal, undo and redo."""
    view: View
    sheet: ScoreSheet
    """The score sheet before this hand."""
    events: Events = ()
    """What the last move caused; nothing if the position came about in another way."""
    opened: FirstLead | None = None
    can_undo: bool = False
    can_redo: bool = False
    assisted: bool = False

    @property
    def score_sheet(self) -> ScoreSheet:
        """The score sheet, with this hand on it once that is over."""
        over = self.view.turn is None
        return self.sheet.after(self.view.table.finished) if over else self.sheet


class Refusal(Enum):
    """Why the referee turned a request down, where no rule of the game is the cause."""

    STALE = auto()
    OUT_OF_TURN = auto()
    NOT_ALLOWED = auto()
    MOVED_ELSEWHERE = auto()


Verdict: TypeAlias = Refusal | Objection | None
"""None if the request was carried out."""


class Requests(NamedTuple):
    """All that a seat can ask of the referee. Each takes the seat and an update's number."""

    submit: Callable[[int, int, Move], Verdict]
    next_hand: Callable[[int, int], Verdict]
    undo: Callable[[int, int], Verdict]
    redo: Callable[[int, int], Verdict]
    take_help: Callable[[int, int], Verdict]
