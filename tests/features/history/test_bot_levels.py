import pytest

from game.bots.levels import choose
from game.features.history.bot_levels import level_at
from game.formats.hand_code import read_code
from game.rules.options import CLASSIC
from tools.random_play import random_start

LEVELS = ("casual", "expert", "beginner", "strong")
MIXED_BY_28E79FE = (
    "11l0203LHA2G8N89NEMHL21MF0MLG93314ENPVYcfsnqv03vCDvLMsvTUvXZ"
    "tvmor6FSWbiuJKdkspuv57svGHvjluaeuvORuguv12tv9AtQht8IrLMC"
)


def levels_found(seed):
    hand = random_start(CLASSIC, seed)
    while hand.turn is not None:
        hand = hand.apply(choose(LEVELS[hand.turn], hand.view(hand.turn)))[0]
    return tuple(level_at(hand, seat, "beginner") for seat in range(4))


def test_each_opponent_is_known_by_its_moves():
    """Two levels may play one hand alike, so a few are tried."""
    assert LEVELS in map(levels_found, range(3, 8))


@pytest.mark.parametrize("likeliest", ["casual", "expert"])
def test_the_beginners_of_the_first_release_are_known_though_none_plays_so_now(likeliest):
    hand = read_code(MIXED_BY_28E79FE)
    found = [level_at(hand, seat, likeliest) for seat in range(4)]
    assert found == ["beginner", "beginner", "casual", "expert"]
