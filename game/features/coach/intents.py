"""What the coach's buttons ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import (
    Command,
    DataIntent,
)


class CoachCommand(Command):
    LEARN = auto()
    TODAYS_PUZZLE = auto()
    PUZZLES = auto()
    RESTART = auto()
    SHOW_ANSWER = auto()
    NEXT_EXERCISE = auto()


class TakeLesson(DataIntent):
    preset: str


class ChooseDifficulty(DataIntent):
    name: str


class ChooseTheme(DataIntent):
    name: str


CoachIntent: TypeAlias = CoachCommand | TakeLesson | ChooseDifficulty | ChooseTheme
