import random

import pytest
from hypothesis import given, settings

from game.bots.levels import LEVELS, choose
from game.bots.traps import leads_to_foul, revolts_badly
from game.rules.cards import ranks_of
from game.rules.options import PRESETS
from tests.helpers import position
from tests.strategies import any_rules, positions, seeds
from tools.random_play import random_start, reshuffled

every_level = pytest.mark.parametrize("level", LEVELS)


def move(level, hand):
    return ranks_of(choose(level, hand.view(hand.turn))) or "pass"


@every_level
@settings(max_examples=12)
@given(any_rules, seeds)
def test_a_table_of_bots_finishes_a_hand_under_any_rules(level, rules, seed):
    hand = random_start(rules, seed)
    while hand.turn is not None:
        hand, _ = hand.apply(choose(level, hand.view(hand.turn)))
    assert len(hand.table.finished) == rules.players


@every_level
@settings(max_examples=100)
@given(positions(), seeds)
def test_reshuffling_the_hidden_cards_does_not_change_a_move(level, hand, seed):
    twin = reshuffled(hand, hand.turn, random.Random(seed))
    assert choose(level, twin.view(hand.turn)) == choose(level, hand.view(hand.turn))


@every_level
def test_no_bot_keeps_a_forbidden_card_for_last(level):
    assert move(level, position("52 3467 89TJ QKA6", no_top_finish=True)) == "2"


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_revolution_is_started_only_when_it_suits_the_hand(level):
    assert move(level, position("33334567 456789KK 456789AA 456TJQ2", revolution=True)) == "3333"
    assert move(level, position("3333KA2 456789KK 456789AA 456TJQ2", revolution=True)) != "3333"


def test_the_beginner_splits_a_pair_where_the_casual_player_passes():
    hand = position("359TQ 334466 7KA2 8QJT", "5")
    assert (move("beginner", hand), move("casual", hand)) == ("6", "pass")


@pytest.mark.parametrize(("top", "rash", "calm"), [("T", "J", "J"), ("J", "*", "Q")])
def test_the_beginner_fights_for_a_high_trick_with_its_best_card(top, rash, calm):
    hand = position("359TJ 346JQA* 7KA2 8QJT", top, jokers=2)
    assert (move("beginner", hand), move("casual", hand)) == (rash, calm)


def test_near_the_end_the_beginner_leads_from_the_top():
    assert move("beginner", position("447Q 356K 789A JQK2")) == "Q"
    assert move("beginner", position("4479Q 356K 789A JQK2")) == "44"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_beginner_never_passes_or_fouls_without_a_cause_that_anyone_would_see(preset):
    for seed in range(3):
        hand = random_start(PRESETS[preset], seed)
        while hand.turn is not None:
            chosen = choose("beginner", view := hand.view(hand.turn))
            safe = [play for play in view.legal_moves() if play and not leads_to_foul(view, play)]
            if any(len(play) == len(view.hand) for play in safe):
                assert len(chosen) == len(view.hand)
            elif safe and chosen:
                assert not leads_to_foul(view, chosen)
            elif not chosen:
                assert all(len(play.stand_ins) > 1 or revolts_badly(view, play) for play in safe)
            hand, _ = hand.apply(chosen)


def test_the_casual_player_gives_a_higher_single_before_half_a_pair():
    hand = position("33356KK 789 9TJ QA2", "A2 J", titles=(0, 1, 2, 3))
    assert move("casual", hand) == "56"


def test_the_casual_player_cashes_its_winner_before_its_last_loser():
    assert move("casual", position("42 3567 789T JQKA", jokers=0)) == "2"


def test_the_casual_player_splits_a_group_to_complete_a_four_or_skip_a_short_hand():
    four = position("37 479J 579J 34457", "7 7 7", equal="allowed", four_closes=True)
    assert move("casual", four) == "7"
    assert move("casual", position("379J 345677 K 89TQ", "7", equal="skips")) == "7"
    assert move("casual", position("379J 345677 KKAA 89TQ", "7", equal="skips")) == "pass"


def test_between_two_the_casual_player_answers_rather_than_give_the_lead_away():
    assert move("casual", position("359TQ 334466", "5")) == "6"
