"""What the daily deal's buttons ask for."""

from enum import auto

from game.ui.intents import Command


class DailyCommand(Command):
    """A button of the daily deal."""

    OPEN = auto()
    PLAY = auto()
    FINISH = auto()
    """Go on with the deal of an earlier day."""
    RESULT = auto()
    """Show the result of the deal that has just ended."""
