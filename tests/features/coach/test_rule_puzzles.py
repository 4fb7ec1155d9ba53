"""The puzzles that turn on a rule, proved again by the engine and not by the coach's solver."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.features.coach.puzzles import DIFFICULTIES, RULE_THEMES, puzzles, start_of
from game.rules.cards import in_order, without
from tools.puzzles import casuals_move, generate_for


def cuts(table, own, unseen):
    cut = table.cut()
    for seat in range(4) if cut else ():
        holds = set(cut) <= set(unseen if seat else own) and len(cut) <= table.sizes[seat]
        if holds and seat != table.trick.owner:
            yield seat, cut


def wins_after(table, own, unseen, seat, move):
    """Only the cards gone, and not their order, are kept of the past."""
    table = table.apply(move, seat)[0]
    gone = in_order({*table.absent, *(card for past in table.moves for card in past.cards)})
    table = replace(table, absent=gone, moves=(), last_trick=None)
    return wins(table, without(own, move), without(unseen, move))


@cache
def wins(table, own, unseen):
    """Each opponent may play any of the unseen cards, as many as it holds."""
    if table.finished:
        return table.finished[0] == 0
    turn = table.turn
    for seat, cut in cuts(table, own, unseen):
        if wins_after(table, own, unseen, seat, cut) == (seat == 0):
            return seat == 0
    moves = [m for m in table.legal_moves(unseen if turn else own) if len(m) <= table.sizes[turn]]
    moves.sort(key=lambda move: (len(move), move and table.order.index(move.rank)), reverse=True)
    return (all if turn else any)(wins_after(table, own, unseen, turn, move) for move in moves)


def winning_moves(position):
    hand = start_of(position)
    view, unseen = hand.view(0), in_order(sum(hand.hands[1:], ()))
    moves = (*view.legal_moves(), *filter(None, [view.cut()]))
    return {in_order(m) for m in moves if wins_after(view.table, view.hand, unseen, 0, m)}


def test_there_are_sixty_with_each_rule_in_every_difficulty():
    kinds = Counter((p.theme, p.difficulty) for p in puzzles() if p.theme in RULE_THEMES)
    assert kinds == {(rule, level): 2 for rule in RULE_THEMES for level in DIFFICULTIES}
    assert kinds.total() == 60


@pytest.mark.parametrize("rule", RULE_THEMES)
def test_each_is_won_by_force_and_no_solution_survives_without_the_rule(rule):
    for position, _difficulty, _theme in (p for p in puzzles() if p.theme == rule):
        named, _colon, classic = position.partition(": ")
        solutions = winning_moves(position)
        assert (named, bool(solutions)) == (rule, True)
        assert solutions.isdisjoint(winning_moves(classic)), position
        assert in_order(casuals_move(start_of(position).view(0))) not in solutions, position
    wins.cache_clear()


def test_the_generator_made_the_file():
    assert generate_for("wild", 1)[0].position in {puzzle.position for puzzle in puzzles()}
