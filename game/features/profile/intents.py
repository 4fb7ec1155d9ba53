"""What the buttons of the rating, the record and the statistics ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import (
    Command,
    DataIntent,
)


class ProfileCommand(Command):
    RECORD = auto()
    STATISTICS = auto()


class FilterLevel(DataIntent):
    level: str


class FilterRules(DataIntent):
    preset: str


class FilterPlayers(DataIntent):
    count: str


class FilterAssisted(DataIntent):
    yes: str


FilterIntent: TypeAlias = FilterLevel | FilterRules | FilterPlayers | FilterAssisted
