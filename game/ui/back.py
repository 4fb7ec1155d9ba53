"""The browser's Back button, as a step back inside the game.

While there is somewhere to step back to, the history holds one extra entry of ours. Back takes it
away and calls `step_back`; leaving by the game's own buttons takes it away silently.
"""

from collections.abc import Callable

from pyscript import window

from game.ui.dom import Js, listen

_MARK = "inside"


class BackButton:
    def __init__(self, is_inside: Callable[[], bool], step_back: Callable[[], None]) -> None:
        self._is_inside, self._step_back = is_inside, step_back
        self._leaving = False
        self._address = ""
        listen(window, "popstate", self._popped)

    def sync(self) -> None:
        """Call whenever the screen has changed."""
        marked = window.history.state == _MARK
        self._address = window.location.href
        if self._leaving or marked == self._is_inside():
            return
        if marked:
            self._leaving = True
            window.history.back()
        else:
            window.history.pushState(_MARK, "")

    def _popped(self, _event: Js) -> None:
        by_player, self._leaving = not self._leaving, False
        # The address may have changed, with the language, since the entry below ours was made.
        if window.location.hash == window.URL.new(self._address).hash:
            window.history.replaceState(window.history.state, "", self._address)
            if by_player and window.history.state != _MARK:
                self._step_back()
        self.sync()
