"""A newcomer: it answers whenever it can, counts nothing, and spends its best cards too soon."""

from game.bots.traps import sensible_moves
from game.bots.trumps import trumps_in, value
from game.rules.cards import PASS, Cards, as_move, ranks_of
from game.rules.moves import Cut, Move
from game.rules.view import View

_FEW_RANKS = 3
"""With no more ranks than this in hand it hurries, and leads from the top."""
_HIGH_RANKS = 6
"""So many of the highest ranks, the joker's included, look worth a fight: from the jack up."""


def decide(view: View) -> Cards:
    rules, trick = view.rules, view.table.trick
    if view.gift:
        lowest = sorted(view.hand, key=lambda card: value(rules, view.table.order, card))
        return as_move(tuple(lowest[: view.gift.count]))
    plays = [move for move in sensible_moves(view) if move]
    if last := [play for play in plays if len(play) == len(view.hand)]:
        return last[0]
    if trick.owner == view.seat:
        return PASS
    return _answer(view, plays) if trick.plays else _lead(view, plays)


def notices(view: View, cut: Cut) -> bool:
    """Tell whether it sees a cut: on its turn, with one card missing, or with no other in hand."""
    return view.turn == view.seat or len(cut) in (1, len(view.hand))


def _lead(view: View, plays: list[Move]) -> Move:
    """Lay as many cards as go with the lowest, or near the end the highest, and add no trump."""
    plays = [play for play in plays if not trumps_in(view.rules, play)] or plays
    rank = plays[0].rank
    if len(set(ranks_of(view.hand))) <= _FEW_RANKS:
        rank = max((play.rank for play in plays), key=view.table.order.index)
    return max((play for play in plays if rank in play.shows), key=len)


def _answer(view: View, plays: list[Move]) -> Move:
    """Beat a low play cheaply, splitting a group if need be, and a high one with the best cards."""
    rules, order, top = view.rules, view.table.order, view.table.trick.top
    plays = [play for play in plays if len(play.stand_ins) <= 1]
    cheapest = min(plays, key=lambda play: trumps_in(rules, play), default=PASS)
    if top.rank not in order[-_HIGH_RANKS:]:
        return cheapest
    natural = (play for play in plays if len(play) == len(cheapest) and not play.stand_ins)
    return max(natural, key=lambda play: value(rules, order, play[0]), default=cheapest)
