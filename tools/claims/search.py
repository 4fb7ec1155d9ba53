"""Searches the engine's own moves for a forced way out, over every way that the cards can lie."""

from collections import Counter

from game.rules.cards import Cards, faces
from game.rules.moves import Cut, Move, Run
from game.rules.table import Table
from tools.claims.tried_move import TriedMove, less

_MOST_MOVES = 60_000


class UnsettledError(Exception):
    """The search was too long to finish."""


class WayOutSearch:
    """Tells whether a seat takes the best place left. Any rival may play any hidden cards.

    The seat is taken to cut before the next player lays cards, but not before a rival cuts.
    """

    def __init__(self, seat: int) -> None:
        self._seat, self._left = seat, 0
        self._known: dict[object, bool] = {}

    def is_forced(self, tried: TriedMove, first_out: bool) -> bool:
        """Judge the move tried. With `first_out`, no rival may go out sooner even by a foul."""
        before, self._left = tried.hand.table, _MOST_MOVES
        goal = len(before.finished), len(before.fouled) if first_out else None
        return self._wins(tried.table, tried.kept, tried.hidden, goal, not tried.waits)

    def _wins(
        self, table: Table, own: Cards, hidden: Cards, goal: tuple[int, int | None], may_cut: bool
    ) -> bool:
        place, fouls = goal
        if len(table.finished) > place or self._seat in table.fouled:
            return table.finished[place : place + 1] == (self._seat,) and not (
                own and fouls is not None
            )
        if fouls is not None and len(table.fouled) > fouls:
            return False
        trick = table.trick._replace(plays=table.trick.plays[-4:], passed=())
        key = trick, table.sizes, table.order, table.fouled, faces(own), hidden, goal, may_cut
        if key not in self._known:
            self._known[key] = self._search(table, own, hidden, goal, may_cut)
        return self._known[key]

    def _search(
        self, table: Table, own: Cards, hidden: Cards, goal: tuple[int, int | None], may_cut: bool
    ) -> bool:
        def wins_after(seat: int, move: Move) -> bool:
            self._left -= 1
            if self._left < 0:
                raise UnsettledError
            after = table.apply(move, seat)[0]
            return self._wins(
                after, less(own, move), less(hidden, move), goal, may_cut or bool(move)
            )

        me, turn, sizes = self._seat, table.trick.waiting[0], table.sizes
        cutters = [s for s, size in enumerate(sizes) if size and s != table.trick.owner]
        cuts: list[tuple[int, Cut]] = [(s, cut) for cut in table.cuts(hidden) for s in cutters]
        if not all(wins_after(s, cut) for s, cut in cuts if s != me and len(cut) <= sizes[s]):
            return False
        if may_cut and me in cutters and any(wins_after(me, cut) for cut in table.cuts(own)):
            return True
        results = (wins_after(turn, m) for m in _moves(table, own if turn == me else hidden))
        return any(results) if turn == me else all(results)


def _moves(table: Table, cards: Cards) -> list[Move]:
    """List the moves of the seat to play, the likeliest to settle the matter first."""
    size, counts = table.sizes[table.trick.waiting[0]], Counter(card.rank for card in cards)

    def promise(move: Move) -> tuple[bool, bool, int, int]:
        if not move:
            return False, False, -1, 0
        is_whole = isinstance(move, Run) or counts[move.rank] <= len(move)
        return len(move) == size, is_whole, table.order.index(move.rank), len(move)

    moves = (move for move in table.legal_moves(cards) if len(move) <= size)
    return sorted(moves, key=promise, reverse=True)
