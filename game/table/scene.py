"""All that the live table is told. It is built from the player's view, so it hides nothing."""

from dataclasses import dataclass
from enum import Enum

from game.coach.exercise import Standing
from game.rules.cards import Card, Cards
from game.rules.errors import Objection
from game.rules.events import Events
from game.rules.match import Match
from game.rules.reasons import Opened
from game.rules.titles import Titles, titles_from
from game.rules.trick import Trick
from game.rules.view import View
from game.table.remarks import Remark


class Phase(Enum):
    EXCHANGE = "exchange"
    TURN = "turn"
    WAITING = "waiting"
    HAND_OVER = "hand-over"
    MATCH_OVER = "match-over"

    @property
    def asks(self) -> bool:
        """Whether the player must give or play."""
        return self in (Phase.EXCHANGE, Phase.TURN)

    @property
    def is_result(self) -> bool:
        return self in (Phase.HAND_OVER, Phase.MATCH_OVER)


class Kind(Enum):
    MATCH = "match"
    DAILY = "daily"
    PRACTICE = "practice"


@dataclass(frozen=True, slots=True)
class Scene:
    phase: Phase
    view: View
    sheet: Match
    """The score sheet; it includes this hand once the result is shown."""
    levels: tuple[str, ...]
    selection: Cards = ()
    refused: tuple[Card, Objection] | None = None
    """The card just tapped in vain, and why."""
    lingering: bool = False
    """Whether the trick that has just ended is still on the table."""
    hurried: bool = False
    can_undo: bool = False
    can_redo: bool = False
    assisted: bool = False
    remark: Remark = None
    standing: Standing | None = None
    """How the exercise is going, if this is one."""
    opened: Opened | None = None

    @property
    def number(self) -> int:
        """This hand's number, from 1."""
        return len(self.sheet.results) + (not self.phase.is_result)

    @property
    def trick(self) -> Trick:
        table = self.view.table
        ended = self.lingering and not table.trick.plays
        return table.last_trick if ended and table.last_trick else table.trick

    @property
    def turn(self) -> int | None:
        return None if self.lingering else self.view.turn

    @property
    def titles(self) -> Titles | None:
        scored = self.phase.is_result and self.view.turn is None
        return titles_from(self.view.table.finished) if scored else self.view.titles

    @property
    def can_confirm(self) -> bool:
        return self.phase.asks and bool(self.selection) and not self.view.objection(self.selection)

    @property
    def can_pass(self) -> bool:
        return self.phase is Phase.TURN and bool(self.view.table.trick.plays)

    @property
    def can_skip(self) -> bool:
        waiting = self.phase is Phase.WAITING and not self.hurried
        return waiting and not self.view.hand and not self.standing

    @property
    def can_hint(self) -> bool:
        return self.can_select

    @property
    def can_select(self) -> bool:
        """Whether the selection is the player's to change; a forced gift is not."""
        return self.phase.asks and not (self.view.gift and self.view.gift.forced)

    def consequences(self) -> Events:
        """Tell what laying the selection would cause."""
        legal = self.phase is Phase.TURN and self.can_confirm
        return self.view.table.apply(self.selection)[1] if legal else ()
