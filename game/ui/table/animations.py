"""The animations for great occasions. None holds up play, and any touch or key ends them."""

from game.table.occasions import Occasion
from game.ui.dom import Node, h

_GIFT_STAGGER = 0.45
"""The seconds from one gift setting out to the next."""
_AT_ONCE = 6
"""No more are ever seen together, so a table that nobody touches keeps only the latest."""


class Animations:
    def __init__(self) -> None:
        self._running: list[Node] = []

    def celebrate(self, occasion: Occasion, stage: Node) -> None:
        self._add(stage, h("span.show", data_show=occasion.value))

    def send_cards(self, stage: Node, origin: Node, goal: Node, count: int, turn: int = 0) -> None:
        """Fly the backs of `count` cards across `stage`, after `turn` others have set out."""
        backs = (h("span.face.back").style(at=at) for at in range(count))
        flight = h("span.flight", *backs).style(wait=f"{turn * _GIFT_STAGGER}s")
        self._add(stage, flight.style(origin=stage.way_to(origin), goal=stage.way_to(goal)))

    def end(self, but: int = 0) -> None:
        while len(self._running) > but:
            self._running.pop(0).element.remove()

    def _add(self, stage: Node, animation: Node) -> None:
        stage.add(animation.set(aria_hidden="true"))
        self._running.append(animation)
        self.end(but=_AT_ONCE)
