"""A sensible player, who follows the beginners' advice and counts the top cards."""

from itertools import combinations

from game.bots.caution import sensible_moves
from game.bots.counting import Count
from game.rules.cards import JOKER, PASS, Cards, grouped, ranks_of, without
from game.rules.events import Skipped, TrickEnded
from game.rules.play import Play
from game.rules.ranking import weakest_first
from game.rules.view import View

_SPLIT_COST = 8
"""Breaking up a group in the exchange is as bad as giving a card this many ranks higher."""
_HIGH_RANKS = 3
"""So many of the highest ranks win tricks one card at a time, and need not be kept whole."""


def _give(view: View, count: int) -> Cards:
    """Give low cards, but keep groups whole."""
    order, held = view.table.order, ranks_of(view.hand)

    def cost(gift: Cards) -> int:
        split = sum(len(group) < held.count(rank) for rank, group in grouped(gift).items())
        return sum(order.index(card[0]) for card in gift) + _SPLIT_COST * split

    return min(combinations(weakest_first(view.hand, order), count), key=cost)


def decide(view: View) -> Cards:
    if view.gift:
        return _give(view, view.gift.count)
    moves = sensible_moves(view)
    plays = [move for move in moves if move]
    if not plays:
        return PASS
    if len(plays[-1]) == len(view.hand):
        return plays[-1]
    count = Count(view)
    if view.table.trick.plays:
        return _answer(view, count, plays)
    return _lead(view, count, plays)


def _is_whole(view: View, play: Play) -> bool:
    return len(play) == ranks_of(view.hand).count(play.rank)


def _lead(view: View, count: Count, plays: list[Play]) -> Cards:
    groups = [play for play in plays if _is_whole(view, play)] or plays
    # A revolution that is still among the sensible moves suits this hand, so start it early.
    for group in groups:
        if view.table.order_after(group) != view.table.order:
            return group
    winners = [group for group in groups if count.is_winner(group)]
    if winners and count.losers(view.hand) <= 1:
        return winners[0] if winners[0].rank != JOKER else winners[0][:1]
    losers = [group for group in groups if group not in winners] or groups
    if count.shortest == 1:
        # A low single would let the seat with one card out.
        several = [group for group in losers if len(group) > 1]
        return several[0] if several else losers[min(1, len(losers) - 1)]
    return losers[0]


def _answer(view: View, count: Count, plays: list[Play]) -> Cards:
    table = view.table
    effects = {play: {type(event) for event in table.apply(play)[1]} for play in plays}

    # Take the lead if the rest of the hand can be run from there.
    for play in plays:
        takes = TrickEnded in effects[play] or count.is_winner(play)
        if takes and count.losers(without(view.hand, play)) <= 1:
            return play

    trumps = [p for p in plays if p.rank == JOKER or len(p) != len(table.trick.top)]
    plain = [play for play in plays if play not in trumps]
    high = table.order[-1 - _HIGH_RANKS : -1]
    threatened = 0 < table.sizes[table.trick.plays[-1].seat] <= 2
    nearly_home = count.losers(view.hand) <= count.winners(view.hand) + 1
    if not (threatened or nearly_home or count.shortest == 1):
        # With many low cards left, the high ones are worth more later.
        plain = [play for play in plain if play.rank not in high]

    next_is_short = table.sizes[table.holders_after(view.seat)[0]] <= 2
    whole = [play for play in plain if _is_whole(view, play)]
    worth_a_split = [
        play
        for play in plain
        if play.rank in high
        or TrickEnded in effects[play]
        or (Skipped in effects[play] and next_is_short)
    ]
    late = plain[::-1] if threatened or len(view.hand) <= 4 else []
    last_resort = trumps if threatened or nearly_home else []
    return (*whole, *worth_a_split, *late, *last_resort, PASS)[0]
