"""The host's end of the channel: it filters messages, sends snapshots, and notices silence."""

from collections.abc import Callable
from dataclasses import dataclass

from game.features.room.messages import (
    GuestMessage,
    GuestStatus,
    Snapshot,
    read_message,
    write_snapshot,
)
from game.formats.errors import FormatError
from game.match.players import MOST_SEATS
from game.ports import Clock, Timer

AWAY = 8.0
"""The seconds of silence after which someone is taken to be away."""
_BEAT, _RESEND, _REACTIONS = 2.0, 0.15, 1.0
"""The fewest seconds between two heartbeats, two resendings, and two reactions of one guest."""
_MOST_STRANGERS = MOST_SEATS


@dataclass
class _Sender:
    last_heard: float
    serial: int = 0
    reacted: float = float("-inf")
    other_version: bool = False


class Broadcaster:
    """Passes on each new message once, and sends every device its snapshot."""

    def __init__(
        self,
        epoch: int,
        clock: Clock,
        publish: Callable[[dict[str, str]], None],
        fill: Callable[[str, Snapshot, bool], Snapshot],
        act_on: Callable[[str, GuestMessage], None],
        gone_silent: Callable[[str], None],
    ) -> None:
        """`fill` completes one guest's snapshot: the whole room, or only how the guest stands."""
        self._epoch, self._clock, self._publish = epoch, clock, publish
        self._fill, self._act_on, self._gone_silent = fill, act_on, gone_silent
        self._senders: dict[str, _Sender] = {}
        self._serial = self._edition = 0
        self._sent_at = float("-inf")
        self._resend, self._watch = Timer(clock), Timer(clock)
        self._open = False

    def start(self, members: list[str]) -> None:
        self._open = True
        self._senders = {device: _Sender(self._clock.now()) for device in members}
        self._check_silences()

    def stop(self) -> None:
        self._open = False
        self._resend.cancel()
        self._watch.cancel()

    def announce(self) -> None:
        """Tell everyone that the room has changed."""
        self._edition += 1
        self._send(whole=True)

    def receive(self, device: str, text: str) -> None:
        try:
            message = read_message(text)
        except FormatError:
            return
        if not self._open or (sender := self._sender(device)) is None:
            return
        sender.other_version, edition = message is None, self._edition
        if message is None or message.epoch != self._epoch or message.serial <= sender.serial:
            self._resend_soon()
            return
        now = self._clock.now()
        sender.serial, sender.last_heard = message.serial, now
        if now - sender.reacted < _REACTIONS:
            message = message._replace(reaction="")
        elif message.reaction:
            sender.reacted = now
        self._act_on(device, message)
        if edition == self._edition and (message.request or message.edition != edition):
            self._resend_soon()
        elif now - self._sent_at > _BEAT:
            self._send(whole=False)

    def _sender(self, device: str) -> _Sender | None:
        if device not in self._senders and len(self._strangers()) < _MOST_STRANGERS:
            self._senders[device] = _Sender(self._clock.now())
        return self._senders.get(device)

    def _strangers(self) -> list[str]:
        """List the devices that have written and are not in the room."""
        return [
            device
            for device in self._senders
            if self._snapshot(device, False).status is not GuestStatus.IN
        ]

    def _check_silences(self) -> None:
        self._watch.start(1, self._check_silences)
        strangers = self._strangers()
        for device, sender in list(self._senders.items()):
            if self._clock.now() - sender.last_heard > AWAY:
                self._gone_silent(device)
                if device in strangers:
                    del self._senders[device]

    def _resend_soon(self) -> None:
        if self._open and not self._resend.is_running:
            wait = max(self._sent_at + _RESEND - self._clock.now(), 0)
            self._resend.start(wait, lambda: self._send(whole=True))

    def _send(self, whole: bool) -> None:
        if whole:
            self._resend.cancel()
        if self._open:
            self._serial, self._sent_at = self._serial + 1, self._clock.now()
            self._publish(
                {device: write_snapshot(self._snapshot(device, whole)) for device in self._senders}
            )

    def _snapshot(self, device: str, whole: bool) -> Snapshot:
        sender = self._senders[device]
        heading = Snapshot(
            self._epoch, self._serial, self._edition, GuestStatus.OTHER_VERSION, sender.serial
        )
        return heading if sender.other_version else self._fill(device, heading, whole)
