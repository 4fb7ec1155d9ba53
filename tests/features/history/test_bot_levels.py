from game.bots.levels import choose
from game.features.history.bot_levels import level_at
from game.rules.options import CLASSIC
from tools.random_play import random_start

LEVELS = ("casual", "expert", "beginner", "strong")


def levels_found(seed):
    hand = random_start(CLASSIC, seed)
    while hand.turn is not None:
        hand = hand.apply(choose(LEVELS[hand.turn], hand.view(hand.turn)))[0]
    return tuple(level_at(hand, seat, "beginner") for seat in range(4))


def test_each_opponent_is_known_by_its_moves():
    """Two levels may play one hand alike, so a few are tried."""
    assert LEVELS in map(levels_found, range(3, 8))
