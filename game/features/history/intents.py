"""What the buttons of past hands, replays and sharing ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import (
    Command,
    LookBack,
    OpenFairness,
)


class HistoryCommand(Command):
    GAMES = auto()
    OPEN_A_DEAL = auto()


HistoryIntent: TypeAlias = HistoryCommand | LookBack | OpenFairness
