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
    count_in,
    first_jokers,
    mirrored,
    of_rank,
    ranks_in,
    suits_of,
    without,
)

Position: TypeAlias = MutableSequence[int]

NOBODY = NOTHING = -1
MOST_SEATS = 12

# A move is `cards << CARDS_AT | rank << RANK_AT | count`, with AS_RUN for a run up from that rank.
# A run's cards are a set, less its jokers. A group's are `suits_at` its rank, then the same for the
# 2s that stand in, then the jokers that do. A cut is such a group with `CUT | seat << SEAT_AT`.
PASS, COUNT_BITS, RANK_AT, AS_RUN, CARDS_AT = 0, 31, 5, 512, 10
TWOS_AT, JOKERS_AT, SEAT_AT, CUT = 18, 26, 30, 1 << 62

# The rules. One with several values counts along `game.rules.options.CHOICES`.
PLAYERS, LOW, EQUAL, REVOLUTION, PASS_LOCKS, TOP_RANK, FOUR_CLOSES, NO_TOP_FINISH = range(8)
WILD, RUNS, RUN_REVOLUTION, LARGER, SUIT_LOCK, CUT_IN, OWN_TURN, BANKRUPTCY = range(8, 16)
PACKS = 16
SKIPS, OR_NOTHING, SINGLE, ABOVE, ANY = 2, 3, 2, 2, 2
# The cards that the rules give a power, those whose suit matters, and those not yet laid.
EIGHTS, JACKS, TWOS, MASTER, SPADE, DISTINCT, LEFT, LEFT_COPIES = range(17, 25)
# The trick. WAITING and LOCKED have a bit for each seat; STREAK counts the last cards of one rank,
# and MISSING how many more would cut in. DUE is a card that the first lead must hold.
TURN, WAITING, LOCKED, OWNER, TOP, COUNT, IS_RUN, STREAK, BOUND = range(25, 34)
FLIPPED, TOP_SUITS, LOCK, MISSING, DUE = range(34, 39)
# The hand. AT_RISK is the President, while it may go bankrupt.
REVERSED, FINISHED, FOULED, AT_RISK, SEATS = range(39, 44)

# Each seat's block. NEXT is the seat that plays after it, and SPENT counts the top cards it laid.
HAND, COPIES, SIZE, NEXT, PLACE, TITLE, PARTNER, GAVE, GAVE_TOO, GOT, PLAYED, SPENT, LED = range(13)
# Its latest play, and the ranks that its latest answer leapt; then how often it has passed, laid
# what could have beaten a play that it passed on, and laid a rank for a second time.
LAID, LEAPT, PASSES, HELD_BACK, SPLITS = range(LED + 1, LED + 6)
PASSED = SPLITS + 1
"""From here, the lowest single, pair and triple that the seat has passed on; the latest single."""
PASSED_SINGLE, PASSED_PAIR, PASSED_TRIPLE, PASSED_LATEST = range(PASSED, PASSED + 4)
BLOCK = PASSED_LATEST + 1
LENGTH = SEATS + MOST_SEATS * BLOCK

_TOP_CARDS = between(HIGH - 1, JOKER)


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
        if move & CUT:
            seat = move >> SEAT_AT & 15
        _lay(p, seat, move)
        if move & CUT:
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


def rank_of(move: int) -> int:
    return move >> RANK_AT & 15


def laid(p: Position, move: int) -> tuple[int, int]:
    """Give the cards of a move that can be made in `p`, and those of them that it lays twice."""
    if move & AS_RUN:
        cards = move >> CARDS_AT
        return cards | first_jokers((move & COUNT_BITS) - cards.bit_count()), 0
    at = 4 * (move >> RANK_AT & 15)
    cards, twice = (move >> CARDS_AT & 15) << at, (move >> CARDS_AT + 4 & 15) << at
    if move >> TWOS_AT:
        two = p[TWOS] & -p[TWOS]
        cards |= (move >> TWOS_AT & 15) * two | (move >> JOKERS_AT & 15) << 4 * JOKER
        twice |= (move >> TWOS_AT + 4 & 15) * two
    return cards, twice


def spare_twos(p: Position, move: int) -> int:
    """Give the bits of a move for the 2s that stand in, but for the master card."""
    if move & AS_RUN or not p[TWOS]:
        return 0
    master = (p[MASTER] & p[TWOS]) // (p[TWOS] & -p[TWOS])
    return move & (255 - 17 * master) << TWOS_AT


def held(p: Position, seat: int) -> tuple[int, int]:
    """Give a seat's cards and copies."""
    return p[SEATS + seat * BLOCK + HAND], p[SEATS + seat * BLOCK + COPIES]


def unseen_by(p: Position, seat: int) -> tuple[int, int]:
    """Give the cards and copies that are neither laid nor in a seat's hand."""
    block = SEATS + seat * BLOCK
    return without(p[LEFT], p[LEFT_COPIES], p[block + HAND], p[block + COPIES])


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
    rank = move >> RANK_AT & 15
    return between(rank, rank + (move & COUNT_BITS) - 1) if move & AS_RUN else 15 << 4 * rank


def suits_shown(move: int) -> int:
    """Give the suits of the cards that a play has as themselves, as `suits_at` does."""
    if move & AS_RUN:
        return suits_of(move >> CARDS_AT)
    return move >> CARDS_AT & 255 if move >> RANK_AT & 15 != JOKER else 0


def top_cards(p: Position) -> int:
    """Give the cards of the highest rank below the joker."""
    return of_rank(p[LOW] if p[FLIPPED] else HIGH)


def closing_cards(p: Position) -> int:
    """Give the cards that end a trick when they are led."""
    return p[EIGHTS] | (of_rank(HIGH) if p[TOP_RANK] else 0)


def is_trump(p: Position, move: int) -> bool:
    """Tell whether a play is the master card alone, or the 3 of spades on a lone joker."""
    if move & COUNT_BITS != 1:
        return False
    card = (move >> CARDS_AT & 15) << 4 * (move >> RANK_AT & 15)
    return card == p[MASTER] or (card == p[SPADE] and p[TOP] == JOKER and p[COUNT] == 1)


def is_forbidden_finish(p: Position, move: int) -> bool:
    if not p[NO_TOP_FINISH]:
        return False
    cards, ranks = laid(p, move)[0], shown(move)
    wild = cards & JOKERS | cards & ~ranks
    return wild | ranks & (top_cards(p) | p[EIGHTS]) != 0 or is_trump(p, move)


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
    block, ranks = SEATS + seat * BLOCK, shown(move)
    cards, twice = laid(p, move)
    rank, count, is_run = move >> RANK_AT & 15, move & COUNT_BITS, int(move & AS_RUN != 0)
    p[block + HAND], p[block + COPIES] = without(p[block + HAND], p[block + COPIES], cards, twice)
    p[LEFT], p[LEFT_COPIES] = without(p[LEFT], p[LEFT_COPIES], cards, twice)
    p[block + SIZE], p[DUE] = p[block + SIZE] - count, 0
    _remember(p, block, move, cards, twice)
    if not p[block + SIZE]:
        _go_out(p, seat, is_forbidden_finish(p, move))

    alike = p[COUNT] > 0 and rank == p[TOP] and is_run == p[IS_RUN]
    equals, goes_on = alike and count == p[COUNT], alike and not is_run
    p[STREAK] = p[STREAK] + count if goes_on else 0 if is_run else count
    closes = _closes(p, move, ranks)
    natural = not cards & (JOKERS | ~ranks)
    if p[CUT_IN]:
        missing = (p[MISSING] if goes_on else 4) - count
        p[MISSING] = max(missing, 0) if natural and not is_run else 0
    if p[SUIT_LOCK]:
        _follow_suits(p, suits_shown(move) if natural or is_run else 0, count)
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
    if ranks & JOKERS and not p[WILD] and not (p[SPADE] and move & COUNT_BITS == 1):
        return True
    if ranks & p[EIGHTS] or (p[TOP_RANK] and ranks & top_cards(p)):
        return True
    return (p[FOUR_CLOSES] > 0 and p[STREAK] >= 4) or is_trump(p, move)


def _follow_suits(p: Position, suits: int, count: int) -> None:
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
    p[block + PLACE] = p[PLAYERS] - p[FOULED]
    p[block + SIZE] = p[block + HAND] = p[block + COPIES] = 0


def _remember(p: Position, block: int, move: int, cards: int, twice: int) -> None:
    """Note what a play tells the others about this seat."""
    rank, count = move >> RANK_AT & 15, move & COUNT_BITS
    if rank != JOKER and not move & AS_RUN:
        p[block + SPLITS] += p[block + PLAYED] >> 4 * rank & 1
        p[block + HELD_BACK] += count < 4 and rank > p[block + PASSED + count - 1]
    p[block + PLAYED] |= ranks_in(cards) | cards & 1 << 4 * JOKER
    p[block + SPENT] += count_in(cards, twice, _TOP_CARDS)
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
                cards ^= same & -same & ~twice


def _forget_passes(p: Position, block: int) -> None:
    p[block + LED] = p[block + LAID] = NOTHING
    for at in range(block + PASSED, block + BLOCK):
        p[at] = JOKER


def _reverse(p: Position) -> None:
    low, mirror = p[LOW], p[LOW] + HIGH
    p[REVERSED] ^= 1
    if p[TOP] != JOKER:
        p[TOP] = mirror - p[TOP] - (p[COUNT] - 1) * p[IS_RUN]
    for at in range(EIGHTS, LEFT_COPIES + 1):
        p[at] = mirrored(p[at], low)
    for seat in range(p[PLAYERS]):
        block = SEATS + seat * BLOCK
        p[block + HAND] = mirrored(p[block + HAND], low)
        p[block + COPIES] = mirrored(p[block + COPIES], low)
        p[block + PLAYED] = mirrored(p[block + PLAYED], low)
        for at in range(block + GAVE, block + GAVE_TOO + 1):
            if p[at] != NOTHING and p[at] != JOKER:
                p[at] = mirror - p[at]
        p[block + GOT], p[block + SPENT] = NOTHING, 0
        _forget_passes(p, block)
