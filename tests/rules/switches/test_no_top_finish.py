from tests.helpers import position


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
