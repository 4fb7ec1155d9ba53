"""How a feature adds to what is stored, backed up and merged."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.formats.codec import Format
from game.match.info import MatchKind
from game.match.state import MatchState
from game.ports import World

if TYPE_CHECKING:
    from game.storage.profile import Profile

T = TypeVar("T")


class Mergeable(ABC, Generic[T]):
    """A document of the profile that two devices can each add to."""

    key: str
    format: Format[T]
    empty: T
    is_backed_up = True

    @abstractmethod
    def join(self, one: T, other: T) -> T:
        """Merge two values. Neither their order nor joining one twice may matter."""

    def as_imported(self, value: T, world: World) -> T:
        """Adjust a backup's value to this device, before it is joined."""
        return value

    def changes(self, here: T, imported: T, joined: T) -> list[str]:
        """Say what an import does to the document."""
        return []

    def has_result(self, value: T, kind: MatchKind, state: MatchState) -> bool:
        """Tell whether `value` holds the result of a match, which is then not to be played on."""
        return False

    def is_much_to_lose(self, value: T) -> bool:
        """Tell whether `value` alone is reason to remind the player of backups."""
        return False


class StoragePart:
    """What one feature keeps in the profile."""

    kinds: tuple[MatchKind, ...] = ()
    documents: tuple[Mergeable[Any], ...] = ()

    def keep_result(self, profile: "Profile", state: MatchState, is_new: bool) -> None:
        """Store what a match of one of `kinds` has earned so far.

        This is called after each hand, with `is_new`, and again later in case there was no room.
        """
