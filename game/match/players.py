"""The people and bots of a match, and what people who share a table have agreed on."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeAlias

from game.bots.levels import LEVELS
from game.match.faces import FACES, OUTFITS, line_up
from game.match.typed_names import tidy_name
from game.rules.switches.players import SWITCH

MOST_SEATS = max(SWITCH.choices)
ME = "me"
"""The id of whoever owns the profile, in the matches that it holds."""
MIXED, FRIENDS = "mixed", "friends"
"""In place of a level: for bots of several levels, and for a table with several people."""
_BY_NAME = "name/"

Name: TypeAlias = Annotated[str, tidy_name]
Face: TypeAlias = Annotated[str, FACES]
LevelName: TypeAlias = Annotated[str, tuple(LEVELS)]


class Player(NamedTuple):
    """A person or a bot."""

    id: Annotated[str, re.compile(".{0,600}")]
    """The same in every match. It is empty for a person whom nothing tells from others."""
    name: Name = ""
    """Empty for the name that goes with the face, or for the owner's present name."""
    face: Annotated[str, ("", *FACES)] = ""
    """Empty only where older data did not record it."""
    level: Annotated[str, ("", MIXED, *LEVELS)] = ""
    """A bot's, or empty for a person. `MIXED` where older data did not record it."""
    outfit: Annotated[str, ("", *OUTFITS)] = ""
    """What a person in a room wears. The profile's owner wears what their settings say."""

    @property
    def is_known_by_name(self) -> bool:
        return self.id.startswith(_BY_NAME)


Players: TypeAlias = tuple[Player, ...]


class Sharing(NamedTuple):
    """What several people at one table have agreed on."""

    helps: bool = False
    """Whether undo and hints are allowed."""
    quick_passes: bool = False
    """Whether someone who can only pass does so unasked, which shows that they had no answer."""


def bot(face: str, level: str) -> Player:
    """Make the bot that has `face`. Its id and name follow from that, wherever it sits."""
    return Player(f"bot/{face}", "", face, level)


def friend(name: str, face: str = "") -> Player:
    """Make a person who has no profile here, and so is known by name."""
    return Player(name and _BY_NAME + name, name, face)


def against(levels: Sequence[str], seat: int = 0, faces: Sequence[str] = FACES) -> Players:
    """Seat the profile's owner at `seat`, among bots. `faces` are those of the seats, in order."""
    seated = [*levels[:seat], "", *levels[seat:]]
    pairs = zip(faces, seated, strict=False)
    return tuple(bot(face, level) if level else Player(ME, face=face) for face, level in pairs)


def with_faces(players: Players, own: str) -> Players:
    """Give a spare face to each player who has none, starting from the owner's `own`."""
    taken = {player.face for player in players}
    spare = (face for face in line_up(own) if face not in taken)

    def faced(player: Player) -> Player:
        face = next(spare)
        return bot(face, player.level) if player.level else player._replace(face=face)

    return tuple(player if player.face else faced(player) for player in players)


def people(players: Players) -> tuple[int, ...]:
    """List the seats that people hold."""
    return tuple(seat for seat, player in enumerate(players) if not player.level)


def is_shared(players: Players) -> bool:
    """Tell whether more than one person is playing."""
    return len(people(players)) > 1


def table_level(players: Players) -> str:
    """Give the one level that the player is up against, `MIXED` or `FRIENDS`."""
    levels = [player.level for player in players if player.level]
    return FRIENDS if is_shared(players) else shared_level(levels)


def shared_level(levels: Sequence[str]) -> str:
    """Give the one level that all have, or else `MIXED`."""
    return levels[0] if len(set(levels)) == 1 else MIXED
