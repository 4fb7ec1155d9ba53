"""The intents that mean something only while the review, or a page that it leads to, is on top."""

from enum import auto
from typing import TypeAlias

from game.rules.cards import Card
from game.ui.intents import Command, DataIntent, RepeatableIntent


class ReviewCommand(Command):
    RETRY = auto()
    SHOW_MOMENT = auto()


class OpenDecision(DataIntent):
    at: int
    """Its position among the decisions."""


class TryCard(RepeatableIntent):
    card: Card


class TryOption(RepeatableIntent):
    at: int


class TryPass(Command):
    TOGGLE = auto()


TryIntent: TypeAlias = TryCard | TryOption | TryPass


class StepReview(RepeatableIntent):
    """Go to another decision of a review, or another trick of a playout."""

    by: int


class DecisionCommand(Command):
    PLAY_OUT = auto()


class PlaybackCommand(Command):
    TOGGLE = auto()
    SKIP = auto()
