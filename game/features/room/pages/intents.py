"""What the buttons of a room ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import Command, DataIntent


class EntranceCommand(Command):
    JOIN = auto()
    REJOIN = auto()
    HOST_ANEW = auto()
    CARRY_ON = auto()
    GIVE_UP = auto()
    RELOAD = auto()
    GO_SECURE = auto()


class GuestCommand(Command):
    ROOM_PAGE = auto()
    REACTIONS = auto()
    RULES = auto()
    LEAVE = auto()


class React(DataIntent):
    reaction: str


class HostCommand(Command):
    DEAL = auto()
    CHANGE_RULES = auto()
    TO_THE_LOBBY = auto()


class LockRoom(DataIntent):
    is_on: bool


class MoveOneSeatOn(DataIntent):
    member: str


class RemoveMember(DataIntent):
    member: str


class StandIn(DataIntent):
    member: str


HostIntent: TypeAlias = HostCommand | LockRoom | MoveOneSeatOn | RemoveMember | StandIn


class ChooseLength(DataIntent):
    at: str


class ChooseLevel(DataIntent):
    level: str


class ChooseTimer(DataIntent):
    seconds: str


class AllowHelps(DataIntent):
    is_on: bool
