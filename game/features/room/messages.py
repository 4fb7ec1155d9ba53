"""What the host and a guest send each other. Each is read whole or refused.

Each message is the sender's whole state, so one that is lost, repeated or late does no harm.
See docs/contributors/room-channel.md.
"""

import json
from collections.abc import Sequence
from enum import Enum, StrEnum
from typing import Annotated, NamedTuple

from game.features.room.old_rooms import from_old_room
from game.features.room.state import Person, Reaction, Room, SoundRoom
from game.formats.codec import Format, Json, parsed, to_json, version_of
from game.formats.fields import read_cards, read_move, require, typed, write_move
from game.formats.hand_record import HAND, HandRecord, with_checksum_checked
from game.formats.text import refuse_beyond
from game.formats.update import UPDATE
from game.match.faces import OUTFITS
from game.match.players import FRIENDS, MOST_SEATS, Name
from game.rules.moves import Move, Run
from game.rules.options import CLASSIC
from game.rules.update import Requests, Update
from game.rules.view import ONLOOKER

VERSION = 3
LARGEST_MESSAGE, LARGEST_SNAPSHOT = 1500, 60_000
"""Each fits the channel's box."""
HANDS_KEPT = 4
"""So many finished hands wait for someone who is away."""
_EVERY_CARD = CLASSIC.for_players(MOST_SEATS)
"""Rules whose packs hold any card that a request may name."""
_PADDED_TO = len("submit_for" + "7c27h2")
"""The length of a request's kind and cards, for the longest gift."""


class GuestStatus(Enum):
    """How a device stands with the room."""

    OUTSIDE = "outside"
    IN = "in"
    CLAIMING = "claiming"
    """It has given the name of someone who is away, and the host is being asked."""
    REPLACED = "replaced"
    """Its seat was given to the same person at another device."""
    FULL = "full"
    LOCKED = "locked"
    REMOVED = "removed"
    ENDED = "ended"
    OTHER_VERSION = "other-version"


class MemberRequest(StrEnum):
    """What a device may ask about a person. The values are sent."""

    ADD_PERSON = "add_person"
    DROP_PERSON = "drop_person"
    SIT = "sit"
    WATCH = "watch"
    RESUME = "resume"
    """Take the seat back from a stand-in."""
    NUDGE = "nudge"
    """The only one that is about someone at another device."""


class GuestRequest(NamedTuple):
    """One of the referee's `Requests` or `submit_for`, for a seat, or a `MemberRequest`."""

    kind: Annotated[str, (*Requests._fields, "submit_for", *MemberRequest)]
    seat: int = 0
    number: int = 0
    cards: str = ""
    shows: str = ""
    """A message is read without the rules, so a run says what it shows. The referee judges it."""
    member: str = ""
    name: Name = ""

    @classmethod
    def of(cls, kind: str, seat: int, number: int, move: Move) -> "GuestRequest":
        return cls(
            kind, seat, number, write_move(move), move.shows if isinstance(move, Run) else ""
        )

    @property
    def is_move(self) -> bool:
        return self.kind in ("submit", "submit_for")

    @property
    def move(self) -> Move:
        if "-" not in self.cards:
            return read_move(self.cards, _EVERY_CARD, "cards")
        run = Run.showing(self.shows, read_cards(self.cards.replace("-", ""), _EVERY_CARD, "cards"))
        require(write_move(run) == self.cards and len(run.shows) == len(run), "cards")
        return run


class GuestMessage(NamedTuple):
    """What a guest tells the host."""

    epoch: int
    """That of the host's latest snapshot. One from before the host's restart is not acted on."""
    serial: int
    edition: int
    """That of the room as the guest has it."""
    player: Person | None = None
    """Who asks to come in, until the device is let in."""
    watches: bool = False
    request: GuestRequest | None = None
    reaction: Reaction = ""
    leaving: bool = False
    present: bool = True
    """False while the guest is at another screen of the game."""
    recorded: str = ""
    """The id of the latest hand that the guest has added to its history."""
    hands: int = 0
    """How many of the room's hands it knows the score of."""
    outfit: Annotated[str, ("", *OUTFITS)] = ""
    """What the device's owner wears."""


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
    """One for each seat that the device shows, or else an onlooker's."""
    finished: tuple[Annotated[HandRecord, HAND], ...] = ()
    """The hands that it has yet to record."""
    seconds_left: int | None = None
    """Of the turn, if it is timed."""

    @property
    def update(self) -> Update | None:
        """Any one of the updates, for what they all say alike."""
        return next(iter(self.updates), None)


def _sound_message(message: GuestMessage) -> GuestMessage:
    if request := message.request:
        require(not request.move or request.is_move, "cards")
    return message


def _sound_snapshot(snapshot: Snapshot) -> Snapshot:
    room, updates = snapshot.room, snapshot.updates
    require(bool(room.members_at(snapshot.you)) if room else not updates, "you")
    if room and updates:
        require(all(update.view.rules == room.terms.rules for update in updates), "updates")
        seats = tuple(update.view.seat for update in updates)
        require(seats == (room.seats_at(snapshot.you) or (ONLOOKER,)), "updates")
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
    """Write a message. Its length tells neither which copy of a card is given, nor who chose."""
    request = message.request
    padding = _PADDED_TO - len(request.kind + request.cards) if request else 0
    return _compact(_MESSAGE.to_json(message)) + " " * padding


def write_shared(room: Room, onlooker: Update | None, seconds_left: int | None) -> str:
    """Write the part of a snapshot that everyone in the room is told, and so is sent once."""
    table = onlooker and UPDATE.to_json(onlooker)
    return _compact({"room": to_json(room), "table": table, "seconds_left": seconds_left})


def write_own(heading: Snapshot, updates: Sequence[Update] = ()) -> str:
    """Write the part for one device. Its length follows from what all can see, whatever is held."""
    seats = [
        (view.seat, *map("".join, (view.hand, view.gave, view.got)), +one.can_undo, +one.can_redo)
        for one in updates
        for view in [one.view]
    ]
    views = (one.view for one in updates if one.view.rules.packs > 1)
    # The name of a card from the first pack is a character shorter than that of its copy.
    padding = sum(card == card.face for v in views for card in (*v.hand, *v.gave, *v.got))
    return _compact(SNAPSHOT.to_json(heading) | ({"seats": seats} if seats else {})) + " " * padding


def _compact(document: Json) -> str:
    """Write JSON without escapes, which would make a name of emoji three times as long."""
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def read_message(text: str) -> GuestMessage | None:
    """Read what a guest sent, or give None if it is of another version. Raises FormatError."""
    refuse_beyond(len(text), LARGEST_MESSAGE)
    document = parsed(text)
    return _MESSAGE.from_json(document) if version_of(document) == VERSION else None


def read_snapshot(shared: str, own: str, you: str) -> tuple[Snapshot, str] | None:
    """Join the parts that a host sent, and give the snapshot with its text for storing.

    Give None if it is of another version. Raises FormatError.
    """
    refuse_beyond(max(len(shared), len(own)), LARGEST_SNAPSHOT)
    if version_of(document := parsed(own)) != VERSION:
        return None
    document |= parsed(shared or "{}") | {"you": you}
    table, seats = document.pop("table", None), typed(document.pop("seats", []), list, "seats")
    if table:
        document["updates"] = [_at_seat(typed(table, dict, "table"), seat) for seat in seats] or [
            table
        ]
    return SNAPSHOT.from_json(document), _compact(document)


def _at_seat(table: Json, seat: object) -> Json:
    values = typed(seat, list, "seats")
    require(len(values) == 6, "seats")
    own = dict(zip(("seat", "hand", "gave", "got"), values, strict=False))
    return table | own | {"can_undo": bool(values[4]), "can_redo": bool(values[5])}
