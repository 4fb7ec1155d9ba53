"""A newcomer: plays its lowest cards whenever it can, and breaks up groups to do it."""

from game.bots.caution import sensible_moves
from game.rules.cards import Cards
from game.rules.view import View


def decide(view: View) -> Cards:
    if view.gift:
        return view.gift.default(view.rules, view.hand)
    moves = sensible_moves(view)
    if view.table.trick.plays:
        return moves[0]
    return max((move for move in moves if move.rank == moves[0].rank), key=len)
