"""Moves that no person would make, counted at tables of `strong` and `expert`.

Each kind is told by the engine alone, so that a fault in the expert's own judgement cannot hide it.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from multiprocessing import Pool
from typing import TypeAlias

from game.bots.traps import leads_to_foul
from game.features.coach.solver import EndgameSolver
from game.rules.cards import JOKER, PASS, SPADE_THREE, Cards, ranks_of, without
from game.rules.events import WentOut
from game.rules.moves import Move
from game.rules.options import PRESETS
from game.rules.pack import pack
from game.rules.table import Table
from game.rules.trick import Trick
from game.rules.view import View
from tools.bench.ladder import moves_made
from tools.bench.report import Report
from tools.random_play import random_start

HANDS = 2000


def _goes_out(table: Table, seat: int, move: Move) -> bool:
    events = table.apply(move, seat)[1]
    return any(isinstance(e, WentOut) and e.seat == seat and e.place is not None for e in events)


def _leads(view: View, table: Table, hand: Cards) -> tuple[Table, tuple[Move, ...]]:
    lead = replace(table, order=table.order_after(PASS), trick=Trick(waiting=(view.seat,)))
    return lead, lead.legal_moves(hand)


def _leaves_one_play(view: View, move: Move, rest: Cards) -> bool:
    natural = [card for card in rest if card.rank not in JOKER + view.rules.shapes.wild]
    if len({card.rank for card in natural}) > 1 < len({card.suit for card in natural}):
        return False
    lead, plays = _leads(view, view.table.apply(move, view.seat)[0], rest)
    return any(len(play) == len(rest) and _goes_out(lead, view.seat, play) for play in plays)


def _holds(view: View, table: Table) -> bool:
    """Tell whether the seat gets the lead, since no unseen cards can answer what it has laid."""
    laid = {card for move in table.moves for card in move.cards}
    unseen = tuple(card for card in pack(view.rules) if card not in {*view.hand, *laid})
    while (turn := table.turn) is not None and table.trick.plays:
        answers = () if turn == view.seat else table.legal_moves(unseen)
        if table.cut() or any(0 < len(play) <= table.sizes[turn] for play in answers):
            return False
        table = table.apply(PASS)[0]
    return table.turn == view.seat


def _plays_to_go_out(view: View, move: Move) -> int | None:
    """Count 1 if `move` goes out, and 2 if one play more does. Anything slower is None."""
    if not move:
        return None
    if rest := without(view.hand, move):
        return 2 if _leaves_one_play(view, move, rest) else None
    return 1 if _goes_out(view.table, view.seat, move) else None


def _quickest_sure_way(view: View) -> int | None:
    ways = [(_plays_to_go_out(view, move), move) for move in view.legal_moves()]
    sure = (n for n, move in ways if n and (n == 1 or _holds(view, view.table.apply(move)[0])))
    return min(sure, default=None)


def passes_up_a_way_out(view: View, move: Move) -> bool:
    return not move and _quickest_sure_way(view) is not None


def dawdles_on_the_way_out(view: View, move: Move) -> bool:
    """Spot a slow way out, such as three queens laid one at a time with a joker in hand."""
    quickest = _quickest_sure_way(view) if move else None
    return quickest is not None and (_plays_to_go_out(view, move) or 3) > quickest


def wastes_a_joker(view: View, move: Move) -> bool:
    """Spot a joker on a low single or pair, with four ranks in hand and no rival nearly out."""
    table, top = view.table, view.table.trick.top
    if set(ranks_of(move)) != {JOKER} or not 0 < len(top) <= 2:
        return False
    is_low = 2 * table.order.index(top.rank) < len(table.order) - 2
    is_calm = all(not 0 < size <= 2 for size in table.sizes)
    return is_low and is_calm and len(set(ranks_of(view.hand)) - {JOKER}) >= 4


def gives_away_a_top_card(view: View, move: Move) -> bool:
    """Spot a gift of an ace or better that keeps a lone low card with no power."""
    order = view.table.order
    if not set(ranks_of(move)) & set(order[-3:]):
        return False
    plays = _leads(view, view.table, view.hand)[1]
    joined = {card for play in plays if len(play) > 1 and not play.stand_ins for card in play}
    low = [c for c in without(view.hand, move) if c.rank in order[: len(order) // 3]]
    return any(card not in joined and card != SPADE_THREE for card in low)


def walks_into_a_forbidden_finish(view: View, move: Move) -> bool:
    return leads_to_foul(view, move) and not all(leads_to_foul(view, m) for m in view.legal_moves())


Kind: TypeAlias = Callable[[View, Move], bool]
GIFT_KINDS: tuple[Kind, ...] = (gives_away_a_top_card,)
PLAY_KINDS = (
    passes_up_a_way_out,
    dawdles_on_the_way_out,
    wastes_a_joker,
    walks_into_a_forbidden_finish,
)
_UNLESS_IT_WINS = (wastes_a_joker, walks_into_a_forbidden_finish)
"""These are not silly where they are proved to take the best place left."""


def kinds_of(view: View, move: Move) -> list[Kind]:
    if view.turn != view.seat or not view.has_choice or (view.gift and view.gift.forced):
        return []
    kinds = [kind for kind in (GIFT_KINDS if view.gift else PLAY_KINDS) if kind(view, move)]
    if set(kinds) & set(_UNLESS_IT_WINS) and EndgameSolver(view, 5000).after_move(view, move):
        return [kind for kind in kinds if kind not in _UNLESS_IT_WINS]
    return kinds


def silly_moves(level: str, number: int) -> Counter[str]:
    """Count those in one hand. The hands go through the presets, and half have an exchange."""
    start = random_start([*PRESETS.values()][number % len(PRESETS)], f"silly/{number}")
    made = moves_made(start, [level] * start.deal.rules.players)
    return Counter(kind.__name__ for view, move, _ in made for kind in kinds_of(view, move))


def measure(report: Report) -> None:
    tables = [(("strong", "expert")[number % 2], number) for number in range(HANDS)]
    with Pool() as pool:
        found = sum(pool.starmap(silly_moves, tables), Counter[str]())
    for kind in (*PLAY_KINDS, *GIFT_KINDS):
        name = kind.__name__
        report.at_most(f"In {HANDS:,} hands: {name.replace('_', ' ')}", found[name], 0)
