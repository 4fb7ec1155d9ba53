"""A newcomer: plays its lowest cards whenever it can, and breaks up groups to do it."""

from game.bots.caution import sensible_moves
from game.bots.thrift import trumps_in, value
from game.rules.cards import PASS, Cards, as_move
from game.rules.moves import Move
from game.rules.view import View


def decide(view: View) -> Cards:
    rules, trick = view.rules, view.table.trick
    if view.gift:
        lowest = sorted(view.hand, key=lambda card: value(rules, view.table.order, card))
        return as_move(tuple(lowest[: view.gift.count]))
    plays = [move for move in sensible_moves(view) if move]
    last = [play for play in plays if len(play) == len(view.hand)]
    if last and (last[0].stand_ins or trick.owner == view.seat):
        return last[0]
    if trick.owner == view.seat:
        return PASS
    if not trick.plays:
        return _lead(view, plays)
    plays = [play for play in plays if len(play.stand_ins) <= 1]
    return min(plays, key=lambda play: trumps_in(rules, play), default=PASS)


def _lead(view: View, plays: list[Move]) -> Move:
    """Lay as many cards as go with the lowest, in a group or a run, and add no trump to them."""
    plays = [play for play in plays if not trumps_in(view.rules, play)] or plays
    return max((play for play in plays if plays[0].rank in play.shows), key=len)
