"""The presets' lessons, the puzzles that turn on a rule, and the puzzle of the day."""

from datetime import timedelta

import pytest

from game.features.coach.course import Course, lesson, todays_puzzle
from game.features.coach.exercise import played_out
from game.features.coach.learning import LEARNING
from game.features.coach.lesson import FIRST, LESSONS
from game.features.coach.puzzles import RULE_THEMES, PuzzleAttempt, puzzle_of, puzzles
from game.features.coach.words.exercises import exercise_words
from game.i18n.names import Names
from game.rules.cards import Card
from game.rules.events import Invoked, Revolted, Skipped
from game.rules.options import PRESETS
from game.table.coaching import OffScript
from tests.fakes import Tab, World, everything, imported, planned

BITES = {
    "tycoon": {"eight_closes", "spade_three", Revolted, "bankruptcy"},
    "daifugo": {"suit_lock", "eight_closes"},
    "oros": {Skipped, "master_card"},
    "french-cut": {"cut_in"},
    "wild": set(),
}


def play_well(tab):
    """Make the exercise's own moves, as a player who takes no hint would."""
    tab.clock.run()
    while not tab.scene.phase.is_result:
        tab.clock.time += 1
        if tab.scene.turn == 0:
            move = tab.game.recorder.exercise.hint(tab.scene.view).cards
            referee = tab.game.runner.referee
            assert referee.submit(0, referee.number, tab.scene.view.move_with(move)) is None
        else:
            assert tab.scene.cut
            tab.table.cut()
        tab.clock.run()


@pytest.mark.parametrize("preset", [name for name in LESSONS if name != FIRST])
def test_a_presets_lesson_can_be_followed_by_hints_and_shows_its_rules_at_work(preset):
    tab = Tab()
    course, more, events = lesson(tab.profile, preset), True, []
    while more:
        assert tab.profile.get(LEARNING).presets == set()
        tab.sit(at=course).clock.run()
        assert tab.scene.view.rules == PRESETS[preset]
        while not tab.scene.phase.is_result:
            assert exercise_words(tab.scene, Names(tab.profile.settings)).task
            tab.clock.time += 1
            before = tab.game.state.hand
            tab.table.hint()
            tab.table.cut() if tab.scene.cut else tab.table.confirm()
            tab.clock.run()
            assert tab.game.state.hand != before
        assert 0 not in tab.scene.view.table.fouled
        events += [event for _hand, some in tab.game.state.hand.timeline() for event in some]
        more = course.advance()
    assert {e.rule if isinstance(e, Invoked) else type(e) for e in events} >= BITES[preset]
    learnt = Tab(tab.storage).profile.get(LEARNING)
    assert (learnt.presets, learnt.lesson, learnt.step) == ({preset}, False, 0)


@pytest.mark.parametrize("step", [step for steps in LESSONS.values() for step in steps])
def test_every_choice_that_a_step_offers_is_legal_and_lets_the_script_go_on(step):
    first, *rest = step.script.split()
    for choice in filter(None, first.split("/")):
        hand = played_out(step.start, " ".join([choice, *(move.split("/")[0] for move in rest)]))
        assert step.allows(step.start.view(0), hand.moves[len(step.start.moves)])
        assert step.is_over(hand.view(0))


def test_a_lesson_about_a_run_holds_back_one_card_of_it():
    tab = Tab()
    tab.sit(at=lesson(tab.profile, "daifugo")).table.tap(Card("9c"))
    tab.table.confirm()
    assert isinstance(tab.scene.remark, OffScript)


@pytest.mark.parametrize("rule", RULE_THEMES)
def test_a_puzzle_names_its_rule_and_is_solved_at_the_table(rule):
    for puzzle in (puzzle for puzzle in puzzles() if puzzle.theme == rule):
        tab = Tab()
        tab.sit(at=Course(tab.profile, [PuzzleAttempt(puzzle)]))
        assert "one more rule" in exercise_words(tab.scene, Names(tab.profile.settings)).task
        play_well(tab)
        assert tab.profile.get(LEARNING).puzzles == {puzzle.position}


def test_the_puzzle_of_the_day_does_not_repeat_for_200_days():
    some = {puzzle_of(World.day + timedelta(n)) for n in range(200)}
    assert len(some) == 200
    assert {puzzle.difficulty for puzzle in some} == {"medium", "hard"}


def test_todays_puzzle_is_done_once_solved_alone_and_a_backup_carries_that():
    tab, other = Tab(), Tab().profile
    tab.sit(at=todays_puzzle(tab.profile)).table.hint()
    play_well(tab)
    assert tab.profile.get(LEARNING).days == set()
    play_well(tab.sit(at=todays_puzzle(tab.profile)))
    assert Tab(tab.storage).profile.get(LEARNING).days == {World.day}

    other.add(LEARNING, tab.profile.get(LEARNING)._replace(days=frozenset()))
    backup = everything(tab.profile)
    assert planned(other, backup).changes == ["Puzzles of the day added: 1"]
    assert imported(other, backup)
    assert other.get(LEARNING) == tab.profile.get(LEARNING)
