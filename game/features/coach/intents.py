"""What the coach's buttons ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import Command, DataIntent


class CoachCommand(Command):
    """Open the Learn page or the puzzles, or move on from the exercise on the table."""

    LEARN = auto()
    TODAYS_PUZZLE = auto()
    PUZZLES = auto()
    RESTART = auto()
    SHOW_ANSWER = auto()
    NEXT_EXERCISE = auto()


class TakeLesson(DataIntent):
    """Begin the lesson of a preset."""

    preset: str


class ChooseDifficulty(DataIntent):
    """Keep to the puzzles of one difficulty, or of any if the name is empty."""

    name: str


class ChooseTheme(DataIntent):
    """Keep to the puzzles of one theme, or of any if the name is empty."""

    name: str


CoachIntent: TypeAlias = CoachCommand | TakeLesson | ChooseDifficulty | ChooseTheme
