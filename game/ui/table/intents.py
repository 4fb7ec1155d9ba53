"""What the player can ask for at the table."""

from enum import auto
from typing import TypeAlias

from game.rules.cards import Card
from game.ui.intents import Command, DataIntent


class TableCommand(Command):
    PLAY = auto()
    PASS = auto()
    CUT = auto()
    REVEAL = auto()
    SKIP = auto()
    NEXT_HAND = auto()
    CLEAR = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    READ_OUT = auto()

    @property
    def repeats(self) -> bool:
        return self.name in ("CLEAR", "UNDO", "REDO", "HINT", "READ_OUT")


class _Selecting(DataIntent):
    @property
    def repeats(self) -> bool:
        return True


class TapCard(_Selecting):
    card: Card


class PickCard(_Selecting):
    """Tap a card by its key, which also moves the focus to it."""

    card: Card


class LiftCard(_Selecting):
    """Begin to drag a card."""

    card: Card


class MoveFocus(_Selecting):
    by: int


class ChooseOption(_Selecting):
    at: int


class StepOption(_Selecting):
    by: int


TableIntent: TypeAlias = (
    TableCommand | TapCard | PickCard | LiftCard | MoveFocus | ChooseOption | StepOption
)
