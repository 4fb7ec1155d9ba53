"""What the host and a guest send each other (docs/rooms.md). Each is read whole or refused.

Each message is the sender's whole state, so one that is lost, repeated or late does no harm.
"""

import json
import re
from enum import Enum
from typing import Any, NamedTuple

from game.bots.levels import LEVELS
from game.records import fields
from game.records.code import checked
from game.records.faces import FACES
from game.records.players import MOST_SEATS
from game.records.text import refuse_beyond
from game.records.typed_names import LONGEST_NAME, shortened, tidy_name
from game.records.wire import read_update, write_update
from game.room.state import BOT, REACTIONS, TIMERS, Carried, Member, Room, Terms
from game.rules.cards import PASS
from game.rules.options import CLASSIC
from game.rules.play import Play, Run
from game.rules.update import Requests, Update

VERSION = 2
LARGEST_NOTE, LARGEST_SNAPSHOT = 900, 60_000
"""Each fits the channel's box."""
_MOST = 2**53


class Status(Enum):
    """How a guest stands with the room."""

    OUTSIDE = "outside"
    IN = "in"
    FULL = "full"
    LOCKED = "locked"
    REMOVED = "removed"
    ENDED = "ended"
    OTHER_VERSION = "other-version"


class Ask(NamedTuple):
    kind: str
    number: int
    cards: Play = PASS


class Note(NamedTuple):
    """From a guest."""

    epoch: int
    """That of the host's latest snapshot. A note from before the host's restart is not acted on."""
    serial: int
    edition: int
    """That of the room as the guest has it."""
    name: str
    face: int
    ask: Ask | None = None
    reaction: str = ""
    leaving: bool = False
    present: bool = True
    """False while the guest is at another screen of the game."""


class Finished(NamedTuple):
    """A hand for the history of someone who sat in it."""

    number: int
    seat: int
    assisted: bool
    code: str


class Snapshot(NamedTuple):
    """From the host. With no `room`, it shows only that the host is there."""

    epoch: int
    serial: int
    edition: int
    status: Status
    heard: int
    """The serial of the guest's latest note that the host has acted on."""
    you: str = ""
    room: Room | None = None
    update: Update | None = None
    finished: tuple[Finished, ...] = ()


def room_name(name: str) -> str:
    """Cut a name of many joined emoji short enough for a note."""
    return next(
        cut for most in range(LONGEST_NAME, -1, -1) if len(cut := shortened(name, most)) <= 60
    ).strip()


def version_of(text: str) -> int:
    """Give the version of a message of any release. Raises FormatError."""
    refuse_beyond(len(text), LARGEST_SNAPSHOT)
    return fields.field(fields.read_document(text, _MOST), "version", int)


def write_note(note: Note) -> str:
    ask = note.ask and _write_ask(note.ask)
    document = {"version": VERSION, **note._asdict(), "ask": ask}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def read_note(text: str) -> Note:
    refuse_beyond(len(text), LARGEST_NOTE)
    document, ask = fields.read_document(text, VERSION), None
    if document.get("ask") is not None:
        ask = _read_ask(fields.field(document, "ask", dict))
    return Note(
        _number(document, "epoch"),
        _number(document, "serial"),
        _number(document, "edition"),
        _name(document),
        _number(document, "face", FACES),
        ask,
        _reaction(document),
        fields.field(document, "leaving", bool),
        fields.field(document, "present", bool),
    )


def _write_ask(ask: Ask) -> dict[str, Any]:
    shows = {"shows": ask.cards.shows} if isinstance(ask.cards, Run) else {}
    return ask._asdict() | {"cards": fields.write_play(ask.cards), **shows}


def _read_ask(document: dict[str, Any]) -> Ask:
    """A note is read without the rules, so a run says what it shows. The referee judges it."""
    kind = fields.one_of(fields.field(document, "kind", str), Requests._fields, "kind")
    text = fields.field(document, "cards", str)
    if "-" not in text:
        return Ask(kind, _number(document, "number"), fields.read_play(text, CLASSIC, "cards"))
    run = Run.showing(
        fields.field(document, "shows", str),
        fields.read_cards(text.replace("-", ""), CLASSIC, "cards"),
    )
    fields.require(fields.write_play(run) == text and len(run.shows) == len(run), "cards")
    return Ask(kind, _number(document, "number"), run)


def write_snapshot(snapshot: Snapshot) -> str:
    parts = {
        "status": snapshot.status.value,
        "room": snapshot.room and write_room(snapshot.room),
        "update": snapshot.update and write_update(snapshot.update),
        "finished": [hand._asdict() for hand in snapshot.finished],
    }
    return fields.write_document(VERSION, snapshot._asdict() | parts)


def read_snapshot(text: str) -> Snapshot:
    refuse_beyond(len(text), LARGEST_SNAPSHOT)
    document, room, update = fields.read_document(text, VERSION), None, None
    you = fields.field(document, "you", str)
    if document.get("room") is not None:
        room = read_room(fields.field(document, "room", dict))
        fields.require(room.member(you) is not None, "you")
    if room and document.get("update") is not None:
        update = read_update(fields.field(document, "update", str))
        fields.require(update.view.rules == room.terms.rules, "update")
        fields.require(room.seats[update.view.seat] == you, "update")
    status = fields.one_of(
        fields.field(document, "status", str), [s.value for s in Status], "status"
    )
    return Snapshot(
        _number(document, "epoch"),
        _number(document, "serial"),
        _number(document, "edition"),
        Status(status),
        _number(document, "heard"),
        you,
        room,
        update,
        tuple(map(read_finished, fields.list_of(document, "finished", dict)[-9:])),
    )


def read_finished(document: dict[str, Any]) -> Finished:
    return Finished(
        _number(document, "number"),
        _number(document, "seat", MOST_SEATS),
        fields.field(document, "assisted", bool),
        checked(fields.field(document, "code", str)),
    )


def write_room(room: Room) -> dict[str, Any]:
    terms = room.terms
    return {
        **terms._asdict(),
        "rules": terms.rules.changes(),
        "length": fields.write_length(terms.length),
        "results": [fields.write_seats(order) for order in room.carried.results],
        "names": room.carried.names,
        "members": [member._asdict() for member in room.members],
        **{name: getattr(room, name) for name in ("seats", "locked", "playing", "matches")},
        **({"grows": True} if room.grows else {}),
    }


def read_room(document: dict[str, Any]) -> Room:
    sheet, seats = fields.read_sheet(document), fields.list_of(document, "seats", str)
    members = tuple(map(_member, fields.list_of(document, "members", dict)))
    ids, sitters = {member.id for member in members}, [id_ for id_ in seats if id_ != BOT]
    fields.require(len(ids) == len(members) <= len(seats) == sheet.rules.players, "seats")
    fields.require(len(ids.intersection(sitters)) == len(sitters), "seats")
    terms = Terms(
        sheet.rules,
        sheet.length,
        fields.one_of(fields.field(document, "level", str), LEVELS, "level"),
        fields.field(document, "helps", bool),
        fields.one_of(fields.field(document, "timer", int), TIMERS, "timer"),
    )
    names = tuple(map(tidy_name, fields.list_of(document, "names", str)[: len(seats)]))
    locked, playing = (fields.field(document, name, bool) for name in ("locked", "playing"))
    matches = _number(document, "matches")
    carried, grows = Carried(sheet.results, names), document.get("grows") is True
    return Room(terms, members, seats, locked, playing, matches, carried, grows)


def _member(document: dict[str, Any]) -> Member:
    id_ = fields.field(document, "id", str)
    fields.require(bool(re.fullmatch("[a-z0-9]{1,32}", id_)), "id")
    return Member(
        id_,
        _name(document),
        _number(document, "face", FACES),
        fields.field(document, "away", bool),
        fields.field(document, "stood_in", bool),
        fields.field(document, "ready", bool),
        _number(document, "points"),
        _number(document, "wins"),
        _reaction(document),
        _number(document, "reactions"),
    )


def _number(document: dict[str, Any], name: str, below: int = _MOST) -> int:
    return fields.one_of(fields.field(document, name, int), range(below), name)


def _name(document: dict[str, Any]) -> str:
    name = tidy_name(fields.field(document, "name", str))
    fields.require(bool(name) and name == room_name(name), "name")
    return name


def _reaction(document: dict[str, Any]) -> str:
    return fields.one_of(fields.field(document, "reaction", str), ("", *REACTIONS), "reaction")
