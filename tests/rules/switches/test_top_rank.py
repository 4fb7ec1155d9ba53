from game.rules.events import Ending, TrickEnded
from tests.helpers import after, events, legal, position


def test_a_plain_two_can_still_be_answered():
    assert legal(position("32 4* 5 6", "2")) == ["*", "pass"]


def test_closes_ends_the_trick():
    hand = position("32 4* 5 6", top_rank="closes")
    assert events(hand, "2")[-1] == TrickEnded(0, 0, Ending.TOP_RANK)
    assert legal(position("3KK 42 5 6", "KK", top_rank="closes")) == ["pass"]


def test_single_lets_one_such_card_answer_any_lower_play():
    hand = position("3KK 422 5 6", "KK", top_rank="single")
    assert legal(hand) == ["2", "22", "pass"]
    assert after(hand, "2").turn == 1


def test_the_top_rank_is_the_three_in_a_revolution():
    hand = position("57777 32 4 6", "7777", top_rank="single", revolution=True)
    assert legal(hand) == ["3", "pass"]


def test_it_is_the_top_rank_just_before_the_play_that_counts():
    rules = {"top_rank": "closes", "revolution": True}
    assert position("52222 3 4 6", "2222", **rules).turn == 0
    assert position("53333 7 4 6", "3333", **rules).turn == 1
