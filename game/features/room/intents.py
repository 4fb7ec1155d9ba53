"""The way into a room from the menu."""

from enum import auto

from game.ui.intents import Command


class OpenRoom(Command):
    ANY = auto()
    """Go back to the room that this browser is in, or else to the entrance of a new one."""
