"""What the network sees of a position, from one seat. The trainer compiles these functions too.

A feature is a small number. The network takes it as a thermometer: value v lights the first v of
its inputs, which `layout` places. Of the cards in hand, only the seat's own are ever read.
"""

from game.bots.expert import chances, powers
from game.bots.expert import layout as f
from game.bots.expert import position as at
from game.bots.expert.bits import HIGH, JOKER, JOKERS, RANKS, by_rank, count_in, ranks_in
from game.bots.expert.moves import stronger
from game.bots.expert.position import BLOCK, NOTHING, SEATS, Position
from game.bots.expert.shape import in_runs


def encode(p: Position, seat: int, out: Position) -> None:
    """Fill `out` for a seat that still has cards. It holds a zero for each feature wanted."""
    me = SEATS + seat * BLOCK
    (hand, copies), (unseen, unseen_copies) = at.held(p, seat), at.unseen_by(p, seat)
    runs, theirs = in_runs(p, hand, copies), by_rank(unseen, unseen_copies)
    _counts(p, by_rank(hand, copies), theirs, out)
    _exchange(p, me, out)
    _trick(p, seat, out)
    if p[at.COUNT]:
        out[f.THEIR_ANSWERS] = min(powers.answers(p, unseen, unseen_copies, 0), 5)
        out[f.OUR_ANSWERS] = min(powers.answers(p, hand, copies, 0), 4)
        out[f.UNSEEN_ABOVE_TOP] = _coarse(count_in(unseen, unseen_copies, stronger(p) | JOKERS))
    longest = _rivals(p, seat, out)
    _sizes(p, seat, unseen.bit_count() + unseen_copies.bit_count(), out)
    _outlook(p, seat, runs, theirs, longest, out)
    powers.encode(p, seat, runs, longest, out)
    chances.encode(p, seat, runs, out)


def _counts(p: Position, ours: int, theirs: int, out: Position) -> None:
    """Count the cards of each rank. With two packs, the unseen go by twos."""
    extra = p[at.PACKS] - 1
    for rank in range(p[at.LOW], RANKS):
        held, unseen = ours >> 4 * rank & 15, theirs >> 4 * rank & 15
        out[f.OWN + rank], out[f.UNSEEN + rank] = held, unseen
        if extra:
            most = 2 if rank == JOKER else 4
            out[f.OWN + rank], out[f.UNSEEN + rank] = min(held, most), unseen + 1 >> 1
            out[f.UNSEEN_ODD + rank] = unseen & 1
            if held > most:
                out[f.MORE_JOKERS if rank == JOKER else f.OVER_FOUR] = min(held - most, 3)
    out[f.TWO_PACKS], out[f.SHORT_PACK] = extra, (p[at.LOW] + 1) // 3


def _sizes(p: Position, seat: int, unseen: int, out: Position) -> None:
    """Set the size of the seat's hand against the rivals'."""
    mine = p[SEATS + seat * BLOCK + at.SIZE]
    rivals = cards = nearly_out = shorter = 0
    shortest = 6
    for other in range(p[at.PLAYERS]):
        size = p[SEATS + other * BLOCK + at.SIZE]
        if size and other != seat:
            rivals, cards, shortest = rivals + 1, cards + size, min(shortest, size)
            nearly_out, shorter = nearly_out + (size <= 2), shorter + (size < mine)
    out[f.CARDS], out[f.MORE_CARDS] = min(mine, 16), min(max(mine - 15, 0) // 2, 2)
    out[f.RIVALS_LEFT], out[f.MORE_RIVALS] = min(rivals - 1, 4), min(max(rivals - 5, 0), 2)
    out[f.MANY_RIVALS], out[f.SHORTEST_RIVAL] = max(rivals - 7, 0), shortest
    out[f.RIVALS_CARDS], out[f.RIVALS_NEARLY_OUT] = min(cards // 4, 10), min(nearly_out, 4)
    out[f.RIVALS_SHORTER], out[f.SHARE_SHORTER] = min(shorter, 7), 8 * shorter // rivals
    mean = (2 * cards + rivals) // (2 * rivals)
    out[f.MEAN_CARDS], out[f.OVER_MEAN] = min(mean - 1, 14), min(max(mine - mean + 6, 0), 12)
    out[f.SHARE_ASIDE] = (6 * (unseen - cards) + unseen - 1) // unseen


def _exchange(p: Position, me: int, out: Position) -> None:
    for field in range(me + at.GAVE, me + at.GAVE_TOO + 1):
        if p[field] != NOTHING:
            out[f.RANKS_GIVEN + p[field]] = 1
    title = p[me + at.TITLE]
    out[f.HIGH_TITLE] = max(title, 0)
    out[f.LOW_TITLE] = max(-title, 0)
    # What the partner gave was its highest, or else what it could best spare.
    got = p[me + at.GOT]
    if got != NOTHING:
        out[f.LOWEST_GOT] = min(RANKS - got if title > 0 else got + 1, 8)


def _trick(p: Position, seat: int, out: Position) -> None:
    out[f.TOP_SIZE] = min(p[at.COUNT], 4)
    top = p[at.LOW] + HIGH - p[at.TOP] if p[at.FLIPPED] and p[at.TOP] != JOKER else p[at.TOP]
    out[f.TOP_STRENGTH] = min(top + 1, 13) if p[at.COUNT] else 0
    out[f.WE_OWN] = int(p[at.OWNER] == seat)
    out[f.WE_MOVE] = int(p[at.TURN] == seat)
    out[f.WE_MAY_ANSWER] = p[at.WAITING] >> seat & 1
    out[f.WE_ARE_LOCKED] = p[at.LOCKED] >> seat & 1
    out[f.BOUND] = p[at.BOUND]
    out[f.STREAK] = min(max(p[at.STREAK] - p[at.COUNT], 0), 3)
    for rule in range(at.NO_TOP_FINISH + 1 - at.EQUAL):
        out[f.SWITCHES + rule] = p[at.EQUAL + rule]
    out[f.REVERSED] = p[at.REVERSED]


def _rivals(p: Position, seat: int, out: Position) -> int:
    """Describe the seats that hold cards, and give the most that one holds.

    The next seat comes first and the previous one second, since they matter most at any size of
    table; the rest follow clockwise.
    """
    players = p[at.PLAYERS]
    rivals = players - p[at.FINISHED] - p[at.FOULED] - 1
    found = longest = held_back = splits = passes = 0
    other = seat
    for _ in range(1, players):
        other = p[SEATS + other * BLOCK + at.NEXT]
        block = SEATS + other * BLOCK
        held_back, splits = held_back + p[block + at.HELD_BACK], splits + p[block + at.SPLITS]
        passes, size = passes + p[block + at.PASSES], p[block + at.SIZE]
        if not size:
            continue
        slot = 0 if not found else 1 if found == rivals - 1 else found + 1
        found, longest = found + 1, max(longest, size)
        if slot >= f.RIVALS:
            if slot < f.RIVALS + 2:
                out[f.FAR_RIVAL_CARDS + slot - f.RIVALS] = min(size, 7)
            continue
        out[f.SPENT + slot] = min(p[block + at.SPENT], 4)
        shift = slot * f.RIVAL_STEP
        out[f.RIVAL_CARDS + shift] = min(size, 16)
        out[f.RIVAL_OWNS + shift] = int(p[at.OWNER] == other)
        out[f.RIVAL_MAY_ANSWER + shift] = p[at.WAITING] >> other & 1
        out[f.RIVAL_MOVES + shift] = int(p[at.TURN] == other)
        out[f.RIVAL_IS_LOCKED + shift] = p[at.LOCKED] >> other & 1
        out[f.RIVAL_IS_PARTNER + shift] = int(p[block + at.PARTNER] == seat)
        out[f.RIVALS_WAITING] += out[f.RIVAL_MAY_ANSWER + shift]
        if slot < f.WATCHED:
            _history(p, block, out, slot * f.HISTORY_STEP)
            _habits(p, block, out, slot * f.HABIT_STEP)
        else:
            shift = (slot - f.WATCHED) * f.FAR_STEP
            out[f.FAR_HIGH_TITLE + shift] = max(p[block + at.TITLE], 0)
            out[f.FAR_LOW_TITLE + shift] = max(-p[block + at.TITLE], 0)
            out[f.FAR_PASSED_SINGLE + shift] = (RANKS - p[block + at.PASSED_SINGLE]) >> 1
    out[f.ALL_HELD_BACK], out[f.ALL_SPLITS] = min(held_back, 8), min(splits, 4)
    out[f.ALL_PASSES] = min(passes // 3, 12)
    return longest


def _history(p: Position, block: int, out: Position, shift: int) -> None:
    out[f.RIVAL_HIGH_TITLE + shift] = max(p[block + at.TITLE], 0)
    out[f.RIVAL_LOW_TITLE + shift] = max(-p[block + at.TITLE], 0)
    out[f.PASSED_SINGLE + shift] = (RANKS - p[block + at.PASSED_SINGLE]) >> 1
    out[f.PASSED_PAIR + shift] = (RANKS - p[block + at.PASSED_PAIR]) >> 1
    out[f.PASSED_TRIPLE + shift] = (16 - p[block + at.PASSED_TRIPLE]) >> 2
    out[f.LAST_LEAD + shift] = min((p[block + at.LED] + 2) >> 1, 6)
    played = p[block + at.PLAYED]
    for rank in range(RANKS):
        out[f.RANKS_PLAYED + shift + rank] = played >> 4 * rank & 1


def _habits(p: Position, block: int, out: Position, shift: int) -> None:
    out[f.HELD_BACK + shift] = min(p[block + at.HELD_BACK], 3)
    out[f.LATEST_PLAY + shift] = (p[block + at.LAID] + 2) >> 1
    out[f.RANKS_LEAPT + shift] = min(p[block + at.LEAPT] >> 1, 4)
    out[f.PASSED_LATEST + shift] = (RANKS - p[block + at.PASSED_LATEST]) >> 1


def _coarse(cards: int) -> int:
    return min(cards, 4) + (cards > 5) + (cards > 8) + (cards > 12) + (cards > 19)


def _outlook(p: Position, seat: int, runs: int, theirs: int, longest: int, out: Position) -> None:
    """Weigh each group against the unseen cards, from the strongest down. A run is a winner."""
    hand, copies = at.held(p, seat)
    ordinary = ~p[at.MASTER]
    loose = by_rank(hand & ~runs & ordinary, copies & ordinary)
    groups, apart = ranks_in(loose).bit_count(), (runs & ~(runs << 4)).bit_count()
    above = theirs >> 4 * JOKER
    singles = pairs = triples = fours = 0
    seen, winners, losers = 0, count_in(hand, copies, JOKERS | p[at.MASTER]) + apart, 0
    ties, closing = p[at.EQUAL] > 0, at.closing_cards(p)
    for rank in range(HIGH, p[at.LOW] - 1, -1):
        held, unseen = min(loose >> 4 * rank & 15, 4), theirs >> 4 * rank & 15
        if held:
            answers = (singles, pairs, triples, fours)[held - 1] + (ties and unseen >= held)
            if held > longest or closing >> 4 * rank & 1:
                answers = 0
            if answers:
                losers += 1
            else:
                winners += 1
            if held < 4:
                out[f.SINGLES + held - 1] += 1
            if seen < f.STRONGEST:
                _group(out, f.WEAKEST + seen, held, _coarse(above), answers)
            seen += 1
            if groups - seen < f.WEAKEST:
                _group(out, groups - seen, held, _coarse(above), answers)
        above += unseen
        singles, pairs = singles + (unseen > 0), pairs + (unseen > 1)
        triples, fours = triples + (unseen > 2), fours + (unseen > 3)
    out[f.SINGLES] = min(out[f.SINGLES], 7)
    out[f.PAIRS] = min(out[f.PAIRS], 4)
    out[f.TRIPLES] = min(out[f.TRIPLES], 2)
    out[f.WINNERS] = min(winners, 5)
    out[f.LOSERS] = min(losers, 8)
    out[f.LOSERS_OVER_WINNERS] = min(max(losers - winners + 3, 0), 10)
    out[f.GROUPS] = min(groups + apart, 10)


def _group(out: Position, slot: int, size: int, above: int, answers: int) -> None:
    shift = slot * f.GROUP_STEP
    out[f.GROUP_SIZE + shift] = size
    out[f.UNSEEN_ABOVE_GROUP + shift] = above
    out[f.GROUP_ANSWERS + shift] = min(answers, 4)
