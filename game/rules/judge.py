"""Which cards may be laid on a trick."""

from game.rules.cards import JOKER, PASS, Cards, grouped
from game.rules.errors import Objection
from game.rules.options import Rules
from game.rules.switches import equal, top_rank
from game.rules.trick import Trick


def objection(rules: Rules, order: str, trick: Trick, cards: Cards) -> Objection | None:
    """Say why `cards` may not be laid now, or None if they may. `order` is the ranking in force."""
    if not trick.waiting:
        return Objection.HAND_OVER
    if not cards:
        return None if trick.plays else Objection.MUST_LEAD
    rank = cards[0][0]
    if any(card[0] != rank for card in cards):
        return Objection.MIXED_RANKS
    if not trick.plays or equal.allows(rules, trick, cards):
        return None
    if trick.bound:
        return Objection.MUST_EQUAL
    if order.index(rank) <= order.index(trick.top[0][0]):
        return Objection.TOO_WEAK
    any_size = (rank == JOKER and len(cards) == 1) or top_rank.answers_any_size(rules, order, cards)
    return None if any_size or len(cards) == len(trick.top) else Objection.WRONG_COUNT


def legal_moves(rules: Rules, order: str, trick: Trick, hand: Cards) -> tuple[Cards, ...]:
    """List one move for each legal rank and number, weakest first, with the pass last."""
    groups = grouped(hand)
    plays = [groups[r][: n + 1] for r in order if r in groups for n in range(len(groups[r]))]
    return tuple([move for move in (*plays, PASS) if not objection(rules, order, trick, move)])
