"""A compiled rule-of-thumb player, on compact positions."""

from game.bots.expert import position as at
from game.bots.expert.bits import HIGH, JOKER, JOKERS, between, groups_of, weakest_rank
from game.bots.expert.position import BLOCK, CARDS_AT, HAND, PASS, SEATS, SIZE
from game.bots.expert.shape import is_stranded, plays_needed
from tools.train.compiled import compiled_leaf
from tools.train.dealer import Array

STYLES = 36
"""Three views of what is high, three of when to hurry; counting or not; prizing 8s or not."""


@compiled_leaf
def thumb_gift(p: Array, seat: int, gifts: Array, found: int) -> int:
    """Give low cards, and rather not part of a group or a run."""
    hand, best, least = p[SEATS + seat * BLOCK + HAND], 0, 999
    for index in range(found):
        gift = gifts[index]
        cost = 7 * plays_needed(p, hand ^ gift) + 20 * (gift & _prized(p) != 0) + weakest_rank(gift)
        cost += weakest_rank(gift & gift - 1) if gift & gift - 1 else 0
        if cost < least:
            best, least = gift, cost
    return best


@compiled_leaf
def _prized(p: Array) -> int:
    return int(JOKERS | p[at.MASTER] | p[at.TWOS])


@compiled_leaf
def _losers(p: Array, hand: int, counting: bool) -> int:
    """Count the groups that may be beaten."""
    hand, unseen, losers = hand & ~_prized(p), p[at.LEFT] & ~hand, 0
    if not counting:
        return groups_of(hand & between(0, HIGH - 2), 1).bit_count()
    for rank in range(HIGH):
        size = (hand >> 4 * rank & 15).bit_count()
        losers += size > 0 and groups_of(unseen, size) >> 4 * rank + 4 != 0
    return losers


@compiled_leaf
def thumb_move(p: Array, moves: Array, found: int, style: int) -> int:
    """Shed low plays whole, and keep the prized cards for the end. `style` varies how boldly."""
    hand, size = p[SEATS + p[at.TURN] * BLOCK + HAND], p[SEATS + p[at.TURN] * BLOCK + SIZE]
    high, patience = HIGH - 1 - style % 3, style // 3 % 3
    losers, needed = _losers(p, hand, style % 18 >= 9), plays_needed(p, hand)
    leads = not p[at.COUNT]
    pressed = losers <= 1 + patience or (not leads and p[SEATS + p[at.OWNER] * BLOCK + SIZE] <= 2)
    best, least = PASS, 999
    for index in range(found):
        move = moves[index]
        cards, rank = move >> CARDS_AT, move >> 4 & 15
        if p[at.FLIPPED] and rank != JOKER:
            rank = p[at.LOW] + HIGH - rank
        cost = HIGH - rank if leads and losers <= 1 else rank
        if move == PASS:
            cost = 100
        elif cards == hand:
            cost = 900 if at.is_forbidden_finish(p, move) else -1
        elif is_stranded(p, hand ^ cards):
            cost += 800
        elif cards & (JOKERS | p[at.MASTER] | ~at.shown(move)):
            cost += 60 if pressed else 200
        elif plays_needed(p, hand ^ cards) >= needed:
            cost += 30 if rank >= high or size <= 3 + patience else 150
        elif cards & p[at.EIGHTS] and style >= 18 and not pressed:
            cost += 8
        if cost < least:
            best, least = move, cost
    return best
