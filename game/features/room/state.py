"""A room as everyone in it may see it, and the ways in which its company changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.match.faces import FACES
from game.match.players import MOST_SEATS, Player, Players
from game.match.typed_names import shortened
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, Rules

HOST = "host"
"""The host's own id. A guest's follows from its key."""
BOT = ""
REACTIONS = ("clap", "laugh", "gasp", "ouch", "luck", "thanks")
TIMERS = (0, 15, 30, 60)


class RoomRules(NamedTuple):
    """What the host chooses."""

    rules: Rules = CLASSIC
    length: Length = Length()
    level: str = "casual"
    helps: bool = False
    timer: int = 0
    """The seconds allowed for a turn; 0 for no limit."""


class Member(NamedTuple):
    id: str
    name: str
    face: int
    away: bool = False
    stood_in: bool = False
    """Whether a bot plays for them until they are back."""
    ready: bool = False
    """Whether they have asked for the next hand."""
    points: int = 0
    wins: int = 0
    """With `points`, over the whole evening."""
    reaction: str = ""
    reactions: int = 0


class CarriedScore(NamedTuple):
    """The score of a match whose room was lost, and who had each seat."""

    results: tuple[tuple[int, ...], ...] = ()
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Room:
    terms: RoomRules
    members: tuple[Member, ...] = ()
    seats: tuple[str, ...] = ()
    """The member at each seat, or `BOT`. A member with no seat is waiting for the next deal."""
    locked: bool = False
    playing: bool = False
    matches: int = 0
    carried: CarriedScore = CarriedScore()
    grows: bool = False
    """Until the host has dealt or chosen the seats, one is added for whoever finds none."""

    @classmethod
    def empty(cls, terms: RoomRules, carried: CarriedScore = CarriedScore()) -> "Room":
        return cls(terms, seats=(BOT,) * terms.rules.players, carried=carried)

    @property
    def is_full(self) -> bool:
        return len(self.members) >= (MOST_SEATS if self.grows else len(self.seats))

    @property
    def opening_sheet(self) -> ScoreSheet:
        return ScoreSheet(self.terms.rules, self.terms.length, self.carried.results)

    @property
    def players(self) -> Players:
        return tuple(
            Player(name=member.name) if member else Player(self.terms.level)
            for member in self.seated()
        )

    @property
    def faces(self) -> tuple[int, ...]:
        """The bots wear the faces that nobody at the table has chosen."""
        spare = _spare_faces([member for member in self.seated() if member])
        return tuple(member.face if member else next(spare) for member in self.seated())

    def seated(self) -> list[Member | None]:
        return [self.member(id_) for id_ in self.seats]

    def member(self, id_: str) -> Member | None:
        return next((member for member in self.members if member.id == id_), None)

    def awaited(self) -> list[Member]:
        """List those who have yet to ask for the next hand."""
        return [m for m in self.seated() if m and not m.ready and not m.stood_in]

    def with_member(self, id_: str, **changes: Any) -> "Room":
        members = (m._replace(**changes) if m.id == id_ else m for m in self.members)
        return replace(self, members=tuple(members))

    def joined_by(self, id_: str, name: str, face: int) -> "Room":
        """Let someone in, under a name and a face that nobody else has."""
        taken = {member.name for member in self.members}
        stem = shortened(name[:50], 17).strip()
        names = (name, *(f"{stem} {number}" for number in range(2, MOST_SEATS + 1)))
        spare = list(_spare_faces(self.members))
        new = Member(
            id_, next(n for n in names if n not in taken), face if face in spare else spare[0]
        )
        room = replace(self, members=(*self.members, new))
        if len(room.members) > len(room.seats):
            rules = replace(room.terms.rules, players=len(room.members))
            return room.with_terms(room.terms._replace(rules=rules))
        return room if self.playing else room.with_all_seated()

    def without(self, id_: str) -> "Room":
        return replace(
            self,
            members=tuple(member for member in self.members if member.id != id_),
            seats=tuple(BOT if sitter == id_ else sitter for sitter in self.seats),
        )

    def with_all_seated(self) -> "Room":
        """Give each member who has no seat a bot's: their old one, if the score was carried."""
        seats, names = list(self.seats), dict(enumerate(self.carried.names))
        for member in self.members:
            if member.id not in seats:
                free = [seat for seat, sitter in enumerate(seats) if sitter == BOT]
                free.sort(key=lambda seat: (names.get(seat) != member.name, bool(names.get(seat))))
                seats[free[0]] = member.id
        return replace(self, seats=tuple(seats))

    def with_terms(self, terms: RoomRules) -> "Room":
        size = terms.rules.players
        return replace(
            self, terms=terms, seats=(*self.seats, *(BOT,) * size)[:size]
        ).with_all_seated()

    def with_seats_swapped(self, seat: int, other: int) -> "Room":
        seats = list(self.seats)
        seats[seat], seats[other] = seats[other], seats[seat]
        return replace(self, seats=tuple(seats))


def _spare_faces(members: Sequence[Member]) -> Iterator[int]:
    return (face for face in range(FACES) if all(member.face != face for member in members))
