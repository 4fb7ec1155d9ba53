"""The ladder of opponents, weakest first."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.bots import beginner, casual, strong
from game.bots.expert import player as expert
from game.bots.expert.network import shipped
from game.rules.cards import Cards
from game.rules.view import View


class Level(NamedTuple):
    decide: Callable[[View], Cards]
    uses_network: bool = False


LEVELS = {
    "beginner": Level(beginner.decide),
    "casual": Level(casual.decide),
    "strong": Level(strong.decide, uses_network=True),
    "expert": Level(expert.decide, uses_network=True),
}
DEFAULT_LEVEL = "casual"


def choose(level: str, view: View) -> Cards:
    """Choose the gift or play of the seat to move. The same view always gets the same move."""
    if view.gift and view.gift.forced:
        return view.gift.default(view.rules, view.hand)
    moves = view.legal_moves()
    return moves[0] if len(moves) == 1 else LEVELS[level].decide(view)


def warm_up(levels: Iterable[str]) -> None:
    """Unpack the network before play begins, so that no move holds up a moving table."""
    if any(LEVELS[level].uses_network for level in levels):
        shipped()


def shared_level(levels: tuple[str, ...]) -> str:
    return levels[0] if len(set(levels)) == 1 else "mixed"
