"""`top_rank`: the highest rank below the joker may end the trick, and answer any size."""

from game.rules.cards import Cards
from game.rules.options import Rules
from game.rules.ranking import top_rank


def closes(rules: Rules, order: str, cards: Cards) -> bool:
    return rules.top_rank != "plain" and cards[0][0] == top_rank(order)


def answers_any_size(rules: Rules, order: str, cards: Cards) -> bool:
    return rules.top_rank == "single" and len(cards) == 1 and cards[0][0] == top_rank(order)
