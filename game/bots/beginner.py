"""A newcomer: plays its lowest cards whenever it can, and breaks up groups to do it."""

from game.bots.caution import sensible_moves
from game.rules.cards import Cards
from game.rules.ranking import weakest_first
from game.rules.view import View


def give(view: View, count: int) -> Cards:
    return weakest_first(view.hand, view.table.order)[:count]


def play(view: View) -> Cards:
    moves = sensible_moves(view)
    if view.table.trick.plays:
        return moves[0]
    return max((move for move in moves if move[0][0] == moves[0][0][0]), key=len)
