"""What the network sees of a position, from one seat. The trainer compiles these functions too.

A feature is a small number. The network takes it as a thermometer: value v lights the first v of
its `WIDTHS` inputs. Of the cards in hand, only the seat's own are ever read.
"""

from game.bots.expert import position as at
from game.bots.expert.position import BLOCK, HIGH, JOKER, LEFT, NOTHING, RANKS, SEATS, Position

_CARDS = [4] * 13 + [2]
_RIVAL = [16, 1, 1, 1, 1, 1]
"""Cards held; owns the trick; may answer; plays next; is locked out; is the exchange partner."""
_HISTORY = [2, 2, 7, 7, 4, 6, *[1] * RANKS]
"""High title; low title; lowest single, pair and triple passed on; last lead; ranks played."""
_HABIT = [3, 7, 4, 7]
"""Cards held back; latest play; the ranks that its latest answer leapt; latest single passed on."""
_GROUP = [4, 8, 4]
"""Its size; the unseen cards above it; the unseen ranks that could answer it."""
_WEAKEST, _STRONGEST = 4, 3

_PARTS = (
    # Own cards, then unseen cards, by rank.
    _CARDS * 2,
    # Ranks known to be with the partner; high title; low title; the lowest card received.
    [1] * RANKS + [2, 2, 8],
    # The play to beat: size, rank, ours; our turn, may answer, locked; bound; run; seats waiting.
    [4, 13, 1, 1, 1, 1, 1, 3, 5],
    # The six switches; reversed; rivals left; their cards in all.
    [3, 1, 1, 2, 1, 1, 1, 4, 10],
    _RIVAL * 5,
    _HISTORY * 3,
    # Cards, singles, pairs, triples; winners, losers, their gap; their answers and ours to the
    # play, and cards above it; the shortest rival hand; groups.
    [16, 7, 4, 2, 5, 8, 10, 5, 4, 8, 6, 10],
    _GROUP * (_WEAKEST + _STRONGEST),
    # How the rivals play: their cards held back, groups split and passes in all; then one by one.
    [8, 4, 12, *_HABIT * 3],
)
WIDTHS = tuple(width for part in _PARTS for width in part)
COUNT = len(WIDTHS)
OWN, EXCHANGE, TRICK, RULES, RIVALS, HISTORIES, OUTLOOK, GROUPS, HABITS = (
    sum(map(len, _PARTS[:n])) for n in range(len(_PARTS))
)
"""Where each part begins. OUTLOOK and GROUPS only digest the parts before them."""
_UNSEEN = OWN + RANKS
_RIVAL_STEP, _HISTORY_STEP, _GROUP_STEP = len(_RIVAL), len(_HISTORY), len(_GROUP)
_HABIT_STEP = len(_HABIT)

_COARSE = (0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7)


def encode(p: Position, seat: int, out: Position) -> None:
    """Fill `out`, which holds `COUNT` zeros, for a seat that still has cards."""
    me = SEATS + seat * BLOCK
    for rank in range(RANKS):
        out[OWN + rank] = p[me + rank]
        out[_UNSEEN + rank] = p[LEFT + rank] - p[me + rank]
    _exchange(p, me, out)
    _trick(p, seat, out)
    longest, shortest = _rivals(p, seat, out)
    _outlook(p, me, longest, out)
    out[OUTLOOK + 10] = min(shortest, 6)


def _exchange(p: Position, me: int, out: Position) -> None:
    for field in range(me + at.GAVE, me + at.GAVE_TOO + 1):
        if p[field] != NOTHING:
            out[EXCHANGE + p[field]] = 1
    title = p[me + at.TITLE]
    out[EXCHANGE + RANKS] = max(title, 0)
    out[EXCHANGE + RANKS + 1] = max(-title, 0)
    # What the partner gave was its highest, or else what it could best spare.
    got = p[me + at.GOT]
    if got != NOTHING:
        out[EXCHANGE + RANKS + 2] = min(RANKS - got if title > 0 else got + 1, 8)


def _trick(p: Position, seat: int, out: Position) -> None:
    out[TRICK] = p[at.COUNT]
    out[TRICK + 1] = p[at.TOP] + 1 if p[at.COUNT] else 0
    out[TRICK + 2] = int(p[at.OWNER] == seat)
    out[TRICK + 3] = int(p[at.TURN] == seat)
    out[TRICK + 4] = p[at.WAITING] >> seat & 1
    out[TRICK + 5] = p[at.LOCKED] >> seat & 1
    out[TRICK + 6] = p[at.BOUND]
    out[TRICK + 7] = min(p[at.RUN] - p[at.COUNT], 3)
    for rule in range(at.NO_TOP_FINISH + 1 - at.EQUAL):
        out[RULES + rule] = p[at.EQUAL + rule]
    out[RULES + 6] = p[at.REVERSED]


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
        base = RIVALS + slot * _RIVAL_STEP
        out[base] = min(size, 16)
        out[base + 1] = int(p[at.OWNER] == other)
        out[base + 2] = p[at.WAITING] >> other & 1
        out[base + 3] = int(p[at.TURN] == other)
        out[base + 4] = p[at.LOCKED] >> other & 1
        out[base + 5] = int(p[block + at.PARTNER] == seat)
        out[TRICK + 8] += out[base + 2]
        if slot < 3:
            _history(p, block, out, HISTORIES + slot * _HISTORY_STEP)
            _habits(p, block, out, HABITS + 3 + slot * _HABIT_STEP)
    out[HABITS], out[HABITS + 1] = min(held_back, 8), min(splits, 4)
    out[HABITS + 2] = min(passes // 3, 12)
    out[RULES + 7] = rivals - 1
    out[RULES + 8] = min(cards // 4, 10)
    return longest, shortest


def _history(p: Position, block: int, out: Position, base: int) -> None:
    out[base] = max(p[block + at.TITLE], 0)
    out[base + 1] = max(-p[block + at.TITLE], 0)
    out[base + 2] = (RANKS - p[block + at.PASSED]) >> 1
    out[base + 3] = (RANKS - p[block + at.PASSED + 1]) >> 1
    out[base + 4] = (16 - p[block + at.PASSED + 2]) >> 2
    out[base + 5] = min((p[block + at.LED] + 2) >> 1, 6)
    played = p[block + at.PLAYED]
    for rank in range(RANKS):
        out[base + 6 + rank] = played >> rank & 1


def _habits(p: Position, block: int, out: Position, base: int) -> None:
    out[base] = min(p[block + at.HELD_BACK], 3)
    out[base + 1] = (p[block + at.LAID] + 2) >> 1
    out[base + 2] = min(p[block + at.LEAPT] >> 1, 4)
    out[base + 3] = (RANKS - p[block + at.PASSED + 3]) >> 1


def _outlook(p: Position, me: int, longest: int, out: Position) -> None:
    """Weigh each group against the unseen cards, from the strongest down."""
    groups = 0
    for rank in range(JOKER):
        groups += p[me + rank] > 0
    above = out[_UNSEEN + JOKER]
    singles = pairs = triples = fours = 0
    seen, winners, losers = 0, p[me + JOKER], 0
    top, count, ties = p[at.TOP], p[at.COUNT], p[at.EQUAL] > 0
    for rank in range(HIGH, -1, -1):
        held, unseen = p[me + rank], out[_UNSEEN + rank]
        if count and rank == top:
            threats = (singles, pairs, triples, fours)[count - 1] + (ties and unseen >= count)
            out[OUTLOOK + 7] = min(threats, 5)
            out[OUTLOOK + 9] = _COARSE[above] if above < 20 else 8
        if held:
            answers = (singles, pairs, triples, fours)[held - 1] + (ties and unseen >= held)
            if held > longest or (rank == HIGH and p[at.TOP_RANK]):
                answers = 0
            if answers:
                losers += 1
            else:
                winners += 1
            if held < 4:
                out[OUTLOOK + held] += 1
            if count and held >= count and (rank > top or (ties and rank == top)):
                out[OUTLOOK + 8] += 1
            coarse = _COARSE[above] if above < 20 else 8
            if seen < _STRONGEST:
                _group(out, _WEAKEST + seen, held, coarse, answers)
            seen += 1
            if groups - seen < _WEAKEST:
                _group(out, groups - seen, held, coarse, answers)
        above += unseen
        singles, pairs = singles + (unseen > 0), pairs + (unseen > 1)
        triples, fours = triples + (unseen > 2), fours + (unseen > 3)
    out[OUTLOOK] = min(p[me + at.SIZE], 16)
    out[OUTLOOK + 1] = min(out[OUTLOOK + 1], 7)
    out[OUTLOOK + 2] = min(out[OUTLOOK + 2], 4)
    out[OUTLOOK + 3] = min(out[OUTLOOK + 3], 2)
    out[OUTLOOK + 4] = min(winners, 5)
    out[OUTLOOK + 5] = min(losers, 8)
    out[OUTLOOK + 6] = min(max(losers - winners + 3, 0), 10)
    out[OUTLOOK + 8] = min(out[OUTLOOK + 8], 4)
    out[OUTLOOK + 11] = min(groups, 10)


def _group(out: Position, slot: int, size: int, above: int, answers: int) -> None:
    base = GROUPS + slot * _GROUP_STEP
    out[base], out[base + 1], out[base + 2] = size, above, min(answers, 4)
