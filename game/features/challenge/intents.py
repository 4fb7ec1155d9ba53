"""What a challenge's buttons ask for."""

from enum import auto

from game.ui.intents import Command


class ChallengeCommand(Command):
    """The buttons that lead to an accepted challenge."""

    CONTINUE = auto()
