import pytest

from game.rules.errors import Objection
from game.rules.events import Invoked
from tests.suited import answers, caused, plays, refusal, then, trick

LOCK = {"suit_lock": True}


def locked(moves, **rules):
    return trick(moves, **LOCK, **rules).table.trick.suits


def test_a_play_in_the_suits_of_the_one_before_binds_every_later_one():
    assert answers("5d, 9d", "Kc Kd", **LOCK) == {"Kd"}
    assert answers("5d, 9d, Jd, pass", "Kc Kd", **LOCK) == {"Kd"}
    assert refusal(trick("5d, 9d", "Kc", **LOCK), "Kc") is Objection.WRONG_SUIT
    assert answers("5d, 9d", "Kc Kd") == {"Kc", "Kd"}


def test_every_suit_of_a_group_must_match():
    assert answers("5d 5s, 9d 9s", "Kc Kd Ks", **LOCK) == {"Kd Ks"}
    assert locked("5d 5s, 9d 9h") == ""


def test_only_the_play_just_before_counts_whatever_the_passes():
    assert locked("5d, 7c, 9d") == ""
    assert locked("5c, 7d, pass, 9d") == "d"


def test_it_is_told_once():
    assert Invoked(1, "suit_lock") in caused(trick("5d", "9d Ac", **LOCK), "9d")
    assert Invoked(2, "suit_lock") not in caused(trick("5d, 9d", "Jd Ac", **LOCK), "Jd")


def test_it_ends_with_the_trick():
    hand = then(trick("5d, 9d", "Kd 7c 7h", **LOCK), "Kd, pass, pass, pass, pass")
    assert plays(hand) == {"7c", "7h", "7c 7h"}


def test_a_joker_or_a_standing_in_two_fills_any_suit():
    assert answers("5d 5s, 9d 9s", "Kc Ks *", wild="jokers", **LOCK) == {"Ks *"}
    assert answers("5d 5s, 9d 9s", "Kd 2h", wild="twos", **LOCK) == {"Kd 2h"}
    assert "* *" in answers("5d 5s, 9d 9s", "* *", **LOCK)
    assert locked("5d 5s, 9d 9s, Ks *", wild="jokers") == "ds"


def test_a_two_that_is_itself_keeps_its_suit():
    assert answers("5d, 9d", "2d 2h", wild="twos", **LOCK) == {"2d"}


@pytest.mark.parametrize("moves", ["5d *, 9d *", "5d 5s, 9d *", "5d *, 9d 9s", "5d 5s, 9d 2s"])
def test_a_group_with_a_wild_card_takes_no_part_in_starting_one(moves):
    assert locked(moves, wild="twos") == ""


def test_a_run_with_a_joker_does():
    rules = {"wild": "jokers", "runs": "higher"}
    assert locked("3d-*-5d, 6d-7d-*", **rules) == "ddd"
    assert answers("3d-*-5d, 6d-7d-8d", "9c Tc Jc Td Jd Qd", **rules, **LOCK) == {"Td-Jd-Qd"}


@pytest.mark.parametrize(
    ("card", "rules"), [("*", {}), ("2h", {"top_rank": "single"}), ("3d", {"master_card": "3d"})]
)
def test_a_play_that_answers_whatever_the_size_ignores_it(card, rules):
    assert answers("5c, 9c", card, **rules, **LOCK) == {card}


def test_a_seat_bound_to_equal_must_do_so_within_the_lock():
    rules = {"equal": "or_nothing", "wild": "twos", **LOCK}
    moves = "5d 5s, 9d 9s, Kd *, Ks *"
    assert trick(moves, **rules).table.trick.bound
    assert answers(moves, "Kh 2c Ad As", **rules) == set()
    assert answers(moves, "Kh 2c", **rules | {"suit_lock": False}) == {"Kh 2c"}
