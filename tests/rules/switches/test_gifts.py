import pytest

from game.rules.deal import next_deal
from game.rules.errors import Objection
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.options import Rules
from tests.suited import dealt, owed, refusal, then

TITLES = (0, 1, 2, 3)
HANDS = "3c 5c 5d 9c, 4d 6d Td, 7h Kh, 8s Ac Ah 2s"
GIVEN = "Ah 2s, Kh"
where_suits_count = pytest.mark.parametrize(
    "rules", [{"runs": "above"}, {"suit_lock": True}, {"spade_three": True}]
)


def test_under_worst_the_higher_titles_must_return_their_lowest_cards():
    hand = dealt(HANDS, GIVEN, titles=TITLES, exchange="worst")
    assert refusal(hand, "5c 5d") is refusal(hand, "3c 9c") is Objection.GIFT_NOT_LOWEST
    assert not hand.view(0).has_choice
    hand = then(hand, "3c 5c")
    assert (refusal(hand, "6d"), refusal(hand, "4d")) == (Objection.GIFT_NOT_LOWEST, None)


def test_the_lowest_may_be_a_card_just_received():
    assert (
        owed(dealt("Kc Ac, 9d, 4h 5h 6h", "5h 6h", titles=(0, 1, 2), exchange="worst")) == "5h 6h"
    )


def test_neither_the_master_card_nor_a_wild_two_is_among_the_lowest():
    rules = {"exchange": "worst", "master_card": "3d", "wild": "twos", "aces_high": True}
    assert owed(dealt("2c 3d 4c 5c, 9d, 7h Kh Ah", "Kh Ah", titles=(0, 1, 2), **rules)) == "4c 5c"


def test_under_none_there_are_titles_but_no_exchange():
    hand = Hand.start(next_deal(ScoreSheet(Rules(exchange="none")).after((2, 0, 3, 1)), "x"))
    assert (hand.gifts, hand.deal.titles, hand.turn) == ((), (1, 3, 0, 2), 1)


@where_suits_count
def test_a_forced_gift_between_cards_of_one_rank_is_the_givers_choice(rules):
    hand = dealt(HANDS, titles=TITLES, exchange="worst", **rules)
    assert (owed(hand), hand.view(3).has_choice) == ("Ac Ah 2s", True)
    assert refusal(hand, "Ac 2s") is refusal(hand, "Ah 2s") is None
    assert refusal(hand, "Ac Ah") is Objection.GIFT_NOT_HIGHEST
    assert owed(then(hand, GIVEN)) == "3c 5c 5d"


@where_suits_count
def test_there_is_no_choice_if_the_whole_rank_is_owed(rules):
    assert not dealt("3c, 4d, 8s Ac Ah", titles=(0, 1, 2), **rules).view(2).has_choice


@pytest.mark.parametrize("rules", [{}, {"wild": "twos"}, {"master_card": "3d"}, {"cut_in": True}])
def test_nor_under_any_other_rule(rules):
    assert not dealt(HANDS, titles=TITLES, **rules).view(3).has_choice
