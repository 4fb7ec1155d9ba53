"""What the host and a guest send each other (docs/rooms.md). Each is read whole or refused.

Each message is the sender's whole state, so one that is lost, repeated or late does no harm.
"""

import json
from enum import Enum
from typing import Annotated, NamedTuple

from game.features.room.old_rooms import from_old_room
from game.features.room.state import Person, Reaction, SoundRoom
from game.formats.codec import Format, Json, parsed, version_of
from game.formats.fields import read_cards, read_move, require, write_move
from game.formats.hand_record import HAND, HandRecord, with_checksum_checked
from game.formats.text import refuse_beyond
from game.formats.update import UPDATE
from game.match.players import FRIENDS
from game.rules.moves import Move, Run
from game.rules.options import CLASSIC
from game.rules.update import Requests, Update

VERSION = 3
LARGEST_MESSAGE, LARGEST_SNAPSHOT = 900, 60_000
"""Each fits the channel's box."""
HANDS_KEPT = 4
"""So many finished hands wait for someone who is away."""


class GuestStatus(Enum):
    """How a device stands with the room."""

    OUTSIDE = "outside"
    IN = "in"
    FULL = "full"
    LOCKED = "locked"
    REMOVED = "removed"
    ENDED = "ended"
    OTHER_VERSION = "other-version"


class GuestRequest(NamedTuple):
    """One of the referee's `Requests`, made for a seat."""

    kind: Annotated[str, Requests._fields]
    seat: int
    number: int
    cards: str = ""
    shows: str = ""
    """A message is read without the rules, so a run says what it shows. The referee judges it."""

    @classmethod
    def of(cls, kind: str, seat: int, number: int, move: Move) -> "GuestRequest":
        return cls(
            kind, seat, number, write_move(move), move.shows if isinstance(move, Run) else ""
        )

    @property
    def move(self) -> Move:
        if "-" not in self.cards:
            return read_move(self.cards, CLASSIC, "cards")
        run = Run.showing(self.shows, read_cards(self.cards.replace("-", ""), CLASSIC, "cards"))
        require(write_move(run) == self.cards and len(run.shows) == len(run), "cards")
        return run


class GuestMessage(NamedTuple):
    """What a guest tells the host."""

    epoch: int
    """That of the host's latest snapshot. One from before the host's restart is not acted on."""
    serial: int
    edition: int
    """That of the room as the guest has it."""
    player: Person
    request: GuestRequest | None = None
    reaction: Reaction = ""
    leaving: bool = False
    present: bool = True
    """False while the guest is at another screen of the game."""
    recorded: str = ""
    """The id of the latest hand that the guest has added to its history."""


class Snapshot(NamedTuple):
    """What the host tells one device. With no `room`, it shows only that the host is there."""

    epoch: int
    serial: int
    edition: int
    status: GuestStatus
    heard: int
    """The serial of the guest's latest message that the host has acted on."""
    you: str = ""
    """The device that it is for."""
    room: SoundRoom | None = None
    updates: tuple[Annotated[Update, UPDATE], ...] = ()
    """One for each seat that the device shows."""
    finished: tuple[Annotated[HandRecord, HAND], ...] = ()
    """The hands that it has yet to record, and that whose result is on show."""

    @property
    def update(self) -> Update | None:
        """Any one of the updates, for what they all say alike."""
        return next(iter(self.updates), None)


def _sound_message(message: GuestMessage) -> GuestMessage:
    if request := message.request:
        require(not request.move or request.kind == "submit", "cards")
    return message


def _sound_snapshot(snapshot: Snapshot) -> Snapshot:
    room, updates = snapshot.room, snapshot.updates
    require(bool(room.members_at(snapshot.you)) if room else not updates, "you")
    if room and updates:
        require(all(update.view.rules == room.terms.rules for update in updates), "updates")
        seats = tuple(update.view.seat for update in updates)
        require(seats == room.seats_at(snapshot.you), "updates")
    finished = snapshot.finished[-HANDS_KEPT:]
    require(all(hand.level == FRIENDS and hand.order for hand in finished), "finished")
    return snapshot._replace(finished=tuple(map(with_checksum_checked, finished)))


def _from_version_2(old: Json) -> Json:
    """Read the snapshot that a guest stored last. Its hands are in the history already."""
    room, update = old.get("room"), old.get("update")
    updates = [parsed(update)] if room and update else []
    return old | {"room": room and from_old_room(room), "updates": updates, "finished": []}


_MESSAGE = Format[GuestMessage](GuestMessage, VERSION, load=_sound_message)
SNAPSHOT = Format[Snapshot](Snapshot, VERSION, {2: _from_version_2}, load=_sound_snapshot)


def write_message(message: GuestMessage) -> str:
    return _compact(_MESSAGE.to_json(message))


def write_snapshot(snapshot: Snapshot) -> str:
    return _compact(SNAPSHOT.to_json(snapshot))


def _compact(document: Json) -> str:
    """Write JSON without escapes, which would make a name of emoji three times as long."""
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def read_message(text: str) -> GuestMessage | None:
    """Read what a guest sent, or give None if it is of another version. Raises FormatError."""
    refuse_beyond(len(text), LARGEST_MESSAGE)
    document = parsed(text)
    return _MESSAGE.from_json(document) if version_of(document) == VERSION else None


def read_snapshot(text: str) -> Snapshot | None:
    """Read what a host sent, or give None if it is of another version. Raises FormatError."""
    refuse_beyond(len(text), LARGEST_SNAPSHOT)
    document = parsed(text)
    return SNAPSHOT.from_json(document) if version_of(document) == VERSION else None
