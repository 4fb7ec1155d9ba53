"""Tests for moves that no person would make, which the network cannot tell from close ones.

Each function takes the position before a choice of `seat`, and the one after it.
"""

from game.bots.expert import position as at
from game.bots.expert.bits import HIGH, JOKER, JOKERS, between, by_rank, groups_of, of_rank, without
from game.bots.expert.position import BLOCK, COUNT, HAND, SEATS, SIZE, TOP, Position
from game.bots.expert.shape import in_runs, is_stranded, plays_left

_NEARLY_OUT = 2
"""With so few cards, a rival is worth stopping at any price."""


def hand_of(p: Position, seat: int) -> int:
    return p[SEATS + seat * BLOCK + HAND]


def plays_to_make(p: Position, seat: int) -> int:
    return plays_left(p, *at.held(p, seat))


def prized(p: Position) -> int:
    """Give the jokers, the master card and the wild twos."""
    return JOKERS | p[at.MASTER] | p[at.TWOS]


def splits(p: Position, after: Position, seat: int) -> bool:
    """Tell whether a choice leaves as many plays to make as before. A pass does."""
    return plays_to_make(after, seat) >= plays_to_make(p, seat)


def is_doomed(after: Position, seat: int) -> bool:
    """Tell whether the seat has gone out on a forbidden card, or kept nothing else."""
    hand = hand_of(after, seat)
    if not hand:
        return after[SEATS + seat * BLOCK + at.PLACE] >= after[at.PLAYERS] - after[at.FOULED]
    return is_stranded(after, hand)


def wastes_a_trump(p: Position, after: Position, seat: int, move: int) -> bool:
    """Tell whether a joker or the master card goes on a low single or pair, far from the end."""
    cards = at.laid(p, move)[0]
    if not cards or cards & ~(JOKERS | p[at.MASTER]) or not 0 < p[COUNT] <= 2 or p[TOP] == JOKER:
        return False
    strength = HIGH - p[TOP] if p[at.FLIPPED] else p[TOP] - p[at.LOW]
    if 2 * strength >= HIGH - p[at.LOW] or plays_to_make(after, seat) <= 2:
        return False
    for other in range(p[at.PLAYERS]):
        if 0 < p[SEATS + other * BLOCK + SIZE] <= _NEARLY_OUT:
            return False
    return True


def gives_a_top_card(p: Position, after: Position, seat: int) -> bool:
    """Tell whether a gift has one of the best cards in it, while a lone low card is kept."""
    (hand, copies), kept = at.held(p, seat), hand_of(after, seat)
    gift = without(hand, copies, *at.held(after, seat))[0]
    if not gift & (prized(p) | of_rank(HIGH) | of_rank(HIGH - 1)):
        return False
    lone = kept & ~(groups_of(by_rank(hand, copies), 2) * 15) & ~in_runs(p, hand, copies)
    lone &= ~(prized(p) | p[at.EIGHTS] | p[at.SPADE])
    return lone & between(0, (p[at.LOW] + HIGH) // 2) != 0
