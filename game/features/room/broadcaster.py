"""The host's post: it sifts the notes that come in, sends snapshots, and notes who is silent."""

from collections.abc import Callable
from dataclasses import dataclass

from game.features.room.messages import (
    VERSION,
    GuestMessage,
    GuestStatus,
    Snapshot,
    read_note,
    version_of,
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
        self._callers: dict[str, _Sender] = {}
        self._serial = self._edition = 0
        self._sent_at = float("-inf")
        self._resend, self._watch = Timer(clock), Timer(clock)
        self._open = False

    def start(self, members: list[str]) -> None:
        self._open = True
        self._callers = {id_: _Sender(self._clock.now()) for id_ in members}
        self._look_round()

    def stop(self) -> None:
        self._open = False
        self._resend.cancel()
        self._watch.cancel()

    def announce(self) -> None:
        """Tell everyone that the room has changed."""
        self._edition += 1
        self._send(whole=True)

    def receive(self, id_: str, text: str) -> None:
        try:
            note = read_note(text) if version_of(text) == VERSION else None
        except FormatError:
            return
        if not self._open or (caller := self._caller(id_)) is None:
            return
        caller.other_version, edition = note is None, self._edition
        if note is None or note.epoch != self._epoch or note.serial <= caller.serial:
            self._resend_soon()
            return
        now = self._clock.now()
        caller.serial, caller.last_heard = note.serial, now
        if now - caller.reacted < _REACTIONS:
            note = note._replace(reaction="")
        elif note.reaction:
            caller.reacted = now
        self._act_on(id_, note)
        if edition == self._edition and (note.ask or note.edition != edition):
            self._resend_soon()
        elif now - self._sent_at > _BEAT:
            self._send(whole=False)

    def _caller(self, id_: str) -> _Sender | None:
        if id_ not in self._callers and len(self._strangers()) < _MOST_STRANGERS:
            self._callers[id_] = _Sender(self._clock.now())
        return self._callers.get(id_)

    def _strangers(self) -> list[str]:
        return [id_ for id_ in self._callers if self._box(id_, False).status is not GuestStatus.IN]

    def _look_round(self) -> None:
        self._watch.start(1, self._look_round)
        strangers = self._strangers()
        for id_, caller in list(self._callers.items()):
            if self._clock.now() - caller.last_heard > AWAY:
                self._gone_silent(id_)
                if id_ in strangers:
                    del self._callers[id_]

    def _resend_soon(self) -> None:
        if self._open and not self._resend.is_running:
            wait = max(self._sent_at + _RESEND - self._clock.now(), 0)
            self._resend.start(wait, lambda: self._send(whole=True))

    def _send(self, whole: bool) -> None:
        if whole:
            self._resend.cancel()
        if self._open:
            self._serial, self._sent_at = self._serial + 1, self._clock.now()
            self._publish({id_: write_snapshot(self._box(id_, whole)) for id_ in self._callers})

    def _box(self, id_: str, whole: bool) -> Snapshot:
        caller = self._callers[id_]
        heading = Snapshot(
            self._epoch, self._serial, self._edition, GuestStatus.OTHER_VERSION, caller.serial
        )
        return heading if caller.other_version else self._fill(id_, heading, whole)
