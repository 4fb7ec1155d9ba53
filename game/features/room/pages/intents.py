"""What the buttons of a room ask for."""

from enum import auto
from typing import TypeAlias

from game.features.room.messages import MemberRequest
from game.ui.intents import Command, DataIntent


class EntranceCommand(Command):
    """The ways into a room, and round an obstacle."""

    JOIN = auto()
    WATCH = auto()
    ASK_FOR_A_CODE = auto()
    ENTER_CODE = auto()
    TEST_RELAYS = auto()
    REJOIN = auto()
    HOST_ANEW = auto()
    GIVE_UP = auto()
    RELOAD = auto()
    GO_SECURE = auto()


class GuestCommand(Command):
    """What anyone in a room may ask for."""

    ROOM_PAGE = auto()
    REACTIONS = auto()
    RULES = auto()
    LEAVE = auto()
    CARRY_ON = auto()
    ADD_PERSON = auto()
    """Show the box for the name of someone who shares this device."""
    PERSON_NAMED = auto()


class React(DataIntent):
    reaction: str


class AskAbout(DataIntent):
    """Make a request about a member."""

    kind: MemberRequest
    member: str


class HostCommand(Command):
    """What only the host may ask for."""

    DEAL = auto()
    CHANGE_RULES = auto()
    TO_THE_LOBBY = auto()
    END_MATCH = auto()
    ADD_SEATS = auto()
    ROTATE = auto()


class LockRoom(DataIntent):
    is_on: bool


class MoveOneSeatOn(DataIntent):
    member: str


class RemoveMember(DataIntent):
    member: str


class StandIn(DataIntent):
    """Let a bot play for a member."""

    member: str


class MakeHost(DataIntent):
    """Make a member's device the host."""

    member: str


class AnswerClaim(DataIntent):
    """Give a device the place of the absent member whose name it gave, or do not."""

    device: str
    is_granted: bool


HostIntent: TypeAlias = (
    HostCommand | LockRoom | MoveOneSeatOn | RemoveMember | StandIn | MakeHost | AnswerClaim
)


class ChooseLength(DataIntent):
    at: str
    """A position in the list of lengths."""


class ChooseLevel(DataIntent):
    level: str


class ChooseTimer(DataIntent):
    seconds: str


class AllowHelps(DataIntent):
    is_on: bool


class AllowRotation(DataIntent):
    is_on: bool
