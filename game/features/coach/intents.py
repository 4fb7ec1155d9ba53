"""What the coach's buttons ask for."""

from enum import auto
from typing import TypeAlias

from game.features.coach.mistakes import SavedMistakes
from game.ui.intents import AskCoach, Command, DataIntent


class CoachCommand(Command):
    """Open a page or some exercises, or move on from the exercise on the table."""

    LEARN = auto()
    TODAYS_PUZZLE = auto()
    OWN_MISTAKES = auto()
    HABIT = auto()
    RESTART = auto()
    RESTART_WITH_HINT = auto()
    SKIP_EXERCISE = auto()
    NEXT_EXERCISE = auto()


class TakeLesson(DataIntent):
    """Begin the lesson of a preset."""

    preset: str


class SolvePuzzles(DataIntent):
    """Begin the puzzles of a theme and a difficulty. Empty text means any."""

    theme: str
    difficulty: str


class PractiseMistakes(DataIntent):
    """Begin some of the player's own mistakes, due or not."""

    mistakes: SavedMistakes


class ChooseDifficulty(DataIntent):
    """Keep to the puzzles of one difficulty, or of any if the name is empty."""

    name: str


class ChooseTheme(DataIntent):
    """Keep to the puzzles of one theme, or of any if the name is empty."""

    name: str


CoachIntent: TypeAlias = (
    CoachCommand
    | TakeLesson
    | SolvePuzzles
    | PractiseMistakes
    | ChooseDifficulty
    | ChooseTheme
    | AskCoach
)
