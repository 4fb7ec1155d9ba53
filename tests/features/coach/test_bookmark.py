"""A reload comes back to the exercise that was on the table."""

import pytest

from game.features.coach.bookmark import bookmark, bookmarked
from game.features.coach.course import PuzzleFilter, lesson, puzzle_course, todays_puzzle
from game.features.coach.learning import LEARNING, Learning
from game.features.coach.lesson import LESSONS
from tests.fakes import Tab

ANY, HARD_BAIT = PuzzleFilter(), PuzzleFilter("hard", "bait")


def reloaded(profile, course, chosen=ANY):
    again, kept = bookmarked(profile, bookmark(course, chosen))
    assert kept == chosen
    return again.exercise


@pytest.mark.parametrize("preset", LESSONS)
def test_a_lesson_comes_back_at_its_step(preset):
    profile = Tab().profile
    (course := lesson(profile, preset)).advance()
    assert reloaded(profile, course) is LESSONS[preset][1]


def test_a_puzzle_comes_back_even_after_a_hint_but_not_once_it_is_solved():
    profile, (first, second, *_rest) = Tab().profile, HARD_BAIT.puzzles()
    course = puzzle_course(profile, HARD_BAIT)
    profile.add(LEARNING, Learning(hinted=(first.position,)))
    assert reloaded(profile, course, HARD_BAIT).puzzle == first
    profile.add(LEARNING, Learning(puzzles=frozenset({first.position})))
    assert reloaded(profile, course, HARD_BAIT).puzzle == second


def test_the_puzzle_of_the_day_comes_back_as_that():
    profile = Tab().profile
    assert reloaded(profile, todays_puzzle(profile)).day == profile.world.today()


@pytest.mark.parametrize(
    "text",
    ["", "mistakes", "lesson.chess.1", "lesson.classic.7", "puzzle...0", "puzzle.odd..1", "x.²"],
)
def test_an_address_that_names_no_exercise_begins_none(text):
    assert bookmarked(Tab().profile, text) == (None, ANY)
