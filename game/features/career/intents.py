"""What the career's buttons ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import (
    Command,
    DataIntent,
)


class CareerCommand(Command):
    MAP = auto()
    CONTINUE = auto()


class OpenStage(DataIntent):
    name: str


class PlayStage(DataIntent):
    name: str


class Wear(DataIntent):
    outfit: str


CareerIntent: TypeAlias = CareerCommand | OpenStage | PlayStage | Wear
