import pytest

from game.rules.errors import IllegalMoveError, Objection
from game.rules.events import Ending, HandEnded, Played, TrickEnded, WentOut
from tests.helpers import cards, events, legal, position


def test_the_leader_lays_one_to_four_of_a_rank_and_may_not_pass():
    assert legal(position("35555 4 6 7")) == ["3", "5", "55", "555", "5555"]


def test_an_answer_has_the_same_number_and_a_higher_rank():
    assert legal(position("366 4466999K 7 8", "66")) == ["99", "pass"]


def test_the_two_is_the_highest_rank():
    assert legal(position("3A 3K2 4 5", "A")) == ["2", "pass"]


def test_a_pass_does_not_stop_you_playing_later_in_the_trick():
    assert legal(position("34 5K 67 89", "3 pass 6 pass pass")) == ["K", "pass"]


def test_three_passes_end_the_trick_and_the_last_to_play_leads():
    hand = position("34 5K 67 89", "3 5 pass pass")
    assert events(hand, "pass")[-1] == TrickEnded(winner=1, leader=1, ending=Ending.PASSES)


def test_everyone_still_in_may_answer_the_play_that_went_out():
    hand = position("9 34 56 7K", "9 pass pass")
    assert (hand.turn, legal(hand)) == (3, ["K", "pass"])


def test_if_nobody_answers_it_the_next_seat_with_cards_leads():
    hand = position("34 9 56 78", "3 9 pass pass")
    assert events(hand, "pass")[-1] == TrickEnded(winner=1, leader=2, ending=Ending.PASSES)


def test_the_hand_ends_when_one_player_is_left():
    hand = position("3 4 5 67", "3 4")
    assert events(hand, "5") == (Played(2, ("5c",)), WentOut(2, 2), HandEnded((0, 1, 2, 3)))


@pytest.mark.parametrize(
    ("moves", "move", "objection"),
    [
        ("", "pass", Objection.MUST_LEAD),
        ("", "35", Objection.MIXED_RANKS),
        ("55", "7", Objection.WRONG_COUNT),
        ("55", "44", Objection.TOO_WEAK),
    ],
)
def test_an_illegal_move_names_its_reason(moves, move, objection):
    hand = position("355 447 8 9", moves)
    with pytest.raises(IllegalMoveError) as refusal:
        hand.apply(cards(hand, move))
    assert refusal.value.objection is objection


@pytest.mark.parametrize("play", [("Kc",), ("3c", "3c")])
def test_only_cards_in_the_hand_can_be_laid(play):
    with pytest.raises(IllegalMoveError) as refusal:
        position("35 4 6 K").apply(play)
    assert refusal.value.objection is Objection.NOT_HELD
