"""The cards that are worth more than their rank, and so are not spent lightly."""

from game.rules.cards import JOKER, Card, Cards
from game.rules.options import Rules


def is_trump(rules: Rules, card: Card) -> bool:
    """Tell whether `card` is a joker, a wild card or the master card."""
    return card.rank == JOKER or card.rank in rules.shapes.wild or card == rules.master_card


def trumps_in(rules: Rules, cards: Cards) -> int:
    return sum([is_trump(rules, card) for card in cards])


def value(rules: Rules, order: str, card: Card) -> int:
    """Place a card on the scale of `order`, by what it can do."""
    if card == rules.master_card:
        return len(order)
    if is_trump(rules, card):
        return len(order) - (1 if card.rank == JOKER else 2)
    if card.rank == "8" and rules.eight_closes:
        return max(order.index("8"), len(order) - 4)
    beats_jokers = card == "3s" and rules.spade_three and rules.jokers > 0
    return order.index(card.rank) + 3 * beats_jokers
