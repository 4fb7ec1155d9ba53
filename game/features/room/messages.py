"""What the host and a guest send each other (docs/rooms.md). Each is read whole or refused.

Each message is the sender's whole state, so one that is lost, repeated or late does no harm.
"""

import json
from enum import Enum
from typing import Any, NamedTuple

from game.features.room.room_fields import (
    LARGEST_NUMBER,
    read_name,
    read_number,
    read_reaction,
    read_room,
    write_room,
)
from game.features.room.state import Room
from game.formats import fields
from game.formats.hand_code import checked
from game.formats.text import refuse_beyond
from game.formats.update import read_update, write_update
from game.match.faces import FACES
from game.match.players import MOST_SEATS
from game.rules.cards import PASS
from game.rules.moves import Move, Run
from game.rules.options import CLASSIC
from game.rules.update import Requests, Update

VERSION = 2
LARGEST_NOTE, LARGEST_SNAPSHOT = 900, 60_000
"""Each fits the channel's box."""


class GuestStatus(Enum):
    """How a guest stands with the room."""

    OUTSIDE = "outside"
    IN = "in"
    FULL = "full"
    LOCKED = "locked"
    REMOVED = "removed"
    ENDED = "ended"
    OTHER_VERSION = "other-version"


class GuestRequest(NamedTuple):
    kind: str
    number: int
    cards: Move = PASS


class GuestMessage(NamedTuple):
    """From a guest."""

    epoch: int
    """That of the host's latest snapshot. A note from before the host's restart is not acted on."""
    serial: int
    edition: int
    """That of the room as the guest has it."""
    name: str
    face: int
    ask: GuestRequest | None = None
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
    status: GuestStatus
    heard: int
    """The serial of the guest's latest note that the host has acted on."""
    you: str = ""
    room: Room | None = None
    update: Update | None = None
    finished: tuple[Finished, ...] = ()


def version_of(text: str) -> int:
    """Give the version of a message of any release. Raises FormatError."""
    refuse_beyond(len(text), LARGEST_SNAPSHOT)
    return fields.field(fields.read_document(text, LARGEST_NUMBER), "version", int)


def write_note(note: GuestMessage) -> str:
    ask = note.ask and _write_ask(note.ask)
    document = {"version": VERSION, **note._asdict(), "ask": ask}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def read_note(text: str) -> GuestMessage:
    refuse_beyond(len(text), LARGEST_NOTE)
    document, ask = fields.read_document(text, VERSION), None
    if document.get("ask") is not None:
        ask = _read_ask(fields.field(document, "ask", dict))
    return GuestMessage(
        read_number(document, "epoch"),
        read_number(document, "serial"),
        read_number(document, "edition"),
        read_name(document),
        read_number(document, "face", FACES),
        ask,
        read_reaction(document),
        fields.field(document, "leaving", bool),
        fields.field(document, "present", bool),
    )


def _write_ask(ask: GuestRequest) -> dict[str, Any]:
    shows = {"shows": ask.cards.shows} if isinstance(ask.cards, Run) else {}
    return ask._asdict() | {"cards": fields.write_move(ask.cards), **shows}


def _read_ask(document: dict[str, Any]) -> GuestRequest:
    """A note is read without the rules, so a run says what it shows. The referee judges it."""
    kind = fields.one_of(fields.field(document, "kind", str), Requests._fields, "kind")
    text = fields.field(document, "cards", str)
    if "-" not in text:
        return GuestRequest(
            kind, read_number(document, "number"), fields.read_move(text, CLASSIC, "cards")
        )
    run = Run.showing(
        fields.field(document, "shows", str),
        fields.read_cards(text.replace("-", ""), CLASSIC, "cards"),
    )
    fields.require(fields.write_move(run) == text and len(run.shows) == len(run), "cards")
    return GuestRequest(kind, read_number(document, "number"), run)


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
        fields.field(document, "status", str), [s.value for s in GuestStatus], "status"
    )
    return Snapshot(
        read_number(document, "epoch"),
        read_number(document, "serial"),
        read_number(document, "edition"),
        GuestStatus(status),
        read_number(document, "heard"),
        you,
        room,
        update,
        tuple(map(read_finished, fields.list_of(document, "finished", dict)[-9:])),
    )


def read_finished(document: dict[str, Any]) -> Finished:
    return Finished(
        read_number(document, "number"),
        read_number(document, "seat", MOST_SEATS),
        fields.field(document, "assisted", bool),
        checked(fields.field(document, "code", str)),
    )
