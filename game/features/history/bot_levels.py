"""Works out a bot's level from its moves, for past hands that did not record it."""

from game.bots.levels import LEVELS, choose
from game.rules.cards import as_move
from game.rules.hand import Hand
from game.rules.moves import Cut


def level_at(record: Hand, seat: int, likeliest: str) -> str:
    """Find a level that makes every move of `seat`; `likeliest` if it does, or if none does."""
    before = (hand for hand, _events in record.timeline())
    made = [
        (hand.view(seat), move)
        for hand, move in zip(before, record.moves, strict=False)
        if hand.turn == seat and not isinstance(move, Cut)
    ]
    fitting = (
        level
        for level in dict.fromkeys((likeliest, *LEVELS))
        if all(as_move(choose(level, view)) == move for view, move in made)
    )
    return next(fitting, likeliest)
