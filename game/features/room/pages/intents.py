"""What the buttons of a room ask for."""

from enum import auto
from typing import TypeAlias

from game.ui.intents import Command, DataIntent


class EntranceCommand(Command):
    """The ways into a room, and round an obstacle."""

    JOIN = auto()
    REJOIN = auto()
    HOST_ANEW = auto()
    CARRY_ON = auto()
    GIVE_UP = auto()
    RELOAD = auto()
    GO_SECURE = auto()


class GuestCommand(Command):
    """What anyone in a room may ask for."""

    ROOM_PAGE = auto()
    REACTIONS = auto()
    RULES = auto()
    LEAVE = auto()


class React(DataIntent):
    reaction: str


class HostCommand(Command):
    """What only the host may ask for."""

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
    """Let a bot play for a member who is away."""

    member: str


HostIntent: TypeAlias = HostCommand | LockRoom | MoveOneSeatOn | RemoveMember | StandIn


class ChooseLength(DataIntent):
    at: str
    """A position in the list of lengths."""


class ChooseLevel(DataIntent):
    level: str


class ChooseTimer(DataIntent):
    seconds: str


class AllowHelps(DataIntent):
    is_on: bool
