"""A good human: it judges as the expert does, but blurs the close decisions."""

from game.bots.caution import leads_to_foul
from game.bots.expert.appraisal import Option, appraise
from game.bots.expert.network import shipped
from game.rules.cards import JOKER, Cards, ranks_of
from game.rules.pack import draw
from game.rules.view import View

BLUR = 0.1
"""The most that one error can cost, in points for each rival at the table."""


def decide(view: View) -> Cards:
    best, *others = appraise(view, shipped())
    # What the seat knows stands in for chance, so the same view always gets the same move.
    situation = f"{ranks_of(view.hand)}/{ranks_of(view.table.trick.top)}/{len(view.table.moves)}"

    def felt(option: Option) -> float:
        whim = draw(f"{situation}/{ranks_of(option.cards)}") % 1000 / 1000
        return option.points + whim * BLUR * (view.rules.players - 1)

    def is_blunder(cards: Cards) -> bool:
        return JOKER in ranks_of(cards) or (not view.gift and leads_to_foul(view, cards))

    tempting = [] if best.certain else others
    return max([best, *(o for o in tempting if not is_blunder(o.cards))], key=felt).cards
