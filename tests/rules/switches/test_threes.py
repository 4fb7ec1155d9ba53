import pytest

from game.rules.options import Rules
from game.rules.ranking import ranking
from tests.suited import answers, dealt, ends_trick, leads, owed


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"threes": "under_ace"}, "456789TJQK3A2*"),
        ({"threes": "top"}, "456789TJQKA23*"),
        ({"threes": "under_ace", "aces_high": True}, "2456789TJQK3A*"),
        ({"threes": "top", "aces_high": True, "pack": 40}, "24567JQKA3*"),
    ],
)
def test_the_three_moves_to_just_below_the_ace_or_the_joker(rules, expected):
    assert ranking(Rules(**rules)) == expected


def test_it_beats_what_lies_below_its_new_place():
    assert answers("Kc", "3d 4d", threes="under_ace") == {"3d"}
    assert answers("Ac", "3d", threes="under_ace") == set()
    assert answers("2c", "3d", threes="top") == {"3d"}


def test_it_moves_in_the_exchange():
    assert owed(dealt("5c 6c, 7c, 3d 4d Kd Ad 2d", titles=(0, 1, 2), threes="top")) == "3d 2d"


def test_it_moves_in_runs():
    found = leads("3h 4h 5h Kh Ah", threes="under_ace", runs="higher")
    assert {play for play in found if "-" in play} == {"Kh-3h-Ah"}


def test_on_top_it_is_the_top_rank_and_a_revolution_makes_it_lowest():
    assert ends_trick("3c", threes="top", top_rank="closes")
    assert not ends_trick("2c", threes="top", top_rank="closes")
    assert ranking(Rules(threes="top"), True) == "32AKQJT987654*"
