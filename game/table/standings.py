"""How the players of a match stand by their points."""

from collections.abc import Sequence
from typing import NamedTuple

from game.i18n.names import Names


def place_by(scores: Sequence[int], seat: int) -> int:
    """Give a seat's place, from 0. Equal scores share the better one."""
    return sum(score > scores[seat] for score in scores)


def by_points(scores: Sequence[int], own: int | None = None) -> list[int]:
    """List the seats from the highest score. Of equal ones, the player's `own` comes first."""
    return sorted(range(len(scores)), key=lambda seat: (-scores[seat], seat != own))


class ShownPlayer(NamedTuple):
    """One player of a match, as it is shown."""

    name: str
    face: str
    outfit: str
    is_own: bool
    """Whether this is the player whose result it is."""

    @classmethod
    def at(cls, seat: int, names: Names) -> "ShownPlayer":
        return cls(names.seat(seat), names.face(seat), names.outfit(seat), seat == names.me)


class RankedPlayer(NamedTuple):
    """A player's place and points."""

    who: ShownPlayer
    place: int
    score: int


def standings(entrants: Sequence[ShownPlayer], scores: Sequence[int]) -> tuple[RankedPlayer, ...]:
    """List the players from the first."""
    own = next((at for at, who in enumerate(entrants) if who.is_own), None)
    order = by_points(scores, own)
    return tuple(RankedPlayer(entrants[at], place_by(scores, at), scores[at]) for at in order)
