"""The exchange on a compact position. The trainer compiles these functions too."""

from game.bots.expert.position import (
    BLOCK,
    GAVE,
    GAVE_TOO,
    GOT,
    NOTHING,
    RANKS,
    SEATS,
    Position,
)

_RANKS_CONSIDERED = 7
"""A gift comes from so many of the lowest ranks held, which keeps the choices under thirty."""


def gift_choices(p: Position, seat: int, count: int, out: Position) -> int:
    """Write the gifts worth weighing into `out`, and count them.

    A gift is `RANKS * higher + lower`; that of one card has its rank twice.
    """
    block, found, considered = SEATS + seat * BLOCK, 0, 0
    for higher in range(RANKS):
        if p[block + higher] and considered < _RANKS_CONSIDERED:
            considered += 1
            for lower in range(0 if count == 2 else higher, higher + 1):
                if p[block + lower] >= (count if lower == higher else 1):
                    out[found] = RANKS * higher + lower
                    found += 1
    return found


def give(p: Position, seat: int, count: int, gift: int) -> None:
    """Take a gift out of a hand, and remember that the partner has it. Sizes stay as dealt."""
    block = SEATS + seat * BLOCK
    p[block + GAVE] = gift % RANKS
    p[block + GAVE_TOO] = gift // RANKS if count == 2 else NOTHING
    for at in range(block + GAVE, block + GAVE + count):
        p[block + p[at]] -= 1


def receive(p: Position, seat: int, rank: int) -> None:
    """Add a card to a hand. If the seat has given one like it, that may be the one coming back."""
    block = SEATS + seat * BLOCK
    p[block + rank] += 1
    if p[block + GOT] == NOTHING or rank < p[block + GOT]:
        p[block + GOT] = rank
    if p[block + GAVE] == rank:
        p[block + GAVE] = NOTHING
    elif p[block + GAVE_TOO] == rank:
        p[block + GAVE_TOO] = NOTHING
