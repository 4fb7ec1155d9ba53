"""Works out a bot's level from its moves, for past hands that did not record it."""

from game.bots.levels import LEVELS, choose
from game.bots.traps import sensible_moves
from game.rules.cards import Cards, as_move
from game.rules.hand import Hand
from game.rules.moves import Cut
from game.rules.view import View


def level_at(record: Hand, seat: int, likeliest: str) -> str:
    """Find the level that makes the most of the moves of `seat`. In a tie, `likeliest` is first.

    No level need make them all: a bot may have had a style, or have changed since.
    """
    before = (hand for hand, _events in record.timeline())
    views = [
        (hand.view(seat), move)
        for hand, move in zip(before, record.moves, strict=False)
        if hand.turn == seat and not isinstance(move, Cut)
    ]
    made = [(view, move) for view, move in views if view.has_choice]
    agreed = {
        level: sum(as_move(choose(level, view)) == move for view, move in made)
        for level in dict.fromkeys((likeliest, *LEVELS))
    }
    as_before = sum(as_move(_earlier_beginner(view)) == move for view, move in made)
    agreed["beginner"] = max(agreed["beginner"], as_before)
    return max(agreed, key=agreed.__getitem__)


def _earlier_beginner(view: View) -> Cards:
    """Choose as `beginner` did before 3.0: its lowest answer, or all of its lowest rank."""
    if view.gift:
        return view.gift.default(view.rules, view.hand)
    moves = sensible_moves(view)
    if view.table.trick.plays:
        return moves[0]
    return max((move for move in moves if move.rank == moves[0].rank), key=len)
