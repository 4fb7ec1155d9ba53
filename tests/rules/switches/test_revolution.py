from tests.helpers import legal, position


def test_four_of_a_rank_changes_nothing_in_classic():
    assert legal(position("37777 4444KKKK 5 6", "7777")) == ["KKKK", "pass"]


def test_it_reverses_the_order_from_that_moment_with_the_joker_on_top():
    assert legal(position("37777 4444KKKK* 5 6", "7777", revolution=True)) == ["4444", "*", "pass"]


def test_it_outlasts_the_trick():
    hand = position("577779 32 6 8", "7777 pass pass pass 5", revolution=True)
    assert legal(hand) == ["3", "pass"]


def test_another_four_restores_the_order():
    assert not position("37777 44445 6 8", "7777 4444", revolution=True).table.reversed


def test_four_made_by_equalling_is_no_revolution():
    assert not position("377 477 5 6", "77 77", revolution=True, equal="allowed").table.reversed
