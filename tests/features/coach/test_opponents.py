from game.bots.levels import choose
from game.features.coach.opponents import level_at
from game.rules.options import CLASSIC
from tools.random_play import random_start


def test_each_opponent_is_known_by_its_moves():
    levels, hand = ("casual", "expert", "beginner", "strong"), random_start(CLASSIC, 3)
    while hand.turn is not None:
        hand = hand.apply(choose(levels[hand.turn], hand.view(hand.turn)))[0]
    assert tuple(level_at(hand, seat, "beginner") for seat in range(4)) == levels
