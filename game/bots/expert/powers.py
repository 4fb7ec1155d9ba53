"""The features for wild cards, runs, suits and large tables. The trainer compiles these too."""

from game.bots.expert import layout as f
from game.bots.expert import position as at
from game.bots.expert.bits import (
    HIGH,
    JOKER,
    JOKERS,
    ONE_SUIT,
    PLAIN,
    between,
    groups_of,
    of_rank,
    run_starts,
    weakest_rank,
)
from game.bots.expert.moves import may_cut, stronger
from game.bots.expert.position import BLOCK, COUNT, SEATS, TOP, Position
from game.bots.expert.shape import forbidden


def encode(p: Position, seat: int, runs: int, longest: int, out: Position) -> None:
    """Fill in the features that only the second network reads.

    `runs` has the seat's cards that are in runs, and `longest` is the largest rival hand.
    """
    hand = p[SEATS + seat * BLOCK + at.HAND]
    unseen = p[at.LEFT] & ~hand
    _table(p, seat, out)
    for power in range(at.SPADE + 1 - at.EIGHTS):
        cards = p[at.EIGHTS + power]
        out[f.POWER_ON + power] = int(cards != 0)
        out[f.OWN_POWERS + power] = (hand & cards).bit_count()
        out[f.UNSEEN_POWERS + power] = (unseen & cards).bit_count()
    if p[at.WILD]:
        out[f.OWN_POWERS + 5] = (hand & JOKERS).bit_count()
        out[f.UNSEEN_POWERS + 5] = (unseen & JOKERS).bit_count()
    if p[COUNT]:
        _trick(p, seat, hand, unseen, out)
    if p[at.RUNS]:
        _runs(p, hand, runs, unseen, out)
    _plays(p, hand & ~runs, unseen, longest, out)
    _prospects(p, hand, runs, unseen, out)


def answers(p: Position, cards: int, wilds: int) -> int:
    """Count the groups or runs among `cards`, helped by `wilds`, that follow the play on top."""
    top, count, ranks = p[TOP], p[COUNT], stronger(p)
    suits = p[at.LOCK] * ONE_SUIT if p[at.LOCK] else PLAIN
    same = of_rank(top) if p[at.EQUAL] else 0
    if not p[at.IS_RUN]:
        return (groups_of(cards & suits, count - wilds.bit_count()) & (ranks | same)).bit_count()
    gap = count if p[at.RUNS] == at.ABOVE else 1
    ranks = between(0, top - gap) if p[at.FLIPPED] else between(top + gap, HIGH)
    starts = run_starts(cards, count, (wilds & JOKERS).bit_count(), p[at.LOW])
    return (starts & suits & (ranks | same)).bit_count()


def _wilds(p: Position, cards: int) -> int:
    return cards & (JOKERS | p[at.TWOS]) if p[at.WILD] else 0


def _table(p: Position, seat: int, out: Position) -> None:
    for rule in range(at.OWN_TURN + 1 - at.WILD):
        out[f.WILD + rule] = p[at.WILD + rule]
    out[f.RUN_REVOLUTION] = 6 - p[at.RUN_REVOLUTION] if p[at.RUN_REVOLUTION] and p[at.RUNS] else 0
    out[f.MORE_RIVALS] = max(p[at.PLAYERS] - p[at.FINISHED] - p[at.FOULED] - 6, 0)
    if p[at.AT_RISK] == seat:
        out[f.WE_RISK] = 1
    elif p[at.AT_RISK] != at.NOBODY:
        out[f.RIVAL_RISKS] = min(p[SEATS + p[at.AT_RISK] * BLOCK + at.SIZE], 10)
    mine, nearly_out, shorter = p[SEATS + seat * BLOCK + at.SIZE], 0, 0
    for other in range(p[at.PLAYERS]):
        size = p[SEATS + other * BLOCK + at.SIZE]
        if size and other != seat:
            nearly_out, shorter = nearly_out + (size <= 2), shorter + (size < mine)
    out[f.RIVALS_NEARLY_OUT], out[f.RIVALS_SHORTER] = min(nearly_out, 4), shorter


def _trick(p: Position, seat: int, hand: int, unseen: int, out: Position) -> None:
    count, on_joker = p[COUNT], p[TOP] == JOKER
    out[f.TOP_IS_RUN], out[f.TOP_IS_JOKER] = p[at.IS_RUN], int(on_joker)
    out[f.TOP_IS_LONG], out[f.FLIPPED], out[f.LOCK] = int(count > 4), p[at.FLIPPED], p[at.LOCK] > 0
    theirs = answers(p, unseen, _wilds(p, unseen)) + _trumps(p, unseen)
    out[f.THEIR_WILD_ANSWERS], out[f.TOP_HOLDS] = min(theirs, 4), int(not theirs)
    out[f.OUR_WILD_ANSWERS] = min(answers(p, hand, _wilds(p, hand)) + _trumps(p, hand), 3)
    out[f.WE_CAN_STOP] = int(answers(p, hand & p[at.EIGHTS], _wilds(p, hand)) > 0)
    if p[at.TOP_SUITS] and not p[at.LOCK]:
        suits = p[at.TOP_SUITS] * ONE_SUIT
        out[f.THEY_CAN_LOCK] = min(answers(p, unseen & suits, 0), 3)
        out[f.WE_CAN_LOCK] = min(answers(p, hand & suits, 0), 2)
    out[f.WE_MAY_CUT] = int(may_cut(p, seat, hand))
    if p[at.MISSING] and not p[at.MISSING] & ~unseen:
        out[f.THEY_MAY_CUT] = 4 - p[at.MISSING].bit_count()


def _trumps(p: Position, cards: int) -> int:
    """Count the answers to the play on top that are neither a higher group nor a higher run."""
    found = int(cards & p[at.MASTER] != 0)
    if p[TOP] == JOKER:
        found += p[COUNT] == 1 and cards & p[at.SPADE] != 0
    else:
        found += (cards & JOKERS).bit_count() >= (p[COUNT] if p[at.WILD] else 1)
    if p[at.LARGER]:
        size = max(p[COUNT] + 1, 2 if p[at.LARGER] == at.ANY else 4)
        found += groups_of(cards, size - _wilds(p, cards).bit_count()).bit_count()
    return found


def _runs(p: Position, hand: int, runs: int, unseen: int, out: Position) -> None:
    low, loose = p[at.LOW], hand & ~runs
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
        singles = loose & ~(groups_of(loose, 2) * 15)
        out[f.JOKER_RUNS] = min(run_starts(singles, 3, 1, low).bit_count(), 3)
    for rank in range(JOKER):
        out[f.LOOSE + rank] = int(loose >> 4 * rank & 15 != 0)


def _plays(p: Position, loose: int, unseen: int, longest: int, out: Position) -> None:
    """Count the groups that would surely hold the trick if led, and the others."""
    wilds, jokers = _wilds(p, unseen).bit_count(), (unseen & JOKERS).bit_count()
    closing = p[at.EIGHTS] | (of_rank(HIGH) if p[at.TOP_RANK] else 0)
    sure, unsure, rest = (loose & p[at.MASTER]).bit_count(), 0, loose & PLAIN & ~p[at.MASTER]
    while rest:
        rank = weakest_rank(rest)
        group = rest & of_rank(rank)
        rest ^= group
        size = group.bit_count()
        higher = groups_of(unseen, size - wilds) >> 4 * (rank + (not p[at.EQUAL]))
        trumped = jokers >= (size if p[at.WILD] else 1) or unseen & p[at.MASTER] != 0
        if group & closing or not (trumped or (higher and size <= longest)):
            sure += 1
        else:
            unsure += 1
    out[f.SURE_PLAYS], out[f.UNSURE_PLAYS] = min(sure, 4), min(unsure, 7)


def _prospects(p: Position, hand: int, runs: int, unseen: int, out: Position) -> None:
    groups, middle = groups_of(hand & ~runs & ~p[at.EIGHTS], 1), (p[at.LOW] + HIGH) // 2
    out[f.LOW_GROUPS] = min((groups & between(0, middle - 2)).bit_count(), 4)
    out[f.HIGH_GROUPS] = min((groups & between(middle + 2, HIGH)).bit_count(), 4)
    if p[at.NO_TOP_FINISH]:
        out[f.FINISHERS] = 3 - min(groups_of(hand & ~forbidden(p), 1).bit_count(), 3)
    if p[at.REVOLUTION]:
        helped = groups_of(hand, 4 - _wilds(p, hand).bit_count())
        out[f.WE_CAN_REVOLT] = int(helped != 0) + int(groups_of(hand, 4) != 0)
        out[f.THEY_CAN_REVOLT] = min(groups_of(unseen, 4).bit_count(), 3)
    if p[at.CUT_IN]:
        whole = groups_of(hand, 2) & groups_of(p[at.LEFT], 4)
        out[f.CUTS_IN_HAND] = min(whole.bit_count(), 3)
    if p[at.SUIT_LOCK]:
        for suit in range(4):
            cards = ONE_SUIT << suit
            out[f.SUIT_TOPS] += hand & cards > unseen & cards
