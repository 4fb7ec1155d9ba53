"""`no_top_finish`: going out on the top rank or a joker puts a seat last."""

from game.rules.cards import JOKER
from game.rules.options import Rules
from game.rules.ranking import top_rank


def forbids(rules: Rules, order: str, rank: str) -> bool:
    return rules.no_top_finish and rank in (JOKER, top_rank(order))
