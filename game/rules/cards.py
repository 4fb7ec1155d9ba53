"""Cards.

A card is its rank and suit, such as ``"Th"``; the jokers are ``"*r"`` and ``"*b"``. The same
notation serves in reprs, tests, saves and the page.
"""

from collections.abc import Iterable
from typing import TypeAlias

from game.rules.play import Cut, Play, Run

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "3456789TJQKA2*"
SUITS = "cdsh"
JOKER = "*"
JOKERS: Cards = ("*r", "*b")
PASS = Play()

_POSITION = {
    card: position
    for position, card in enumerate([*(r + s for r in RANKS[:-1] for s in SUITS), *JOKERS])
}


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort cards in the one order that is used to store and compare them."""
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def as_play(cards: Cards) -> Play:
    """Take cards in any order as a group, a gift or a pass. A run or a cut stays what it is."""
    if isinstance(cards, Run):
        return cards
    return (Cut if isinstance(cards, Cut) else Play)(in_order(cards))


def ranks_of(cards: Iterable[Card]) -> str:
    """Drop the suits: ``("7c", "7h")`` is ``"77"``."""
    return "".join([card[0] for card in cards])


def without(cards: Cards, removed: Cards) -> Cards:
    return tuple([card for card in cards if card not in removed])


def grouped(cards: Iterable[Card]) -> dict[str, Cards]:
    """Gather the cards of each rank, keeping the order in which they come."""
    groups: dict[str, Cards] = {}
    for card in cards:
        groups[card[0]] = (*groups.get(card[0], ()), card)
    return groups


def groups_in(cards: Iterable[Card]) -> list[Play]:
    """Give the cards of each rank as one play."""
    return [Play(group) for group in grouped(cards).values()]


def pick(ranks: str, cards: Cards) -> Cards | None:
    """Take one of `cards` for each letter of `ranks`, or None if there are too few."""
    taken: list[Card] = []
    for rank in ranks:
        card = next((c for c in cards if c[0] == rank and c not in taken), None)
        if card is None:
            return None
        taken.append(card)
    return in_order(taken)
