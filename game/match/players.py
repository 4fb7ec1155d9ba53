"""Who sits where, and what people who share a device have agreed on."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.rules.switches.players import SWITCH

MOST_SEATS = max(SWITCH.choices)


class Player(NamedTuple):
    level: str = ""
    """A bot's level; empty for a person."""
    name: str = ""


Players: TypeAlias = tuple[Player, ...]
PERSON = Player()
FRIENDS = "friends"
"""In place of a level, for a table with several people."""


class Sharing(NamedTuple):
    helps: bool = False
    """Whether undo and hints are allowed."""
    quick_passes: bool = False
    """Whether someone who can only pass does so unasked, which shows that they had no answer."""


def against(levels: Sequence[str], seat: int = 0) -> Players:
    """Seat one person at `seat`, among bots."""
    bots = tuple(map(Player, levels))
    return (*bots[:seat], PERSON, *bots[seat:])


def people(players: Players) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(players) if not player.level)


def is_shared(players: Players) -> bool:
    return len(people(players)) > 1


def company(players: Players) -> str:
    """Give the one level that the player is up against, "mixed", or `FRIENDS`."""
    levels = {player.level for player in players if player.level}
    return FRIENDS if is_shared(players) else levels.pop() if len(levels) == 1 else "mixed"
