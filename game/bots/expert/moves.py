"""The legal moves in a compact position. The trainer compiles these functions too."""

from game.bots.expert import position as at
from game.bots.expert.bits import (
    HIGH,
    JOKER,
    JOKERS,
    PLAIN,
    between,
    next_part,
    run_from,
    run_starts,
    suits_of,
    weakest_rank,
)
from game.bots.expert.position import AS_RUN, BLOCK, CARDS_AT, COUNT, SEATS, TOP, Position

MOST_MOVES = 400
"""Only a hand rich in wild cards has more. A list that is this long may lack some."""


def legal_moves(p: Position, hand: int, out: Position) -> int:
    """Write the moves that the seat to play could make with `hand` into `out`, and count them."""
    most, found = p[SEATS + p[at.TURN] * BLOCK + at.SIZE], 0
    rest = hand
    if p[COUNT] and not p[at.LARGER]:
        most = min(most, p[COUNT])
        rest &= stronger(p) | 15 << 4 * p[TOP] | JOKERS | p[at.MASTER] | p[at.SPADE]
    while rest:
        rank = weakest_rank(rest)
        rest &= ~(15 << 4 * rank)
        found = _groups(p, hand, rank, most, out, found)
    if p[at.RUNS] and (p[at.IS_RUN] or not p[COUNT]):
        found = _runs(p, hand, most, out, found)
    if p[COUNT]:
        out[found] = at.PASS
        found += 1
    return found


def may_cut(p: Position, seat: int, hand: int) -> bool:
    missing = p[at.MISSING]
    if not missing or missing & ~hand or seat == p[at.OWNER]:
        return False
    return missing.bit_count() <= p[SEATS + seat * BLOCK + at.SIZE]


def stronger(p: Position) -> int:
    """Give the cards, jokers aside, whose rank beats the weakest in the play on top."""
    if p[TOP] == JOKER:
        return 0
    if p[at.FLIPPED]:
        return between(0, p[TOP] - 1 + (p[COUNT] - 1) * p[at.IS_RUN])
    return between(p[TOP] + 1, HIGH)


def _groups(p: Position, hand: int, rank: int, most: int, out: Position, found: int) -> int:
    group, distinct = hand & 15 << 4 * rank, p[at.DISTINCT]
    jokers = hand & JOKERS if p[at.WILD] and rank != JOKER else 0
    twos = hand & p[at.TWOS] & ~group if rank != JOKER else 0
    real, some_twos, some_jokers = next_part(0, group, distinct), 0, 0
    while real:
        cards = real | some_twos | some_jokers
        count = cards.bit_count()
        if count <= most and (count >= p[COUNT] or count == 1):
            found = _add(p, cards << CARDS_AT | rank << 4 | count, out, found)
        if jokers:
            some_jokers = next_part(some_jokers, jokers, 0)
        if twos and not some_jokers:
            some_twos = next_part(some_twos, twos, distinct)
        if not some_jokers | some_twos:
            real = next_part(real, group, distinct)
    return found


def _runs(p: Position, hand: int, most: int, out: Position, found: int) -> int:
    jokers = hand & JOKERS if p[at.WILD] else 0
    for length in range(max(p[COUNT], 3), min(most, p[COUNT] if p[COUNT] else JOKER) + 1):
        starts = run_starts(hand, length, jokers.bit_count(), p[at.LOW])
        while starts:
            start = starts & -starts
            starts ^= start
            shape = AS_RUN | weakest_rank(start) << 4 | length
            found = _fillings(p, hand & run_from(start, length), jokers, shape, out, found)
    return found


def _fillings(p: Position, held: int, jokers: int, shape: int, out: Position, found: int) -> int:
    """Add a run with jokers in its gaps, and with any spare ones in place of cards held."""
    length = shape & 15
    gaps, usable = length - held.bit_count(), min(jokers.bit_count(), length - 2)
    one = jokers & -jokers
    filled = held | (0 if not gaps else one if gaps == 1 else jokers)
    found = _add(p, filled << CARDS_AT | shape, out, found)
    rest = held if usable > gaps else 0
    while rest:
        kept = rest & -rest
        rest ^= kept
        found = _add(p, (held ^ kept | (jokers if gaps else one)) << CARDS_AT | shape, out, found)
        others = rest if usable - gaps == 2 else 0
        while others:
            also = others & -others
            others ^= also
            found = _add(p, (held ^ kept ^ also | jokers) << CARDS_AT | shape, out, found)
    return found


def _add(p: Position, move: int, out: Position, found: int) -> int:
    if found < MOST_MOVES - 1 and (not p[COUNT] or _answers(p, move)):
        out[found] = move
        return found + 1
    return found


def _answers(p: Position, move: int) -> bool:
    cards, rank, count, is_run = move >> CARDS_AT, move >> 4 & 15, move & 15, move >> 8 & 1
    fits = count == p[COUNT] and is_run == p[at.IS_RUN]
    if fits and p[at.LOCK]:
        fits = not suits_of(cards & at.shown(move)) & ~p[at.LOCK]
    if fits and rank == p[TOP] and p[at.EQUAL]:
        return True
    if p[at.BOUND]:
        return False
    if at.is_trump(p, cards):
        return True
    if count > p[COUNT] and not is_run:
        return p[at.LARGER] == at.ANY or (p[at.LARGER] > 0 and count >= 4)
    if rank == JOKER:
        return p[TOP] != JOKER and (fits or (count == 1 and not p[at.WILD]))
    ranks, beating = at.shown(move), stronger(p)
    lone_top = count == 1 and p[at.TOP_RANK] == at.SINGLE and ranks == at.top_cards(p)
    if p[at.IS_RUN] and (lone_top or p[at.RUNS] == at.ABOVE):
        beating &= ~between(p[TOP], p[TOP] + p[COUNT] - 1)
    return (fits or lone_top) and not ranks & PLAIN & ~beating
