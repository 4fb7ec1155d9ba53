import pytest

from game.rules.errors import Objection
from tests.suited import answers, dealt, ends_trick, leads, move_of, owed, refusal, trick


def test_a_joker_stands_for_any_card_in_a_group():
    assert leads("9h *", wild="jokers") == {"9h", "*", "9h *"}
    assert leads("9h *") == {"9h", "*"}
    assert answers("6c 6d", "5h 9h *", wild="jokers") == {"9h *"}


def test_a_two_is_wild_only_under_twos():
    assert answers("6c 6d", "9h 2s", wild="twos") == {"9h 2s"}
    assert refusal(trick("6c 6d", "9h 2s", wild="jokers"), "9h 2s") is Objection.MIXED_RANKS


def test_wild_cards_do_not_join_two_ranks():
    assert refusal(trick("", "5h 9h *", wild="twos"), "5h 9h *") is Objection.MIXED_RANKS


@pytest.mark.parametrize(
    ("play", "shows", "stand_ins"),
    [("* *", "**", 0), ("2c 2h", "22", 0), ("2c *", "22", 1), ("5d 2c *", "555", 2)],
)
def test_what_a_group_shows(play, shows, stand_ins):
    group = move_of(trick("", play, wild="twos"), play)
    assert (group.shows, len(group.stand_ins)) == (shows, stand_ins)


def test_twos_alone_are_not_wild():
    assert answers("2c 2d", "2h 2s *", wild="twos") == set()
    revolted = "7c 7d 7h 7s"
    assert answers(revolted, "2c 2d 2h 2s", wild="twos", revolution=True) == set()


def test_jokers_answer_as_any_other_group_does():
    assert answers("Kc Kd", "*", wild="jokers") == set()
    assert answers("2c 2d", "* *", wild="jokers") == {"* *"}
    assert answers("2c", "*", wild="jokers") == {"*"}


@pytest.mark.parametrize("play", ["*", "* *", "9h *"])
def test_jokers_do_not_end_the_trick(play):
    assert not ends_trick(play, wild="jokers")


def test_a_wild_play_is_as_good_as_a_natural_one():
    assert answers("9c *", "9d 9h", wild="jokers") == set()
    assert answers("9c *", "9d 9h", wild="jokers", equal="allowed") == {"9d 9h"}
    assert answers("9d 9h", "9c *", wild="jokers", equal="allowed") == {"9c *"}


def test_a_group_may_be_of_more_than_four_and_repeat_cards_held_or_played():
    assert "5c 5d 5s 5h * *" in leads("5c 5d 5h 5s * *", wild="jokers")
    assert "5h * *" in answers("5c 5d 5s", "5h * *", wild="jokers", equal="allowed")


@pytest.mark.parametrize(
    ("play", "revolts"), [("5c 5d 2h *", True), ("5c 5d 5h 5s *", True), ("5c 2h *", False)]
)
def test_a_revolution_takes_a_group_of_four_or_more(play, revolts):
    assert trick(play, wild="twos", revolution=True).table.reversed is revolts


def test_four_closes_counts_what_groups_show():
    rules = {"wild": "twos", "four_closes": True, "equal": "allowed"}
    assert ends_trick("9c *, 9d 2h", **rules)
    assert not ends_trick("9c 2c, Td 2h, 2d 2s", **rules)


def test_the_top_rank_is_what_a_play_shows():
    assert ends_trick("2c *", wild="twos", top_rank="closes")
    assert not ends_trick("9c 2c", wild="twos", top_rank="closes")


def test_wild_twos_rank_between_the_master_card_and_all_others_in_the_exchange():
    rules = {"titles": (0, 1, 2), "wild": "twos", "aces_high": True}
    assert owed(dealt("5c, 6c, Kc Ac 2h *", **rules)) == "2h *"
    assert owed(dealt("5c, 6c, 3d Ac 2h *", master_card="3d", **rules)) == "3d *"
