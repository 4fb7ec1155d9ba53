"""`first_lead` and `later_leads`: who opens a hand."""

from game.rules.cards import Cards
from game.rules.options import Rules
from game.rules.titles import Titles


def leader(rules: Rules, hands: tuple[Cards, ...], dealer: int, titles: Titles | None) -> int:
    if titles:
        return titles.index(0 if rules.later_leads == "first" else len(titles) - 1)
    holders = (seat for seat, hand in enumerate(hands) if rules.first_lead in hand)
    return next(holders, (dealer + 1) % len(hands))
