"""The features for who will hold the lead. The trainer compiles these functions too.

The risk to a play adds up the sets of unseen cards that beat it, each weighed by how likely it is
to lie in one rival's hand. Only the four operations are used on floats, which every platform rounds
alike.
"""

from typing import TypeAlias

from game.bots.expert import layout as f
from game.bots.expert import position as at
from game.bots.expert.bits import (
    HIGH,
    JOKER,
    JOKERS,
    PLAIN,
    between,
    by_rank,
    count_in,
    groups_of,
    of_rank,
    ranks_in,
    run_starts,
    weakest_rank,
)
from game.bots.expert.moves import stronger
from game.bots.expert.position import BLOCK, COUNT, SEATS, SIZE, TOP, Position
from game.bots.expert.powers import answers, following_suit, helpers, wild_cards

_BySize: TypeAlias = tuple[float, float, float, float]
"""A figure for singles, pairs, triples and fours."""
_SINGLES = tuple(range(21))
_PAIRS = tuple(n * (n - 1) // 2 for n in _SINGLES)
_TRIPLES = tuple(n * (n - 1) * (n - 2) // 6 for n in _SINGLES)
_FOURS = tuple(n * (n - 1) * (n - 2) * (n - 3) // 24 for n in _SINGLES)


def encode(p: Position, seat: int, runs: int, out: Position) -> None:
    """Fill in the chances of the lead. `runs` has the seat's cards that are in runs."""
    unseen, copies = at.unseen_by(p, seat)
    total = unseen.bit_count() + copies.bit_count()
    way_out = _plays(p, seat, runs, _weights(p, ~(1 << seat), total), out)
    leader = p[at.OWNER] if p[COUNT] else p[at.TURN]
    _leader(p, seat, leader, out)
    holds = _trick(p, seat, runs, total, out) if p[COUNT] else 1.0
    out[f.OUT_FROM_LEAD] = _level(way_out, 8)
    if leader == seat:
        out[f.WE_LEAD], out[f.OUT_FROM_HERE] = _level(holds, 12), _level(holds * way_out, 8)
    else:
        out[f.THEY_LEAD] = _level(holds, 8)


def _level(chance: float, width: int) -> int:
    return int(chance * width + 0.5)


def _survives(risk: float) -> float:
    """Approximate exp(-risk): the chance that none of the sets that beat a play is held."""
    return 1 / (1 + risk * (1 + risk * (0.5 + risk / 6)))


def _weights(p: Position, seats: int, unseen: int) -> _BySize:
    """Give the risk from one set of unseen cards, which any of `seats` might hold whole."""
    ones = twos = threes = fours = 0
    for other in range(p[at.PLAYERS]):
        if seats >> other & 1:
            size = p[SEATS + other * BLOCK + SIZE]
            ways = size * (size - 1)
            ones, twos = ones + size, twos + ways
            threes, fours = threes + ways * (size - 2), fours + ways * (size - 2) * (size - 3)
    ways = unseen * (unseen - 1)
    return (
        _risk(ones, unseen),
        _risk(twos, ways),
        _risk(threes, ways * (unseen - 2)),
        _risk(fours, ways * (unseen - 2) * (unseen - 3)),
    )


def _risk(ways: int, of: int) -> float:
    """Approximate -log(1 - ways / of), but stay finite: a rival may choose not to answer."""
    return ways / (of - 0.75 * ways) if ways else 0.0


def _sets(cards: int, wilds: int, size: int) -> int:
    """Count the groups of `size` that some cards of a rank make, with wild cards to help."""
    table = (_SINGLES, _PAIRS, _TRIPLES, _FOURS)[size - 1]
    return table[cards + wilds] - table[wilds]


def _trumps(p: Position, unseen: int, copies: int) -> int:
    """Count the cards that answer a play of any size."""
    cards = p[at.MASTER] | (0 if p[at.WILD] else JOKERS)
    return count_in(unseen, copies, cards | (of_rank(HIGH) if p[at.TOP_RANK] == at.SINGLE else 0))


def _plays(p: Position, seat: int, runs: int, weights: _BySize, out: Position) -> float:
    """Describe how each play in hand would fare as a lead.

    Gives the chance that all but the weakest hold the trick, so that the seat goes out.
    """
    (hand, copies), (unseen, unseen_copies) = at.held(p, seat), at.unseen_by(p, seat)
    ordinary, total = PLAIN & ~p[at.MASTER], unseen.bit_count() + unseen_copies.bit_count()
    ours, theirs = (
        by_rank(hand & ~runs & ordinary, copies & ordinary),
        by_rank(unseen, unseen_copies),
    )
    wilds, above = wild_cards(p, unseen, unseen_copies), theirs >> 4 * JOKER
    trumped = _trumps(p, unseen, unseen_copies) * weights[0]
    closing = at.closing_cards(p)
    winners, losers = float(count_in(hand, copies, ~ordinary)), 0.0
    way_out = weakest = 1.0
    weaker = ranks_in(ours).bit_count()
    singles = above if p[at.WILD] else 0
    pairs, triples, fours = _PAIRS[singles], 0, 0
    for rank in range(HIGH, p[at.LOW] - 1, -1):
        held, cards = min(ours >> 4 * rank & 15, 4), theirs >> 4 * rank & 15
        if held:
            sets = (singles, pairs, triples, fours)[held - 1]
            sets += _sets(cards, wilds, held) if p[at.EQUAL] else 0
            risk = trumped + sets * weights[held - 1]
            holds = 1.0 if closing >> 4 * rank & 1 else _survives(risk)
            winners, losers = winners + holds, losers + 1 - holds
            way_out, weakest = way_out * max(holds, weakest), min(holds, weakest)
            weaker -= 1
            _group(out, held, holds, above / (total + 1), weaker)
        if cards:
            above, singles = above + cards, singles + cards
            pairs += _PAIRS[cards + wilds] - _PAIRS[wilds]
            triples += _TRIPLES[cards + wilds] - _TRIPLES[wilds]
            fours += _FOURS[cards + wilds] - _FOURS[wilds]
    starts = runs & ~(runs << 4)
    while starts:
        start = starts & -starts
        starts ^= start
        length = 4 if runs & start << 12 else 3
        higher = run_starts(unseen, length, wild_cards(p, unseen & JOKERS, 0), p[at.LOW])
        higher >>= 4 * (weakest_rank(start) + (length if p[at.RUNS] == at.ABOVE else 1))
        risk = trumped + higher.bit_count() * weights[length - 1]
        holds = 1.0 if closing & runs & start * 0x1111 else _survives(risk)
        winners, losers = winners + holds, losers + 1 - holds
        way_out, weakest = way_out * max(holds, weakest), min(holds, weakest)
    out[f.LIKELY_WINNERS] = min(_level(winners, 2), 10)
    out[f.LIKELY_LOSERS] = min(_level(losers, 2), 14)
    return way_out


def _group(out: Position, size: int, holds: float, beaten_by: float, weaker: int) -> None:
    fifth, most = (f.SINGLES_BY_FIFTH, 3) if size == 1 else (f.GROUPS_BY_FIFTH, 2)
    fifth += int(5 * beaten_by)
    out[fifth] = min(out[fifth] + 1, most)
    if weaker < f.WEAKEST:
        out[f.WEAKEST_BEATEN_BY + weaker] = 1 + int(8 * beaten_by)
    if size > 1:
        best = f.BEST_PAIR if size == 2 else f.BEST_TRIPLE
        out[best] = max(out[best], 1 + _level(holds, 5))


def _leader(p: Position, seat: int, leader: int, out: Position) -> None:
    """Describe the rival who leads, or would if all passed."""
    block = SEATS + leader * BLOCK
    if leader == seat:
        return
    out[f.LEADER_CARDS], out[f.LEADER_TITLE] = min(p[block + SIZE] + 1, 8), p[block + at.TITLE] + 2
    before = 0
    while leader != seat:
        before += p[SEATS + leader * BLOCK + SIZE] > 0
        leader = p[SEATS + leader * BLOCK + at.NEXT]
    out[f.LEADER_DISTANCE] = min(before + 1, 8)


def _trick(p: Position, seat: int, runs: int, total: int, out: Position) -> float:
    """Describe the rivals who may still answer, and give the chance that none of them can."""
    (hand, copies), (unseen, unseen_copies) = at.held(p, seat), at.unseen_by(p, seat)
    waiting, cards, titles, shortest = p[at.WAITING] & ~(1 << seat | 1 << p[at.OWNER]), 0, 3, 6
    for other in range(p[at.PLAYERS]):
        if waiting >> other & 1:
            block = SEATS + other * BLOCK
            cards, shortest = cards + p[block + SIZE], min(shortest, p[block + SIZE])
            titles += p[block + at.TITLE]
    out[f.WAITING_SHARE] = (8 * cards + total - 1) // total
    out[f.WAITING_SHORTEST], out[f.WAITING_TITLES] = 6 - shortest, titles
    above = count_in(unseen, unseen_copies, stronger(p) | JOKERS)
    out[f.TOP_BEATEN_BY] = (10 * above + total - 1) // total

    if not p[at.IS_RUN] and not p[at.LOCKED] >> seat & 1:
        ours = following_suit(p, hand & ~runs, copies) & stronger(p)
        whole = groups_of(ours, p[COUNT]) & ~groups_of(ours, p[COUNT] + 1)
        out[f.WHOLE_ANSWERS] = min(whole.bit_count(), 3)
        out[f.WE_RETAKE] = _retake(p, seat, total)
    return _holds(p, seat, p[TOP], _weights(p, waiting, total))


def _retake(p: Position, seat: int, total: int) -> int:
    """Give the chance that the seat's best answer would hold the trick, or 0 if it has none."""
    hand, copies = at.held(p, seat)
    size = p[COUNT] - wild_cards(p, hand & JOKERS, 0)
    ranks = groups_of(following_suit(p, hand, copies), size) & stronger(p)
    if p[TOP] != JOKER and hand & JOKERS and (size <= 0 or not p[at.WILD]):
        best = JOKER
    elif not ranks:
        return 0
    else:
        while ranks & ranks - 1 and not p[at.FLIPPED]:
            ranks &= ranks - 1
        best = weakest_rank(ranks)
    if p[at.TOP_RANK] and of_rank(best) == at.top_cards(p):
        return 8
    return 1 + _level(_holds(p, seat, best, _weights(p, ~(p[at.LOCKED] | 1 << seat), total)), 7)


def _holds(p: Position, seat: int, rank: int, weights: _BySize) -> float:
    """Give the chance that nobody beats a play of `rank` with the shape of the one on top."""
    unseen, copies = at.unseen_by(p, seat)
    size, wilds = min(p[COUNT], 4), helpers(p, unseen, copies)
    if rank == JOKER:
        cards = p[at.MASTER] | (p[at.SPADE] if size == 1 else 0)
        return _survives(count_in(unseen, copies, cards) * weights[0])
    if p[at.IS_RUN]:
        sets = answers(p, unseen, copies, wilds)
    else:
        sets = _sets(wild_cards(p, unseen & JOKERS, 0), 0, size)
        beaten = between(rank, HIGH) if p[at.FLIPPED] else between(0, rank)
        rest = following_suit(p, unseen, copies) & PLAIN
        rest &= ~beaten | (of_rank(rank) if p[at.EQUAL] else 0)
        while rest:
            sets += _sets(rest & 15, wilds, size) if rest & 15 else 0
            rest >>= 4
    return _survives(_trumps(p, unseen, copies) * weights[0] + sets * weights[size - 1])
