"""Answers a finger as it lifts. The browser's own click comes two frames later on a slow phone."""

from collections.abc import Callable
from math import dist

from pyscript import document

from game.table.presses import Press
from game.ui.controls import intent_at
from game.ui.dom import Js, closest, listen
from game.ui.intents import Intent

_URGENT = "#hand [data-card], #play, #pass, #cut, #next"
_SLIP = 10
"""The pixels that a finger may move and still tap. Anything else is left to the browser."""


class Taps:
    """Listens for a finger's tap on the cards and the main buttons."""

    def __init__(
        self, dispatch: Callable[[Intent, Press], None], is_dragged: Callable[[Js], bool]
    ) -> None:
        """Begin to listen. `is_dragged` tells whether an event ends a drag."""
        self._dispatch, self._is_dragged = dispatch, is_dragged
        self._pressed: Intent | None = None
        self._from = (0.0, 0.0)
        listen(document, "touchstart", self._press)
        listen(document, "touchend", self._lift)

    def _press(self, event: Js) -> None:
        control, self._pressed = closest(event.target, _URGENT), None
        if control is not None and not control.disabled and event.touches.length == 1:
            self._pressed = intent_at(control)
            self._from = _place(event)

    def _lift(self, event: Js) -> None:
        pressed, self._pressed = self._pressed, None
        # An event that cannot be cancelled belongs to a scroll.
        if not pressed or not event.cancelable or self._is_dragged(event):
            return
        if dist(self._from, _place(event)) <= _SLIP:
            event.preventDefault()
            self._dispatch(pressed, Press(event.timeStamp / 1000, self._from))


def _place(event: Js) -> tuple[float, float]:
    finger = event.changedTouches.item(0)
    return finger.clientX, finger.clientY
