"""What a move cost against the best one, how bad that is, and what kind of mistake it was."""

from collections.abc import Callable
from enum import Enum, IntEnum
from typing import NamedTuple

from game.bots.expert.appraisal import ValuedMove
from game.features.coach import facts
from game.features.coach.contrast import reasons
from game.features.coach.hints import Hint, explain
from game.features.coach.reasons import Reason
from game.features.coach.weighing import (
    can_weigh,
    deserves_blame,
    gives_up_way_out,
    is_doomed,
    is_sure_of,
    option_for,
    settle,
    weigh,
)
from game.rules.cards import JOKER, Cards, as_move, ranks_of
from game.rules.moves import Cut, Move, Run
from game.rules.options import CLASSIC
from game.rules.view import View

GRADING = 4
"""Raise this whenever the same weights would grade a hand otherwise: stored reviews are redone."""
_BAND = 0.05
"""The width of a grade, in points for each rival. A loss within the first may be the coach's."""
_STEPS = (1, 2, 4)
"""Where each grade begins, in bands. The worst begins late enough to be right nine times in ten."""
_LESS_SURE = 4 / 3


class Grade(IntEnum):
    """How bad a move is."""

    SOUND = 0
    SLIP = 1
    MISTAKE = 2
    BAD_MISTAKE = 3


class MistakeKind(Enum):
    """A kind of mistake. The values are stored."""

    GIFT = "g"
    MISSED_WAY_OUT = "w"
    PASSED = "p"
    SPENT_JOKER = "j"
    SPLIT = "s"
    PLAYED = "a"
    TOO_HIGH = "h"
    TOO_LOW = "l"
    KEPT_WHOLE = "k"
    FORBIDDEN_FINISH = "f"
    MISSED_CUT = "c"
    WRONG_CUT = "x"
    BROKE_RUN = "r"
    WRONG_CARDS = "u"
    TOO_FEW = "t"


class Judgement(NamedTuple):
    """A move set against every other that the seat could have made."""

    view: View
    options: list[ValuedMove]
    """The best comes first."""
    played: ValuedMove

    @property
    def best(self) -> ValuedMove:
        """The best move. Of several that tie, it is the one played, unless that is doomed."""
        first = self.options[0]
        ties = self.played.points >= first.points and (self.played.certain or not first.certain)
        return self.played if ties and self.is_weighed and not self._is_doomed else first

    @property
    def is_weighed(self) -> bool:
        """Whether the expert knows these rules. If not, no move is called best, or a mistake."""
        return can_weigh(self.view)

    @property
    def is_best(self) -> bool:
        return self.best == self.played and self.is_weighed and not self._is_doomed

    @property
    def _is_doomed(self) -> bool:
        return is_doomed(self.view, self.played)

    @property
    def is_hopeless(self) -> bool:
        """Whether the move is doomed, although no other is much better."""
        return self.is_weighed and self._is_doomed and not self.grade

    @property
    def gives_up_way_out(self) -> bool:
        return gives_up_way_out(self.best, self.played)

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1

    @property
    def loss(self) -> float:
        """The expected points that the move gives up."""
        return self.best.points - self.played.points

    @property
    def grade(self) -> Grade:
        grade = Grade(sum(self.loss >= step * margin(self.view) for step in _STEPS))
        if self.gives_up_way_out:
            return max(grade, Grade.SLIP)
        return min(grade, Grade.MISTAKE) if self._is_unsolved_ending else grade

    @property
    def _is_unsolved_ending(self) -> bool:
        """Whether one rival is left and nothing is proved, so an estimate may be wholly wrong."""
        alone = not self.view.gift and len(self.view.table.holders_after(self.view.seat)) == 1
        return alone and None in (self.best.certain, self.played.certain)

    @property
    def reason(self) -> Reason | None:
        """What is wrong with the move, if it is clearly the worse and the cards can show why."""
        best, played = self.best, self.played
        if best == played or not deserves_blame(self.view, best, played):
            return None
        return next(reasons(self.view, best, played), None)

    @property
    def mistake(self) -> MistakeKind | None:
        """The kind of mistake that the move is, if it is one."""
        if not self.grade:
            return None
        if self.view.gift:
            return MistakeKind.GIFT
        if self._is_doomed and not is_doomed(self.view, self.best):
            return MistakeKind.FORBIDDEN_FINISH
        if self.gives_up_way_out:
            return MistakeKind.MISSED_WAY_OUT
        return _mistake(self.view, as_move(self.played.cards), as_move(self.best.cards))

    def hint(self) -> Hint:
        """Explain the best move. It is set against the move played, if that is another."""
        best = self.best
        others = [o for o in self.options if o != best] if best == self.played else [self.played]
        return explain(self.view, [best, *others])


def _mistake(view: View, played: Move, best: Move) -> MistakeKind:
    """Name a difference between the moves: something that `played` does and `best` does not."""

    def only_played(does: Callable[[Move], object]) -> bool:
        return bool(does(played)) and not does(best)

    alike = bool(played and best) and played.shows == best.shows
    kinds = {
        MistakeKind.MISSED_CUT: only_played(lambda move: not isinstance(move, Cut)),
        MistakeKind.WRONG_CUT: only_played(lambda move: isinstance(move, Cut)),
        MistakeKind.PASSED: not played,
        MistakeKind.SPENT_JOKER: only_played(lambda move: JOKER in ranks_of(move)),
        MistakeKind.BROKE_RUN: only_played(lambda move: facts.run_broken_by(view, move)),
        MistakeKind.SPLIT: only_played(lambda move: facts.split_by(view, move)),
        MistakeKind.PLAYED: not best,
        MistakeKind.WRONG_CARDS: alike or isinstance(played, Run) != isinstance(best, Run),
    }
    if kind := next((kind for kind, fits in kinds.items() if fits), None):
        return kind
    order = facts.lasting_order(view)
    if above := order.index(played.rank) - order.index(best.rank):
        return MistakeKind.TOO_HIGH if above > 0 else MistakeKind.TOO_LOW
    return MistakeKind.KEPT_WHOLE if len(played) > len(best) else MistakeKind.TOO_FEW


def margin(view: View) -> float:
    """Give the least loss that is called a mistake, unless a way out is given up."""
    # Only in Classic is it measured that the worst grade is deserved.
    is_classic = is_sure_of(view, (CLASSIC,))
    return _BAND * (view.rules.players - 1) * (1 if is_classic else _LESS_SURE)


def judge(view: View, move: Cards, weighed: list[ValuedMove] | None = None) -> Judgement:
    """Judge a move by what the seat could see. Out of turn, a pass is a cut let go.

    `weighed` saves the work of `weigh`, if that is done and has the move in it.
    """
    options = settle(view, weighed or weigh(view, move), move)
    return Judgement(view, options, option_for(view, options, move))
