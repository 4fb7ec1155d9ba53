"""What the menu's buttons ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import (
    ChangeSetting,
    Command,
    DataIntent,
    Flip,
    Rematch,
    TypeSetting,
)


class StartMatch(Command):
    NEW = auto()
    QUICK = auto()
    CONTINUE = auto()
    CONTINUE_LINKED = auto()


class ShareDevice(Command):
    """Open the page that sets up a match for several people on this device."""

    PAGE = auto()


class RulesCommand(Command):
    ASK_ABOUT_HOME = auto()
    SAVE_SET = auto()
    USE_HOUSE_RULES = auto()


class ToggleFold(DataIntent):
    key: str


class ToggleRuleGroup(DataIntent):
    key: str


class UseRuleSet(DataIntent):
    name: str


class DeleteRuleSet(DataIntent):
    name: str


class RestoreRuleSet(DataIntent):
    name: str


class LeaveCountBox(DataIntent):
    text: str


ChoiceIntent: TypeAlias = (
    RulesCommand
    | ToggleFold
    | ToggleRuleGroup
    | UseRuleSet
    | DeleteRuleSet
    | RestoreRuleSet
    | LeaveCountBox
    | ChangeSetting
    | TypeSetting
    | Flip
)
SetupIntent: TypeAlias = StartMatch | ShareDevice | Rematch | ChoiceIntent
