"""`revolution`: four of a rank laid at once reverses the order."""

from game.rules.cards import Cards
from game.rules.options import Rules


def reverses(rules: Rules, cards: Cards) -> bool:
    return rules.revolution and len(cards) == 4
