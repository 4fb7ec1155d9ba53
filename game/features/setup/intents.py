"""What the buttons of the first screen and the set-up ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import (
    ChangeSetting,
    Command,
    DataIntent,
    Rematch,
    ToggleSetting,
    TypeSetting,
)


class StartMatch(Command):
    NEW = auto()
    QUICK = auto()
    CONTINUE = auto()
    CONTINUE_LINKED = auto()


class MenuCommand(Command):
    SETUP = auto()
    MORE = auto()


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


PageIntent: TypeAlias = (
    RulesCommand
    | ToggleFold
    | ToggleRuleGroup
    | UseRuleSet
    | DeleteRuleSet
    | RestoreRuleSet
    | LeaveCountBox
    | TypeSetting
)
SettingIntent: TypeAlias = ChangeSetting | TypeSetting | ToggleSetting
SetupIntent: TypeAlias = StartMatch | MenuCommand | ShareDevice | Rematch | SettingIntent
