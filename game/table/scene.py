"""All that is needed to draw the table. It is built from a seat's view, so it has no secret."""

from dataclasses import dataclass, replace
from enum import Enum

from game.match.info import MatchInfo
from game.match.players import people
from game.rules.cards import Card, Cards
from game.rules.errors import Objection
from game.rules.events import Events
from game.rules.match import ScoreSheet
from game.rules.moves import Cut, Move
from game.rules.reasons import FirstLead
from game.rules.titles import Titles, titles_from
from game.rules.trick import Trick
from game.rules.view import ONLOOKER, View
from game.table.coach import Advice, Clue, ExerciseStatus
from game.table.coaching import OffScript, Remark, TutorWarning
from game.table.options import offered
from game.table.race import LostRace

NEXT_SHOWN_FROM = 5
"""The fewest players at a table that points out who is next."""


class Phase(Enum):
    """What the table is waiting for. `COVERED` is for the device to be handed on."""

    EXCHANGE = "exchange"
    TURN = "turn"
    WAITING = "waiting"
    COVERED = "covered"
    HAND_OVER = "hand-over"
    MATCH_OVER = "match-over"

    @property
    def asks(self) -> bool:
        """Whether the player must give or play."""
        return self in (Phase.EXCHANGE, Phase.TURN)

    @property
    def is_result(self) -> bool:
        return self in (Phase.HAND_OVER, Phase.MATCH_OVER)


@dataclass(frozen=True, slots=True)
class Scene:
    """One position as this device shows it, with the player's selection and what they may do."""

    phase: Phase
    view: View
    sheet: ScoreSheet
    """The score sheet; it includes this hand once the result is shown."""
    match: MatchInfo
    here: tuple[int, ...]
    """The seats that this device shows: none, one or several."""
    selection: Cards = ()
    tapped: Cards = ()
    """The cards of the selection that the player asked for."""
    refused: tuple[Card, Objection] | None = None
    """The card just tapped in vain, and why."""
    lingering: bool = False
    """Whether the trick that has just ended is still on the table."""
    hurried: bool = False
    can_undo: bool = False
    can_redo: bool = False
    assisted: bool = False
    remark: Remark = None
    advised: Cards | None = None
    """The move that a hint has named in this position."""
    exercise: ExerciseStatus | None = None
    """How the exercise is going, if this is one."""
    opened: FirstLead | None = None
    face_down: bool = False
    """Whether `view` lacks its seat's cards, as the device is between two people."""
    missed: Events = ()
    """While covered: what has happened since the next person last looked."""
    in_trick: tuple[int, ...] = ()
    """The people sharing this device who could still be asked to answer in this trick."""
    passing: tuple[int, ...] = ()
    """Those of them who have said that they pass for the rest of it."""
    last_holder: int | None = None
    """The one of the people sharing this device whose cards are shown, or were last."""
    leaving: bool = False
    """Whether this result, or this gift, has been dealt with and is on its way out."""
    cut: Cut | None = None
    """The cards with which the player cuts in, unless they tap another of `cutting_cards`."""
    lost: LostRace | None = None
    """The race that the player has just lost."""

    @property
    def state(self) -> Phase:
        """The phase, or `WAITING` once the player has acted on it."""
        return Phase.WAITING if self.leaving else self.phase

    @property
    def hint(self) -> Advice | None:
        return None if isinstance(self.remark, Clue | TutorWarning | OffScript) else self.remark

    @property
    def is_shared(self) -> bool:
        return len(self.here) > 1

    @property
    def reader(self) -> View:
        """The view that words are addressed to. With the cards down, anyone may be reading."""
        return replace(self.view, seat=ONLOOKER) if self.face_down else self.view

    @property
    def is_won(self) -> bool:
        """Whether the match is over, and someone here has beaten the table, challenger or goal."""
        if goal := self.match.kind.goal:
            return goal(self.match, self.sheet)
        return any(seat in self.sheet.winners() for seat in self.here)

    @property
    def is_out(self) -> bool:
        return not self.view.table.sizes[self.view.seat]

    def is_bankrupt(self, seat: int) -> bool:
        """Tell whether a seat was put out with cards that it never laid."""
        table = self.view.table
        if seat not in table.fouled:
            return False
        return sum(len(move.cards) for move in table.moves if move.seat == seat) < table.dealt[seat]

    @property
    def number(self) -> int:
        """This hand's number, from 1."""
        return self.sheet.played + (not self.phase.is_result)

    @property
    def trick(self) -> Trick:
        """The trick to draw, which may be the one that has just ended."""
        table = self.view.table
        ended = self.lingering and not table.trick.plays
        return table.last_trick if ended and table.last_trick else table.trick

    @property
    def turn(self) -> int | None:
        return None if self.lingering else self.view.turn

    @property
    def next_up(self) -> int | None:
        """The seat that moves after the one to move, unless the trick ends or it is skipped."""
        table = self.view.table
        if self.turn is None or self.view.gift:
            return None
        return next(
            (s for s in table.holders_after(self.turn) if s not in table.trick.locked), None
        )

    @property
    def cutting_cards(self) -> Cards:
        """The cards that some cut could hold. With two packs they may be more than it takes."""
        return tuple([card for card in self.view.hand if self.cut and card.rank == self.cut.rank])

    @property
    def titles(self) -> Titles | None:
        scored = self.phase.is_result and self.view.turn is None
        return titles_from(self.view.table.finished) if scored else self.view.titles

    @property
    def ready(self) -> Cards:
        """What confirming would lay: the selection, or last cards that can go in only one way."""
        if self.selection or self.phase is not Phase.TURN:
            return self.selection
        plays = [play for play in self.view.legal_moves() if play]
        return plays[0] if [*map(len, plays)] == [len(self.view.hand)] else ()

    @property
    def can_confirm(self) -> bool:
        return self.state.asks and bool(ready := self.ready) and not self.view.objection(ready)

    @property
    def can_pass(self) -> bool:
        return self.state is Phase.TURN and bool(self.view.table.trick.plays)

    @property
    def can_let_cut_go(self) -> bool:
        """Whether an exercise waits, out of turn, for the player to cut in or to say no."""
        is_asked = self.exercise is not None and self.exercise.asks_about_cut
        return is_asked and self.phase is Phase.WAITING and bool(self.cut)

    @property
    def can_pass_unseen(self) -> bool:
        """Whether the person named on the cover may pass without turning their cards up."""
        return self.state is Phase.COVERED and self.view.seat in self.in_trick

    @property
    def can_skip(self) -> bool:
        waiting = self.phase is Phase.WAITING and not self.hurried
        in_play = any(self.view.table.sizes[seat] for seat in people(self.match.players))
        playing = self.view.turn is not None and not self.view.gift
        return waiting and playing and not (in_play or self.exercise or self.match.kind.is_remote)

    @property
    def can_hint(self) -> bool:
        return (self.can_select or self.can_let_cut_go) and self.match.allows_help

    @property
    def can_ask_why_not(self) -> bool:
        """Whether the coach may compare moves. In an exercise that would give the answer away."""
        view = self.view
        is_free = view.has_choice and not (view.gift and view.gift.forced)
        return self.can_hint and self.exercise is None and is_free

    @property
    def offers_why_not(self) -> bool:
        """Whether to show the button for that, which is once the coach has spoken here."""
        has_spoken = self.advised is not None or isinstance(self.remark, TutorWarning)
        return has_spoken and self.can_ask_why_not

    @property
    def questioned(self) -> Cards | None:
        """The move that "Why not…?" opens on: one chosen against the coach's advice."""
        if isinstance(self.remark, TutorWarning):
            return self.remark.cards
        is_other = self.selection and self.can_confirm and self.selection != self.advised
        return self.selection if is_other else None

    @property
    def can_select(self) -> bool:
        """Whether the selection is the player's to change; most forced gifts are not."""
        gift = self.view.gift
        return self.state.asks and not (gift and gift.forced and not self.view.has_choice)

    @property
    def options(self) -> tuple[Move, ...]:
        """The plays that hold the cards tapped, to choose among."""
        return offered(self.view, self.tapped) if self.state is Phase.TURN else ()

    def consequences(self) -> Events:
        """Tell what confirming would cause."""
        legal = self.phase is Phase.TURN and self.can_confirm
        return self.view.table.apply(self.ready)[1] if legal else ()
