"""Styles of play: habits that anyone at the table can see, and that cost their owner little.

A style only offers other moves than the level's own, and only while the end of the hand is far off.
"""

from collections.abc import Callable
from enum import Enum

from game.bots.plan import HandPlan
from game.bots.traps import sensible_moves
from game.bots.trumps import trumps_in
from game.rules.cards import PASS, Cards, as_move, ranks_of
from game.rules.moves import Move
from game.rules.view import View


class Style(Enum):
    """A bot's habit: keeping high cards, shedding fast, or beating the President."""

    HOARDS = "hoards"
    RUSHES = "rushes"
    HUNTS = "hunts"


_FEW_RANKS, _FEW_CARDS = 4, 2
_COURTS = 6
"""So many of the highest ranks are worth hoarding: from the jack up, in Classic."""
_BEST = 4
"""And so many are too good to be rushed out on a lead."""
_SOME, _MANY = 2, 6
"""How many more losers than winners make a hoarder keep the best, or any of those."""


def quarry(view: View) -> int | None:
    """Give the President, or for want of one the seat that is nearest to going out first."""
    rivals = view.table.holders_after(view.seat)
    if view.titles and view.titles.index(0) in rivals:
        return view.titles.index(0)
    return min(rivals, key=lambda seat: view.table.sizes[seat], default=None)


def preferred_moves(style: Style, view: View, move: Cards) -> list[Cards]:
    """List what `style` would rather do than `move`, its favourite first."""
    is_calm = all(not 0 < size <= _FEW_CARDS for size in view.table.sizes)
    if view.gift or not is_calm or len(set(ranks_of(view.hand))) <= _FEW_RANKS:
        return []
    return _HABITS[style](view, as_move(move))


def _hoard(view: View, move: Move) -> list[Cards]:
    """Prefer leading odd cards to groups, and keep high ones while many low are left."""
    order = view.table.order
    if not view.table.trick.plays:
        low = (play for play in _plain_plays(view) if play.rank not in order[-_COURTS:])
        return [play for play in low if len(play) < len(move)]
    if not move or move.rank not in order[-_COURTS:]:
        return []
    plan = HandPlan(view)
    burden = plan.losers(view.hand) - plan.winners(view.hand)
    return [PASS] if burden >= (_SOME if move.rank in order[-_BEST:] else _MANY) else []


def _rush(view: View, move: Move) -> list[Cards]:
    """Prefer any answer to a pass, and a larger lead to a smaller."""
    if view.table.trick.plays:
        return [] if move else [*_plain_plays(view)]
    low = (play for play in _plain_plays(view) if play.rank not in view.table.order[-_BEST:])
    return [*sorted((play for play in low if len(play) > len(move)), key=len, reverse=True)]


def _hunt(view: View, move: Move) -> list[Cards]:
    """Prefer beating the play of the hunted seat, and by as much as is cheap."""
    if view.table.trick.owner != quarry(view):
        return []
    if not move:
        return [*_plain_plays(view)]
    order = view.table.order
    higher = (p for p in _plain_plays(view) if order.index(p.rank) > order.index(move.rank))
    return [play for play in higher if play.rank not in order[-_BEST:]]


def _plain_plays(view: View) -> list[Move]:
    """List the plays that spend no trump and break up no low group, weakest first."""
    held, best = ranks_of(view.hand), view.table.order[-_BEST:]
    return [
        play
        for play in sensible_moves(view)
        if play
        and not trumps_in(view.rules, play)
        and all(held.count(rank) == play.shows.count(rank) or rank in best for rank in play.shows)
    ]


_HABITS: dict[Style, Callable[[View, Move], list[Cards]]] = {
    Style.HOARDS: _hoard,
    Style.RUSHES: _rush,
    Style.HUNTS: _hunt,
}
