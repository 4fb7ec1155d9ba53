"""The ladder of opponents, weakest first."""

from collections.abc import Callable
from typing import NamedTuple

from game.bots import beginner, casual
from game.rules.cards import Cards
from game.rules.view import View


class Bot(NamedTuple):
    give: Callable[[View, int], Cards]
    play: Callable[[View], Cards]


LEVELS = {
    "beginner": Bot(beginner.give, beginner.play),
    "casual": Bot(casual.give, casual.play),
}
DEFAULT_LEVEL = "casual"


def choose(level: str, view: View) -> Cards:
    """Choose the gift or play of the seat to move. The same view always gets the same move."""
    bot = LEVELS[level]
    if gift := view.gift:
        return gift.default(view.rules, view.hand) if gift.forced else bot.give(view, gift.count)
    moves = view.legal_moves()
    return moves[0] if len(moves) == 1 else bot.play(view)
