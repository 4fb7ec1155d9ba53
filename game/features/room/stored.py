"""What the host and a guest keep, so that a reload finds the same room (docs/formats.md)."""

from typing import NamedTuple

from game.bots.levels import LEVELS
from game.features.room.messages import Finished, read_finished
from game.features.room.room_fields import read_room, write_room
from game.features.room.state import Room
from game.formats import fields
from game.match.faces import FACES
from game.match.state import MatchState, read_save, write_save
from game.match.typed_names import tidy_name
from game.storage.document import Document
from game.storage.notices import NoticeKind
from game.storage.profile import Profile

VERSION = 1


class HostState(NamedTuple):
    identity: str
    """The host's keys."""
    room: Room
    epoch: int = 0
    """Rises whenever a page takes the room up; by the clock too, in case it was not saved."""
    save: MatchState | None = None
    number: int = 0
    """The referee's."""
    finished: tuple[tuple[str, Finished], ...] = ()
    """The latest hands, for each member who sat in them."""
    hands: int = 0
    removed: tuple[str, ...] = ()


class GuestState(NamedTuple):
    secret: str
    identity: str
    name: str
    face: int
    time: int
    """When the host was last heard of, in seconds since 1970."""
    last: str = ""
    """The latest whole snapshot."""


def hosting_document(profile: Profile) -> Document[HostState]:
    codec = (read_hosting, write_hosting)
    return Document(
        profile.storage, "room/hosting", codec, NoticeKind.MATCH_SET_ASIDE, profile.tell
    )


def visit_document(profile: Profile, key: str) -> Document[GuestState]:
    return Document(
        profile.storage, key, (read_visit, write_visit), NoticeKind.MATCH_SET_ASIDE, profile.tell
    )


def write_hosting(hosting: HostState) -> str:
    parts = {
        "room": write_room(hosting.room),
        "save": hosting.save and write_save(hosting.save),
        "finished": [{"id": id_, **hand._asdict()} for id_, hand in hosting.finished],
    }
    return fields.write_document(VERSION, hosting._asdict() | parts)


def read_hosting(text: str) -> HostState:
    document = fields.read_document(text, VERSION)
    room, finished = (
        read_room(fields.field(document, "room", dict)),
        fields.list_of(document, "finished", dict),
    )
    save = read_save(fields.field(document, "save", str), LEVELS) if room.playing else None
    fields.require(save is None or save.match.rules == room.terms.rules, "save")
    return HostState(
        fields.field(document, "identity", str),
        room,
        fields.field(document, "epoch", int),
        save,
        fields.field(document, "number", int),
        tuple((fields.field(hand, "id", str), read_finished(hand)) for hand in finished),
        fields.field(document, "hands", int),
        fields.list_of(document, "removed", str),
    )


def write_visit(visit: GuestState) -> str:
    return fields.write_document(VERSION, visit._asdict())


def read_visit(text: str) -> GuestState:
    document = fields.read_document(text, VERSION)
    return GuestState(
        fields.field(document, "secret", str),
        fields.field(document, "identity", str),
        tidy_name(fields.field(document, "name", str)),
        fields.one_of(fields.field(document, "face", int), range(FACES), "face"),
        fields.field(document, "time", int),
        fields.field(document, "last", str),
    )
