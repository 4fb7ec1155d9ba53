"""What the buttons of Today and of the daily deal ask for."""

from datetime import date
from enum import auto
from typing import TypeAlias

from game.ui.intents import Command, DataIntent, RepeatableIntent


class DailyCommand(Command):
    """A button that opens Today."""

    OPEN = auto()
    RESULT = auto()
    """Open it at the day whose deal has just ended."""


class OpenDay(DataIntent):
    day: date


class PlayDeal(DataIntent):
    """Begin the deal of a day, or go on with it."""

    day: date
    is_late: bool
    """Whether it was late when its button was drawn."""


class SolvePuzzle(DataIntent):
    day: date


class ShareDay(DataIntent):
    day: date


class ShowMonth(RepeatableIntent):
    """Turn the calendar to the month of that day."""

    day: date


DailyIntent: TypeAlias = DailyCommand | OpenDay | PlayDeal | SolvePuzzle | ShareDay | ShowMonth
