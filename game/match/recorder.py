"""What keeps a match as it is played."""

from abc import ABC, abstractmethod

from game.match.info import MatchKind
from game.match.state import MatchState
from game.rules.cards import Cards


class Recorder(ABC):
    """Stores a match. It is given each state before any seat hears of it."""

    kind: MatchKind

    @abstractmethod
    def load(self) -> MatchState | None:
        """Give the match as it now stands."""

    @abstractmethod
    def record(self, state: MatchState) -> bool:
        """Keep the next state of the match, unless it has moved on elsewhere."""

    def has_moved_elsewhere(self) -> bool:
        """Tell whether another tab has changed the stored match."""
        return False

    def keep_gift(self, hand: Cards, chosen: Cards) -> None:
        """Remember the cards picked out of `hand` for the exchange."""
        return

    def kept_gift(self, hand: Cards) -> Cards:
        """Give the cards that were picked out of `hand` for the exchange, if any."""
        return ()
