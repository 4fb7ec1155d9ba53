"""A room and its members as fields, which both the messages and the host's save hold."""

import re
from typing import Any

from game.bots.levels import LEVELS
from game.features.room.state import BOT, REACTIONS, TIMERS, CarriedScore, Member, Room, RoomRules
from game.formats import fields
from game.match.faces import FACES
from game.match.typed_names import LONGEST_NAME, shortened, tidy_name

LARGEST_NUMBER = 2**53


def room_name(name: str) -> str:
    """Cut a name of many joined emoji short enough for a note."""
    return next(
        cut for most in range(LONGEST_NAME, -1, -1) if len(cut := shortened(name, most)) <= 60
    ).strip()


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
    terms = RoomRules(
        sheet.rules,
        sheet.length,
        fields.one_of(fields.field(document, "level", str), LEVELS, "level"),
        fields.field(document, "helps", bool),
        fields.one_of(fields.field(document, "timer", int), TIMERS, "timer"),
    )
    names = tuple(map(tidy_name, fields.list_of(document, "names", str)[: len(seats)]))
    locked, playing = (fields.field(document, name, bool) for name in ("locked", "playing"))
    matches = read_number(document, "matches")
    carried, grows = CarriedScore(sheet.results, names), document.get("grows") is True
    return Room(terms, members, seats, locked, playing, matches, carried, grows)


def _member(document: dict[str, Any]) -> Member:
    id_ = fields.field(document, "id", str)
    fields.require(bool(re.fullmatch("[a-z0-9]{1,32}", id_)), "id")
    return Member(
        id_,
        read_name(document),
        read_number(document, "face", FACES),
        fields.field(document, "away", bool),
        fields.field(document, "stood_in", bool),
        fields.field(document, "ready", bool),
        read_number(document, "points"),
        read_number(document, "wins"),
        read_reaction(document),
        read_number(document, "reactions"),
    )


def read_number(document: dict[str, Any], name: str, below: int = LARGEST_NUMBER) -> int:
    return fields.one_of(fields.field(document, name, int), range(below), name)


def read_name(document: dict[str, Any]) -> str:
    name = tidy_name(fields.field(document, "name", str))
    fields.require(bool(name) and name == room_name(name), "name")
    return name


def read_reaction(document: dict[str, Any]) -> str:
    return fields.one_of(fields.field(document, "reaction", str), ("", *REACTIONS), "reaction")
