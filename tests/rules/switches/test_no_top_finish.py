import pytest

from tests.helpers import position
from tests.suited import dealt


def test_going_out_on_the_top_rank_puts_you_last():
    hand = position("2 4 5 67", "2 pass pass pass 4 5", no_top_finish=True)
    assert hand.table.finished == (1, 2, 3, 0)


def test_the_place_is_not_given_until_the_hand_is_over():
    assert position("* 4 5 67", "* 4", no_top_finish=True).table.finished == (1,)


def test_the_earliest_offender_is_lowest_and_the_seat_left_with_cards_ranks_above_them():
    assert position("2 * 4 56", "2 * 4", no_top_finish=True).table.finished == (2, 3, 1, 0)


def test_in_a_revolution_the_three_is_forbidden_and_the_two_is_not():
    rules = {"no_top_finish": True, "revolution": True}
    assert position("77772 3 5 6", "7777 pass pass pass 2 3", **rules).table.fouled == (1,)


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "is_forbidden"),
    [
        ("9c *", "9c *", {"wild": "jokers"}, True),
        ("5c 6c *", "5c-6c-*", {"wild": "jokers", "runs": "above"}, True),
        ("9c 2c", "9c 2c", {"wild": "twos", "aces_high": True}, True),
        ("2c 2d", "2c 2d", {"wild": "twos", "aces_high": True}, False),
        ("Kc Ac 2c", "Kc-Ac-2c", {"runs": "above"}, True),
        ("Qc Kc Ac", "Qc-Kc-Ac", {"runs": "above"}, False),
        ("8c", "8c", {"eight_closes": True}, True),
        ("7c 8c 9c", "7c-8c-9c", {"eight_closes": True, "runs": "above"}, True),
        ("8c", "8c", {}, False),
        ("* 9c, 3s", "*, 3s", {"spade_three": True}, True),
        ("3s", "3s", {"spade_three": True}, False),
        ("3d", "3d", {"master_card": "3d"}, True),
        ("3d 3h", "3d 3h", {"master_card": "3d"}, False),
        ("9c 9d 9h 9s", "9c 9d 9h 9s", {"four_closes": True}, False),
        ("2c 2d 9c, 2h 2s", "2c 2d, !1 2h 2s", {"cut_in": True}, True),
        ("9c 9d Kc, 9h 9s", "9c 9d, !1 9h 9s", {"cut_in": True}, False),
        ("3c 3h 3s 9c, 3d", "3c 3h 3s, !1 3d", {"cut_in": True, "master_card": "3d"}, True),
    ],
)
def test_wild_cards_and_cards_that_end_the_trick_are_forbidden_too(
    hands, moves, rules, is_forbidden
):
    table = dealt(f"{hands}, 4h, 5h", moves, no_top_finish=True, **rules).table
    assert (len(table.fouled), len(table.finished)) == (is_forbidden, not is_forbidden)
