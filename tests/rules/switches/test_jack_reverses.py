import pytest

from tests.suited import answers, dealt, ends_trick, plays, then, trick

JACKS = {"jack_reverses": True}


def test_after_a_jack_lower_cards_answer_and_the_joker_stays_on_top():
    assert answers("9d, Js", "5h Kh *", **JACKS) == {"5h", "*"}
    assert answers("9d, Js, 7c", "5h Th", **JACKS) == {"5h"}
    assert answers("9d, Js", "5h Kh") == {"Kh"}


def test_the_jack_itself_is_judged_by_the_order_before_it():
    assert answers("Qd", "Js", **JACKS) == set()


@pytest.mark.parametrize("play", ["Js *", "Ts-Js-Qs", "9s-Ts-*"])
def test_any_play_that_shows_one_counts(play):
    assert trick(play, wild="jokers", runs="higher", **JACKS).table.reversed


def test_a_second_jack_changes_nothing():
    assert answers("Jd, Js", "5h Kh", equal="allowed", **JACKS) == {"5h"}


@pytest.mark.parametrize("ending", ["pass, pass, pass", "*"])
def test_it_lasts_until_the_trick_ends(ending):
    table = then(trick("Js", "* Kh", **JACKS), ending).table
    assert (table.trick.plays, table.reversed) == ((), False)


def test_in_a_revolution_it_brings_back_the_usual_order_for_the_trick():
    moves = "7c 7d 7h 7s, pass, pass, Js"
    hand = dealt("7c 7d 7h 7s Js 9c, 5h Kh, Qd", moves, revolution=True, **JACKS)
    assert plays(hand) == {"Kh"}
    assert then(hand, "pass, pass").table.reversed


def test_four_jacks_reverse_twice_and_leave_the_revolution():
    hand = trick("Jc Jd Jh Js", revolution=True, **JACKS)
    assert not hand.table.reversed
    assert then(hand, "pass, pass, pass").table.reversed


def test_the_top_rank_is_then_the_three():
    assert ends_trick("Js, 3c", top_rank="closes", **JACKS)
    assert dealt("Js 9c, 3c, 5d, 6d", "Js, 3c", no_top_finish=True, **JACKS).table.fouled == (1,)
