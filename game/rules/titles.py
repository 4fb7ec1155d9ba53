"""Places, points and titles at each size of table (`players`)."""

from enum import Enum
from typing import TypeAlias

Titles: TypeAlias = tuple[int, ...]
"""Each seat's place in the previous hand; 0 is the President."""


class Title(Enum):
    """The five titles, from the highest."""

    PRESIDENT = "president"
    MINISTER = "minister"
    CITIZEN = "citizen"
    WORKER = "worker"
    VAGABOND = "vagabond"


def titles_from(order: tuple[int, ...]) -> Titles:
    """Turn seats by place into places by seat."""
    return tuple(order.index(seat) for seat in range(len(order)))


def points(place: int, players: int) -> int:
    return players - place


def gift_size(place: int, players: int) -> int:
    """Count the cards that this place exchanges with its opposite."""
    from_the_end = min(place, players - 1 - place)
    if from_the_end == 0:
        return 2
    return 1 if from_the_end == 1 and players > 3 else 0


def title(place: int, players: int) -> Title:
    high, low = {
        2: (Title.PRESIDENT, Title.VAGABOND),
        1: (Title.MINISTER, Title.WORKER),
        0: (Title.CITIZEN, Title.CITIZEN),
    }[gift_size(place, players)]
    return high if 2 * place < players else low
