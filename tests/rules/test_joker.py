from game.rules.events import Ending, TrickEnded
from tests.helpers import events, legal, position


def test_one_joker_answers_a_play_of_any_size():
    assert legal(position("32222 4* 5 6", "2222")) == ["*", "pass"]


def test_a_joker_ends_the_trick_at_once():
    assert events(position("34 5* 6* 7", "3"), "*")[-1] == TrickEnded(1, 1, Ending.JOKER)


def test_a_joker_is_never_wild():
    assert legal(position("7* 4 5 6")) == ["7", "*"]


def test_two_jokers_are_a_pair_and_nothing_else():
    assert legal(position("3** 4 5 6")) == ["3", "*", "**"]
    assert legal(position("344 5** 6 7", "44")) == ["*", "**", "pass"]
    assert legal(position("344 3** 6 7", "4")) == ["*", "pass"]
