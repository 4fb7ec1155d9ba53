"""What a feature gives the shell. This needs no browser, so the tests can load every feature."""

from collections.abc import Iterable
from types import UnionType
from typing import TYPE_CHECKING, Any, NamedTuple

from game.data import MODULES, Files
from game.match.info import MatchKind
from game.match.state import MatchState
from game.storage.parts import StoragePart
from game.storage.profile import Profile
from game.ui.intents import Intent

if TYPE_CHECKING:
    from game.formats.hand_record import HandRecord
    from game.table.scene import Scene
    from game.ui.dom import Node
    from game.ui.sharing.result import SharedResult
    from game.ui.shell import Shell
    from game.ui.table.match_view import MatchView


class MenuEntry(NamedTuple):
    """A button that a feature puts on the first screen."""

    intent: Intent
    id: str
    icon: str
    label: str
    badge: str = ""
    is_awaited: bool = False
    """Whether other people are waiting there."""
    is_due: bool = False
    """Whether it has something that is still to be done today."""
    tooltip: str = ""


class Overview(NamedTuple):
    """How far the player has got in a feature, as a button by which other pages lead there."""

    intent: Intent
    id: str
    icon: str
    label: str
    detail: str


class Pages:
    """The part of a feature that draws. It is made when the feature is first used."""

    def __init__(self, shell: "Shell") -> None:
        self.shell, self.profile, self.screens = shell, shell.profile, shell.screens
        self.dialog, self.clock = shell.screens.dialog, shell.clock

    def act(self, intent: Any) -> None:
        """Carry out one of the feature's `intents`."""
        raise NotImplementedError

    def follow_link(self, link: dict[str, str]) -> None:
        """Open the page that a link names by one of the feature's `links`."""
        raise NotImplementedError


class Feature(StoragePart):
    """The part of a feature that loads at the start. It imports the rest only when asked."""

    intents: type | UnionType | tuple[()] = ()
    links: tuple[str, ...] = ()
    """The parameters of an address that open its pages."""
    files: Files = (MODULES,)
    """What its pages need to have been downloaded."""

    def pages(self, shell: "Shell") -> Pages:
        raise NotImplementedError

    def start(self, shell: "Shell") -> None:
        """Do what must be done before the first screen is shown."""

    def opens(self, link: dict[str, str]) -> bool:
        """Tell whether a link names one of its pages."""
        return not link.keys().isdisjoint(self.links)

    def menu_entries(self, profile: Profile) -> Iterable[MenuEntry]:
        return ()

    def menu_extras(self, profile: Profile) -> Iterable[MenuEntry]:
        """Give the buttons that the first screen shows only now and then, if it has room."""
        return ()

    def match_view(self, kind: MatchKind) -> "MatchView | None":
        """Give how the table shows one of its `kinds`, if not in the usual way."""
        return None

    def match_name(self, profile: Profile, state: MatchState) -> list[str]:
        """Give the words that tell one of its matches from others, if not the usual ones."""
        return []

    def past_match_name(self, profile: Profile, last: "HandRecord") -> list[str]:
        """Give what one of its matches is called among past games, from its `last` hand."""
        return []

    def shared_result(self, profile: Profile, match: str) -> "SharedResult | None":
        """Give what is shared of its finished match with that id, if not the usual."""
        return None

    def result_note(self, shell: "Shell", scene: "Scene") -> "Node | None":
        """Give a line for the result of any hand or match."""
        return None

    def overview(self, profile: Profile) -> Overview | None:
        return None
