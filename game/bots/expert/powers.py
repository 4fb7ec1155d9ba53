"""The features for wild cards, runs, suits and cuts. The trainer compiles these too."""

from game.bots.expert import layout as f
from game.bots.expert import position as at
from game.bots.expert.bits import (
    HIGH,
    JOKER,
    JOKERS,
    ONE_SUIT,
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
from game.bots.expert.moves import may_cut, stronger
from game.bots.expert.position import BLOCK, COUNT, SEATS, TOP, Position
from game.bots.expert.shape import forbidden


def encode(p: Position, seat: int, runs: int, longest: int, out: Position) -> None:
    """Fill in the features for the cards that have a power.

    `runs` has the seat's cards that are in runs, and `longest` is the largest rival hand.
    """
    (hand, copies), (unseen, unseen_copies) = at.held(p, seat), at.unseen_by(p, seat)
    _table(p, seat, out)
    for power in range(at.SPADE + 2 - at.EIGHTS):
        is_joker = power > at.SPADE - at.EIGHTS
        cards = JOKERS * (p[at.WILD] > 0) if is_joker else p[at.EIGHTS + power]
        if cards:
            most = 2 if is_joker else cards.bit_count()
            out[f.OWN_POWERS + power] = min(count_in(hand, copies, cards), most)
            out[f.UNSEEN_POWERS + power] = -(-count_in(unseen, unseen_copies, cards) // p[at.PACKS])
            if not is_joker:
                out[f.POWER_ON + power] = 1
    if p[COUNT]:
        _trick(p, seat, out)
    if p[at.RUNS]:
        _runs(p, hand, copies, runs, unseen, out)
    _plays(p, seat, runs, longest, out)
    _prospects(p, seat, runs, out)


def following_suit(p: Position, cards: int, copies: int) -> int:
    """Count by rank the cards that any suit lock allows in a group."""
    if p[at.LOCK]:
        return by_rank(cards & (p[at.LOCK] & 15) * ONE_SUIT, copies & (p[at.LOCK] >> 4) * ONE_SUIT)
    return by_rank(cards, copies)


def answers(p: Position, cards: int, copies: int, wilds: int) -> int:
    """Count the groups or runs that follow the play on top, with so many wild cards to help."""
    top, count, ranks = p[TOP], p[COUNT], stronger(p)
    same = of_rank(top) if p[at.EQUAL] else 0
    if not p[at.IS_RUN]:
        groups = groups_of(following_suit(p, cards, copies), count - wilds)
        return (groups & (ranks | same)).bit_count()
    suits = p[at.LOCK] * ONE_SUIT if p[at.LOCK] else PLAIN
    gap = count if p[at.RUNS] == at.ABOVE else 1
    ranks = between(0, top - gap) if p[at.FLIPPED] else between(top + gap, HIGH)
    starts = run_starts(cards, count, wilds, p[at.LOW])
    return (starts & suits & (ranks | same)).bit_count()


def wild_cards(p: Position, cards: int, copies: int) -> int:
    """Count those that could stand in a group."""
    return count_in(cards, copies, JOKERS | p[at.TWOS]) if p[at.WILD] else 0


def helpers(p: Position, cards: int, copies: int) -> int:
    """Count those that could stand in an answer to the play on top."""
    return wild_cards(p, cards & JOKERS, 0) if p[at.IS_RUN] else wild_cards(p, cards, copies)


def _table(p: Position, seat: int, out: Position) -> None:
    for rule in range(at.OWN_TURN + 1 - at.WILD):
        out[f.WILD + rule] = p[at.WILD + rule]
    out[f.RUN_REVOLUTION] = 6 - p[at.RUN_REVOLUTION] if p[at.RUN_REVOLUTION] and p[at.RUNS] else 0
    if p[at.AT_RISK] == seat:
        out[f.WE_RISK] = 1
    elif p[at.AT_RISK] != at.NOBODY:
        out[f.RIVAL_RISKS] = min(p[SEATS + p[at.AT_RISK] * BLOCK + at.SIZE], 10)


def _trick(p: Position, seat: int, out: Position) -> None:
    (hand, copies), (unseen, unseen_copies) = at.held(p, seat), at.unseen_by(p, seat)
    count, on_joker = p[COUNT], p[TOP] == JOKER
    out[f.TOP_IS_RUN], out[f.TOP_IS_JOKER] = p[at.IS_RUN], int(on_joker)
    out[f.TOP_IS_LONG], out[f.FLIPPED], out[f.LOCK] = int(count > 4), p[at.FLIPPED], p[at.LOCK] > 0
    theirs = answers(p, unseen, unseen_copies, helpers(p, unseen, unseen_copies))
    theirs += _trumps(p, unseen, unseen_copies)
    out[f.THEIR_WILD_ANSWERS], out[f.TOP_HOLDS] = min(theirs, 4), int(not theirs)
    wilds = helpers(p, hand, copies)
    out[f.OUR_WILD_ANSWERS] = min(answers(p, hand, copies, wilds) + _trumps(p, hand, copies), 3)
    if hand & p[at.EIGHTS]:
        out[f.WE_CAN_STOP] = int(answers(p, hand & p[at.EIGHTS], copies & p[at.EIGHTS], wilds) > 0)
    if p[at.TOP_SUITS]:
        suits, twice = (p[at.TOP_SUITS] & 15) * ONE_SUIT, (p[at.TOP_SUITS] >> 4) * ONE_SUIT
        out[f.WE_TOP_THE_SUIT] = int(hand & suits & stronger(p) > unseen & suits)
        if not p[at.LOCK]:
            out[f.THEY_CAN_LOCK] = min(answers(p, unseen & suits, unseen_copies & twice, 0), 3)
            out[f.WE_CAN_LOCK] = min(answers(p, hand & suits, copies & twice, 0), 2)
    if p[at.MISSING]:
        out[f.WE_MAY_CUT] = int(may_cut(p, seat, hand, copies))
        if count_in(unseen, unseen_copies, of_rank(p[TOP])) >= p[at.MISSING]:
            out[f.THEY_MAY_CUT] = 4 - p[at.MISSING]


def _trumps(p: Position, cards: int, copies: int) -> int:
    """Count the answers to the play on top that are neither a higher group nor a higher run."""
    found = int(cards & p[at.MASTER] != 0)
    if p[TOP] == JOKER:
        found += p[COUNT] == 1 and cards & p[at.SPADE] != 0
    else:
        found += (cards & JOKERS).bit_count() >= (p[COUNT] if p[at.WILD] else 1)
    if p[at.LARGER]:
        size = max(p[COUNT] + 1, 2 if p[at.LARGER] == at.ANY else 4)
        found += groups_of(by_rank(cards, copies), size - wild_cards(p, cards, copies)).bit_count()
    return found


def _runs(p: Position, hand: int, copies: int, runs: int, unseen: int, out: Position) -> None:
    low, loose = p[at.LOW], hand & ~runs | copies
    theirs = run_starts(unseen, 3, 0, low)
    out[f.UNSEEN_RUNS] = min(theirs.bit_count() + 1 >> 1, 4)
    out[f.OTHER_RUNS] = min(run_starts(loose, 3, 0, low).bit_count(), 3)
    if runs:
        out[f.RUNS_HELD] = min((runs & ~(runs << 4)).bit_count(), 3)
        out[f.RUN_CARDS] = min(runs.bit_count() - 2, 6)
        out[f.RUN_STRENGTH] = weakest_rank(runs) // 2 + 1
        beaten = weakest_rank(runs) + (3 if p[at.RUNS] == at.ABOVE else 1)
        out[f.RUN_ANSWERS] = min((theirs >> 4 * beaten).bit_count(), 3)
    if p[at.WILD] and hand & JOKERS:
        singles = loose & ~(groups_of(by_rank(hand & ~runs, copies), 2) * 15)
        out[f.JOKER_RUNS] = min(run_starts(singles, 3, 1, low).bit_count(), 3)
    for rank in range(JOKER):
        out[f.LOOSE + rank] = int(loose >> 4 * rank & 15 != 0)


def _plays(p: Position, seat: int, runs: int, longest: int, out: Position) -> None:
    """Count the groups that would surely hold the trick if led, and the others."""
    (hand, copies), (unseen, unseen_copies) = at.held(p, seat), at.unseen_by(p, seat)
    wilds, jokers = wild_cards(p, unseen, unseen_copies), (unseen & JOKERS).bit_count()
    closing = at.closing_cards(p)
    theirs, ordinary = by_rank(unseen, unseen_copies), PLAIN & ~p[at.MASTER]
    sure, unsure = count_in(hand & ~runs, copies, p[at.MASTER]), 0
    rest = by_rank(hand & ~runs & ordinary, copies & ordinary)
    while rest:
        rank = weakest_rank(rest)
        group, size = of_rank(rank), rest >> 4 * rank & 15
        rest &= ~group
        higher = groups_of(theirs, size - wilds) >> 4 * (rank + (not p[at.EQUAL]))
        trumped = jokers >= (size if p[at.WILD] else 1) or unseen & p[at.MASTER] != 0
        if group & closing or not (trumped or (higher and size <= longest)):
            sure += 1
        else:
            unsure += 1
    out[f.SURE_PLAYS], out[f.UNSURE_PLAYS] = min(sure, 4), min(unsure, 7)


def _prospects(p: Position, seat: int, runs: int, out: Position) -> None:
    (hand, copies), (unseen, unseen_copies) = at.held(p, seat), at.unseen_by(p, seat)
    groups, middle = ranks_in((hand & ~runs | copies) & ~p[at.EIGHTS]), (p[at.LOW] + HIGH) // 2
    out[f.LOW_GROUPS] = min((groups & between(0, middle - 2)).bit_count(), 4)
    out[f.HIGH_GROUPS] = min((groups & between(middle + 2, HIGH)).bit_count(), 4)
    if p[at.NO_TOP_FINISH]:
        out[f.FINISHERS] = 3 - min(ranks_in(hand & ~forbidden(p)).bit_count(), 3)
    if p[at.REVOLUTION]:
        ours = by_rank(hand, copies)
        helped = groups_of(ours, 4 - wild_cards(p, hand, copies))
        out[f.WE_CAN_REVOLT] = int(helped != 0) + int(groups_of(ours, 4) != 0)
        out[f.THEY_CAN_REVOLT] = min(groups_of(by_rank(unseen, unseen_copies), 4).bit_count(), 3)
    if p[at.CUT_IN]:
        left = by_rank(p[at.LEFT], p[at.LEFT_COPIES])
        whole = groups_of(by_rank(hand, copies), 2) & groups_of(left, 4)
        out[f.CUTS_IN_HAND] = min(whole.bit_count(), 3)
    if p[at.SUIT_LOCK]:
        for suit in range(4):
            cards = ONE_SUIT << suit
            out[f.SUIT_TOPS] += hand & cards > unseen & cards
