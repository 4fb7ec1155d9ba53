"""One device in a room, the host's included. It repeats a request until the host confirms it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.features.room.broadcaster import AWAY
from game.features.room.messages import (
    SNAPSHOT,
    GuestMessage,
    GuestRequest,
    GuestStatus,
    Snapshot,
    read_snapshot,
    write_message,
)
from game.features.room.stored import GuestState
from game.formats.errors import FormatError
from game.formats.hand_record import HandRecord
from game.ports import Clock, Timer
from game.rules.cards import PASS
from game.rules.moves import Move
from game.rules.update import Requests, Update
from game.storage.document import Document
from game.storage.profile import Profile

_BEAT, _RETRY = 2.5, 0.4
"""The seconds between two messages: at rest, and while waiting for an answer."""


class Guest:
    """Sends one device's requests to the host, and stores the snapshots that come back."""

    def __init__(
        self,
        document: Document[GuestState],
        visit: GuestState,
        profile: Profile,
        clock: Clock,
        send: Callable[[str], None],
        changed: Callable[[Sequence[Update]], None],
    ) -> None:
        """`changed` is called at any news, with the seats' updates if they are among it."""
        self._document, self.visit, self._profile = document, visit, profile
        self._clock, self._send, self._changed = clock, send, changed
        self.status = GuestStatus.OUTSIDE
        self.told: Snapshot | None = None
        """The latest whole snapshot of this visit."""
        self.remembered: Snapshot | None = None
        """The same, or else the one that was stored."""
        with suppress(FormatError):
            self.remembered = SNAPSHOT.read(visit.last)
        self._latest = self.remembered[:2] if self.remembered else (0, 0)
        self._serial, self._edition = 0, 0
        self._asks: list[GuestRequest] = []
        """What is still to be confirmed. Only the first is sent."""
        self._asked_in = 0
        """The first message that held it."""
        self._recorded = (
            {hand.id for hand in self.remembered.finished} if self.remembered else set()
        )
        self._present = True
        self._heard_at = self._sent_at = clock.now()
        self.host_is_away = False
        self._next_message = Timer(clock)
        self._stopped = False
        self.requests = Requests(*(partial(self._ask, kind) for kind in Requests._fields))

    def start(self) -> None:
        self._document.save(self.visit)
        self.call()

    def stop(self) -> None:
        self._stopped = True
        self._next_message.cancel()

    def be_present(self, present: bool) -> None:
        """Tell the host whether the room is the screen on show."""
        self._present = present
        self.call()

    def leave(self) -> None:
        """Give up the seat for good."""
        for _attempt in range(3):
            self.call(leaving=True)
        self.forget()

    def forget(self) -> None:
        """Erase the stored room, and stop."""
        self._document.erase()
        self.stop()

    def call(self, reaction: str = "", leaving: bool = False) -> None:
        """Send a message now, and another if the answer is slow to come."""
        if self._stopped:
            return
        self._serial, self._sent_at = self._serial + 1, self._clock.now()
        ask, player = next(iter(self._asks), None), self.visit.player
        numbers = self._latest[0], self._serial, self._edition
        recorded = hand.id if (hand := self.last_hand()) else ""
        message = GuestMessage(*numbers, player, ask, reaction, leaving, self._present, recorded)
        self._send(write_message(message))
        waiting = (ask or self.status is GuestStatus.OUTSIDE) and not self.host_is_away
        self._next_message.start(_RETRY if waiting else _BEAT, self._call_again)

    def receive(self, text: str) -> None:
        try:
            snapshot = read_snapshot(text)
        except FormatError:
            return
        if self._stopped:
            return
        if snapshot is None:
            self.status = GuestStatus.OTHER_VERSION
            self._changed(())
        elif snapshot[:2] > self._latest:
            self._take(snapshot, text)

    def last_hand(self) -> HandRecord | None:
        """Give the latest finished hand that the host has sent, with everyone's cards."""
        return self.told.finished[-1] if self.told and self.told.finished else None

    def _ask(self, kind: str, seat: int, number: int, move: Move = PASS) -> None:
        self._asks.append(GuestRequest.of(kind, seat, number, move))
        if len(self._asks) == 1:
            self._ask_next()

    def _ask_next(self) -> None:
        if self._asks:
            self._asked_in = self._serial + 1
            self.call()

    def _call_again(self) -> None:
        if not self.host_is_away and self._clock.now() - self._heard_at > AWAY:
            self.host_is_away = True
            self._changed(())
        self.call()

    def _take(self, snapshot: Snapshot, text: str) -> None:
        before = (self.status, self.host_is_away, self._edition)
        unheard = snapshot.epoch != self._latest[0] or snapshot.heard > self._serial
        if snapshot.epoch != self._latest[0]:
            self._edition = 0
        self._latest, self._serial = snapshot[:2], max(self._serial, snapshot.heard)
        self.status, self.host_is_away, self._heard_at = snapshot.status, False, self._clock.now()
        updates = self._take_room(snapshot, text) if snapshot.room else ()
        missed = snapshot.status is GuestStatus.IN and snapshot.edition != self._edition
        if unheard or missed or self._clock.now() - self._sent_at > _BEAT:
            self.call()
        if updates or before != (self.status, False, self._edition):
            self._changed(updates)

    def _take_room(self, snapshot: Snapshot, text: str) -> Sequence[Update]:
        """Give the updates that the table should be shown, if there are new ones."""
        old, new = self.told and self.told.update, snapshot.update
        answered = self._asks.pop(0) if self._asks and snapshot.heard >= self._asked_in else None
        if snapshot.edition != self._edition:
            self.told = self.remembered = snapshot
            self._edition = snapshot.edition
            self._keep(snapshot, text)
        if answered:
            self._ask_next()
        if new is None or (old and new.number == old.number + 1):
            return snapshot.updates
        same = old and (old.number, old.assisted) == (new.number, new.assisted)
        refused = answered and answered.kind == "submit" and answered.number == new.number
        return () if same and not refused else [replace(one, events=()) for one in snapshot.updates]

    def _keep(self, snapshot: Snapshot, text: str) -> None:
        """Store the snapshot, and add its hands to the history, by this device's clock."""
        now = self._profile.world.time
        for hand in snapshot.finished:
            if hand.id not in self._recorded:
                self._recorded.add(hand.id)
                self._profile.history.add(hand._replace(time=now()))
        self.visit = self.visit._replace(time=now(), last=text)
        self._document.save(self.visit)
