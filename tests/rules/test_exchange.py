import pytest

from game.rules.deal import next_deal
from game.rules.errors import IllegalMoveError, Objection
from game.rules.exchange import Gift
from game.rules.match import ScoreSheet
from tests.helpers import after, cards, held, position

HANDS, TITLES = "3456 789T 5JQK 6A2*", (0, 1, 2, 3)


def test_a_hand_without_titles_has_no_exchange():
    assert position(HANDS).gift is None
    assert next_deal(ScoreSheet(), "x").titles is None


def test_the_low_titles_give_first_and_the_high_ones_then_choose():
    assert position(HANDS, titles=TITLES).gifts == (
        Gift(3, 0, 2, forced=True),
        Gift(2, 1, 1, forced=True),
        Gift(0, 3, 2, forced=False),
        Gift(1, 2, 1, forced=False),
    )


@pytest.mark.parametrize(
    ("gift", "why"), [("A2", Objection.GIFT_NOT_HIGHEST), ("*", Objection.GIFT_SIZE)]
)
def test_the_vagabond_has_no_choice_and_jokers_count(gift, why):
    hand = position(HANDS, titles=TITLES)
    with pytest.raises(IllegalMoveError) as refusal:
        hand.apply(cards(hand, gift))
    assert refusal.value.objection is why


def test_the_president_may_return_any_two_even_one_just_received():
    hand = position(HANDS, "2* K 52 9", titles=TITLES, leader=3)
    assert [held(hand, seat) for seat in range(4)] == ["346*", "78TK", "59JQ", "56A2"]
    assert (hand.gift, hand.turn) == (None, 3)


def test_the_usual_return_is_the_lowest_cards():
    hand = position(HANDS, "2* K", titles=TITLES)
    assert hand.gift.default(hand.deal.rules, hand.hands[0]) == ("3c", "4c")


def test_only_the_two_players_concerned_see_the_cards():
    hand = position(HANDS, "2* K", titles=TITLES)
    one, other = after(hand, "34 7"), after(hand, "56 7")
    assert [one.view(seat) == other.view(seat) for seat in range(4)] == [False, True, True, False]
