import pytest

from tests.suited import answers, ends_trick, trick

SPADE = {"spade_three": True}
either_joker = pytest.mark.parametrize("wild", ["none", "jokers"])


@either_joker
def test_it_alone_answers_a_lone_joker_and_ends_the_trick(wild):
    assert answers("*", "3s 3h 2c", wild=wild, **SPADE) == {"3s"}
    hand = trick("*, 3s", wild=wild, **SPADE)
    assert (hand.turn, hand.table.trick.plays) == (1, ())


@either_joker
def test_a_lone_joker_then_never_ends_a_trick_itself(wild):
    assert not ends_trick("Kc, *", wild=wild, **SPADE)


def test_it_answers_a_classic_joker_that_took_a_group():
    assert answers("Kc Kd, *", "3s 3h", **SPADE) == {"3s"}


def test_it_does_nothing_to_a_pair_of_jokers_or_a_wild_group():
    assert ends_trick("* *", **SPADE)
    assert answers("* *", "3s 3h", wild="jokers", **SPADE) == set()
    assert answers("Kc *", "3s 3h", wild="jokers", **SPADE) == set()


def test_otherwise_it_is_a_three():
    assert answers("4c", "3s", **SPADE) == set()
    assert not ends_trick("3s", **SPADE)
    assert answers("*", "3s", wild="jokers") == set()


def test_it_ignores_a_suit_lock():
    assert answers("5h, 9h, *", "3s", wild="jokers", suit_lock=True, **SPADE) == {"3s"}
