"""Joins this tab's part in a room to the browser: the channel, the tab lock and the wake lock."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from game.features.room.participant import Participant
from game.ports import Clock, Timer
from game.ui.browser import when_settled
from game.ui.dom import Js, guarded

_ANSWER_SECONDS = 4.0
"""The seconds without a word from any host, with a relay up, after which the wait is explained."""


class Connection:
    """Opens the channel for a participant. Making one contacts the relays."""

    def __init__(
        self, script: Js, participant: Participant, clock: Clock, changed: Callable[[], None]
    ) -> None:
        self.participant, self.guest, self._changed = participant, participant.guest, changed
        self.is_elsewhere = self.is_damaged = self.is_unanswered = False
        self._wake_lock: Js = None
        self._answer_wait = Timer(clock)
        visit = self.guest.visit
        handlers = self._proxies(
            participant.letter, participant.box, participant.beacon, self._linked
        )
        when_settled(script.open(visit.identity, visit.secret, *handlers), self._opened)
        self._take_over(visit.secret)
        self.keep_awake()

    def close(self, ended: bool = False) -> None:
        self._answer_wait.cancel()
        self.participant.close(ended)
        if self._wake_lock:
            when_settled(self._wake_lock.release())

    def keep_awake(self) -> None:
        """Keep the screen from sleeping. WebKit allows that only after a tap, so each one asks."""

        def answered(granted: bool, lock: Js) -> None:
            if granted and (is_held() or self.participant.is_closed):
                when_settled(lock.release())
            elif granted:
                self._wake_lock = lock

        def is_held() -> bool:
            return bool(self._wake_lock and not self._wake_lock.released)

        if hasattr(window.navigator, "wakeLock") and not (is_held() or self.participant.is_closed):
            when_settled(window.navigator.wakeLock.request("screen"), answered)

    def _take_over(self, secret: str) -> None:
        """Take the room from any other tab, and give way in turn to a later one."""

        def taken(was_taken: bool, _value: Js) -> None:
            if was_taken and not self.participant.is_closed:
                self.is_elsewhere = True
                self.close()
                self._changed()

        name = f"{window.presidente.storagePrefix}room/{secret}"
        when_settled(window.presidente.holdUntilTaken(name), taken)

    def _proxies(self, *handlers: Callable[..., None]) -> list[Js]:
        def while_open(handler: Callable[..., None]) -> Callable[..., None]:
            def run(*arguments: Any) -> None:
                if not self.participant.is_closed:
                    handler(*arguments)

            return run

        return [create_proxy(guarded(while_open(handler))) for handler in handlers]

    def _opened(self, done: bool, channel: Js) -> None:
        self.is_damaged = not done
        if done and self.participant.is_closed:
            channel.close(False)
        elif done:
            self.participant.start(channel)
        self._changed()

    def _linked(self, up: bool) -> None:
        def unanswered() -> None:
            self.is_unanswered = True
            self._changed()

        self._answer_wait.start(_ANSWER_SECONDS, unanswered) if up else self._answer_wait.cancel()
        self.participant.linked(up)
