"""Someone in a room, the host included: it asks until it is answered, and keeps what it is told."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.features.room.broadcaster import AWAY
from game.features.room.messages import (
    VERSION,
    Finished,
    GuestMessage,
    GuestRequest,
    GuestStatus,
    Snapshot,
    read_snapshot,
    version_of,
    write_note,
)
from game.features.room.stored import GuestState
from game.formats.errors import FormatError
from game.formats.facts import Facts, facts_on
from game.formats.hand_code import read_code, write_code
from game.formats.history import HandRecord
from game.match.players import FRIENDS
from game.ports import Clock, Timer
from game.rules.cards import Cards, as_move
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.update import Requests, Update
from game.storage.document import Document
from game.storage.profile import Profile

_BEAT, _RETRY = 2.5, 0.4
"""The seconds between two notes: at rest, and while waiting for an answer."""


class Guest:
    def __init__(
        self,
        document: Document[GuestState],
        visit: GuestState,
        profile: Profile,
        clock: Clock,
        send: Callable[[str], None],
        changed: Callable[[Update | None], None],
    ) -> None:
        """`changed` is called at any news, with the seat's update if that is among it."""
        self._document, self.visit, self._profile = document, visit, profile
        self._clock, self._send, self._changed = clock, send, changed
        self.status = GuestStatus.OUTSIDE
        self.told: Snapshot | None = None
        """The latest whole snapshot of this visit."""
        self.remembered: Snapshot | None = None
        """The same, or else the one that was stored."""
        with suppress(FormatError):
            self.remembered = read_snapshot(visit.last)
        self._latest = self.remembered[:2] if self.remembered else (0, 0)
        self._serial, self._edition = 0, 0
        self._asks: list[GuestRequest] = []
        """What is still to be confirmed. Only the first is sent."""
        self._asked_in = 0
        """The first note that held it."""
        self._recorded: set[str] = set()
        self._present = True
        self._heard_at = self._sent_at = clock.now()
        self.host_is_away = False
        self._next_note = Timer(clock)
        self._stopped = False
        self.requests = Requests(*(partial(self._ask, kind) for kind in Requests._fields))

    def start(self) -> None:
        self._document.save(self.visit)
        self.call()

    def stop(self) -> None:
        self._stopped = True
        self._next_note.cancel()

    def be_present(self, present: bool) -> None:
        self._present = present
        self.call()

    def leave(self) -> None:
        """Give up the seat for good."""
        for _attempt in range(3):
            self.call(leaving=True)
        self.forget()

    def forget(self) -> None:
        self._document.erase()
        self.stop()

    def call(self, reaction: str = "", leaving: bool = False) -> None:
        """Send a note now, and another if the answer is slow to come."""
        if self._stopped:
            return
        self._serial, self._sent_at = self._serial + 1, self._clock.now()
        ask, visit = next(iter(self._asks), None), self.visit
        note = GuestMessage(
            self._latest[0], self._serial, self._edition, visit.name, visit.face, ask
        )
        self._send(
            write_note(note._replace(reaction=reaction, leaving=leaving, present=self._present))
        )
        waiting = (ask or self.status is GuestStatus.OUTSIDE) and not self.host_is_away
        self._next_note.start(_RETRY if waiting else _BEAT, self._call_again)

    def receive(self, text: str) -> None:
        try:
            snapshot = read_snapshot(text) if version_of(text) == VERSION else None
        except FormatError:
            return
        if self._stopped:
            return
        if snapshot is None:
            self.status = GuestStatus.OTHER_VERSION
            self._changed(None)
        elif snapshot[:2] > self._latest:
            self._take(snapshot, text)

    def finished_hand(self) -> Hand | None:
        """Give the hand that has just ended, with everyone's cards."""
        with suppress(FormatError):
            return (
                read_code(self.told.finished[-1].code) if self.told and self.told.finished else None
            )
        return None

    def _ask(self, kind: str, _seat: int, number: int, cards: Cards = ()) -> None:
        self._asks.append(GuestRequest(kind, number, as_move(cards)))
        if len(self._asks) == 1:
            self._ask_next()

    def _ask_next(self) -> None:
        if self._asks:
            self._asked_in = self._serial + 1
            self.call()

    def _call_again(self) -> None:
        if not self.host_is_away and self._clock.now() - self._heard_at > AWAY:
            self.host_is_away = True
            self._changed(None)
        self.call()

    def _take(self, snapshot: Snapshot, text: str) -> None:
        before = (self.status, self.host_is_away, self._edition)
        unheard = snapshot.epoch != self._latest[0] or snapshot.heard > self._serial
        if snapshot.epoch != self._latest[0]:
            self._edition = 0
        self._latest, self._serial = snapshot[:2], max(self._serial, snapshot.heard)
        self.status, self.host_is_away, self._heard_at = snapshot.status, False, self._clock.now()
        update = self._take_room(snapshot, text) if snapshot.room else None
        missed = snapshot.status is GuestStatus.IN and snapshot.edition != self._edition
        if unheard or missed or self._clock.now() - self._sent_at > _BEAT:
            self.call()
        if update or before != (self.status, False, self._edition):
            self._changed(update)

    def _take_room(self, snapshot: Snapshot, text: str) -> Update | None:
        """Give the update that the table should be shown, if there is a new one."""
        old, new = self.told and self.told.update, snapshot.update
        answered = self._asks.pop(0) if self._asks and snapshot.heard >= self._asked_in else None
        if snapshot.edition != self._edition:
            self.told = self.remembered = snapshot
            self._edition = snapshot.edition
            self._keep(snapshot, text)
        if answered:
            self._ask_next()
        if new is None:
            return None
        if old and new.number == old.number + 1:
            return new
        same = old and (old.number, old.assisted) == (new.number, new.assisted)
        refused = answered and answered.kind == "submit" and answered.number == new.number
        return None if same and not refused else replace(new, events=())

    def _keep(self, snapshot: Snapshot, text: str) -> None:
        for hand in snapshot.finished:
            if hand.code not in self._recorded:
                self._recorded.add(hand.code)
                _record(hand, snapshot, self._profile)
        self.visit = self.visit._replace(time=self._profile.world.time(), last=text)
        self._document.save(self.visit)


def _record(finished: Finished, snapshot: Snapshot, profile: Profile) -> None:
    """Add a hand to the history, unless an earlier visit did or it is not a finished hand."""
    with suppress(FormatError, ValueError):
        hand = read_code(finished.code)
        place = hand.table.finished.index(finished.seat)
        code, facts = write_code(hand.renumbered(finished.seat)), _facts(hand, finished, snapshot)
        time = profile.world.time()
        profile.history.add_once(
            HandRecord(time, place, finished.assisted, FRIENDS, code, (), facts)
        )


def _facts(hand: Hand, finished: Finished, snapshot: Snapshot) -> Facts | None:
    """Of a hand that ended while this device was away, the match's score is no longer known."""
    room, update, order = snapshot.room, snapshot.update, hand.table.finished
    if not room or not update or (update.view.seat, len(room.seats)) != (finished.seat, len(order)):
        return None
    sheet = update.score_sheet
    if finished != snapshot.finished[-1] or sheet.results[-1:] != (order,):
        sheet = ScoreSheet(hand.deal.rules).after(order)
    return facts_on(sheet, finished.seat, room.players, room.faces)
