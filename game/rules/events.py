"""What a move caused. Every event may be shown to every seat."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.rules.moves import Move


class Ending(Enum):
    """Why a trick ended."""

    PASSES = auto()
    JOKER = auto()
    TOP_RANK = auto()
    FOUR = auto()
    RULE = auto()
    """By the rule that the `Invoked` before it names."""


@dataclass(frozen=True, slots=True)
class Gave:
    """A seat gave cards in the exchange. Only their number is public."""

    seat: int
    to: int
    count: int


@dataclass(frozen=True, slots=True)
class Played:
    """A seat laid cards, in turn or by cutting in."""

    seat: int
    cards: Move


@dataclass(frozen=True, slots=True)
class Passed:
    """A seat passed. If `locked`, it is out until the trick ends."""

    seat: int
    locked: bool


@dataclass(frozen=True, slots=True)
class Skipped:
    """`seat` lost its turn to the play of the seat `by`."""

    seat: int
    by: int


@dataclass(frozen=True, slots=True)
class MustEqual:
    """`seat` must equal `cards` or pass."""

    seat: int
    cards: Move


@dataclass(frozen=True, slots=True)
class Revolted:
    """A play reversed the order of the ranks, or put it back."""

    seat: int
    reversed: bool


@dataclass(frozen=True, slots=True)
class Invoked:
    """The play of `seat` brought into effect a rule that has no event of its own."""

    seat: int
    rule: str


@dataclass(frozen=True, slots=True)
class WentOut:
    """A seat laid its last card. `place` counts from 0, and is None after a forbidden finish."""

    seat: int
    place: int | None


@dataclass(frozen=True, slots=True)
class TrickEnded:
    """`winner` took the trick, and `leader` leads the next."""

    winner: int
    leader: int
    ending: Ending


@dataclass(frozen=True, slots=True)
class HandEnded:
    """The hand ended, with the seats finishing in `order`."""

    order: tuple[int, ...]


Event: TypeAlias = (
    Gave
    | Played
    | Passed
    | Skipped
    | MustEqual
    | Revolted
    | Invoked
    | WentOut
    | TrickEnded
    | HandEnded
)
Events: TypeAlias = tuple[Event, ...]
