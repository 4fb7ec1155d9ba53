"""The best move in a view, with its figures and the reason for it."""

from dataclasses import dataclass, replace

from game.bots.expert.appraisal import Option, appraise
from game.bots.expert.network import shipped
from game.coach.certainty import Certainty
from game.coach.reasons import Reason, Why, reason_for
from game.rules.cards import Cards
from game.rules.options import CLASSIC, Rules
from game.rules.view import View

_LINE_STEPS = 500


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    reason: Reason | None = None
    figures: tuple[tuple[Cards, float], ...] = ()
    """The points expected after this move, and after the next best."""
    sure: bool = True


def is_sure(rules: Rules) -> bool:
    """Tell whether the coach's figures have been measured under these rules."""
    return replace(rules, exchange_limit=CLASSIC.exchange_limit) == CLASSIC


def is_sure_of(view: View) -> bool:
    """A position set up part-way lacks the earlier moves, which the coach reads."""
    return is_sure(view.rules) and not view.table.absent


def hint(view: View) -> Hint:
    if view.gift and view.gift.forced:
        return Hint(view.gift.default(view.rules, view.hand))
    return explain(view, appraise(view, shipped()))


def explain(view: View, options: list[Option]) -> Hint:
    best, figures = options[0], tuple((option.cards, option.points) for option in options[:2])
    if best.certain:
        return replace(way_out(view, best.cards, Certainty(view, _LINE_STEPS)), figures=figures)
    return Hint(best.cards, reason_for(view, best.cards), figures, is_sure_of(view))


def way_out(view: View, move: Cards, certainty: Certainty) -> Hint:
    """Explain a move that is proved to take the best place left."""
    if len(move) == len(view.hand):
        return Hint(move, Reason(Why.GOES_OUT))
    return Hint(move, Reason(Why.WAY_OUT, line=certainty.line(view, move) if move else ()))
