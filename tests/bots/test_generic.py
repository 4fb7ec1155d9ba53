import random

import pytest
from hypothesis import given, settings

from game.bots import generic
from game.bots.known_rules import EVERY_HOME, covers
from game.bots.levels import LEVELS, choose
from game.rules.cards import ranks_of
from game.rules.options import PRESETS, Rules
from game.rules.titles import points
from tests.helpers import position
from tests.strategies import any_rules, positions, seeds
from tools.random_play import random_start, reshuffled


@settings(max_examples=10)
@given(any_rules, seeds)
def test_it_finishes_a_hand_under_any_rules(rules, seed):
    hand = random_start(rules, seed)
    while hand.turn is not None:
        hand, _ = hand.apply(generic.decide(hand.view(hand.turn)))
    assert len(hand.table.finished) == rules.players


@given(positions(), seeds)
def test_reshuffling_the_hidden_cards_does_not_change_its_move(hand, seed):
    twin = reshuffled(hand, hand.turn, random.Random(seed))
    assert generic.decide(twin.view(hand.turn)) == generic.decide(hand.view(hand.turn))


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "expected"),
    [
        ("449K2 3567 789T JQKA", "", {}, "44"),
        ("3456 K 789T JQKA", "3", {}, "K"),
        ("35678 3459* 789TJ JQKA2", "8", {}, "9"),
        ("3567892 3456789* 789TJQK 4JQKAA2", "2", {}, "pass"),
        ("52 3467 89TJ QKA6", "", {"no_top_finish": True}, "2"),
    ],
)
def test_it_sheds_low_groups_goes_out_saves_a_joker_and_avoids_a_foul(
    hands, moves, rules, expected
):
    hand = position(hands, moves, **rules)
    assert (ranks_of(generic.decide(hand.view(hand.turn))) or "pass") == expected


def test_it_scores_above_par_against_beginners():
    scores = []
    for seed in range(160):
        hand, seat = random_start(list(PRESETS.values())[seed % 4], seed), seed // 4 % 4
        while seat not in hand.table.finished:
            view = hand.view(hand.turn)
            move = generic.decide(view) if hand.turn == seat else choose("beginner", view)
            hand, _ = hand.apply(move)
        scores.append(points(hand.table.finished.index(seat), 4))
    assert sum(scores) / len(scores) > 2.5


@given(any_rules)
def test_every_level_knows_every_rule_of_the_game(rules):
    assert all(covers(level.knows, rules) for level in LEVELS.values())


def test_a_new_value_of_a_known_rule_is_not_known():
    assert not covers({"players": (3, 5)}, Rules(players=8))
    assert not covers(EVERY_HOME, Rules(players=13))
