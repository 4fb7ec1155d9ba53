from tests.suited import answers, trick

FOURS = "4c 4d 4s 4h"


def test_under_any_a_group_answers_fewer_cards_whatever_its_rank():
    assert answers("Kc", "4c 4d", larger="any") == {"4c 4d"}
    assert answers("Kc", "4c 4d") == set()


def test_under_fours_only_four_or_more_do():
    assert answers("Kc", FOURS, larger="fours") == {FOURS}
    assert answers("Kc Kd Kh Ks", f"{FOURS} *", larger="fours", wild="jokers") == {f"{FOURS} *"}


def test_as_many_cards_must_still_be_higher_and_fewer_never_do():
    assert answers("Kc Kd", "4c 4d Ah", larger="any") == set()


def test_the_larger_size_is_then_the_one_to_match():
    assert answers("Kc, 4c 4d", "5c 5d Ah", larger="any") == {"5c 5d"}


def test_a_group_answers_a_shorter_run_but_a_run_no_smaller_group():
    assert answers("9h-Th-Jh", FOURS, larger="fours", runs="above") == {FOURS}
    assert answers("Kc", "9h Th Jh", larger="any", runs="above") == set()


def test_it_answers_a_wild_joker():
    assert answers("*", "4c 4d", larger="any", wild="jokers") == {"4c 4d"}


def test_it_ignores_a_suit_lock_and_ends_it():
    assert answers("5h, 9h", "4c 4d", larger="any", suit_lock=True) == {"4c 4d"}
    assert trick("5h, 9h, 4c 4d", larger="any", suit_lock=True).table.trick.suits == ""
