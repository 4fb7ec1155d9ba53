"""One device in a room, the host's included. It repeats a request until the host confirms it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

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
from game.features.room.missed_moves import steps_to
from game.features.room.stored import GuestState
from game.formats.errors import FormatError
from game.formats.hand_record import HandRecord, hand_id, outcome_of
from game.ports import Clock, Timer
from game.rules.cards import PASS
from game.rules.moves import Move
from game.rules.update import Requests, Update
from game.storage.document import Document
from game.storage.profile import Profile

Positions: TypeAlias = Sequence[Sequence[Update]]
"""What the table is to show, in order: for each position, an update for each seat here."""

_BEAT, _FIRST_RETRY, _SLOWER = 2.5, 0.4, 1.4
"""The seconds between two messages at rest, and before the first of ever slower repeats."""


class Guest:
    """Sends one device's requests to the host, and stores the snapshots that come back."""

    def __init__(
        self,
        document: Document[GuestState],
        visit: GuestState,
        profile: Profile,
        clock: Clock,
        send: Callable[[str], None],
        changed: Callable[[Positions], None],
    ) -> None:
        """Take up a visit. `changed` is called at any news, with the table's new positions."""
        self._document, self.visit, self._profile = document, visit, profile
        self._clock, self._send, self._changed = clock, send, changed
        self.device = ""
        self.status = GuestStatus.OUTSIDE
        self.told: Snapshot | None = None
        """The latest whole snapshot of this visit."""
        self.told_at = 0.0
        self.remembered: Snapshot | None = None
        """The same, or else the one that was stored."""
        with suppress(FormatError):
            self.remembered = SNAPSHOT.read(visit.last)
        self._latest = self.remembered[:2] if self.remembered else (0, 0)
        self._serial, self._edition = 0, 0
        self._shown: Sequence[Update] = ()
        self._asks: list[GuestRequest] = []
        """What is still to be confirmed. Only the first is sent."""
        self.requests_made = 0
        self._asked_in = 0
        """The first message that held it."""
        self._retry = _FIRST_RETRY
        self._recorded = {visit.hand.id} if visit.hand else set()
        self._present = True
        self.heard_at = self._sent_at = clock.now()
        self.host_is_away = False
        self._next_message = Timer(clock)
        self._stopped = False
        self.requests = Requests(*(partial(self._ask_referee, kind) for kind in Requests._fields))
        self.submit_for = partial(self._ask_referee, "submit_for")

    @property
    def hands(self) -> int:
        """How many of the room's hands this device knows the score of."""
        return self.remembered.room.hands if self.remembered and self.remembered.room else 0

    def start(self, device: str) -> None:
        self.device = device
        self.keep()
        self.call()

    def stop(self) -> None:
        self._stopped = True
        self._next_message.cancel()

    def keep(self, **changes: Any) -> None:
        """Store the visit, with some changes."""
        self.visit = self.visit._replace(**changes)
        if not self._stopped:
            self._document.save(self.visit)

    def move_to(self, document: Document[GuestState]) -> None:
        """Store the visit under another key, on becoming the host or a guest again."""
        document.load()
        old, self._document = self._document, document
        self.keep()
        old.erase()

    def turn_to_a_new_host(self) -> None:
        """Forget what was asked of the last host, and its numbering."""
        self._latest, self._edition, self._shown, self._asks = (0, 0), 0, (), []
        self._retry = _FIRST_RETRY
        self.call()

    def be_present(self, present: bool) -> None:
        """Tell the host whether the room is the screen on show."""
        if present != self._present:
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

    def ask(self, request: GuestRequest) -> None:
        self._asks.append(request)
        self.requests_made += 1
        if len(self._asks) == 1:
            self._ask_next()

    def call(self, reaction: str = "", leaving: bool = False) -> None:
        """Send a message now, and another if the answer is slow to come."""
        if self._stopped or not self.device:
            return
        self._serial, self._sent_at = self._serial + 1, self._clock.now()
        visit, request = self.visit, next(iter(self._asks), None)
        is_in = self.status is GuestStatus.IN
        message = GuestMessage(
            self._latest[0],
            self._serial,
            self._edition,
            player=None if is_in else visit.player,
            watches=visit.watches and not is_in,
            request=request,
            reaction=reaction,
            leaving=leaving,
            present=self._present,
            recorded=visit.hand.id if visit.hand else "",
            hands=self.hands,
            outfit=self._profile.settings.outfit,
        )
        self._send(write_message(message))
        is_waiting = request or self.status is GuestStatus.OUTSIDE or (is_in and not self._edition)
        self._next_message.start(self._retry if is_waiting else _BEAT, self._call_again)

    def receive(self, shared: str, own: str) -> None:
        try:
            read = read_snapshot(shared, own, self.device)
        except FormatError:
            return
        if self._stopped:
            return
        if read is None:
            self.status = GuestStatus.OTHER_VERSION
            self._changed(())
        elif read[0][:2] > self._latest:
            self._take(*read)

    def _ask_referee(self, kind: str, seat: int, number: int, move: Move = PASS) -> None:
        self.ask(GuestRequest.of(kind, seat, number, move))

    def _ask_next(self) -> None:
        if self._asks:
            self._asked_in, self._retry = self._serial + 1, _FIRST_RETRY
            self.call()

    def _call_again(self) -> None:
        self._retry = min(self._retry * _SLOWER, _BEAT)
        if not self.host_is_away and self._clock.now() - self.heard_at > AWAY:
            self.host_is_away = True
            self._changed(())
        self.call()

    def _take(self, snapshot: Snapshot, text: str) -> None:
        before, now = (self.status, self.host_is_away, self._edition), self._clock.now()
        unheard = snapshot.epoch != self._latest[0] or snapshot.heard > self._serial
        if snapshot.epoch != self._latest[0]:
            self._edition, self._retry = 0, _FIRST_RETRY
        self._latest, self._serial = snapshot[:2], max(self._serial, snapshot.heard)
        self.status, self.host_is_away, self.heard_at = snapshot.status, False, now
        recorded = self.visit.hand
        positions = self._take_room(snapshot, text) if snapshot.room else ()
        missed = snapshot.status is GuestStatus.IN and snapshot.edition != self._edition
        is_due = now - self._sent_at > (_FIRST_RETRY if missed else _BEAT)
        if unheard or is_due or self.visit.hand != recorded:
            self.call()
        elif missed:
            self._next_message.start(_FIRST_RETRY, self._call_again)
        if positions or before != (self.status, False, self._edition):
            self._changed(positions)

    def _take_room(self, snapshot: Snapshot, text: str) -> Positions:
        """Give the positions that the table should be shown, if there are new ones."""
        answered = self._asks.pop(0) if self._asks and snapshot.heard >= self._asked_in else None
        if snapshot.edition != self._edition:
            self.told = self.remembered = snapshot
            self.told_at, self._edition = self._clock.now(), snapshot.edition
            self._store(snapshot, text)
        if answered:
            self._ask_next()
        shown, self._shown = self._shown, snapshot.updates
        if (new := snapshot.update) is None:
            return ()
        same = shown and (shown[0].number, shown[0].assisted) == (new.number, new.assisted)
        if same and not (answered and answered.is_move and answered.number == new.number):
            return ()
        is_same_seats = [one.view.seat for one in shown] == [u.view.seat for u in snapshot.updates]
        olds = shown if is_same_seats else [None] * len(snapshot.updates)
        return [*zip(*map(steps_to, snapshot.updates, olds), strict=True)]

    def _store(self, snapshot: Snapshot, text: str) -> None:
        """Store the snapshot, and add its hands to the history, by this device's clock."""
        now = self._profile.world.time
        owners = snapshot.room.members_at(self.device)[:1] if snapshot.room else []

        def add(hand: HandRecord) -> None:
            """Leave out a hand that the device's owner sat out, while another played on it."""
            if hand.players[0].id in (owner.id for owner in owners):
                self._profile.history.add(hand._replace(time=now()))

        for hand in snapshot.finished:
            if hand.id not in self._recorded:
                self._recorded.add(hand.id)
                add(hand)
        latest = snapshot.finished[-1] if snapshot.finished else self.visit.hand
        if ending := latest and _as_the_ending(latest, snapshot):
            add(latest := ending)
        self.keep(time=now(), last=text, hand=latest)


def _as_the_ending(hand: HandRecord, snapshot: Snapshot) -> HandRecord | None:
    """Give `hand` with its match's outcome, if the host has since ended the match there."""
    room, update = snapshot.room, snapshot.update
    if not (room and update and hand.outcome.won is None and update.score_sheet.winners()):
        return None
    sheet, ids = update.score_sheet, [player.id for player in room.seats]
    if hand.id != hand_id(room.match.id, sheet.played - 1) or hand.players[0].id not in ids:
        return None
    return hand._replace(outcome=outcome_of(sheet, ids.index(hand.players[0].id)))
