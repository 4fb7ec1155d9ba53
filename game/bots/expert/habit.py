"""How a thrifty player likes its choices, with no counting and no looking ahead."""

from game.bots.expert.bits import HIGH, weakest_rank
from game.bots.expert.position import Position
from game.bots.expert.silly_moves import hand_of, prized, splits

_PASS = HIGH - 2.5
"""It would rather pass than part with one of the three highest ranks."""
_SPLIT, _PRIZED = 8, 14


def reluctance(p: Position, after: Position, seat: int, cards: int) -> float:
    """Score how much a thrifty player dislikes laying or giving `cards`, or with none passing.

    Low cards go first, and groups stay whole.
    """
    if not cards:
        return _PASS
    if not hand_of(after, seat):
        return -1
    rank = weakest_rank(cards)
    return rank + _SPLIT * splits(p, after, seat) + _PRIZED * (cards & prized(p) != 0)
