"""What past hands give the shell."""

from typing import TYPE_CHECKING

from game.bots.expert import weights
from game.data import MODULES
from game.features.history.intents import HistoryIntent
from game.ui.feature import Feature, Pages

if TYPE_CHECKING:
    from game.ui.shell import Shell


class HistoryFeature(Feature):
    """Adds My games, the replays and their links."""

    intents, links = HistoryIntent, ("hand", "games")
    files = MODULES, weights.FILE

    def pages(self, shell: "Shell") -> Pages:
        from game.features.history.actions import HistoryPages

        return HistoryPages(shell)


FEATURE = HistoryFeature()
