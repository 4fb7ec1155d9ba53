"""Once a hint says “by force”, following every later hint keeps that promise."""

import random
from functools import lru_cache

import pytest

from game.bots import levels
from game.features.coach import hints
from game.features.coach.reasons import PROMISES, ReasonKind
from game.features.coach.solver import EndgameSolver
from game.formats.hand_code import read_code
from game.rules.options import PRESETS, Rules
from tests.features.coach.positions import suited
from tests.helpers import position
from tools.random_play import random_move, random_start, reshuffled

RULES = {**PRESETS, "house": Rules(players=3, revolution=True, no_top_finish=True)}
# The endings that are followed from one position and from the next meet the same views.
hint, choose = lru_cache(4096)(hints.hint), lru_cache(4096)(levels.choose)


def promise(hand):
    reason = hint(hand.view(hand.turn)).reason
    return reason.kind if reason and reason.kind in PROMISES else None


def follow(hand, rival, rng):
    """Play the hand to its end, holding the seat to move to what its hints have promised."""
    seat, before, first = hand.turn, hand.table, promise(hand)
    while hand.turn is not None:
        view = hand.view(hand.turn)
        if hand.turn == seat:
            advice = hint(view)
            assert advice.reason.kind in PROMISES
            assert first is ReasonKind.BEST_PLACE or hand.table.fouled == before.fouled
            move = advice.cards
        else:
            move = random_move(hand, rng) if rival == "random" else choose(rival, view)
        hand = hand.apply(move)[0]
    assert hand.table.finished[len(before.finished)] == seat


@pytest.mark.sweep
@pytest.mark.parametrize("name", RULES)
def test_every_promise_is_kept_whoever_the_rivals_are_and_whatever_they_hold(name):
    rng, followed = random.Random(name), 0
    for seed in range(4):
        hand = random_start(RULES[name], seed)
        while hand.turn is not None:
            if not hand.gift and promise(hand) in (ReasonKind.WAY_OUT, ReasonKind.BEST_PLACE):
                followed += 1
                follow(hand, "expert", rng)
                for rival in ("beginner", "casual", "random"):
                    follow(reshuffled(hand, hand.turn, rng), rival, rng)
            hand = hand.apply(choose("casual", hand.view(hand.turn)))[0]
        if followed > 10:
            break
    assert followed > 10


def test_a_way_out_that_the_expert_loses_sight_of_is_kept():
    hand = read_code(
        "21R62143718191A21006G7I7acHX1qejpQv2UTJ0103s5CDsGOSYXsWsZv89vPRtvcdviku27BLTUsVsbasm"
        "vnogsjlsxtBc"
    )
    assert promise(hand) is ReasonKind.WAY_OUT
    follow(hand, "beginner", random.Random(0))


def test_going_out_next_is_not_promised_where_a_rival_may_go_out_on_a_forbidden_card():
    assert promise(position("5AA 4K QK", no_top_finish=True)) is ReasonKind.WAY_OUT
    assert promise(position("34 2 2", no_top_finish=True)) is ReasonKind.BEST_PLACE


@pytest.mark.parametrize("hands", ["5AA22 469J 378Q", "3334Q2 99J 8T"])
def test_if_nobody_answers_the_later_hints_are_the_line_that_was_given(hands):
    hand = position(hands)
    line = hint(hand.view(0)).reason.line
    assert len(line) > 2
    for play in line:
        while hand.turn:
            hand = hand.apply(())[0]
        assert hint(hand.view(0)).cards == play
        hand = hand.apply(play)[0]


@pytest.mark.parametrize("seat", [0, 4])
def test_no_proof_counts_on_cutting_before_a_rival_who_could_cut_too(seat):
    hands = ["3c4c", "3d4d", "3h4h", "7d5c", "7h7s7s25d"]
    hands.insert(seat, "7cQh")
    hand = suited(" ".join(hands), "7h7s7s2" + " pass" * seat, 5, packs=2, cut_in=True)
    solver = EndgameSolver(view := hand.view(seat), 1000)
    assert (solver.after_move(view, view.cut()), solver.after_move(view, ())) == (True, False)
