"""The pack (`pack`, `jokers`), the shuffle and the deal."""

from functools import cache
from hashlib import sha256

from game.rules.cards import JOKERS, RANKS, SUITS, Cards, in_order
from game.rules.options import Rules

_LEFT_OUT = {52: "", 40: "89T"}


@cache
def pack(rules: Rules) -> Cards:
    ranks = [rank for rank in RANKS[:-1] if rank not in _LEFT_OUT[rules.pack]]
    return (*(rank + suit for rank in ranks for suit in SUITS), *JOKERS[: rules.jokers])


def draw(seed: str) -> int:
    """Turn a seed into a 256-bit number, the same on every platform and in every release."""
    return int.from_bytes(sha256(seed.encode(errors="replace")).digest())


def shuffled(cards: Cards, seed: str) -> Cards:
    """Give each card a draw of its own and sort by it, so that every order is equally likely."""
    return tuple(sorted(cards, key=lambda card: draw(f"{seed}/{card}")))


def dealt(rules: Rules, dealer: int, seed: str) -> tuple[Cards, ...]:
    """Deal the whole pack clockwise, from the seat after the dealer."""
    cards, seats = shuffled(pack(rules), seed), rules.players
    return tuple(in_order(cards[(seat - dealer - 1) % seats :: seats]) for seat in range(seats))
