"""A sensible player, who follows the beginners' advice and counts the top cards."""

from itertools import combinations

from game.bots.plan import HandPlan
from game.bots.suits import in_best_suits
from game.bots.traps import sensible_moves
from game.bots.trumps import trumps_in, value
from game.rules.cards import PASS, Cards, without
from game.rules.events import Skipped, TrickEnded
from game.rules.exchange import Gift
from game.rules.moves import Cut, Move, Run
from game.rules.ranking import top_rank, weakest_first
from game.rules.view import View

_SPLIT_COST = 8
"""Breaking up a group in the exchange is as bad as giving a card this many ranks higher."""
_HIGH_RANKS = 3
"""So many of the highest ranks win tricks one card at a time, and need not be kept whole."""


def decide(view: View) -> Cards:
    if view.gift:
        return _give(view, view.gift)
    plays = [move for move in sensible_moves(view) if move]
    if not plays:
        return PASS
    if len(longest := max(plays, key=len)) == len(view.hand):
        return longest
    plan = HandPlan(view)
    plays = _cheapest_first(view, plan.count.order, in_best_suits(view, plan, plays))
    if view.table.trick.owner == view.seat:
        return _add_to_own(plan, plays)
    return _answer(view, plan, plays) if view.table.trick.plays else _lead(view, plan, plays)


def is_worth_cutting(view: View, cut: Cut) -> bool:
    """Tell whether to cut. Cards that would each take a trick are kept until near the end."""
    plan = HandPlan(view)
    are_best = cut.rank == top_rank(plan.count.order) or trumps_in(view.rules, cut)
    return len(cut) == 1 or not are_best or plan.losers(without(view.hand, cut)) <= 2


def _give(view: View, gift: Gift) -> Cards:
    """Give low cards, but keep groups and runs whole."""
    rules, order, plan = view.rules, view.table.order, HandPlan(view)

    def cost(cards: Cards) -> int:
        split = [play for play in plan.plays if 0 < len(without(play, cards)) < len(play)]
        splits = sum(1 + isinstance(play, Run) for play in split)
        return sum(value(rules, order, card) for card in cards) + _SPLIT_COST * splits

    gifts = combinations(weakest_first(gift.candidates(rules, view.hand), order), gift.count)
    return min((cards for cards in gifts if not gift.objection(rules, view.hand, cards)), key=cost)


def _cheapest_first(view: View, order: str, plays: list[Move]) -> list[Move]:
    return sorted(plays, key=lambda p: (trumps_in(view.rules, p), min(map(order.index, p.shows))))


def _lead(view: View, plan: HandPlan, plays: list[Move]) -> Cards:
    count = plan.count
    whole = [play for play in plays if play in plan.plays] or plays
    # A revolution that is still among the sensible moves suits this hand, so start it early.
    for play in whole:
        if view.table.order_after(play) != count.order:
            return play
    winners = [play for play in whole if count.is_winner(play)]
    if winners and plan.losers(view.hand) <= 1:
        first = winners[0]
        one_by_one = trumps_in(view.rules, first) == len(first) and not view.objection(first[:1])
        return first[:1] if one_by_one else first
    # A wild card is well spent if it makes a winner of one of the last two losers.
    for play in plays:
        if play.stand_ins and count.is_winner(play) and plan.losers(without(view.hand, play)) <= 1:
            return play
    losers = [play for play in whole if plan.is_loser(play) or isinstance(play, Run)] or whole
    if count.shortest == 1:
        # A low single would let the seat with one card out.
        several = [play for play in losers if len(play) > 1]
        return several[0] if several else losers[min(1, len(losers) - 1)]
    return losers[0]


def _add_to_own(plan: HandPlan, plays: list[Move]) -> Cards:
    """Answer its own play with a loser, since the others have passed on less, or else pass."""
    free = (play for play in plays if play in plan.plays and plan.is_loser(play))
    return next(free, PASS)


def _answer(view: View, plan: HandPlan, plays: list[Move]) -> Cards:
    table, count = view.table, plan.count
    results = {play: table.apply(play) for play in plays}
    effects = {play: {type(event) for event in results[play][1]} for play in plays}

    # Take the lead if the rest of the hand can be run from there.
    for play in plays:
        takes = count.takes_trick(play, results[play][0])
        if takes and plan.losers(without(view.hand, play)) <= 1:
            return play

    trumps = [p for p in plays if trumps_in(view.rules, p) or len(p) < len(table.trick.top)]
    plain = [play for play in plays if play not in trumps]
    high = count.order[-1 - _HIGH_RANKS : -1]
    threatened = 0 < table.sizes[table.trick.plays[-1].seat] <= 2
    losers = plan.losers(view.hand)
    nearly_home = losers <= plan.winners(view.hand) + 1
    # Between two players every pass gives the lead away, so no plain card is held back.
    is_duel = view.rules.players == 2
    if not (is_duel or threatened or nearly_home or count.shortest == 1):
        # With many low cards left, the high ones are worth more later.
        plain = [play for play in plain if play.rank not in high]

    next_is_short = table.sizes[table.holders_after(view.seat)[0]] <= 2
    whole = [
        play
        for play in plain
        if play in plan.plays
        or (isinstance(play, Run) and plan.losers(without(view.hand, play)) <= losers)
    ]
    worth_a_split = [
        play
        for play in plain
        if play.rank in high
        or TrickEnded in effects[play]
        or (Skipped in effects[play] and next_is_short)
    ]
    late = plain[::-1] if threatened or len(view.hand) <= 4 else []
    any_split = plain if is_duel else []
    last_resort = trumps if threatened or nearly_home else []
    # A wild card must at least win the trick.
    last_resort = [p for p in last_resort if not p.stand_ins or count.takes_trick(p, results[p][0])]
    return (*whole, *worth_a_split, *late, *any_split, *last_resort, PASS)[0]
