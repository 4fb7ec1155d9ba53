"""The best move in a view, with its figures and the reason for it."""

from dataclasses import dataclass, replace

from game.bots import generic
from game.bots.expert.appraisal import Option
from game.bots.expert.player import can_appraise
from game.coach.certainty import Certainty
from game.coach.reasons import Reason, Why, reason_for
from game.coach.weighing import PROMISE_STEPS, weigh
from game.rules.cards import Cards
from game.rules.judge import forbids_finish
from game.rules.options import CLASSIC, Rules
from game.rules.pack import pack
from game.rules.play import Play
from game.rules.ranking import ranking
from game.rules.view import View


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
    return explain(view, weigh(view))


def explain(view: View, options: list[Option], rather_than: Cards | None = None) -> Hint:
    if not can_appraise(view.rules):
        return Hint(generic.decide(view), sure=False)
    best, figures = options[0], tuple((option.cards, option.points) for option in options[:2])
    if best.certain:
        return replace(way_out(view, best.cards, Certainty(view, PROMISE_STEPS)), figures=figures)
    return Hint(best.cards, reason_for(view, best.cards, rather_than), figures, is_sure_of(view))


def way_out(view: View, move: Cards, certainty: Certainty) -> Hint:
    """Explain a move that is proved to take the best place left."""
    if len(move) == len(view.hand):
        return Hint(move, Reason(Why.GOES_OUT))
    why = Why.BEST_PLACE if _rival_may_foul(view) else Why.WAY_OUT
    return Hint(move, Reason(why, line=certainty.line(view, move) if move else ()))


def _rival_may_foul(view: View) -> bool:
    """A rival who goes out on a forbidden card is out sooner, yet is placed lower."""
    rules, unseen = view.rules, view.unseen()
    orders = (ranking(rules), ranking(rules, True)) if rules.revolution else (view.table.order,)
    lone = [Play([card]) for card in pack(rules) if unseen[card[0]]]
    return any(forbids_finish(rules, order, play) for order in orders for play in lone)
