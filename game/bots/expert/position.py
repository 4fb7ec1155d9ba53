"""A hand as a flat list of integers: some ten times faster to try moves on than a `Table`.

The trainer compiles these functions with numba, so they use integers and indexing only. Tests hold
them against the real engine. A rank here is its present strength, from `p[LOW]` up to `HIGH`, then
`JOKER`: a revolution turns the cards round instead of the order. A move is `4 * rank + count - 1`.
"""

from collections.abc import MutableSequence
from typing import TypeAlias

Position: TypeAlias = MutableSequence[int]

HIGH, JOKER, RANKS = 12, 13, 14
PASS = 4 * RANKS
MOST_MOVES = 56
NOBODY = NOTHING = -1

# The rules. EQUAL and TOP_RANK count along `game.rules.options.CHOICES`.
PLAYERS, LOW, EQUAL, REVOLUTION, PASS_LOCKS, TOP_RANK, FOUR_CLOSES, NO_TOP_FINISH = range(8)
SKIPS, OR_NOTHING, SINGLE = 2, 3, 2
# The trick. WAITING and LOCKED have a bit for each seat; RUN counts the last cards of one rank.
TURN, WAITING, LOCKED, OWNER, TOP, COUNT, RUN, BOUND, REVERSED, FINISHED, FOULED = range(8, 19)
LEFT = 19
"""From here, for each rank, the cards not yet laid."""
SEATS = LEFT + RANKS

# Each seat's block begins with its cards by rank.
SIZE, PLACE, TITLE, PARTNER, GAVE, GAVE_TOO, GOT, PLAYED, LED = range(RANKS, RANKS + 9)
# Its latest play, and the ranks that its latest answer leapt; then how often it has passed, laid
# what could have beaten a play that it passed on, and laid a rank for a second time.
LAID, LEAPT, PASSES, HELD_BACK, SPLITS = range(LED + 1, LED + 6)
PASSED = SPLITS + 1
"""From here, the lowest single, pair and triple that the seat has passed on; the latest single."""
PASSED_SINGLE, PASSED_PAIR, PASSED_TRIPLE, PASSED_LATEST = range(PASSED, PASSED + 4)
BLOCK = PASSED_LATEST + 1
LENGTH = SEATS + 6 * BLOCK


def clear(p: Position, leader: int) -> None:
    """Empty all but the rules, ready for the cards to be counted in."""
    for at in range(TURN, LENGTH):
        p[at] = 0
    for seat in range(6):
        block = SEATS + seat * BLOCK
        p[block + PLACE] = p[block + PARTNER] = NOBODY
        p[block + GAVE] = p[block + GAVE_TOO] = p[block + GOT] = NOTHING
        _forget_passes(p, block)
    _open_trick(p, leader)


def legal_moves(p: Position, cards: int, out: Position) -> int:
    """Write the moves of the seat to play into `out`, weakest first, and count them.

    `cards` is where its counts by rank begin in `p`.
    """
    count, top, found = p[COUNT], p[TOP], 0
    most = p[SEATS + p[TURN] * BLOCK + SIZE]
    if not count:
        for rank in range(RANKS):
            for n in range(min(p[cards + rank], most)):
                out[found] = 4 * rank + n
                found += 1
        return found
    for rank in range(top if p[EQUAL] else top + 1, top + 1 if p[BOUND] else RANKS):
        held = p[cards + rank]
        lone = rank == JOKER or (rank == HIGH and p[TOP_RANK] == SINGLE)
        if held and lone and count > 1 and rank > top:
            out[found] = 4 * rank
            found += 1
        if held >= count and most >= count:
            out[found] = 4 * rank + count - 1
            found += 1
    out[found] = PASS
    return found + 1


def play(p: Position, move: int) -> None:
    """Make a legal move for the seat to play."""
    seat = p[TURN]
    if move == PASS:
        _pass(p, seat)
    else:
        _lay(p, seat, move >> 2, (move & 3) + 1)
        if p[FINISHED] + p[FOULED] == p[PLAYERS] - 1:
            p[SEATS + next_in(p, holders(p), seat) * BLOCK + PLACE] = p[FINISHED]
            p[TURN] = NOBODY
            return
    if p[WAITING]:
        p[TURN] = next_in(p, p[WAITING], seat)
    elif p[SEATS + p[OWNER] * BLOCK + SIZE]:
        _open_trick(p, p[OWNER])
    else:
        _open_trick(p, next_in(p, holders(p), p[OWNER]))


def holders(p: Position) -> int:
    """Give a bit for each seat that holds cards."""
    seats = 0
    for seat in range(p[PLAYERS]):
        if p[SEATS + seat * BLOCK + SIZE]:
            seats |= 1 << seat
    return seats


def next_in(p: Position, seats: int, seat: int) -> int:
    """Find the first of `seats`, which must not be empty, clockwise from `seat`."""
    seat = (seat + 1) % p[PLAYERS]
    while not seats >> seat & 1:
        seat = (seat + 1) % p[PLAYERS]
    return seat


def _open_trick(p: Position, leader: int) -> None:
    p[TURN], p[WAITING], p[OWNER] = leader, 1 << leader, NOBODY
    p[LOCKED] = p[TOP] = p[COUNT] = p[RUN] = p[BOUND] = 0


def _pass(p: Position, seat: int) -> None:
    if not p[BOUND]:
        block = SEATS + seat * BLOCK
        p[LOCKED] |= p[PASS_LOCKS] << seat
        p[block + PASSES] += 1
        if p[COUNT] < 4:
            at = block + PASSED + p[COUNT] - 1
            p[at] = min(p[at], p[TOP])
        if p[COUNT] == 1:
            p[block + PASSED_LATEST] = p[TOP]
    p[BOUND] = 0
    p[WAITING] &= ~(1 << seat)


def _lay(p: Position, seat: int, rank: int, count: int) -> None:
    block = SEATS + seat * BLOCK
    p[block + rank] -= count
    p[LEFT + rank] -= count
    p[block + SIZE] -= count
    _remember(p, block, rank, count)
    equals = p[COUNT] > 0 and rank == p[TOP]
    p[RUN] = p[RUN] + count if equals else count
    p[OWNER], p[TOP], p[COUNT], p[BOUND] = seat, rank, count, 0

    if not p[block + SIZE]:
        if p[NO_TOP_FINISH] and rank >= HIGH:
            p[FOULED] += 1
            p[block + PLACE] = p[PLAYERS] - p[FOULED]
        else:
            p[block + PLACE] = p[FINISHED]
            p[FINISHED] += 1

    p[WAITING] = holders(p) & ~p[LOCKED] & ~(1 << seat)
    if rank == JOKER or (rank == HIGH and p[TOP_RANK]) or (p[RUN] == 4 and p[FOUR_CLOSES]):
        p[WAITING] = 0
    elif equals and p[WAITING]:
        if p[EQUAL] == SKIPS:
            p[WAITING] &= ~(1 << next_in(p, p[WAITING], seat))
        elif p[EQUAL] == OR_NOTHING:
            p[BOUND] = 1
    if count == 4 and p[REVOLUTION]:
        _reverse(p)


def _remember(p: Position, block: int, rank: int, count: int) -> None:
    """Note what a play tells the others about this seat."""
    if rank != JOKER:
        p[block + SPLITS] += p[block + PLAYED] >> rank & 1
        p[block + HELD_BACK] += count < 4 and rank > p[block + PASSED + count - 1]
    p[block + PLAYED] |= 1 << rank
    p[block + LAID] = rank
    if p[COUNT]:
        p[block + LEAPT] = rank - p[TOP]
    else:
        p[block + LED] = rank
    if p[block + PARTNER] != NOBODY:
        partner = SEATS + p[block + PARTNER] * BLOCK
        for at in range(partner + GAVE, partner + GAVE_TOO + 1):
            if count and p[at] == rank:
                p[at] = NOTHING
                count -= 1


def _forget_passes(p: Position, block: int) -> None:
    p[block + LED] = p[block + LAID] = NOTHING
    for at in range(block + PASSED, block + BLOCK):
        p[at] = JOKER


def _reverse(p: Position) -> None:
    mirror = p[LOW] + HIGH
    p[REVERSED] ^= 1
    p[TOP] = mirror - p[TOP]
    _turn_round(p, LEFT)
    for seat in range(p[PLAYERS]):
        block = SEATS + seat * BLOCK
        _turn_round(p, block)
        played = p[block + PLAYED] & 1 << JOKER
        for rank in range(p[LOW], JOKER):
            played |= (p[block + PLAYED] >> rank & 1) << mirror - rank
        p[block + PLAYED] = played
        for at in range(block + GAVE, block + GAVE_TOO + 1):
            if p[at] != NOTHING and p[at] != JOKER:
                p[at] = mirror - p[at]
        p[block + GOT] = NOTHING
        _forget_passes(p, block)


def _turn_round(p: Position, counts: int) -> None:
    low, high = counts + p[LOW], counts + HIGH
    while low < high:
        p[low], p[high] = p[high], p[low]
        low, high = low + 1, high - 1
