"""The middle of the table: plays fly in from their seats, and tricks are swept to the discard."""

from game.i18n.language import _
from game.rules.trick import Move
from game.session.scene import Scene
from game.ui.dom import Node, h
from game.ui.widgets import button, card_row, icon

Point = tuple[float, float]


class Pile:
    def __init__(self) -> None:
        self._plays = h("div.plays")
        self._swept = h("div.plays")
        self.node = h("div.pile", self._plays, id="pile")
        label = _("Last trick")
        self.discard = button(
            "last-trick",
            icon("history"),
            kind="discard",
            id="last-trick",
            aria_label=label,
            title=label,
        )
        self._shown: tuple[Move, ...] = ()
        self._nodes: list[Node] = []

    def arrives(self, scene: Scene) -> Move | None:
        """Name the play that `show` will add, so that its origin can be measured first."""
        plays = scene.trick.plays
        return plays[-1] if plays and plays != self._shown else None

    def show(self, scene: Scene, origin: Point | None) -> None:
        plays, rules = scene.trick.plays, scene.view.rules
        self.discard.set(disabled=scene.view.table.last_trick is None)
        self.node.set(data_won=scene.lingering)
        if plays == self._shown:
            return
        if plays[: len(self._shown)] != self._shown:
            self._sweep()
        for move in plays[len(self._shown) :]:
            turn = len(self._nodes)
            node = h("div.play", card_row(move.cards, rules)).style(tilt=f"{(turn * 5) % 9 - 4}deg")
            if origin and move is plays[-1]:
                self._aim(node, origin).set(data_arriving=True)
            self._plays.add(node)
            self._nodes.append(node)
        for depth, node in enumerate(reversed(self._nodes)):
            node.set(data_depth=min(depth, 3), aria_hidden="true" if depth else None)
        self._shown = plays

    def _sweep(self) -> None:
        self._swept.element.remove()
        self._swept = self._plays.set(data_swept=True, aria_hidden="true")
        self._aim(self._swept, self.discard.centre(), "to")
        self._plays = h("div.plays")
        self.node.add(self._plays)
        self._shown, self._nodes = (), []

    def _aim(self, node: Node, point: Point, end: str = "from") -> Node:
        x, y = self.node.centre()
        return node.style(**{end: f"{point[0] - x:.0f}px {point[1] - y:.0f}px"})
