"""Why a move is good. A reason is given only where it can be shown to hold in the position."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.bots.caution import leads_to_foul
from game.rules.cards import JOKER, PASS, Cards, groups_in, ranks_of, without
from game.rules.events import Skipped
from game.rules.play import Play
from game.rules.ranking import weakest_first
from game.rules.table import Table
from game.rules.view import View


class Why(Enum):
    GOES_OUT = auto()
    WAY_OUT = auto()
    BEST_PLACE = auto()
    AVOIDS_FOUL = auto()
    AVOIDS_DEAD_END = auto()
    UNANSWERABLE = auto()
    TOO_MANY_FOR_NEXT = auto()
    HIGHEST_FOR_NEXT = auto()
    REVOLUTION = auto()
    SKIPS = auto()
    SAVES_JOKER = auto()
    KEEPS_GROUP = auto()
    SAVES_BEST = auto()
    SHEDS_WEAKEST = auto()
    CHEAPEST = auto()
    GIVES_WEAKEST = auto()
    GIVES_LONE = auto()


class Reason(NamedTuple):
    why: Why
    cards: Cards = ()
    """The cards that it speaks of, if not the move's own."""
    seat: int = 0
    line: tuple[Cards, ...] = ()
    """For a way out: the plays, should nobody answer."""


def reason_for(view: View, move: Cards, rather_than: Cards | None = None) -> Reason | None:
    """Give a reason for `move`, leaving out any that is as true of the move it is set against."""
    reasons = _reasons(view, move)
    if rather_than is None:
        return next(reasons, None)
    shared, broken = list(_reasons(view, rather_than)), split_by(view, rather_than)
    telling = (r for r in reasons if r.why is not Why.KEEPS_GROUP or r.cards == broken)
    return next((reason for reason in telling if reason not in shared), None)


def _reasons(view: View, move: Cards) -> Iterator[Reason]:
    checks = _FOR_A_GIFT if view.gift else _FOR_A_PLAY if move else _FOR_A_PASS
    if not view.gift and leads_to_foul(view, move):
        # With only forbidden cards to finish on, no other merit counts.
        checks = (_avoids_foul,)
    return filter(None, (check(view, Play(move)) for check in checks))


def split_by(view: View, move: Cards) -> Play:
    """Give the group that `move` takes only part of. Jokers are as good apart as together."""
    groups = (group for group in groups_in(view.hand) if group.rank != JOKER)
    return next((g for g in groups if 0 < ranks_of(move).count(g.rank) < len(g)), PASS)


def _plays(view: View) -> list[Play]:
    """List the legal plays from the weakest."""
    return sorted(filter(None, view.legal_moves()), key=lambda m: view.table.order.index(m.rank))


def _groups(view: View) -> list[Play]:
    """List the groups in hand from the weakest."""
    return groups_in(weakest_first(view.hand, view.table.order))


def _answers(view: View, table: Table) -> set[Play]:
    """Give the plays that the seat to move at `table` might hold, for all that `view` can tell."""
    unseen = tuple(f"{rank}{n}" for rank, count in view.unseen().items() for n in range(count))
    size = table.sizes[table.trick.waiting[0]]
    return {play for play in table.legal_moves(unseen) if 0 < len(play) <= size}


def _avoids_foul(view: View, move: Play) -> Reason | None:
    ends = (play for play in _plays(view) if len(move) < len(play) == len(view.hand))
    return next((Reason(Why.AVOIDS_FOUL, play) for play in ends if leads_to_foul(view, play)), None)


def _avoids_dead_end(view: View, _move: Play) -> Reason | None:
    trap = next((play for play in _plays(view) if leads_to_foul(view, play)), None)
    return Reason(Why.AVOIDS_DEAD_END, trap) if trap else None


def _unanswerable(view: View, move: Play) -> Reason | None:
    if len(move) == len(view.hand):
        return None
    table = view.table.apply(move)[0]
    while table.trick.plays:
        if _answers(view, table):
            return None
        table = table.apply(PASS)[0]
    return Reason(Why.UNANSWERABLE)


def _next_is_short(view: View, move: Play) -> Reason | None:
    table = view.table.apply(move)[0]
    if table.turn is None or not table.trick.plays or table.sizes[table.turn] != 1:
        return None
    answers, plays = _answers(view, table), _plays(view)
    if len(move) > 1:
        return None if answers else Reason(Why.TOO_MANY_FOR_NEXT, seat=table.turn)
    cheap = view.table.apply(plays[0])[0]
    stops_more = cheap.turn == table.turn and answers < _answers(view, cheap)
    strongest = plays[-1].rank == move.rank
    return Reason(Why.HIGHEST_FOR_NEXT, seat=table.turn) if strongest and stops_more else None


def _revolution(view: View, move: Play) -> Reason | None:
    order, rest = view.table.order_after(move), without(view.hand, move)
    gaining = sum(order.index(card[0]) > view.table.order.index(card[0]) for card in rest)
    return Reason(Why.REVOLUTION) if 2 * gaining > len(rest) else None


def _skips(view: View, move: Play) -> Reason | None:
    skips = (event for event in view.table.apply(move)[1] if isinstance(event, Skipped))
    return next((Reason(Why.SKIPS, seat=skip.seat) for skip in skips), None)


def _keeps_group(view: View, move: Play) -> Reason | None:
    """The cheapest answer, or the lowest gift, would split a group, and `move` splits none."""
    if view.gift:
        obvious = view.gift.default(view.rules, view.hand)
    elif view.table.trick.plays and _plays(view):
        obvious = _plays(view)[0]
    else:
        return None
    group = split_by(view, obvious)
    kept = group and group.rank not in ranks_of(move) and not split_by(view, move)
    return Reason(Why.KEEPS_GROUP, group) if kept else None


def _saves(view: View, _move: Play) -> Reason | None:
    ranks = {play.rank for play in _plays(view)}
    if ranks == {JOKER}:
        return Reason(Why.SAVES_JOKER)
    plain = [group for group in _groups(view) if group.rank != JOKER]
    if ranks and ranks - {JOKER} == {plain[-1].rank} != {plain[0].rank}:
        return Reason(Why.SAVES_BEST, plain[-1])
    return None


def _sheds(view: View, move: Play) -> Reason | None:
    if split_by(view, move) or move.rank == JOKER:
        return None
    if move.rank == _groups(view)[0].rank:
        return Reason(Why.SHEDS_WEAKEST)
    cheapest = view.table.trick.plays and ranks_of(move) == ranks_of(_plays(view)[0])
    return Reason(Why.CHEAPEST) if cheapest else None


def _gives(view: View, move: Play) -> Reason | None:
    weakest = weakest_first(view.hand, view.table.order)[: len(move)]
    if sorted(ranks_of(move)) == sorted(ranks_of(weakest)):
        return Reason(Why.GIVES_WEAKEST)
    lone = all(ranks_of(view.hand).count(card[0]) == 1 for card in move)
    return Reason(Why.GIVES_LONE) if lone else None


_Check = Callable[[View, Play], Reason | None]
_FOR_A_PLAY: tuple[_Check, ...] = (
    _avoids_dead_end,
    _revolution,
    _unanswerable,
    _next_is_short,
    _skips,
    _keeps_group,
    _sheds,
)
_FOR_A_PASS: tuple[_Check, ...] = (_avoids_dead_end, _keeps_group, _saves)
_FOR_A_GIFT: tuple[_Check, ...] = (_keeps_group, _gives)
