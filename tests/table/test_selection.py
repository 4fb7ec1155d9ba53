from hypothesis import given

from game.rules.cards import ranks_of
from game.table.selection import after_tap, playable
from tests.helpers import position
from tests.strategies import positions


def taps(hand, card, count, selection=()):
    seen = []
    for _ in range(count):
        selection = after_tap(hand.view(hand.turn), selection, card)
        seen.append(ranks_of(selection))
    return seen


def test_a_lead_takes_the_whole_group_and_further_taps_fewer():
    assert taps(position("3777 4 5 6"), "7d", 5) == ["777", "77", "7", "", "777"]


def test_an_answer_takes_the_right_number():
    assert taps(position("344 777 5 6", "44"), "7s", 2) == ["77", ""]


def test_one_joker_is_offered_before_both():
    assert taps(position("344 5** 6 7", "44"), "*b", 3) == ["*", "**", ""]


def test_in_the_exchange_a_tap_toggles_one_card():
    hand = position("3345 678 9TJ KA2", "A2 J", titles=(0, 1, 2, 3))
    assert taps(hand, "3d", 2, ("3c", "3d")) == ["3", "33"]


@given(positions())
def test_one_tap_on_any_playable_card_is_a_legal_play_that_holds_it(hand):
    view = hand.view(hand.turn)
    for card in () if view.gift else playable(view):
        selection = after_tap(view, (), card)
        assert card in selection
        assert view.objection(selection) is None
