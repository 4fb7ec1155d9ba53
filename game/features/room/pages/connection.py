"""This tab's part in a room: its guest, its host if it has one, and their line to the relays."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.guest import Guest
from game.features.room.host import Host
from game.features.room.state import HOST
from game.features.room.stored import GuestState, HostState, hosting_document, visit_document
from game.match.pace import Pace
from game.ports import Clock, Timer
from game.rules.update import Update
from game.storage.profile import Profile
from game.ui.browser import when_settled
from game.ui.dom import Js, guarded

_ANSWER_SECONDS = 8.0
"""The seconds without an answer, with a relay up, after which the room is called unknown."""


class Connection:
    """Joins a guest, and a host if there is one, to the relays. Making one contacts them."""

    def __init__(
        self,
        script: Js,
        profile: Profile,
        clock: Clock,
        pace: Callable[[], Pace],
        visit: GuestState,
        hosting: HostState | None,
        changed: Callable[[Sequence[Update]], None],
    ) -> None:
        self._clock, self._changed = clock, changed
        self.link: bool | None = None
        """Whether any relay works; None until that is known."""
        self.answer = ""
        """`open`, `ended`, `unknown` or `damaged`, once it is known."""
        self.is_elsewhere = self.is_closed = False
        self._channel: Js = None
        self._wake_lock: Js = None
        self._answer_wait = Timer(clock)
        document = visit_document(profile, AS_HOST if hosting else AS_GUEST)
        document.load()
        self.guest = Guest(document, visit, profile, clock, self._send, changed)
        self.host: Host | None = None
        if hosting:
            (kept := hosting_document(profile)).load()
            self.host = Host(kept, hosting, clock, profile.world, pace, self._publish)
            opening = script.host(hosting.identity, *self._proxies(self.host.receive, self._linked))
        else:
            handlers = self._proxies(self.guest.receive, self._linked, self._answered)
            opening = script.join(visit.identity, visit.secret, *handlers)
        self._take_over(visit.secret)
        when_settled(opening, self._opened)
        if self.host:
            self.host.start()
        self.guest.start()
        self.woke()

    def close(self, ended: bool = False) -> None:
        if self.is_closed:
            return
        self.is_closed = True
        self._answer_wait.cancel()
        self.guest.stop()
        if self.host:
            self.host.stop()
        if self._channel:
            self._channel.close(ended)
        if self._wake_lock:
            when_settled(self._wake_lock.release())

    def woke(self) -> None:
        """Speak up after the tab was hidden, and keep the screen of a host from sleeping."""
        self.guest.call()
        if self.host and not self.is_closed and hasattr(window.navigator, "wakeLock"):
            request = window.navigator.wakeLock.request("screen")
            when_settled(request, lambda _granted, lock: setattr(self, "_wake_lock", lock))

    def _take_over(self, secret: str) -> None:
        """Take the room from any other tab, and give way in turn to a later one."""

        def taken(was_taken: bool, _value: Js) -> None:
            if was_taken and not self.is_closed:
                self.is_elsewhere = True
                self.close()
                self._changed(())

        name = f"{window.presidente.storagePrefix}room/{secret}"
        when_settled(window.presidente.holdUntilTaken(name), taken)

    def _proxies(self, *handlers: Callable[..., None]) -> list[Js]:
        def while_open(handler: Callable[..., None]) -> Callable[..., None]:
            def run(*arguments: Any) -> None:
                if not self.is_closed:
                    handler(*arguments)

            return run

        return [create_proxy(guarded(while_open(handler))) for handler in handlers]

    def _opened(self, done: bool, channel: Js) -> None:
        self._channel = channel
        if not done:
            self._answered("damaged")
        elif self.is_closed:
            channel.close(False)

    def _linked(self, up: bool) -> None:
        self.link = up
        self._answer_wait.cancel()
        if up and not self.host and not self.answer:
            self._answer_wait.start(_ANSWER_SECONDS, lambda: self._answered("unknown"))
        self.guest.call()
        self._changed(())

    def _answered(self, answer: str) -> None:
        self.answer = answer
        self._answer_wait.cancel()
        self.guest.call()
        self._changed(())

    def _send(self, text: str) -> None:
        if host := self.host:
            self._clock.later(0, lambda: host.receive(HOST, text))
        elif self._channel:
            self._channel.send(text)

    def _publish(self, boxes: dict[str, str]) -> None:
        """The host's own box does not leave the page."""
        if own := boxes.pop(HOST, None):
            self._clock.later(0, lambda: self.guest.receive(own))
        if boxes and self._channel:
            self._channel.publish(json.dumps(boxes))
