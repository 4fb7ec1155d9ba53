"""The pack, the shuffle and the deal."""

from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING

from game.rules.cards import JOKERS, SUITED, Cards, in_order
from game.rules.effect import Effect

if TYPE_CHECKING:
    from game.rules.options import Rules


@lru_cache(maxsize=256)
def pack(rules: "Rules") -> Cards:
    """Give the cards that these rules play with, in order."""
    cards = SUITED + JOKERS
    for change in rules.hooks[Effect.pack]:
        cards = change(cards)
    return cards


def draw(seed: str) -> int:
    """Turn a seed into a 256-bit number, the same on every platform and in every release."""
    return int.from_bytes(sha256(seed.encode(errors="replace")).digest())


def shuffled(cards: Cards, seed: str) -> Cards:
    """Give each card a draw of its own and sort by it, so that every order is equally likely."""
    return tuple(sorted(cards, key=lambda card: draw(f"{seed}/{card}")))


def dealt(
    rules: "Rules", dealer: int, seed: str, circle: tuple[int, ...] = ()
) -> tuple[Cards, ...]:
    """Shuffle the pack by `seed`, and deal it."""
    return shared_out(shuffled(pack(rules), seed), rules.players, dealer, circle)


def shared_out(cards: Cards, seats: int, dealer: int, circle: tuple[int, ...]) -> tuple[Cards, ...]:
    """Deal a shuffled pack clockwise, from the chair after the dealer's.

    Only the last, short round goes by `circle`, so that two people who play one seed get the same
    cards, but for that one, wherever they sit.
    """
    whole = len(cards) - len(cards) % seats

    def share(some: Cards, chair: int) -> Cards:
        return some[(chair - dealer - 1) % seats :: seats]

    chairs = [circle.index(seat) if circle else seat for seat in range(seats)]
    return tuple(
        in_order(share(cards[:whole], seat) + share(cards[whole:], chair))
        for seat, chair in enumerate(chairs)
    )
