"""A hand as a flat list of integers: some ten times faster to try moves on than a `Table`.

The trainer compiles these functions with numba, so they use integers and indexing only. Tests hold
them against the real engine. A rank here is its present strength, from `p[LOW]` up: a revolution
turns the cards round instead of the order. A jack, which acts for one trick, only sets `FLIPPED`.
"""

from collections.abc import MutableSequence
from typing import TypeAlias

from game.bots.expert.bits import (
    HIGH,
    JOKER,
    JOKERS,
    between,
    groups_of,
    mirrored,
    of_rank,
    suits_of,
)

Position: TypeAlias = MutableSequence[int]

NOBODY = NOTHING = -1
MOST_SEATS = 8

# A move is `cards << CARDS_AT | rank << 4 | count`, with AS_RUN for a run up from that rank.
# A cut, whose cards the position tells, is `CUT | seat << 4`.
PASS, AS_RUN, CUT, CARDS_AT = 0, 256, 256, 9

# The rules. One with several values counts along `game.rules.options.CHOICES`.
PLAYERS, LOW, EQUAL, REVOLUTION, PASS_LOCKS, TOP_RANK, FOUR_CLOSES, NO_TOP_FINISH = range(8)
WILD, RUNS, RUN_REVOLUTION, LARGER, SUIT_LOCK, CUT_IN, OWN_TURN, BANKRUPTCY = range(8, 16)
SKIPS, OR_NOTHING, SINGLE, ABOVE, ANY = 2, 3, 2, 2, 2
# The cards that the rules give a power, those whose suit matters, and those not yet laid.
EIGHTS, JACKS, TWOS, MASTER, SPADE, DISTINCT, LEFT = range(16, 23)
# The trick. WAITING and LOCKED have a bit for each seat; STREAK counts the last cards of one rank,
# and MISSING has the others of that rank while they may cut in.
TURN, WAITING, LOCKED, OWNER, TOP, COUNT, IS_RUN, STREAK, BOUND = range(23, 32)
FLIPPED, TOP_SUITS, LOCK, MISSING = range(32, 36)
# The hand. AT_RISK is the President, while it may go bankrupt.
REVERSED, FINISHED, FOULED, AT_RISK, SEATS = range(36, 41)

# Each seat's block. NEXT is the seat that plays after it.
HAND, SIZE, NEXT, PLACE, TITLE, PARTNER, GAVE, GAVE_TOO, GOT, PLAYED, LED = range(11)
# Its latest play, and the ranks that its latest answer leapt; then how often it has passed, laid
# what could have beaten a play that it passed on, and laid a rank for a second time.
LAID, LEAPT, PASSES, HELD_BACK, SPLITS = range(LED + 1, LED + 6)
PASSED = SPLITS + 1
"""From here, the lowest single, pair and triple that the seat has passed on; the latest single."""
PASSED_SINGLE, PASSED_PAIR, PASSED_TRIPLE, PASSED_LATEST = range(PASSED, PASSED + 4)
BLOCK = PASSED_LATEST + 1
LENGTH = SEATS + MOST_SEATS * BLOCK


def clear(p: Position, leader: int) -> None:
    """Empty all but the rules and the pack, ready for the cards to be dealt."""
    for at in range(TURN, len(p)):
        p[at] = 0
    p[AT_RISK] = NOBODY
    for seat in range(p[PLAYERS]):
        block = SEATS + seat * BLOCK
        p[block + NEXT] = (seat + 1) % p[PLAYERS]
        p[block + PLACE] = p[block + PARTNER] = NOBODY
        p[block + GAVE] = p[block + GAVE_TOO] = p[block + GOT] = NOTHING
        _forget_passes(p, block)
    _open_trick(p, leader)


def play(p: Position, move: int) -> None:
    """Make a legal move for the seat to play, or a cut."""
    seat = p[TURN]
    if move == PASS:
        _pass(p, seat)
    else:
        if move & 15:
            _lay(p, seat, move)
        else:
            seat = move >> 4 & 15
            _lay(p, seat, cutting_play(p))
            p[WAITING] = 0
        if p[FINISHED] + p[FOULED] >= p[PLAYERS] - 1:
            if holders(p):
                p[SEATS + next_in(p, holders(p), seat) * BLOCK + PLACE] = p[FINISHED]
            p[TURN], p[MISSING] = NOBODY, 0
            return
    if p[WAITING]:
        p[TURN] = next_in(p, p[WAITING], seat)
    elif p[SEATS + p[OWNER] * BLOCK + SIZE]:
        _open_trick(p, p[OWNER])
    else:
        _open_trick(p, next_in(p, holders(p), p[OWNER]))


def cutting_play(p: Position) -> int:
    """Give the cut that is open, as an ordinary play."""
    return p[MISSING] << CARDS_AT | p[TOP] << 4 | p[MISSING].bit_count()


def holders(p: Position) -> int:
    """Give a bit for each seat that holds cards."""
    seats = 0
    for seat in range(p[PLAYERS]):
        if p[SEATS + seat * BLOCK + SIZE]:
            seats |= 1 << seat
    return seats


def next_in(p: Position, seats: int, seat: int) -> int:
    """Find the first of `seats`, which must not be empty, to play after `seat`."""
    seat = p[SEATS + seat * BLOCK + NEXT]
    while not seats >> seat & 1:
        seat = p[SEATS + seat * BLOCK + NEXT]
    return seat


def shown(move: int) -> int:
    """Give all the cards of the ranks that a play shows."""
    rank = move >> 4 & 15
    return between(rank, rank + (move & 15) - 1) if move & AS_RUN else 15 << 4 * rank


def top_cards(p: Position) -> int:
    """Give the cards of the highest rank below the joker."""
    return of_rank(p[LOW] if p[FLIPPED] else HIGH)


def is_trump(p: Position, cards: int) -> bool:
    """Tell whether these are the master card, or the 3 of spades on a lone joker."""
    return cards == p[MASTER] or (cards == p[SPADE] and p[TOP] == JOKER and p[COUNT] == 1)


def is_forbidden_finish(p: Position, move: int) -> bool:
    if not p[NO_TOP_FINISH]:
        return False
    cards, ranks = move >> CARDS_AT, shown(move)
    wild = cards & JOKERS | cards & ~ranks
    return wild | ranks & (top_cards(p) | p[EIGHTS]) != 0 or is_trump(p, cards)


def _open_trick(p: Position, leader: int) -> None:
    p[TURN], p[WAITING], p[OWNER] = leader, 1 << leader, NOBODY
    p[LOCKED] = p[TOP] = p[COUNT] = p[IS_RUN] = p[STREAK] = p[BOUND] = 0
    p[FLIPPED] = p[TOP_SUITS] = p[LOCK] = p[MISSING] = 0


def _pass(p: Position, seat: int) -> None:
    if not p[BOUND]:
        block = SEATS + seat * BLOCK
        p[LOCKED] |= p[PASS_LOCKS] << seat
        p[block + PASSES] += 1
        if p[COUNT] < 4 and not (p[IS_RUN] or p[FLIPPED] or p[LOCK] or p[OWNER] == seat):
            at = block + PASSED + p[COUNT] - 1
            p[at] = min(p[at], p[TOP])
            if p[COUNT] == 1:
                p[block + PASSED_LATEST] = p[TOP]
    p[BOUND] = 0
    p[WAITING] &= ~(1 << seat)


def _lay(p: Position, seat: int, move: int) -> None:
    block, cards, ranks = SEATS + seat * BLOCK, move >> CARDS_AT, shown(move)
    rank, count, is_run = move >> 4 & 15, move & 15, move >> 8 & 1
    p[block + HAND] &= ~cards
    p[LEFT] &= ~cards
    p[block + SIZE] -= count
    _remember(p, block, move)
    if not p[block + SIZE]:
        _go_out(p, seat, is_forbidden_finish(p, move))

    alike = p[COUNT] > 0 and rank == p[TOP] and is_run == p[IS_RUN]
    equals, goes_on = alike and count == p[COUNT], alike and not is_run
    p[STREAK] = p[STREAK] + count if goes_on else 0 if is_run else count
    closes = _closes(p, move, ranks)
    if p[CUT_IN]:
        natural = not is_run and not cards & (JOKERS | ~ranks)
        p[MISSING] = (p[MISSING] if goes_on else ranks) & ~cards if natural else 0
    if p[SUIT_LOCK]:
        _follow_suits(p, move)
    if ranks & p[JACKS]:
        p[FLIPPED] = 1
    p[OWNER], p[TOP], p[COUNT], p[IS_RUN], p[BOUND] = seat, rank, count, is_run, 0

    p[WAITING] = 0 if closes else holders(p) & ~p[LOCKED] & ~(1 << seat)
    if equals and p[WAITING] and p[EQUAL] == SKIPS:
        p[WAITING] &= ~(1 << next_in(p, p[WAITING], seat))
    if p[OWN_TURN] and p[block + SIZE] and not closes:
        p[WAITING] |= 1 << seat
    if equals and p[EQUAL] == OR_NOTHING:
        p[BOUND] = 1
    if count >= 4 and (0 < p[RUN_REVOLUTION] <= count if is_run else p[REVOLUTION] > 0):
        _reverse(p)


def _closes(p: Position, move: int, ranks: int) -> bool:
    if ranks & JOKERS and not p[WILD] and not (p[SPADE] and move & 15 == 1):
        return True
    if ranks & p[EIGHTS] or (p[TOP_RANK] and ranks & top_cards(p)):
        return True
    return (p[FOUR_CLOSES] > 0 and p[STREAK] >= 4) or is_trump(p, move >> CARDS_AT)


def _follow_suits(p: Position, move: int) -> None:
    cards, count = move >> CARDS_AT, move & 15
    suits = suits_of(cards) if move & AS_RUN or not cards & (JOKERS | ~shown(move)) else 0
    if count != p[COUNT]:
        p[LOCK] = 0
    elif suits == p[TOP_SUITS] and not p[LOCK]:
        p[LOCK] = suits
    p[TOP_SUITS] = suits


def _go_out(p: Position, seat: int, fouls: bool) -> None:
    if fouls:
        _put_last(p, seat)
    else:
        p[SEATS + seat * BLOCK + PLACE] = p[FINISHED]
        p[FINISHED] += 1
        if p[AT_RISK] != NOBODY and p[AT_RISK] != seat:
            _put_last(p, p[AT_RISK])
    if p[FINISHED] or p[AT_RISK] == seat:
        p[AT_RISK] = NOBODY


def _put_last(p: Position, seat: int) -> None:
    """Put a seat last. Any cards that it holds stay unseen."""
    block = SEATS + seat * BLOCK
    p[FOULED] += 1
    p[block + PLACE], p[block + SIZE], p[block + HAND] = p[PLAYERS] - p[FOULED], 0, 0


def _remember(p: Position, block: int, move: int) -> None:
    """Note what a play tells the others about this seat."""
    cards, rank, count = move >> CARDS_AT, move >> 4 & 15, move & 15
    if rank != JOKER and not move & AS_RUN:
        p[block + SPLITS] += p[block + PLAYED] >> 4 * rank & 1
        p[block + HELD_BACK] += count < 4 and rank > p[block + PASSED + count - 1]
    p[block + PLAYED] |= groups_of(cards, 1) | (1 << 4 * JOKER if cards & JOKERS else 0)
    p[block + LAID] = rank
    if p[COUNT]:
        p[block + LEAPT] = abs(rank - p[TOP])
    else:
        p[block + LED] = rank
    if p[block + PARTNER] != NOBODY:
        partner = SEATS + p[block + PARTNER] * BLOCK
        for at in range(partner + GAVE, partner + GAVE_TOO + 1):
            same = cards & of_rank(p[at]) if p[at] != NOTHING else 0
            if same:
                p[at] = NOTHING
                cards ^= same & -same


def _forget_passes(p: Position, block: int) -> None:
    p[block + LED] = p[block + LAID] = NOTHING
    for at in range(block + PASSED, block + BLOCK):
        p[at] = JOKER


def _reverse(p: Position) -> None:
    low, mirror = p[LOW], p[LOW] + HIGH
    p[REVERSED] ^= 1
    p[TOP] = mirror - p[TOP] - (p[COUNT] - 1) * p[IS_RUN]
    for at in range(EIGHTS, LEFT + 1):
        p[at] = mirrored(p[at], low)
    for seat in range(p[PLAYERS]):
        block = SEATS + seat * BLOCK
        p[block + HAND] = mirrored(p[block + HAND], low)
        p[block + PLAYED] = mirrored(p[block + PLAYED], low)
        for at in range(block + GAVE, block + GAVE_TOO + 1):
            if p[at] != NOTHING and p[at] != JOKER:
                p[at] = mirror - p[at]
        p[block + GOT] = NOTHING
        _forget_passes(p, block)
