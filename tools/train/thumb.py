"""A compiled rule-of-thumb player, on compact positions."""

from game.bots.expert import position as at
from game.bots.expert.position import BLOCK, HIGH, JOKER, LEFT, PASS, RANKS, SEATS, SIZE
from tools.train.compiled import compiled_leaf
from tools.train.dealer import Array

STYLES = 18
"""Three views of what a high card is, three degrees of patience, and counting cards or not."""


@compiled_leaf
def thumb_gift(p: Array, seat: int, gifts: Array, found: int) -> int:
    """Give low cards, and rather not part of a group."""
    block, best, least = SEATS + seat * BLOCK, 0, 999
    for index in range(found):
        lower, higher = gifts[index] % RANKS, gifts[index] // RANKS
        given = p[block + at.TITLE] if lower == higher else 1
        cost = lower + higher + 7 * (int(p[block + lower] > given) + int(p[block + higher] > given))
        if cost < least:
            best, least = gifts[index], cost
    return best


@compiled_leaf
def _losers(p: Array, block: int, counting: bool) -> tuple[int, int]:
    """Count the groups that may be beaten, and all those below the highest rank."""
    losers = groups = largest = 0
    for rank in range(HIGH - 1, -1, -1):
        largest = max(largest, p[LEFT + rank + 1] - p[block + rank + 1])
        if p[block + rank]:
            groups += 1
            losers += int(largest >= p[block + rank] if counting else rank < HIGH - 1)
    return losers, groups


@compiled_leaf
def thumb_move(p: Array, moves: Array, found: int, style: int) -> int:
    """Shed low groups whole, and keep the jokers for the end. `style` varies how boldly."""
    block = SEATS + p[at.TURN] * BLOCK
    high, patience = HIGH - 1 - style % 3, style // 3 % 3
    losers, groups = _losers(p, block, style >= 9)
    whole, split, joker, strongest = PASS, PASS, PASS, PASS
    for index in range(found - 1, -1, -1):
        move = moves[index]
        rank, count = move >> 2, (move & 3) + 1
        if move == PASS:
            continue
        if rank == JOKER:
            joker = move
        elif count == p[block + rank]:
            whole = move
        elif rank >= high or p[block + SIZE] <= 3 + patience:
            split = move
        if strongest == PASS and count == p[block + rank]:
            strongest = move
    if p[at.NO_TOP_FINISH] and groups <= 1 and strongest != PASS and strongest >> 2 >= HIGH:
        return int(strongest)
    if not p[at.COUNT]:
        return int(strongest if losers <= 1 or whole == PASS else whole)
    if whole != PASS or split != PASS:
        return int(whole if whole != PASS else split)
    pressed = losers <= 1 + patience or p[SEATS + p[at.OWNER] * BLOCK + SIZE] <= 2
    return int(joker if pressed else PASS)
