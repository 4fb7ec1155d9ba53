"""The browser's Back button, as a step back inside the game.

The history holds one entry of ours for each step that can be taken back, pushed by the tap that
took it. Chrome's Back would skip an entry that was pushed in answer to another Back.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pyscript import window

from game.ui.dom import Js, listen


class BackButton:
    """Keeps one entry in the browser's history for each step back in the game."""

    def __init__(self, depth: Callable[[], int], step_back: Callable[[], None]) -> None:
        self._depth, self._step_back = depth, step_back
        self._moving = False
        self._changes = 0
        self._address = ""
        listen(window, "popstate", self._popped)

    @contextmanager
    def one_change(self) -> Iterator[None]:
        """Leave the history alone until a change of several steps is complete."""
        self._changes += 1
        yield
        self._changes -= 1
        self.sync()

    def sync(self) -> None:
        """Add or drop entries to match the screen, once it has changed."""
        self._address = window.location.href
        if self._moving or self._changes:
            return
        entries, wanted = _entries(), self._depth()
        if not entries:
            window.history.replaceState(0, "")
        if entries > wanted:
            self._moving = True
            window.history.go(wanted - entries)
        for number in range(entries, wanted):
            window.history.pushState(number + 1, "")

    def _popped(self, _event: Js) -> None:
        by_player, self._moving = not self._moving, False
        with self.one_change():
            # An entry with no number is new: a link that differs only after its "#".
            if isinstance(window.history.state, int):
                # The address may have changed, with the language, since this entry was made.
                window.history.replaceState(window.history.state, "", self._address)
                for _step in range(self._depth() * by_player):
                    if (depth := self._depth()) > _entries():
                        self._step_back()
                        if self._depth() > depth:
                            break  # The screen has answered with a question.


def _entries() -> int:
    state = window.history.state
    return state if isinstance(state, int) else 0
