"""The host's end of the channel: it filters messages, paces snapshots, and notices silence."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.features.room.messages import (
    GuestMessage,
    GuestRequest,
    GuestStatus,
    Snapshot,
    read_message,
    write_own,
)
from game.formats.errors import FormatError
from game.match.pace import Pace
from game.ports import Clock, Timer

AWAY = 8.0
"""The seconds of silence after which someone is taken to be away."""
GAP = 0.28
"""The fewest seconds between two messages, since a relay may drop more than five a second."""
_BEAT, _REACTIONS = 2.0, 1.0
"""The fewest seconds between two heartbeats, and between two reactions of one guest."""
_FIRST_RESEND, _LONGEST_RESEND = 0.4, 6.0
_MOST_STRANGERS = 12

Publish = Callable[[str, dict[str, str], dict[str, str]], None]
"""Takes the shared part, and the own parts of the devices that may read it and that may not."""


class Sender(Protocol):
    """The host, as the broadcaster needs it."""

    @property
    def pace(self) -> Pace: ...

    def status_of(self, device: str) -> GuestStatus: ...
    def shared_part(self) -> str: ...
    def own_part(self, device: str, heading: Snapshot) -> str: ...
    def act_on(self, device: str, message: GuestMessage) -> None: ...
    def fell_silent(self, device: str) -> None: ...


@dataclass
class _Listener:
    wrote: float
    """When it last wrote anything. Nothing is sent to one that has fallen silent."""
    heard: float
    """When it last wrote something new."""
    serial: int = 0
    request: GuestRequest | None = None
    patience: float = _FIRST_RESEND
    """The seconds that the last snapshot is given to reach it. They double at each resending."""
    reacted: float = float("-inf")
    other_version: bool = False


class Broadcaster:
    """Passes on each new message once, and sends all devices their snapshots in one message."""

    def __init__(self, host: Sender, epoch: int, clock: Clock, publish: Publish) -> None:
        self._host, self._epoch, self._clock, self._publish = host, epoch, clock, publish
        self._listeners: dict[str, _Listener] = {}
        self._serial = self._edition = 0
        self._sent_at = self._sent_whole_at = float("-inf")
        self._next, self._watch = Timer(clock), Timer(clock)
        self._is_open = self._is_whole_due = False

    def start(self, members: list[str]) -> None:
        self._is_open, now = True, self._clock.now()
        self._listeners = {device: _Listener(now, now) for device in members}
        self._check_silences()

    def stop(self) -> None:
        self._is_open = False
        self._next.cancel()
        self._watch.cancel()

    def announce(self) -> None:
        """Tell everyone soon that the room has changed. Changes close together go as one."""
        self._edition += 1
        self._send_soon(whole=True)

    def flush(self) -> None:
        if self._next.is_running:
            self._next.cancel()
            self._send()

    def last_heard(self, device: str) -> float:
        listener = self._listeners.get(device)
        return listener.heard if listener else float("-inf")

    def receive(self, device: str, text: str) -> None:
        try:
            message = read_message(text)
        except FormatError:
            return
        if not self._is_open or (listener := self._listener(device)) is None:
            return
        now, edition = self._clock.now(), self._edition
        listener.wrote, listener.other_version = now, message is None
        if message is None or message.epoch != self._epoch or message.serial <= listener.serial:
            self._send_soon(whole=False)
            return
        listener.serial, listener.heard = message.serial, now
        if now - listener.reacted < _REACTIONS:
            message = message._replace(reaction="")
        elif message.reaction:
            listener.reacted = now
        self._host.act_on(device, message)
        is_new, listener.request = message.request != listener.request, message.request
        is_member = self._host.status_of(device) is GuestStatus.IN
        if message.request and is_new:
            self._send_soon(whole=True)
        elif is_member and (message.request or message.edition != edition):
            self._resend(listener)
        else:
            listener.patience = _FIRST_RESEND
        if now - self._sent_at > _BEAT or message.player:
            self._send_soon(whole=False)

    def _resend(self, listener: _Listener) -> None:
        """Send the room again, unless what was last sent may still be on its way."""
        if self._clock.now() - self._sent_whole_at >= listener.patience:
            listener.patience = min(2 * listener.patience, _LONGEST_RESEND)
            self._send_soon(whole=True)

    def _listener(self, device: str) -> _Listener | None:
        if device not in self._listeners:
            is_member = self._host.status_of(device) is GuestStatus.IN
            if is_member or len(self._strangers()) < _MOST_STRANGERS:
                self._listeners[device] = _Listener(self._clock.now(), self._clock.now())
        return self._listeners.get(device)

    def _strangers(self) -> list[str]:
        """List the devices that have written and are not in the room."""
        return [one for one in self._listeners if self._host.status_of(one) is not GuestStatus.IN]

    def _check_silences(self) -> None:
        self._watch.start(1, self._check_silences)
        strangers = self._strangers()
        for device, listener in list(self._listeners.items()):
            if self._clock.now() - listener.heard > AWAY:
                self._host.fell_silent(device)
                if device in strangers:
                    del self._listeners[device]

    def _send_soon(self, whole: bool) -> None:
        self._is_whole_due |= whole
        if self._is_open and not self._next.is_running:
            gap = GAP if self._host.pace.beat else 0
            self._next.start(max(self._sent_at + gap - self._clock.now(), 0), self._send)

    def _send(self) -> None:
        whole, self._is_whole_due, now = self._is_whole_due, False, self._clock.now()
        self._serial, self._sent_at = self._serial + 1, now
        self._sent_whole_at = now if whole else self._sent_whole_at
        inside, outside = {}, {}
        for device, listener in self._listeners.items():
            if now - listener.wrote > 2 * AWAY:
                continue
            is_other = listener.other_version
            status = GuestStatus.OTHER_VERSION if is_other else self._host.status_of(device)
            heading = Snapshot(self._epoch, self._serial, self._edition, status, listener.serial)
            if whole and status is GuestStatus.IN:
                inside[device] = self._host.own_part(device, heading)
            else:
                outside[device] = write_own(heading)
        self._publish(self._host.shared_part() if inside else "", inside, outside)
