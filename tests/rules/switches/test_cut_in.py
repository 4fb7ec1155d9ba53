import pytest

from game.rules.errors import Objection
from game.rules.events import Invoked
from tests.suited import caused, dealt, plays, refusal, then, written

CUTS = {"cut_in": True}
HANDS = "9c 4c, Kc 5c, 6c Ac, 9d 9s 9h 7c"
CUT = "!3 9d 9s 9h"


def cut(hands, moves, **rules):
    hand = dealt(hands, moves, **CUTS | rules)
    return (cutting := hand.cutting()) and written(hand, cutting.cards, cutting.seat)


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (HANDS, "9c", CUT),
        ("9c 9d 4c, 5c, 9s 9h 7c", "9c 9d", "!2 9s 9h"),
        ("9c 9d 9s 4c, 5c, 9h 7c", "9c 9d 9s", "!2 9h"),
        ("9c 4c, 9d 5c, 6c, 9s 9h 7c", "9c, 9d", "!3 9s 9h"),
        ("4c 5c, 9c 5d, 6c, 9d 9s 9h 7c", "4c, 9c", CUT),
    ],
)
def test_the_seat_that_holds_all_the_others_of_the_rank_may_cut(hands, moves, expected):
    assert cut(hands, moves, equal="allowed") == expected


def test_nobody_may_if_they_are_shared_or_already_played_or_the_rule_is_off():
    assert cut("9c 4c, 9d 5c, 9s 9h 7c", "9c") is None
    assert cut("9c 9d 4c, 5c, 9s 9h 7c", "9c, pass, pass, 9d") is None
    assert cut(HANDS, "9c", cut_in=False) is None
    assert refusal(dealt(HANDS, "9c"), CUT) is Objection.CANNOT_CUT


def test_it_takes_all_of_them():
    assert refusal(dealt(HANDS, "9c", **CUTS), "!3 9d 9s") is Objection.CANNOT_CUT


def test_it_ends_the_trick_and_the_cutter_leads():
    hand = dealt(HANDS, "9c", **CUTS)
    assert Invoked(3, "cut_in") in caused(hand, CUT)
    hand = then(hand, CUT)
    assert (hand.turn, hand.table.trick.plays, hand.hands[3]) == (3, (), ("7c",))


def test_it_may_be_made_in_turn_but_is_never_among_the_legal_moves():
    assert cut(HANDS, "9c, pass, pass") == CUT
    assert plays(dealt(HANDS, "9c, pass, pass", **CUTS)) == set()


def test_a_seat_that_is_locked_out_skipped_or_bound_may_cut():
    assert cut("4c 5c, 9d 9s 9h 7c, 9c 6c, Kc", "4c, pass, 9c", pass_locks=True) == "!1 9d 9s 9h"
    for equal in ("skips", "or_nothing"):
        assert cut("9c 4c, 9d 5c, 9s 9h 7c, 6c", "9c, 9d", equal=equal) == "!2 9s 9h"


@pytest.mark.parametrize("moves", ["9c, Kc", "9c, pass, pass, pass"])
def test_the_chance_goes_when_someone_lays_cards_or_the_trick_ends(moves):
    assert cut(HANDS, moves) is None
    assert refusal(dealt(HANDS, moves, **CUTS), CUT) is Objection.CANNOT_CUT


def test_the_seat_that_laid_last_may_not():
    hands = "9c 9d 9s 9h 4c, 5c, 6c"
    assert cut(hands, "9c") is None
    assert refusal(dealt(hands, "9c", **CUTS), "!0 9d 9s 9h") is Objection.CANNOT_CUT


def test_a_seat_that_laid_earlier_may():
    assert cut("9c 9s 9h 4c, 9d 5c, 6c", "9c, 9d", equal="allowed") == "!0 9s 9h"


def test_jokers_wild_groups_and_runs_are_never_cut():
    assert cut("* 4c, 5c, * 7c", "*", wild="jokers") is None
    assert cut("9c * 4c, 5c, 9d 9s 9h 7c", "9c *", wild="jokers") is None
    assert cut("9c Tc Jc 4c, 5c, 9d 9s 9h 7c", "9c-Tc-Jc", runs="above") is None


def test_twos_that_are_themselves_are_cut_even_where_twos_are_wild():
    assert cut("2c 2d 4c, 5c, 2s 2h 7c", "2c 2d", wild="twos") == "!2 2s 2h"


def test_it_ignores_a_suit_lock_and_is_no_revolution():
    hand = dealt("4c 5d, 9c 5h, 6c, 9d 9s 9h 7c", "4c, 9c", suit_lock=True, revolution=True, **CUTS)
    assert not then(hand, CUT).table.reversed


def test_a_cutter_may_go_out_and_the_next_seat_leads():
    hand = dealt("9c 4c, 5c, 9d 9s 9h, 6c", "9c, !2 9d 9s 9h", **CUTS)
    assert (hand.table.finished, hand.turn) == ((2,), 3)


def test_only_the_seat_that_may_cut_is_told():
    hand = dealt(HANDS, "9c", **CUTS)
    assert [bool(hand.view(seat).cut()) for seat in range(4)] == [False, False, False, True]
    shared = dealt("9c 4c, Kc 5c, 6c 9d, Ac 9s 9h 7c", "9c", **CUTS)
    assert [hand.view(seat) for seat in (0, 1)] == [shared.view(seat) for seat in (0, 1)]
