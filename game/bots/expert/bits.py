"""Sets of cards as integers: four bits for each rank, one for each suit, and the jokers last.

A rank is its present strength, up to `HIGH`. The trainer compiles these functions too.
"""

HIGH, JOKER, RANKS = 12, 13, 14
JOKERS = 3 << 4 * JOKER
PLAIN = (1 << 4 * JOKER) - 1
"""Every card but the jokers."""
ONE_SUIT = PLAIN // 15


def of_rank(rank: int) -> int:
    """Give every card of `rank`."""
    return 15 << 4 * rank


def between(low: int, high: int) -> int:
    """Give every card from rank `low` to rank `high`, both included."""
    return (1 << 4 * high + 4) - (1 << 4 * low) if low <= high else 0


def weakest_rank(cards: int) -> int:
    return ((cards & -cards) - 1).bit_count() >> 2


def suits_of(cards: int) -> int:
    """Give one bit for each suit among `cards`."""
    cards &= PLAIN
    cards |= cards >> 32
    cards |= cards >> 16
    cards |= cards >> 8
    return (cards | cards >> 4) & 15


def groups_of(cards: int, size: int) -> int:
    """Give one bit for each rank that has at least `size` of `cards`, and at least one."""
    counts = (cards & 5 * ONE_SUIT) + (cards >> 1 & 5 * ONE_SUIT)
    counts = (counts & 3 * ONE_SUIT) + (counts >> 2 & 3 * ONE_SUIT)
    return counts + (8 - min(max(size, 1), 5)) * ONE_SUIT >> 3 & ONE_SUIT


def run_starts(cards: int, length: int, jokers: int, low: int) -> int:
    """Give the weakest card of each run so long, held or not, that `jokers` can complete."""
    cards &= PLAIN
    whole = one_short = two_short = between(low, JOKER - length)
    for _ in range(length):
        two_short = two_short & cards | one_short
        one_short = one_short & cards | whole
        whole &= cards
        cards >>= 4
    jokers = min(jokers, length - 2)
    return whole if not jokers else one_short if jokers == 1 else two_short


def run_from(start: int, length: int) -> int:
    """Give the cards of the run whose weakest card is `start`."""
    return start * (ONE_SUIT >> 4 * (JOKER - length))


def next_part(part: int, whole: int, distinct: int) -> int:
    """Step through the subsets of `whole`, from none back to none.

    Cards that are not `distinct` are as good as each other, so only the first so many are taken.
    """
    spare = whole & ~distinct & ~part
    if spare:
        return part | spare & -spare
    distinct &= whole
    return (part & distinct) - distinct & distinct


def mirrored(cards: int, low: int) -> int:
    """Turn the ranks round, as a revolution does."""
    turned = cards & JOKERS
    for rank in range(low, JOKER):
        turned |= (cards >> 4 * rank & 15) << 4 * (low + HIGH - rank)
    return turned
