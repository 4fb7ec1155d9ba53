"""Picking and skipping puzzles, and their hints in steps."""

from datetime import timedelta

import pytest

from game.features.coach.course import Course, PuzzleFilter, puzzle_course
from game.features.coach.ideas import Idea, idea_of
from game.features.coach.learning import LEARNING, Learning
from game.features.coach.puzzles import (
    DIFFICULTIES,
    RULE_THEMES,
    THEMES,
    PuzzleAttempt,
    puzzles,
)
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import JOKER, PASS, ranks_of, without
from game.rules.moves import Cut, Run
from game.table.coach import Clue
from game.table.prompts import advice
from tests.fakes import Tab, World, everything, imported

NAMES = Names(Settings())


def order(course):
    found = [course.exercise.puzzle]
    while course.advance():
        found.append(course.exercise.puzzle)
    return found


def test_every_theme_has_puzzles_of_every_difficulty_and_a_course_keeps_to_them():
    profile = Tab().profile
    for difficulty in DIFFICULTIES:
        for theme in (*THEMES, *RULE_THEMES):
            course = puzzle_course(profile, PuzzleFilter(difficulty, theme))
            assert {puzzle[1:] for puzzle in order(course)} == {(difficulty, theme)}


def test_a_skipped_puzzle_comes_back_once_in_a_sitting():
    chosen = PuzzleFilter("easy", "runs")
    course, (first, second) = puzzle_course(Tab().profile, chosen), chosen.puzzles()
    seen = [course.exercise.puzzle]
    while course.skip():
        seen.append(course.exercise.puzzle)
    assert seen == [first, second, first, second]


def test_a_skipped_puzzle_is_last_today_and_third_on_another_day_or_device_until_solved():
    tab, chosen, tomorrow = Tab(), PuzzleFilter("hard", "wait"), World()
    skipped, *rest = chosen.puzzles()
    puzzle_course(tab.profile, chosen).skip()
    assert order(puzzle_course(Tab(tab.storage).profile, chosen)) == [*rest, skipped]
    tomorrow.day += timedelta(1)
    other = Tab(world=tomorrow).profile
    assert imported(other, everything(tab.profile))
    assert order(puzzle_course(other, chosen)) == [*rest[:2], skipped, *rest[2:]]
    other.add(LEARNING, Learning(puzzles=frozenset({skipped.position})))
    assert (order(puzzle_course(other, chosen)), other.get(LEARNING).skipped) == (rest, ())


@pytest.mark.parametrize("theme", ["control", "wait"])
def test_the_hints_give_the_idea_then_the_move_then_the_line_and_begin_again_after_a_move(theme):
    tab, attempt = Tab(), PuzzleAttempt(PuzzleFilter("hard", theme).puzzles()[0])
    tab.sit(at=Course(tab.profile, [attempt])).clock.run()
    move, steps = attempt.hint(tab.scene.view).cards, []
    for _ in range(4):
        tab.table.hint()
        text = advice(tab.scene, NAMES)
        steps.append((text[:8], tab.scene.hint and tab.scene.selection, "→" in text))
    line = ("Hint 3/3", move, True)
    assert steps == [("Hint 1/3", None, False), ("Hint 2/3", move, False), line, line]
    tab.table.confirm() if move else tab.table.pass_()
    tab.clock.run()
    tab.table.hint()
    assert (type(tab.scene.remark), tab.scene.selection) == (Clue, ())


def test_after_a_wrong_move_the_hint_says_that_there_is_no_way_left():
    attempt = PuzzleAttempt(PuzzleFilter("hard", "wait").puzzles()[0])
    wrong = next(filter(None, attempt.start.view(0).legal_moves()))
    view = attempt.start.apply(wrong)[0].view(0)
    assert [hint.words(view, NAMES)[:23] for hint in attempt.hints(view)] == [
        "No sure way out is left"
    ]


def can_be_answered(hand, move):
    """Ask the engine whether any rival, holding any unseen cards, could play on `move`."""
    unseen, table = hand.view(0).unseen_cards(), hand.table.apply(move, 0)[0]
    while table.trick.plays:
        fits = (0 < len(play) <= table.sizes[table.turn] for play in table.legal_moves(unseen))
        if table.turn and any(fits):
            return True
        cuts = table.cuts(unseen)
        if any(len(cut) <= max(table.sizes[1:]) for cut in cuts):
            return True
        table = table.apply(PASS)[0]
    return False


def is_true(idea, hand, move):
    view, after = hand.view(0), hand.apply(move)[0].table
    left, ranks = without(view.hand, move), ranks_of(move)
    return {
        Idea.GO_OUT: lambda: after.finished == (0,),
        Idea.CUT: lambda: isinstance(move, Cut) and after.turn == 0,
        Idea.NO_ANSWER: lambda: not any(view.legal_moves()) and not view.cut(),
        Idea.WAIT: lambda: not move and (any(view.legal_moves()) or view.cut()),
        Idea.END_TRICK: lambda: not after.trick.plays and after.turn == 0,
        Idea.REVERSE: lambda: after.reversed,
        Idea.LOCK: lambda: after.trick.suits,
        Idea.OUTNUMBER: lambda: len(move) > len(view.table.trick.top) > 0,
        Idea.RUN: lambda: isinstance(move, Run),
        Idea.WILD: lambda: JOKER in ranks and len({*ranks}) == 2,
        Idea.JOKER: lambda: {*ranks} == {JOKER} and left,
        Idea.SPLIT: lambda: ranks[0] in ranks_of(left),
        Idea.KEEP_LEAD: lambda: not can_be_answered(hand, move),
        Idea.GET_BACK_IN: lambda: left and can_be_answered(hand, move),
    }[idea]()


def test_the_idea_is_true_of_the_winning_move_at_every_turn_of_every_puzzle(stride):
    for puzzle in puzzles()[::stride]:
        attempt = PuzzleAttempt(puzzle)
        hand = attempt.start
        while not hand.table.finished:
            if hand.turn == 0:
                clue, step, *line = attempt.hints(view := hand.view(0))
                move = step.cards
                assert is_true(idea_of(view, move), hand, move), (puzzle, hand.moves)
                assert all(hint.words(view, NAMES) for hint in (clue, step, *line))
            else:
                hand, move = attempt.reply(hand)
            hand = hand.apply(hand.view(0).cut() if move is None else move)[0]
        assert hand.table.finished == (0,)
