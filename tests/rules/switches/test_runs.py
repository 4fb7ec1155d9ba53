import pytest

from game.rules.cards import cards_named
from game.rules.errors import Objection
from game.rules.moves import Run
from tests.suited import answers, dealt, ends_trick, leads, plays, refusal, then, trick

REVOLTED = "Kc Kd Kh Ks, pass, pass"


def runs(holding, **rules):
    return {play for play in leads(holding, **{"runs": "higher"} | rules) if "-" in play}


def test_three_or_more_consecutive_cards_of_a_suit_may_be_led():
    assert runs("6h 7h 8h 9h") == {"6h-7h-8h", "7h-8h-9h", "6h-7h-8h-9h"}
    assert runs("6h 7h 8s 9h") == set()


def test_classic_has_none():
    assert runs("6h 7h 8h", runs="off") == set()
    assert refusal(trick("", "6h 7h 8h"), "6h-7h-8h") is Objection.NOT_A_RUN


def test_the_ranks_follow_the_order_of_the_pack():
    assert runs("6d 7d Jd", pack=40) == {"6d-7d-Jd"}
    assert runs("Kd Ad 2d 3d 4d") == {"Kd-Ad-2d"}
    assert runs("Kd Ad 2d 3d 4d", aces_high=True) == {"2d-3d-4d"}


def test_a_wild_joker_takes_any_place_but_past_either_end():
    assert runs("6h 8h *", wild="jokers") == {"6h-*-8h"}
    assert runs("6h 7h *", wild="jokers") == {"*-6h-7h", "6h-7h-*"}
    assert runs("3h 4h *", wild="jokers") == {"3h-4h-*"}
    assert runs("Ah 2h *", wild="jokers") == {"*-Ah-2h"}


def test_a_joker_may_stand_for_a_card_that_is_held():
    assert "6h-*-8h" in runs("6h 7h 8h *", wild="jokers")


def test_at_least_two_cards_are_not_jokers():
    assert runs("6h * *", wild="jokers") == set()
    assert runs("6h 9h * *", wild="jokers") == {"6h-*-*-9h"}


def test_neither_a_classic_joker_nor_a_wild_two_stands_in():
    assert runs("6h 8h *") == runs("6h 8h 2h", wild="twos") == set()
    assert refusal(trick("", "6h 8h *", runs="higher"), "6h-*-8h") is Objection.NOT_A_RUN


@pytest.mark.parametrize(
    ("shows", "cards"),
    [("678", "6h 7s 8h"), ("67", "6h 7h"), ("789", "6h 7h 8h"), ("876", "8h 7h 6h")],
)
def test_a_run_that_is_not_what_it_claims_is_refused(shows, cards):
    table = trick("", cards, runs="higher").table
    assert table.objection(Run.showing(shows, cards_named(cards))) is Objection.NOT_A_RUN


def test_under_higher_the_weakest_card_must_beat_the_weakest():
    assert answers("5c-6c-7c", "5h 6h 7h 8h", runs="higher") == {"6h-7h-8h"}


def test_under_above_it_must_beat_the_strongest():
    assert answers("5c-6c-7c", "7h 8h 9h Th", runs="above") == {"8h-9h-Th"}


def test_the_answer_is_as_long():
    hand = trick("3c-4c-5c-6c", "8h 9h Th Jh Qh", runs="above")
    assert refusal(hand, "8h-9h-Th") is refusal(hand, "8h-9h-Th-Jh-Qh") is Objection.WRONG_COUNT
    assert refusal(hand, "9h-Th-Jh-Qh") is None


@pytest.mark.parametrize(
    ("rule", "expected"),
    [("higher", {"5h-6h-7h", "4h-5h-6h", "3h-4h-5h"}), ("above", {"3h-4h-5h"})],
)
def test_in_a_reversed_order_the_weakest_card_is_the_last(rule, expected):
    rules = {"runs": rule, "revolution": True}
    hand = dealt("Kc Kd Kh Ks 6c 7c 8c Ac, 3h 4h 5h 6h 7h 8h 9h, Qd", REVOLTED, **rules)
    assert plays(then(hand, "6c-7c-8c")) == expected


def test_no_group_answers_a_run_of_its_size_nor_a_run_a_group():
    assert refusal(trick("3c-4c-5c", "Kc Kd Kh", runs="higher"), "Kc Kd Kh") is Objection.WRONG_KIND
    assert refusal(trick("3c 3d 3h", "9h Th Jh", runs="higher"), "9h-Th-Jh") is Objection.WRONG_KIND


def test_a_classic_joker_answers_a_run():
    assert answers("3c-4c-5c", "*", runs="above") == {"*"}


def test_one_card_of_the_top_rank_must_beat_every_rank_shown():
    assert answers("Qc-Kc-Ac", "2h", runs="above", top_rank="single") == {"2h"}
    assert ends_trick("Kc-Ac-2c", runs="above", top_rank="single")


def test_runs_are_equal_when_they_show_the_same_ranks():
    rules = {"runs": "above", "wild": "jokers", "equal": "skips"}
    assert answers("5c-6c-7c", "6h 7h *", **rules) == {"*-6h-7h"}
    assert trick("5c-6c-7c, *-6h-7h", **rules).table.trick.skipped == 2


def test_a_run_of_four_is_neither_a_revolution_nor_a_four():
    table = trick("5c-6c-7c-8c", runs="above", revolution=True, four_closes=True).table
    assert table.trick.plays
    assert not table.reversed
