"""The middle of the table: plays fly in from their seats, and tricks are swept to the discard."""

from collections.abc import Callable
from math import ceil

from game.i18n.language import _
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.trick import SeatMove
from game.table.scene import Scene
from game.ui.dom import Node, h
from game.ui.intents import Navigate
from game.ui.widgets import button, card_row, icon

FLIGHT = 0.28
"""The seconds that a play takes to reach the pile."""
_ACROSS = 7
"""The most cards in one line. A longer play takes two."""


def _play(cards: Move, rules: Rules, turn: int) -> Node:
    """Tell the styles how many cards lie across, so that they can fit them to the room."""
    lines = ceil(len(cards) / _ACROSS)
    across = ceil(len(cards) / lines)
    tilt = ((turn * 5) % 9 - 4) / max(across - 2, 1)
    node = h("div.play", card_row(cards, rules))
    return node.style(tilt=f"{tilt:.1f}deg", across=across, lines=lines)


class Pile:
    """Draws the trick in play."""

    def __init__(self) -> None:
        self._plays = h("div.plays")
        self._swept = h("div.plays")
        self.node = h("div.pile", self._plays, id="pile").style(flight=f"{FLIGHT}s")
        label = _("Last trick")
        self.discard = button(
            Navigate.LAST_TRICK,
            icon("history"),
            kind="discard",
            id="last-trick",
            aria_label=label,
            title=label,
        )
        self._shown: tuple[SeatMove, ...] = ()
        self._nodes: list[Node] = []

    def show(self, scene: Scene, source: Callable[[SeatMove], Node] | None) -> None:
        """Draw the trick.

        `source` finds where a play flies from. Call this first: it measures the page.
        """
        plays, rules = scene.trick.plays, scene.view.rules
        if plays != self._shown:
            self._lay(plays, rules, source)
            if not scene.view.table.moves:
                # The last hand's cards have been dealt again, and may not stay in the page.
                self._swept.element.remove()
        self.discard.set(disabled=scene.view.table.last_trick is None)
        self.node.set(data_won=scene.lingering)

    def _lay(
        self, plays: tuple[SeatMove, ...], rules: Rules, source: Callable[[SeatMove], Node] | None
    ) -> None:
        origin = self.node.way_to(source(plays[-1])) if source and plays else None
        if plays[: len(self._shown)] != self._shown:
            self._sweep()
        for move in plays[len(self._shown) :]:
            node = _play(move.cards, rules, len(self._nodes))
            if origin and move is plays[-1]:
                node.style(origin=origin).set(data_arriving=True)
            self._plays.add(node)
            self._nodes.append(node)
        for depth, node in enumerate(reversed(self._nodes)):
            node.set(data_depth=min(depth, 3), aria_hidden="true" if depth else None)
        self._shown = plays

    def _sweep(self) -> None:
        goal = self.node.way_to(self.discard)
        self._swept.element.remove()
        self._swept = self._plays.style(goal=goal).set(data_swept=True, aria_hidden="true")
        self._plays = h("div.plays")
        self.node.add(self._plays)
        self._shown, self._nodes = (), []
