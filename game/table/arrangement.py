"""The order in which the player holds their cards."""

from game.rules.cards import JOKER, PASS, Cards, grouped
from game.rules.options import Rules
from game.rules.ranking import weakest_first
from game.rules.shapes import SUITED_CARDS
from game.rules.view import View

_SUITS = "shcd"
"""Black and red by turns."""
_LONGEST = 7
"""A longer suit is held in two parts, so that it can wrap on a narrow phone."""


def can_sort_by_suit(rules: Rules) -> bool:
    return rules.shapes.apart == SUITED_CARDS


def arranged(view: View, by_suit: bool, low_first: bool = False) -> list[Cards]:
    """Give the groups from left to right. One trick's reversal moves none."""
    groups = _strongest_first(view, by_suit)
    return [group[::-1] for group in reversed(groups)] if low_first else groups


def _strongest_first(view: View, by_suit: bool) -> list[Cards]:
    cards = weakest_first(view.hand, view.table.order_after(PASS))[::-1]
    if not (by_suit and can_sort_by_suit(view.rules)):
        return list(grouped(cards).values())
    jokers = tuple([card for card in cards if card.rank == JOKER])
    suits = [jokers, *(tuple([card for card in cards if card.suit == suit]) for suit in _SUITS)]
    return [suit[at : at + _LONGEST] for suit in suits for at in range(0, len(suit), _LONGEST)]
