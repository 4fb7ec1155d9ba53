from game.rules.events import Invoked
from tests.suited import caused, dealt, then

RULES = {"bankruptcy": True, "exchange": "none", "titles": (2, 0, 1, 3)}
"""Seat 1 is the President."""
HANDS = "5c, 6c Kc, 7c, 8c Qc"


def test_the_president_is_put_out_when_someone_else_takes_first_place():
    hand = dealt(HANDS, **RULES)
    assert Invoked(1, "bankruptcy") in caused(hand, "5c")
    hand = then(hand, "5c")
    assert (hand.turn, hand.hands[1], hand.table.sizes[1]) == (2, (), 0)
    assert then(hand, "7c").table.finished == (0, 2, 3, 1)


def test_the_cards_are_put_away_unseen():
    one, other = dealt(HANDS, "5c", **RULES), dealt("5c, 6c Qc, 7c, 8c Kc", "5c", **RULES)
    assert one.view(2) == other.view(2)
    assert one.view(2).unseen_cards() == ("6c", "8c", "Qc", "Kc")


def test_nothing_happens_to_a_president_who_comes_first():
    assert dealt("5c 4c, 6c, 7c, 8c Qc", "5c, 6c, 7c", **RULES).table.fouled == ()


def test_nor_without_titles_or_without_the_rule():
    assert dealt(HANDS, "5c", **RULES | {"titles": None}).turn == 1
    assert dealt(HANDS, "5c", **RULES | {"bankruptcy": False}).turn == 1


def test_at_three_seats_it_ends_the_hand():
    hand = dealt("5c, 6c, 7c", "5c", **RULES | {"titles": (2, 0, 1)})
    assert (hand.turn, hand.table.finished) == (None, (0, 2, 1))


def test_an_offender_does_not_take_first_place_and_ranks_below_a_later_bankrupt():
    hand = dealt("*, 6c Kc, 7c, 8c Qc", "*", no_top_finish=True, **RULES)
    assert hand.hands[1]
    assert then(hand, "6c, 7c").table.finished == (2, 3, 1, 0)


def test_a_later_offender_ranks_above_the_bankrupt():
    hand = dealt("5c, 6c, 2c, 8c Qc", "5c, 2c", no_top_finish=True, **RULES)
    assert hand.table.finished == (0, 3, 2, 1)


def test_a_president_who_has_already_offended_is_placed_once():
    hand = dealt("5c 4c, *, 7c, 8c Qc", "5c, *, 7c, 8c, pass, Qc", no_top_finish=True, **RULES)
    assert hand.table.finished == (2, 3, 0, 1)


def test_a_bankrupt_can_no_longer_cut():
    assert dealt("5c, 5d 5h 5s, 7c, 8c", "5c", cut_in=True, **RULES).cutting() is None
