import random
from collections import Counter
from functools import cache
from itertools import combinations

from game.bots.levels import choose
from game.features.coach.puzzles import (
    DIFFICULTIES,
    STEPS,
    THEMES,
    PuzzleAttempt,
    puzzles,
    start_of,
)
from game.features.coach.solver import EndgameSolver, after
from game.rules.cards import in_order, ranks_of, without
from game.rules.deal import Deal
from game.rules.hand import Hand
from tools.puzzles import generate, shape

CLASSIC = [puzzle for puzzle in puzzles() if puzzle.theme in THEMES]


def test_there_are_enough_of_every_kind_and_no_two_alike():
    every = CLASSIC
    assert len({shape(puzzle.position) for puzzle in every}) == len(every) >= 200
    assert [p.difficulty for p in every] == sorted(
        (p.difficulty for p in every), key=DIFFICULTIES.index
    )
    assert {puzzle.difficulty for puzzle in every} == set(DIFFICULTIES)
    assert {puzzle.theme for puzzle in every} == set(THEMES)
    # A play is of one rank, so four ranks take four plays at least.
    assert 3 * sum(len(set(p.position.split()[0])) >= 4 for p in every) >= len(every)


def test_shifting_the_ranks_leaves_the_shape():
    assert shape("55K 9 QQ 34 4") == shape("77A T KK 35 5") != shape("TTK 9 QQ 34 4")


def test_each_is_won_by_force_and_casuals_move_loses_that():
    for puzzle in CLASSIC:
        view = start_of(puzzle.position).view(0)
        solver = EndgameSolver(view, STEPS)
        assert solver.holds(view), puzzle
        assert not solver.holds(after(view, choose("casual", view))), puzzle
        assert solver.steps_taken < STEPS


def test_any_winning_line_goes_out_first_and_any_wrong_move_is_refuted(stride):
    rng, outcomes = random.Random(2), Counter()
    for puzzle in puzzles()[::stride]:
        attempt = PuzzleAttempt(puzzle)
        hand, solver = attempt.start, EndgameSolver(attempt.start.view(0), STEPS)
        careful, erred = rng.random() < 0.5, False
        while not attempt.status(hand.view(0)).over:
            if hand.turn == 0:
                winning = solver.winning_moves(hand.view(0))
                cards = rng.choice(winning if careful else hand.view(0).choices())
                erred |= cards not in winning
            else:
                seen = hand.view(0)
                hand, cards = attempt.reply(hand)
                assert hand.view(0) == seen
                cards = seen.cut() if cards is None else cards
            hand = hand.apply(cards)[0]
            assert attempt.status(hand.view(0)).flawless != erred
        assert (hand.table.finished[0] == 0) != erred, puzzle
        outcomes[erred] += 1
    assert min(outcomes.values()) > 60 / stride


@cache
def wins(hands, table):
    """Search with the real engine and all cards known, the opponents playing as a team."""
    if table.finished:
        return table.finished[0] == 0
    seat = table.turn

    def outcome(move):
        left = (*hands[:seat], without(hands[seat], move), *hands[seat + 1 :])
        return wins(left, table.apply(move)[0])

    return (all if seat else any)(map(outcome, table.legal_moves(hands[seat])))


def test_the_engine_agrees_for_every_lie_of_the_cards_in_the_smallest_puzzles():
    for puzzle in sorted(CLASSIC, key=lambda puzzle: len(puzzle.position))[:6]:
        start = start_of(puzzle.position)
        unseen, (_, a, b, _) = sum(start.hands[1:], ()), start.table.sizes
        laid = start.table.trick.top
        for first in combinations(unseen, a):
            for second in combinations(without(unseen, first), b):
                third = in_order(without(unseen, first + second) + laid)
                deal = Deal(
                    start.deal.rules, (start.hands[0], first, second, third), 3 * bool(laid)
                )
                hand = Hand.start(deal).apply(laid)[0] if laid else Hand.start(deal)
                assert wins(hand.hands, hand.table), (puzzle, ranks_of(first), ranks_of(second))


def test_the_generator_made_the_file():
    assert {(p.position, p.theme) for p in generate(1)} <= {
        (p.position, p.theme) for p in puzzles()
    }
