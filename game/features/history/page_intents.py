"""The intents that mean something only while their page is on top."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import Command, DataIntent, RepeatableIntent


class ListCommand(Command):
    MORE = auto()


class OpenMatch(DataIntent):
    at: int
    """Its position in the list."""


class MatchCommand(Command):
    SHARE = auto()


class OpenHand(DataIntent):
    at: int
    """Its position in its match."""


class ReplayCommand(Command):
    REVIEW = auto()
    PLAY_FROM_HERE = auto()
    PLAY_THE_DEAL = auto()
    SHARE = auto()


class StepReplay(RepeatableIntent):
    by: int


class SlideReplay(DataIntent):
    to: str


class ChooseSeat(DataIntent):
    seat: str


class TurnFaceUp(DataIntent):
    is_on: bool


ReplayIntent: TypeAlias = ReplayCommand | StepReplay | SlideReplay | ChooseSeat | TurnFaceUp


class ShareCommand(Command):
    SEND_CHALLENGE = auto()
    DOWNLOAD = auto()


class ChooseWhatToShare(DataIntent):
    part: str


class SignChallenge(DataIntent):
    name: str


ShareIntent: TypeAlias = ShareCommand | ChooseWhatToShare | SignChallenge


class OpenPasted(Command):
    TEXT = auto()


class KeepPasted(DataIntent):
    text: str


class ChooseDealFile(DataIntent):
    path: str


DealIntent: TypeAlias = OpenPasted | KeepPasted | ChooseDealFile
