"""What the network sees of a position, from one seat. The trainer compiles these functions too.

A feature is a small number. The network takes it as a thermometer: value v lights the first v of
its inputs, which `layout` places. Of the cards in hand, only the seat's own are ever read.
"""

from game.bots.expert import layout as f
from game.bots.expert import position as at
from game.bots.expert.position import BLOCK, HIGH, JOKER, LEFT, NOTHING, RANKS, SEATS, Position

_COARSE = (0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7)


def encode(p: Position, seat: int, out: Position) -> None:
    """Fill `out`, which holds `layout.COUNT` zeros, for a seat that still has cards."""
    me = SEATS + seat * BLOCK
    for rank in range(RANKS):
        out[f.OWN + rank] = p[me + rank]
        out[f.UNSEEN + rank] = p[LEFT + rank] - p[me + rank]
    _exchange(p, me, out)
    _trick(p, seat, out)
    longest, shortest = _rivals(p, seat, out)
    _outlook(p, me, longest, out)
    out[f.SHORTEST_RIVAL] = min(shortest, 6)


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
    out[f.TOP_SIZE] = p[at.COUNT]
    out[f.TOP_STRENGTH] = p[at.TOP] + 1 if p[at.COUNT] else 0
    out[f.WE_OWN] = int(p[at.OWNER] == seat)
    out[f.WE_MOVE] = int(p[at.TURN] == seat)
    out[f.WE_MAY_ANSWER] = p[at.WAITING] >> seat & 1
    out[f.WE_ARE_LOCKED] = p[at.LOCKED] >> seat & 1
    out[f.BOUND] = p[at.BOUND]
    out[f.RUN] = min(p[at.RUN] - p[at.COUNT], 3)
    for rule in range(at.NO_TOP_FINISH + 1 - at.EQUAL):
        out[f.SWITCHES + rule] = p[at.EQUAL + rule]
    out[f.REVERSED] = p[at.REVERSED]


def _rivals(p: Position, seat: int, out: Position) -> tuple[int, int]:
    """Describe the seats that hold cards, and give the most and the fewest that one holds.

    The next seat comes first and the previous one second, since they matter most at any size of
    table; the rest follow clockwise.
    """
    players = p[at.PLAYERS]
    rivals = players - p[at.FINISHED] - p[at.FOULED] - 1
    found, longest, shortest, cards = 0, 0, 99, 0
    held_back = splits = passes = 0
    for step in range(1, players):
        other = (seat + step) % players
        block = SEATS + other * BLOCK
        held_back, splits = held_back + p[block + at.HELD_BACK], splits + p[block + at.SPLITS]
        passes, size = passes + p[block + at.PASSES], p[block + at.SIZE]
        if not size:
            continue
        slot = 0 if not found else 1 if found == rivals - 1 else found + 1
        found, cards = found + 1, cards + size
        longest, shortest = max(longest, size), min(shortest, size)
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
    out[f.ALL_HELD_BACK], out[f.ALL_SPLITS] = min(held_back, 8), min(splits, 4)
    out[f.ALL_PASSES] = min(passes // 3, 12)
    out[f.RIVALS_LEFT] = rivals - 1
    out[f.RIVALS_CARDS] = min(cards // 4, 10)
    return longest, shortest


def _history(p: Position, block: int, out: Position, shift: int) -> None:
    out[f.RIVAL_HIGH_TITLE + shift] = max(p[block + at.TITLE], 0)
    out[f.RIVAL_LOW_TITLE + shift] = max(-p[block + at.TITLE], 0)
    out[f.PASSED_SINGLE + shift] = (RANKS - p[block + at.PASSED_SINGLE]) >> 1
    out[f.PASSED_PAIR + shift] = (RANKS - p[block + at.PASSED_PAIR]) >> 1
    out[f.PASSED_TRIPLE + shift] = (16 - p[block + at.PASSED_TRIPLE]) >> 2
    out[f.LAST_LEAD + shift] = min((p[block + at.LED] + 2) >> 1, 6)
    played = p[block + at.PLAYED]
    for rank in range(RANKS):
        out[f.RANKS_PLAYED + shift + rank] = played >> rank & 1


def _habits(p: Position, block: int, out: Position, shift: int) -> None:
    out[f.HELD_BACK + shift] = min(p[block + at.HELD_BACK], 3)
    out[f.LATEST_PLAY + shift] = (p[block + at.LAID] + 2) >> 1
    out[f.RANKS_LEAPT + shift] = min(p[block + at.LEAPT] >> 1, 4)
    out[f.PASSED_LATEST + shift] = (RANKS - p[block + at.PASSED_LATEST]) >> 1


def _outlook(p: Position, me: int, longest: int, out: Position) -> None:
    """Weigh each group against the unseen cards, from the strongest down."""
    groups = 0
    for rank in range(JOKER):
        groups += p[me + rank] > 0
    above = out[f.UNSEEN + JOKER]
    singles = pairs = triples = fours = 0
    seen, winners, losers = 0, p[me + JOKER], 0
    top, count, ties = p[at.TOP], p[at.COUNT], p[at.EQUAL] > 0
    for rank in range(HIGH, -1, -1):
        held, unseen = p[me + rank], out[f.UNSEEN + rank]
        if count and rank == top:
            threats = (singles, pairs, triples, fours)[count - 1] + (ties and unseen >= count)
            out[f.THEIR_ANSWERS] = min(threats, 5)
            out[f.UNSEEN_ABOVE_TOP] = _COARSE[above] if above < 20 else 8
        if held:
            answers = (singles, pairs, triples, fours)[held - 1] + (ties and unseen >= held)
            if held > longest or (rank == HIGH and p[at.TOP_RANK]):
                answers = 0
            if answers:
                losers += 1
            else:
                winners += 1
            if held < 4:
                out[f.SINGLES + held - 1] += 1
            if count and held >= count and (rank > top or (ties and rank == top)):
                out[f.OUR_ANSWERS] += 1
            coarse = _COARSE[above] if above < 20 else 8
            if seen < f.STRONGEST:
                _group(out, f.WEAKEST + seen, held, coarse, answers)
            seen += 1
            if groups - seen < f.WEAKEST:
                _group(out, groups - seen, held, coarse, answers)
        above += unseen
        singles, pairs = singles + (unseen > 0), pairs + (unseen > 1)
        triples, fours = triples + (unseen > 2), fours + (unseen > 3)
    out[f.CARDS] = min(p[me + at.SIZE], 16)
    out[f.SINGLES] = min(out[f.SINGLES], 7)
    out[f.PAIRS] = min(out[f.PAIRS], 4)
    out[f.TRIPLES] = min(out[f.TRIPLES], 2)
    out[f.WINNERS] = min(winners, 5)
    out[f.LOSERS] = min(losers, 8)
    out[f.LOSERS_OVER_WINNERS] = min(max(losers - winners + 3, 0), 10)
    out[f.OUR_ANSWERS] = min(out[f.OUR_ANSWERS], 4)
    out[f.GROUPS] = min(groups, 10)


def _group(out: Position, slot: int, size: int, above: int, answers: int) -> None:
    shift = slot * f.GROUP_STEP
    out[f.GROUP_SIZE + shift] = size
    out[f.UNSEEN_ABOVE_GROUP + shift] = above
    out[f.GROUP_ANSWERS + shift] = min(answers, 4)
