"""The two traps of the house rules that even a beginner sees."""

from game.rules.cards import JOKER, PASS, Cards, as_move, ranks_of, without
from game.rules.effect import Effect
from game.rules.judge import forbids_finish
from game.rules.moves import Lay, Move
from game.rules.view import View


def leads_to_foul(view: View, move: Cards) -> bool:
    """Tell whether `move` goes out on a forbidden card, or leaves nothing else to go out on."""
    if not view.rules.hooks[Effect.forbids_finish]:
        return False
    if rest := without(view.hand, move):
        order = view.table.order_after(as_move(move))
        return all(forbids_finish(view.rules, order, Lay([card])) for card in rest)
    return forbids_finish(view.rules, view.table.order, as_move(move), view.table.trick.top)


def revolts_badly(view: View, move: Move) -> bool:
    """Tell whether `move` reverses the order although the cards it leaves are mostly high."""
    order = view.table.order_after(PASS)
    if view.table.order_after(move) == order:
        return False
    rest = set(ranks_of(without(view.hand, move))) - {JOKER}
    return sum(2 * order.index(rank) - (len(order) - 2) for rank in rest) > 0


def sensible_moves(view: View) -> tuple[Move, ...]:
    """List the legal moves that fall into neither trap, as far as there is a choice."""
    moves = view.legal_moves()
    for trap in (leads_to_foul, revolts_badly):
        moves = tuple(move for move in moves if not trap(view, move)) or moves
    return moves
