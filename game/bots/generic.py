"""A bot for any rules. It tries each move on the table, and asks the engine what is left."""

from dataclasses import replace

from game.rules.cards import Cards, without
from game.rules.events import WentOut
from game.rules.play import Play
from game.rules.table import Table
from game.rules.trick import Trick
from game.rules.view import View

_STRENGTH = 2.0
"""The weakest play is a burden of 1. The strongest is so much less, since it wins a lead."""
_LEAD = 0.5
"""What it is worth to take the trick."""
_HURRY = 1.0
"""What it is worth to get any cards away, divided by the cards in the shortest hand."""
_FORBIDDEN = 100


def decide(view: View) -> Cards:
    if view.gift:
        return view.gift.default(view.rules, view.hand)
    return min(view.legal_moves(), key=lambda move: _cost(view, move))


def _cost(view: View, move: Play) -> float:
    table, events = view.table.apply(move)
    for event in events:
        if isinstance(event, WentOut) and event.seat == view.seat:
            return 2 * _FORBIDDEN if event.place is None else -_FORBIDDEN
    burden = _burden(table, view.seat, without(view.hand, move))
    if not move:
        return burden
    if not view.table.trick.plays:
        return burden + _strength(view.table, move)
    holds = _strength(view.table, move) if table.trick.plays else table.turn == view.seat
    return burden - _LEAD * holds - _HURRY / min(size for size in table.sizes if size)


def _strength(table: Table, play: Play) -> float:
    """From 0 to 1, and near 1 only for the few ranks that are likely to hold."""
    return (table.order.index(play.rank) / (len(table.order) - 1)) ** 2


def _burden(table: Table, seat: int, hand: Cards) -> float:
    """Split `hand` into leads, the longest first, and add up how hard each is to get away."""
    lead, plays = replace(table, trick=Trick(waiting=(seat,))), []
    for play in sorted(lead.legal_moves(hand), key=len, reverse=True):
        if len(rest := without(hand, play)) == len(hand) - len(play):
            hand = rest
            plays.append(play)
    stuck = len(hand) + all(_is_forbidden_finish(lead, seat, play) for play in plays)
    return _FORBIDDEN * stuck + sum(1 - _STRENGTH * _strength(table, play) for play in plays)


def _is_forbidden_finish(lead: Table, seat: int, play: Play) -> bool:
    sizes = (*lead.sizes[:seat], len(play), *lead.sizes[seat + 1 :])
    return WentOut(seat, None) in replace(lead, sizes=sizes).apply(play)[1]
