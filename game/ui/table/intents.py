"""What the player can ask for at the table."""

from enum import auto
from typing import TypeAlias

from game.rules.cards import Card
from game.ui.intents import Command, DataIntent, RepeatableIntent


class TableCommand(Command):
    PLAY = auto()
    PASS = auto()
    PASS_UNSEEN = auto()
    """Pass for the person named on the cover."""
    ASK_AGAIN = auto()
    """Take back every pass for the rest of the trick."""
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


class TogglePassing(DataIntent):
    """Let a person pass for the rest of the trick, or take that back."""

    seat: int


class TapCard(RepeatableIntent):
    card: Card


class PickCard(RepeatableIntent):
    """Tap a card by its key, which also moves the focus to it."""

    card: Card


class LiftCard(RepeatableIntent):
    """Begin to drag a card."""

    card: Card


class MoveFocus(RepeatableIntent):
    by: int


class ChooseOption(RepeatableIntent):
    at: int


class StepOption(RepeatableIntent):
    by: int


TableIntent: TypeAlias = (
    TableCommand
    | TogglePassing
    | TapCard
    | PickCard
    | LiftCard
    | MoveFocus
    | ChooseOption
    | StepOption
)
