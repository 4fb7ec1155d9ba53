"""What the career's buttons ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import Command, DataIntent


class CareerCommand(Command):
    """Open the climb or the outfits, or go on with the stage in play."""

    MAP = auto()
    OUTFITS = auto()
    CONTINUE = auto()


class OpenStage(DataIntent):
    """Show a stage's rivals, rules and goal."""

    name: str


class PlayStage(DataIntent):
    """Begin a stage, with new cards."""

    name: str


class WearOutfit(DataIntent):
    """Put an outfit on the player's face, or with an empty name take it off."""

    outfit: str


CareerIntent: TypeAlias = CareerCommand | OpenStage | PlayStage | WearOutfit
