"""What everyone at a table may know of its match, and the kinds of match."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from game.match.challenger import ChallengeScore
from game.match.players import Name, Players, Sharing, is_shared
from game.rules.match import ScoreSheet

TITLE_SETS = ("classic", "dalmuti", "scum", "tycoon")


class TitleNames(NamedTuple):
    """What the places are called."""

    ready_made: Annotated[str, ("", *TITLE_SETS)] = ""
    """Empty only where older data did not record it."""
    typed: tuple[Name, ...] = ()
    """The player's own word for each title, where that is not empty."""


class MatchKind(NamedTuple):
    """What is saved and allowed in one kind of match."""

    name: str
    saved_as: str = ""
    """The key of its slot in the storage, if it has one."""
    allows_undo: bool = True
    allows_help: bool = True
    is_remote: bool = False
    """Whether the people are at more than one device."""
    is_one_hand: bool = False
    goal: "Callable[[MatchInfo, ScoreSheet], bool] | None" = None
    """Tells whether the player has succeeded, where that is not the same as having most points."""


OWN = MatchKind("own", "match")
LINKED = MatchKind("linked", "linked-match")


class MatchInfo(NamedTuple):
    """A match's id, players and options, which last as long as it does. It has no seed or card."""

    id: str
    kind: MatchKind
    players: Players
    titles: TitleNames = TitleNames()
    sharing: Sharing = Sharing()
    in_character: bool = False
    """Whether each bot plays in the style that goes with its face."""
    rival: ChallengeScore | None = None
    stage: str = ""

    @property
    def allows_help(self) -> bool:
        is_alone = not (self.kind.is_remote or is_shared(self.players))
        return self.kind.allows_help and (is_alone or self.sharing.helps)
