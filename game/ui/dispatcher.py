"""Every tap, drag and key becomes an intent here, and here alone a double tap is taken as one."""

from collections.abc import Callable

from pyscript import document

from game.table.presses import DoubleTapFilter, Press
from game.ui.controls import intent_at, intent_from_value
from game.ui.dom import Js, Node, listen
from game.ui.intents import Intent, Navigate
from game.ui.table.drag import Drag
from game.ui.table.taps import Taps


class Dispatcher:
    """Listens to the whole document, and passes each intent on."""

    def __init__(
        self,
        double_taps: DoubleTapFilter,
        act: Callable[[Intent], None],
        read_key: Callable[[Js], Intent | None],
        on_any_input: Callable[[], None],
    ) -> None:
        """Begin to listen. `on_any_input` is called at every touch and key."""
        self._on_any_input = on_any_input
        self._double_taps, self._act, self._read_key = double_taps, act, read_key
        self._root = Node(document.documentElement)
        self._key = Press(float("-inf"), "")
        self._pressed_on: Js = None
        self._drag = Drag(self.dispatch)
        Taps(self.dispatch, self._drag.caused)
        listen(document, "pointerdown", lambda _event: on_any_input())
        listen(document, "mousedown", self._pressed)
        listen(document, "click", self._clicked)
        listen(document, "keydown", self._keyed)
        listen(document, "submit", self._submitted)
        listen(document, "change", lambda event: self._edited(event, "data-change"))
        listen(document, "input", lambda event: self._edited(event, "data-input"))

    def dispatch(self, intent: Intent, press: Press | None = None) -> None:
        """Pass an intent on, unless its `press` is the second half of a double tap."""
        if press is None or self._double_taps.allow(press, intent.repeats):
            self._act(intent)

    def _pressed(self, event: Js) -> None:
        self._pressed_on = event.target
        if self._double_taps.is_echo(_press_of(event)):
            event.preventDefault()

    def _clicked(self, event: Js) -> None:
        intent, time = intent_at(event.target), event.timeStamp / 1000
        if event.detail:
            press = _press_of(event)
        else:
            # A key makes such a click, and so does a screen reader or a script.
            by_key = time - self._key.time < 0.05
            press = Press(time, self._key.place if by_key else str(intent))
        if self._double_taps.is_echo(press):
            event.preventDefault()
        elif intent and not self._drag.caused(event):
            self.dispatch(intent, press)
        elif event.target.id == "dialog" and event.target == self._pressed_on:
            self.dispatch(Navigate.CLOSE, press)

    def _keyed(self, event: Js) -> None:
        self._on_any_input()
        self._root.set(data_keyboard=True)
        self._key = Press(event.timeStamp / 1000, getattr(event, "key", ""))
        if event.repeat and event.key == "Enter":
            event.preventDefault()
        elif not (event.ctrlKey or event.metaKey or event.altKey) and (
            intent := self._read_key(event)
        ):
            event.preventDefault()
            self.dispatch(intent, self._key)

    def _submitted(self, event: Js) -> None:
        event.preventDefault()
        if intent := intent_at(event.target, "data-submit"):
            self.dispatch(intent)

    def _edited(self, event: Js, attribute: str) -> None:
        if intent := intent_from_value(event.target, attribute):
            self.dispatch(intent)


def _press_of(event: Js) -> Press:
    return Press(event.timeStamp / 1000, (event.clientX, event.clientY))
