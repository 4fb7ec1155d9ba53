"""What the host and a guest keep, so that a reload finds the same room.

See docs/contributors/formats.md.
"""

from typing import Annotated, NamedTuple

from game.features.room.beacon import Beacon
from game.features.room.old_rooms import from_old_room
from game.features.room.state import ROOM, Device, Person, SoundRoom
from game.formats.codec import Format, Json, parsed, to_json
from game.formats.fields import require
from game.formats.hand_code import read_code
from game.formats.hand_record import HAND, HandRecord, record_of
from game.formats.match import MATCH
from game.formats.old_history import id_among_friends
from game.match.faces import FACES
from game.match.info import MatchInfo
from game.match.players import Player, friend
from game.match.state import MatchState
from game.rules.match import ScoreSheet
from game.storage.document import Document
from game.storage.notices import NoticeKind
from game.storage.profile import Profile


class PastRecord(NamedTuple):
    """A finished hand, as one member is to have it in their history."""

    member: str
    serial: int
    """Counts the room's hands."""
    record: Annotated[HandRecord, HAND]


class HostState(NamedTuple):
    """All that the host needs to take the room up again."""

    identity: str
    """The host's keys."""
    room: SoundRoom
    epoch: int = 0
    """Rises whenever a page takes the room up; by the clock too, in case it was not saved."""
    match: Annotated[MatchState, MATCH] | None = None
    number: int = 0
    """The referee's."""
    finished: tuple[PastRecord, ...] = ()
    confirmed: int = 0
    """How many of the room's hands some guest knows the score of."""
    term: int = 1
    """Rises with each change of host, so that the latest outranks the others."""
    proof: str = ""
    """Shows that the host before allowed this one to carry on. The founder needs none."""
    replaced: tuple[Device, ...] = ()
    """The devices whose seats were given to the same people at others."""
    turn_ends: int = 0
    """When a timed turn runs out, in seconds since 1970."""
    code_made: int = 0
    code_before: str = ""


class GuestState(NamedTuple):
    """All that a device needs to come back to its seat."""

    secret: str
    """That of the invitation."""
    identity: str
    """The device's keys."""
    player: Person
    time: int
    """When the host was last heard of, in seconds since 1970."""
    last: str = ""
    """The latest whole snapshot."""
    watches: bool = False
    """Whether the device asks to come in without a seat."""
    beacon: Beacon | None = None
    """The latest announcement of the host that it follows."""
    hand: Annotated[HandRecord, HAND] | None = None
    """The latest that was finished here, with everyone's cards."""


def _sound(state: HostState) -> HostState:
    match, room = state.match, state.room
    require(match is None or match.sheet.rules == room.terms.rules, "match")
    return state


def _host_from_version_1(old: Json) -> Json:
    room = from_old_room(old["room"])
    match = MATCH.to_json(MATCH.from_json(parsed(old["save"]))) if room["playing"] else None
    members = {member["device"]: member["player"]["id"] for member in room["members"]}
    seats = tuple(Player(**player) for player in room["seats"])
    finished = [
        {"member": members[hand["id"]], "serial": hand["number"], "record": _old_hand(hand, seats)}
        for hand in old["finished"]
        if hand["id"] in members
    ]
    room |= {"match_id": match["id"] if match else ""}
    room |= {"hands": old["hands"], "removed": old["removed"]}
    return old | {"room": room, "match": match, "finished": finished}


def _old_hand(old: Json, seats: tuple[Player, ...]) -> Json:
    """Give a hand the id that it gets in the history of a guest who has it already."""
    hand = read_code(old["code"])
    players = seats if len(seats) == len(hand.hands) else (Player(""),) * len(hand.hands)
    match = MatchInfo(id_among_friends(old["code"]), ROOM, players)
    sheet = ScoreSheet(hand.deal.rules)
    return HAND.to_json(record_of(match, sheet, hand, old["seat"], 0, old["assisted"]))


def _guest_from_version_1(old: Json) -> Json:
    return old | {"player": to_json(friend(old["name"], FACES[old["face"]]))}


HOST_STATE = Format[HostState](HostState, 2, {1: _host_from_version_1}, load=_sound)
GUEST_STATE = Format[GuestState](GuestState, 2, {1: _guest_from_version_1})


def hosting_document(profile: Profile) -> Document[HostState]:
    unreadable = NoticeKind.MATCH_SET_ASIDE
    return Document(profile.storage, "room/hosting", HOST_STATE, unreadable, profile.tell)


def visit_document(profile: Profile, key: str) -> Document[GuestState]:
    return Document(profile.storage, key, GUEST_STATE, NoticeKind.MATCH_SET_ASIDE, profile.tell)
