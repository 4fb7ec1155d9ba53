"""What a move cost against the best one, how bad that is, and what kind of mistake it was."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from game.bots.expert.appraisal import Option, appraise
from game.bots.expert.network import shipped
from game.coach.hints import Hint, explain, is_sure_of
from game.coach.reasons import split_by
from game.rules.cards import JOKER, Cards, in_order, ranks_of
from game.rules.view import View

_BAND = 0.05
"""The width of a grade, in points for each rival. A loss within the first may be the coach's."""
_STEPS = (1, 2, 4)
"""Where each grade begins, in bands. The worst begins late enough to be right nine times in ten."""
_LESS_SURE = 4 / 3


class Grade(IntEnum):
    SOUND = 0
    SLIP = 1
    MISTAKE = 2
    BAD_MISTAKE = 3


class Fault(Enum):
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


@dataclass(frozen=True, slots=True)
class Judgement:
    view: View
    options: list[Option]
    """The best comes first."""
    played: Option

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def is_forced(self) -> bool:
        return len(self.options) == 1

    @property
    def loss(self) -> float:
        return self.best.points - self.played.points

    @property
    def grade(self) -> Grade:
        grade = Grade(sum(self.loss >= step * margin(self.view) for step in _STEPS))
        return min(grade, Grade.MISTAKE) if self._is_unsolved_ending else grade

    @property
    def _is_unsolved_ending(self) -> bool:
        """Against one rival a move wins or loses, so an estimate may be wholly wrong."""
        alone = not self.view.gift and len(self.view.table.holders_after(self.view.seat)) == 1
        return alone and None in (self.best.certain, self.played.certain)

    @property
    def fault(self) -> Fault | None:
        view, played, best = self.view, self.played.cards, self.best.cards
        if not self.grade:
            return None
        if view.gift:
            return Fault.GIFT
        if self.best.certain:
            return Fault.MISSED_WAY_OUT
        if not played:
            return Fault.PASSED
        if played[0][0] == JOKER and JOKER not in ranks_of(best):
            return Fault.SPENT_JOKER
        if split_by(view, played) and not split_by(view, best):
            return Fault.SPLIT
        if not best:
            return Fault.PLAYED
        above = view.table.order.index(played[0][0]) - view.table.order.index(best[0][0])
        if above:
            return Fault.TOO_HIGH if above > 0 else Fault.TOO_LOW
        return Fault.KEPT_WHOLE if len(played) > len(best) else Fault.SPLIT

    def hint(self) -> Hint:
        """Explain the best move, with its figure set against that of the move played."""
        rivals = self.options[1:] if self.played == self.best else [self.played]
        return explain(self.view, [self.best, *rivals])


def margin(view: View) -> float:
    """Give the least loss that is called a mistake."""
    return _BAND * (view.rules.players - 1) * (1 if is_sure_of(view) else _LESS_SURE)


def judge(view: View, move: Cards) -> Judgement:
    """Judge a legal play, or a gift that is not forced, by what the seat could see."""
    options, ranks = appraise(view, shipped(), also=move), ranks_of(in_order(move))
    return Judgement(view, options, next(o for o in options if ranks_of(o.cards) == ranks))
