"""A room as everyone in it may see it: who is there, at which device, and who holds each seat."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, TypeAlias

from game.formats.fields import each_seat_once, require
from game.match.faces import FACES, bot_name
from game.match.ids import Id
from game.match.info import MatchInfo, MatchKind, TitleNames
from game.match.players import MOST_SEATS, Level, Name, Player, Players, Sharing, bot
from game.match.typed_names import LONGEST_NAME, shortened
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, Rules

ROOM = MatchKind("room", is_remote=True)
HOST = "host"
"""The host's own device. A guest's is named after its key."""
REACTIONS = ("clap", "laugh", "gasp", "ouch", "luck", "thanks")
TIMERS = (0, 15, 30, 60)

Device: TypeAlias = Annotated[str, re.compile("[a-z0-9]{1,32}")]
Reaction: TypeAlias = Annotated[str, ("", *REACTIONS)]


class RoomRules(NamedTuple):
    """What the host chooses."""

    rules: Rules = CLASSIC
    length: Length = Length()
    level: Level = "casual"
    helps: bool = False
    timer: Annotated[int, TIMERS] = 0
    """The seconds allowed for a turn; 0 for no limit."""
    titles: TitleNames = TitleNames()


class Member(NamedTuple):
    """A person in the room, with a seat or without."""

    player: Player
    device: Device
    away: bool = False
    stood_in: bool = False
    """Whether a bot plays for them until they are back."""
    ready: bool = False
    """Whether they have asked for the next hand."""
    points: int = 0
    wins: int = 0
    """With `points`, over the whole evening."""
    reaction: Reaction = ""
    reactions: int = 0
    """How many they have made, so that the same one twice is shown twice."""

    @property
    def id(self) -> str:
        return self.player.id

    @property
    def name(self) -> str:
        return self.player.name


class CarriedScore(NamedTuple):
    """The score of a match whose room was lost, and who had each seat."""

    results: tuple[tuple[int, ...], ...] = ()
    names: tuple[Name, ...] = ()


@dataclass(frozen=True)
class Room:
    """The terms, the members and the seats. Each change gives a new room."""

    terms: RoomRules
    seats: Players
    """Who holds each seat. A member with none is waiting for the next deal."""
    members: tuple[Member, ...] = ()
    locked: bool = False
    playing: bool = False
    matches: int = 0
    """How many have been dealt."""
    match_id: Id = ""
    carried: CarriedScore = CarriedScore()
    grows: bool = False
    """Until the host has dealt or chosen the seats, one is added for whoever finds none."""

    @classmethod
    def empty(cls, terms: RoomRules) -> "Room":
        return cls(terms, ()).with_terms(terms)

    @property
    def is_full(self) -> bool:
        return len(self.members) >= (MOST_SEATS if self.grows else len(self.seats))

    @property
    def opening_sheet(self) -> ScoreSheet:
        """The score sheet with which the next match begins."""
        return ScoreSheet(self.terms.rules, self.terms.length, self.carried.results)

    @property
    def match(self) -> MatchInfo:
        terms = self.terms
        return MatchInfo(self.match_id, ROOM, self.seats, terms.titles, Sharing(terms.helps))

    def member(self, id_: str) -> Member | None:
        return next((member for member in self.members if member.id == id_), None)

    def members_at(self, device: str) -> list[Member]:
        return [member for member in self.members if member.device == device]

    def seat_of(self, id_: str) -> int | None:
        return next((seat for seat, player in enumerate(self.seats) if player.id == id_), None)

    def seats_at(self, device: str) -> tuple[int, ...]:
        """List the seats that a device shows."""
        return tuple(seat for seat, m in enumerate(self.seated()) if m and m.device == device)

    def seated(self) -> list[Member | None]:
        """Give the member at each seat, or None for a bot."""
        return [self.member(player.id) for player in self.seats]

    def awaited(self) -> list[Member]:
        """List those who have yet to ask for the next hand."""
        return [m for m in self.seated() if m and not m.ready and not m.stood_in]

    def with_member(self, id_: str, **changes: Any) -> "Room":
        members = (m._replace(**changes) if m.id == id_ else m for m in self.members)
        return replace(self, members=tuple(members))

    def joined_by(self, device: str, player: Player) -> "Room":
        """Let someone in, under an id, a name and a face that no other person here has."""
        people = [member.player for member in self.members]
        stem = shortened(player.name[:50], 17).strip()
        names = (player.name, *(f"{stem} {number}" for number in range(2, MOST_SEATS + 1)))
        is_free = re.fullmatch("[0-9a-f]{16}", player.id) and not self.member(player.id)
        new = Player(
            player.id if is_free else f"device/{device}",
            next(name for name in names if all(name != other.name for other in people)),
            next(f for f in (player.face, *FACES) if all(f != other.face for other in people)),
        )
        room = replace(self, members=(*self.members, Member(new, device)))
        if len(room.members) > len(room.seats):
            rules = replace(room.terms.rules, players=len(room.members))
            return room.with_terms(room.terms._replace(rules=rules))
        return room if self.playing else room.with_all_seated()

    def without(self, id_: str) -> "Room":
        """Let a member go. A new bot takes their seat, and the other bots stay as they are."""
        seats = tuple(self._new_bot(self.seats) if p.id == id_ else p for p in self.seats)
        return replace(self, seats=seats, members=tuple(m for m in self.members if m.id != id_))

    def with_all_seated(self) -> "Room":
        """Give each member who has no seat a bot's, and leave the other bots as they are."""
        room = self
        for member in self.members:
            if member.player not in room.seats:
                room = room._with_seated(member.player)
        return room

    def _with_seated(self, player: Player) -> "Room":
        """Seat someone where they sat before, or else in place of a bot with their name or face.

        If a bot that stays has their face, they are given another.
        """
        seats, names = list(self.seats), dict(enumerate(self.carried.names))
        free = [seat for seat, sitter in enumerate(seats) if sitter.level]
        seat = min(free, key=lambda at: _unsuited(player, seats[at], names.get(at, "")))
        worn = {other.face for other in seats if other != seats[seat]}
        if player.face in worn:
            worn |= {member.player.face for member in self.members}
            spare = (face for face in FACES if face not in worn)
            player = player._replace(face=next(spare, seats[seat].face))
        seats[seat] = player
        return replace(self, seats=tuple(seats)).with_member(player.id, player=player)

    def with_terms(self, terms: RoomRules) -> "Room":
        """Take up new terms, adding or dropping seats to suit them."""
        seats = [
            bot(p.face, terms.level) if p.level else p for p in self.seats[: terms.rules.players]
        ]
        titles = terms.titles._replace(typed=tuple(map(room_name, terms.titles.typed)))
        room = replace(self, terms=terms._replace(titles=titles))
        while len(seats) < terms.rules.players:
            seats.append(room._new_bot(tuple(seats)))
        return replace(room, seats=tuple(seats)).with_all_seated()

    def with_seats_swapped(self, seat: int, other: int) -> "Room":
        seats = list(self.seats)
        seats[seat], seats[other] = seats[other], seats[seat]
        return replace(self, seats=tuple(seats))

    def _new_bot(self, seats: Players) -> Player:
        """Make a bot with a face that is not at `seats`, and if possible nobody's name or face."""
        people = [member.player for member in self.members]
        seated, worn = {player.face for player in seats}, {player.face for player in people}
        names = {player.name.casefold() for player in people}
        face = min(FACES, key=lambda f: (f in seated, bot_name(f).casefold() in names, f in worn))
        return bot(face, self.terms.level)


def _unsuited(player: Player, sitter: Player, carried_name: str) -> tuple[bool, ...]:
    """Rank a bot's seat for a newcomer: the lowest suits best."""
    is_namesake = bot_name(sitter.face).casefold() == player.name.casefold()
    return (
        carried_name != player.name,
        bool(carried_name),
        not is_namesake,
        sitter.face != player.face,
    )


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
    require(len(people) <= size == room.terms.rules.players, "seats")
    require(len({p.id for p in room.seats}) == len({p.face for p in room.seats}) == size, "seats")
    bots = {bot(face, room.terms.level) for face in FACES}
    require(people | bots >= {*room.seats}, "seats")
    for order in room.carried.results:
        each_seat_once(order, size, "results")
    return room


Person: TypeAlias = Annotated[Player, _sound_person]
SoundRoom: TypeAlias = Annotated[Room, _sound]
