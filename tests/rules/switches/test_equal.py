from game.rules.events import MustEqual, Skipped
from tests.helpers import after, events, legal, position

HANDS = "35 459 6K* 5A"


def test_classic_does_not_allow_equalling():
    assert legal(position(HANDS, "5")) == ["9", "pass"]


def test_allowed_lets_the_same_rank_and_number_be_laid():
    assert legal(position(HANDS, "5", equal="allowed")) == ["5", "9", "pass"]
    assert legal(position("355 5 6 7", "55", equal="allowed")) == ["pass"]
    assert position(HANDS, "5 5", equal="allowed").turn == 2


def test_skips_costs_the_next_seat_its_turn():
    hand = position(HANDS, "5", equal="skips")
    assert Skipped(2, by=1) in events(hand, "5")
    assert after(hand, "5").turn == 3


def test_the_lost_turn_counts_as_a_pass():
    hand = position(HANDS, "5 5 pass pass", equal="skips")
    assert (hand.turn, hand.table.trick.plays) == (1, ())


def test_the_skip_applies_when_you_go_out_by_equalling():
    assert position("35 5 6K 7A", "5 5", equal="skips").turn == 3


def test_or_nothing_allows_only_equalling_not_even_a_joker():
    hand = position(HANDS, "5", equal="or_nothing")
    assert MustEqual(2, ("5d",)) in events(hand, "5")
    assert legal(after(hand, "5")) == ["pass"]


def test_a_pass_under_or_nothing_frees_the_seats_after_it():
    assert legal(position(HANDS, "5 5 pass", equal="or_nothing")) == ["5", "A", "pass"]
