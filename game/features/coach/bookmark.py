"""The exercise on the table as a value of the page's address, so that a reload comes back to it."""

from game.features.coach.course import (
    Course,
    PuzzleFilter,
    mistake_course,
    puzzle_course,
    todays_puzzle,
)
from game.features.coach.lesson import LESSONS, LessonStep
from game.features.coach.mistakes import MISTAKES, due_on
from game.features.coach.puzzles import PuzzleAttempt, puzzles
from game.features.coach.saved_retry import SavedMistakeRetry
from game.storage.profile import Profile


def bookmark(course: Course, chosen: PuzzleFilter) -> str | None:
    """Name the exercise that `course` is at. A review's retries have no name."""
    match course.exercise:
        case LessonStep(preset=preset) as step:
            return f"lesson.{preset}.{LESSONS[preset].index(step) + 1}"
        case PuzzleAttempt(puzzle=puzzle, day=None):
            return f"puzzle.{chosen.difficulty}.{chosen.theme}.{puzzles().index(puzzle) + 1}"
        case PuzzleAttempt():
            return "today"
        case SavedMistakeRetry():
            return "mistakes"
        case _:
            return None


def bookmarked(profile: Profile, text: str) -> tuple[Course | None, PuzzleFilter]:
    """Begin the course that `text` names, if any, and give the filter of its puzzles."""
    course, chosen = None, PuzzleFilter()
    match text.split("."):
        case ["lesson", preset, step] if step in _numbers(len(LESSONS.get(preset, ()))):
            course = Course(profile, LESSONS[preset], int(step) - 1)
        case ["puzzle", difficulty, theme, number] if number in _numbers(len(puzzles())):
            if (wanted := PuzzleFilter(difficulty, theme)).puzzles():
                course, chosen = puzzle_course(profile, wanted, puzzles()[int(number) - 1]), wanted
        case ["today"]:
            course = todays_puzzle(profile)
        case ["mistakes"]:
            course = mistake_course(profile, due_on(profile.get(MISTAKES), profile.world.today()))
        case _:
            pass
    return course, chosen


def _numbers(count: int) -> list[str]:
    return [str(number + 1) for number in range(count)]
