"""Which rank beats which, before and during a revolution."""

from functools import lru_cache
from typing import TYPE_CHECKING

from game.rules.cards import JOKER, Cards, grouped
from game.rules.effect import Effect
from game.rules.pack import pack

if TYPE_CHECKING:
    from game.rules.options import Rules


@lru_cache(maxsize=256)
def ranking(rules: "Rules", reversed_: bool = False) -> str:
    """List the pack's ranks, weakest first. The joker ends the list even in a pack with none."""
    ranks = "".join(grouped(pack(rules))).rstrip(JOKER)
    for change in rules.hooks[Effect.ranks]:
        ranks = change(ranks)
    return (ranks[::-1] if reversed_ else ranks) + JOKER


def weakest_first(cards: Cards, order: str) -> Cards:
    return tuple(sorted(cards, key=lambda card: order.index(card.rank)))


def top_rank(order: str) -> str:
    """Name the highest rank below the joker."""
    return order[-2]
