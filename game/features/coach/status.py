"""How each kind of exercise is going."""

from dataclasses import dataclass, field

from game.features.coach.grades import Judgement
from game.table.coach import ExerciseStatus


@dataclass(frozen=True, slots=True)
class CourseStatus(ExerciseStatus):
    """How an exercise is going, and where in its course it comes."""

    step: tuple[int, int] = field(default=(0, 0), kw_only=True)
    """The exercise's number, from 1, and how many its course has."""


@dataclass(frozen=True, slots=True)
class LessonStatus(CourseStatus):
    """How a step of a lesson is going."""

    topic: str
    stage: int
    """How many moves the player has made."""

    @property
    def suggests_gift(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class PuzzleStatus(CourseStatus):
    """How a puzzle is going."""

    number: int | None
    """None for the puzzle of the day."""
    difficulty: str
    theme: str


@dataclass(frozen=True, slots=True)
class RetryStatus(CourseStatus):
    """The mistake that is being retried, and the new move once it is made."""

    original: Judgement
    attempt: Judgement | None


@dataclass(frozen=True, slots=True)
class SavedMistakeStatus(RetryStatus):
    """How a past mistake is going, with its age and the wait until its next try, in days."""

    age: int
    wait: int | None
    """None if it is mastered."""

    @property
    def asks_about_cut(self) -> bool:
        view = self.original.view
        return not self.over and view.turn != view.seat
