"""A good human: it sees what the expert sees, but where the choice is close it follows its habits.

So its mistakes are all of a kind. It is too thrifty, keeps its groups whole and leads low.
"""

from game.bots.expert.appraisal import ValuedMove, appraise
from game.bots.expert.habit import reluctance
from game.bots.expert.network import shipped
from game.bots.expert.translate import bits_of, order_of, position_of
from game.rules.cards import Cards
from game.rules.moves import Cut
from game.rules.view import View

SLACK = 0.08
"""The most that a habit can cost, in points for each rival at the table."""


def decide(view: View) -> Cards:
    best, *others = (o for o in appraise(view, shipped()) if not isinstance(o.cards, Cut))
    if best.certain:
        return best.cards
    p, least = position_of(view), best.points - SLACK * (view.rules.players - 1)

    def dislike(option: ValuedMove) -> float:
        cards = bits_of(order_of(view.rules, p), option.cards)[0]
        return reluctance(p, option.after, view.seat, cards)

    return min([best, *(o for o in others if o.points >= least and not o.silly)], key=dislike).cards
