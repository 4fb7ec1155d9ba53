"""The cards that are worth more than their rank, and so are not spent lightly."""

from game.rules.cards import JOKER, SPADE_THREE, Card, Cards
from game.rules.options import Rules


def is_master(rules: Rules, *cards: Card) -> bool:
    """Tell whether `cards` are the master card alone, in either copy."""
    return len(cards) == 1 and cards[0].face == rules.master_card


def is_trump(rules: Rules, card: Card) -> bool:
    """Tell whether `card` is a joker, a wild card or the master card."""
    return card.rank == JOKER or card.rank in rules.shapes.wild or is_master(rules, card)


def trumps_in(rules: Rules, cards: Cards) -> int:
    return sum([is_trump(rules, card) for card in cards])


def value(rules: Rules, order: str, card: Card) -> int:
    """Place a card on the scale of `order`, by what it can do."""
    if is_master(rules, card):
        return len(order)
    if is_trump(rules, card):
        return len(order) - (1 if card.rank == JOKER else 2)
    if card.rank == "8" and rules.eight_closes:
        return max(order.index("8"), len(order) - 4)
    beats_jokers = card.face == SPADE_THREE and rules.spade_three and rules.jokers > 0
    return order.index(card.rank) + 3 * beats_jokers
