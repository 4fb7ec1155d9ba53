"""A room as everyone in it may see it: who is there, at which device, and who holds each seat."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, TypeAlias

from game.formats.fields import SoundSheet, require
from game.match.faces import FACES
from game.match.ids import Id
from game.match.info import MatchInfo, MatchKind, TitleNames
from game.match.players import LevelName, Player, Players, Sharing, bot
from game.match.typed_names import LONGEST_NAME, shortened
from game.rules.match import Length
from game.rules.options import CLASSIC, Rules

ROOM = MatchKind("room", is_remote=True)
UNKNOWN_HOST = "host"
"""Stands for the host's device until a page has opened the room and knows its id."""
REACTIONS = ("clap", "laugh", "gasp", "ouch", "luck", "thanks")
TIMERS = (0, 15, 30, 60)
MOST_PEOPLE = 20
"""In a room at once, with a seat or without."""
NEWS_SECONDS = 6
"""For so long a piece of news is on show, and someone who was nudged cannot be nudged again."""

Device: TypeAlias = Annotated[str, re.compile("[a-z0-9]{0,32}")]
Reaction: TypeAlias = Annotated[str, ("", *REACTIONS)]


class RoomRules(NamedTuple):
    """What the host chooses."""

    rules: Rules = CLASSIC
    length: Length = Length()
    level: LevelName = "casual"
    helps: bool = False
    timer: Annotated[int, TIMERS] = 0
    """The seconds allowed for a turn; 0 for no limit."""
    titles: TitleNames = TitleNames()
    rotates: bool = False
    """Whether last place gives up its seat to someone who is waiting for one."""
    chosen: Rules | None = None
    """The rules as the host set them, if this number of seats changes or drops some of them."""

    def under(self, chosen: Rules) -> "RoomRules":
        """Take up the host's rules, fitted to their number of seats."""
        rules = chosen.effective
        return self._replace(rules=rules, chosen=None if chosen == rules else chosen)


class Member(NamedTuple):
    """A person in the room, with a seat or without."""

    player: Player
    device: Device
    watches: bool = False
    """Whether they want no seat."""
    away: bool = False
    gone: bool = False
    """Whether they have left. They are kept for their score, and their seat until the next deal."""
    stood_in: bool = False
    """Whether a bot plays for them."""
    ready: bool = False
    """Whether they have asked for the next hand."""
    was_dealt: bool = False
    """Whether they have ever had cards here, which lets their device carry the room on."""
    points: int = 0
    wins: int = 0
    """With `points`, over the whole evening."""
    reaction: Reaction = ""
    reactions: int = 0
    """How many they have made, so that the same one twice is shown twice."""
    nudges: int = 0
    """How often they have been nudged."""

    @property
    def id(self) -> str:
        return self.player.id

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def wants_seat(self) -> bool:
        return not (self.watches or self.gone)


@dataclass(frozen=True)
class Room:
    """The terms, the members and the seats. It holds all that a new host needs, and no card."""

    terms: RoomRules
    seats: Players = ()
    members: tuple[Member, ...] = ()
    """Those who are waiting for a seat get one in this order."""
    host: Device = UNKNOWN_HOST
    successor: Device = ""
    """The device that the host is handing over to."""
    planned: RoomRules | None = None
    """The terms from the next deal on, if they were changed during a match."""
    locked: bool = False
    playing: bool = False
    matches: int = 0
    """How many have been dealt."""
    hands: int = 0
    """How many have been finished."""
    match_id: Id = ""
    carried: SoundSheet | None = None
    """The score sheet that the next deal goes on from, while no match is running."""
    scores: tuple[tuple[str, int], ...] = ()
    """By player's id, the points in this match of those that no running match has seated."""
    grows: bool = False
    """Until the host has dealt or chosen the seats, one is added for whoever finds none."""
    removed: tuple[Device, ...] = ()
    """The devices that are not let in again."""
    code: Annotated[str, re.compile("[0-9]{0,15}")] = ""
    """What to read aloud to a friend."""
    is_unsaved: bool = False
    """Whether the host's storage has refused the room."""

    @property
    def next_terms(self) -> RoomRules:
        return self.planned or self.terms

    @property
    def match(self) -> MatchInfo:
        terms = self.terms
        return MatchInfo(self.match_id, ROOM, self.seats, terms.titles, Sharing(terms.helps))

    @property
    def present(self) -> list[Member]:
        """Those who have not left."""
        return [member for member in self.members if not member.gone]

    @property
    def waiting(self) -> list[Member]:
        """Those who want a seat and have none, the next to get one first."""
        return [m for m in self.members if m.wants_seat and self.seat_of(m.id) is None]

    @property
    def heirs(self) -> list[str]:
        """The devices that may become the host."""
        dealt = (member.device for member in self.present if member.was_dealt)
        return sorted({self.host, self.successor, *dealt} - {""})

    @property
    def host_name(self) -> str:
        return next((member.name for member in self.members_at(self.host)), "")

    def member(self, id_: str) -> Member | None:
        return next((member for member in self.members if member.id == id_), None)

    def members_at(self, device: str) -> list[Member]:
        """List those at a device, its owner before those whom they added."""
        here = (member for member in self.present if member.device == device)
        return sorted(here, key=lambda member: member.player.is_known_by_name)

    def seated_at(self, device: str) -> list[Member]:
        """List those at a device who have a seat, in the same order."""
        return [member for member in self.members_at(device) if member.player in self.seats]

    def seat_of(self, id_: str) -> int | None:
        return next((seat for seat, player in enumerate(self.seats) if player.id == id_), None)

    def seats_at(self, device: str) -> tuple[int, ...]:
        """List the seats that a device shows."""
        seats = (self.seat_of(member.id) for member in self.members_at(device))
        return tuple(sorted(seat for seat in seats if seat is not None))

    def seated(self) -> list[Member | None]:
        """Give the member at each seat, or None for a bot."""
        return [self.member(player.id) for player in self.seats]

    def awaited(self) -> list[Member]:
        """List those who have yet to ask for the next hand."""
        return [m for m in self.seated() if m and not m.ready and not m.stood_in]

    def with_member(self, id_: str, **changes: Any) -> "Room":
        members = (m._replace(**changes) if m.id == id_ else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_device(self, device: str, /, **changes: Any) -> "Room":
        """Change everyone at one device."""
        here = self.members_at(device)
        members = (m._replace(**changes) if m in here else m for m in self.members)
        return replace(self, members=tuple(members))


def room_name(name: str) -> str:
    """Cut a name of many joined emoji short enough for a message."""
    cuts = (shortened(name, most) for most in range(LONGEST_NAME, -1, -1))
    return next(cut for cut in cuts if len(cut) <= 60).strip()


def _sound_person(player: Player) -> Player:
    require(bool(player.name) and player.name == room_name(player.name), "name")
    require(bool(player.face) and not player.level, "face")
    return player


def _sound(room: Room) -> Room:
    people, size = {_sound_person(member.player) for member in room.members}, len(room.seats)
    require(len({player.id for player in people}) == len(room.members), "members")
    require(size == room.terms.rules.players, "seats")
    require(len({p.id for p in room.seats}) == len({p.face for p in room.seats}) == size, "seats")
    bots = {bot(face, room.terms.level) for face in FACES}
    require(people | bots >= {*room.seats}, "seats")
    return room


Person: TypeAlias = Annotated[Player, _sound_person]
SoundRoom: TypeAlias = Annotated[Room, _sound]
