"""The two traps of the house rules that even a beginner sees."""

from game.rules.cards import JOKER, Cards, ranks_of, without
from game.rules.ranking import ranking
from game.rules.switches import no_top_finish, revolution
from game.rules.view import View


def order_after(view: View, move: Cards) -> str:
    if revolution.reverses(view.rules, move):
        return ranking(view.rules, not view.table.reversed)
    return view.table.order


def leads_to_foul(view: View, move: Cards) -> bool:
    """Tell whether `move` goes out on a forbidden card, or leaves nothing else to go out on."""
    if rest := without(view.hand, move):
        order = order_after(view, move)
        return all(no_top_finish.forbids(view.rules, order, card[0]) for card in rest)
    return no_top_finish.forbids(view.rules, view.table.order, move[0][0])


def revolts_badly(view: View, move: Cards) -> bool:
    """Tell whether `move` reverses the order although the cards it leaves are mostly high."""
    if not revolution.reverses(view.rules, move):
        return False
    order = view.table.order
    rest = set(ranks_of(without(view.hand, move))) - {JOKER}
    return sum(2 * order.index(rank) - (len(order) - 2) for rank in rest) > 0


def sensible_moves(view: View) -> tuple[Cards, ...]:
    """List the legal moves that fall into neither trap, as far as there is a choice."""
    moves = view.legal_moves()
    for trap in (leads_to_foul, revolts_badly):
        moves = tuple(move for move in moves if not trap(view, move)) or moves
    return moves
