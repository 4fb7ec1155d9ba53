"""The seconds left in a timed turn, on that seat or on the cover over its cards."""

from math import ceil

from game.ports import Clock, Timer
from game.ui.dom import Node, h

_URGENT = 5


class Countdown:
    """Counts towards the host's deadline, so that no redrawing or reload starts it again."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._second = clock, Timer(clock)
        self._node = h("span.clock", id="clock", aria_hidden="true")

    def show(self, place: Node, deadline: float, limit: int, is_paused: bool) -> None:
        def count() -> None:
            left = max(deadline - self._clock.now(), 0)
            self._node.text(str(min(ceil(left), limit))).set(data_urgent=left <= _URGENT)
            if left:
                self._second.start(left % 1 or 1, count)

        if self._node.element.parentElement != place.element:
            place.add(self._node)
        self._second.cancel() if is_paused else count()

    def hide(self) -> None:
        self._second.cancel()
        self._node.element.remove()
