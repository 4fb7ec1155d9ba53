"""What a challenge's buttons ask for."""

from enum import auto

from game.ui.intents import (
    Command,
)


class ChallengeCommand(Command):
    CONTINUE = auto()
