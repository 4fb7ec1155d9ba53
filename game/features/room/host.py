"""The host of a room: it acts on each request, saves the room, and only then tells the guests."""

from collections.abc import Callable
from dataclasses import replace

from game.features.room.broadcaster import Broadcaster
from game.features.room.messages import (
    HANDS_KEPT,
    GuestMessage,
    GuestRequest,
    GuestStatus,
    Snapshot,
)
from game.features.room.snapshots import snapshot_for, status_of
from game.features.room.state import HOST, ROOM, CarriedScore, Member, Room, RoomRules
from game.features.room.stored import HostState, PastRecord
from game.features.room.turn_timer import TurnTimer
from game.formats.hand_record import record_of
from game.match.ids import new_id
from game.match.pace import Pace
from game.match.runner import MatchRunner
from game.match.state import MatchState
from game.ports import Clock, World
from game.rules.titles import points
from game.storage.document import Document

_DEVICES_BARRED = 100


class Host:
    """Keeps the room, and is the transport of its match."""

    def __init__(
        self,
        document: Document[HostState],
        state: HostState,
        clock: Clock,
        world: World,
        pace: Callable[[], Pace],
        publish: Callable[[dict[str, str]], None],
    ) -> None:
        self._document, self._clock, self._world, self._pace = document, clock, world, pace
        self._state = state._replace(epoch=max(state.epoch + 1, world.time()))
        self._broadcaster = Broadcaster(
            self._state.epoch, clock, publish, self._snapshot, self._act_on, self._fell_silent
        )
        self.receive = self._broadcaster.receive
        self._runner: MatchRunner | None = None
        self._timer = TurnTimer(clock)
        self._ended = False

    @property
    def room(self) -> Room:
        return self._state.room

    def start(self) -> None:
        self._broadcaster.start([member.device for member in self.room.members])
        self._run(self._state.match, self._state.number)

    def stop(self) -> None:
        self._broadcaster.stop()
        self._stop_the_match()

    def end(self) -> None:
        """Close the room for good, and tell everyone."""
        self._ended = True
        self._broadcaster.announce()
        self._document.erase()
        self.stop()

    # What the host may do

    def set_terms(self, terms: RoomRules) -> None:
        room = self.room
        if not room.playing and terms.rules.players >= len(room.members):
            same_match = (terms.rules, terms.length) == (room.terms.rules, room.terms.length)
            carried = room.carried if same_match else CarriedScore()
            grows = room.grows and terms.rules.players == len(room.seats)
            self._change(replace(room, carried=carried, grows=grows).with_terms(terms))

    def swap_seats(self, seat: int, other: int) -> None:
        if not self.room.playing:
            self._change(self.room.with_seats_swapped(seat, other))

    def lock(self, locked: bool) -> None:
        self._change(replace(self.room, locked=locked))

    def remove(self, id_: str) -> None:
        """Put a member out. A bot takes the seat, and their device is not let in again."""
        if (member := self.room.member(id_)) and member.device != HOST:
            removed = (*self._state.removed, member.device)[-_DEVICES_BARRED:]
            self._state = self._state._replace(removed=removed, room=self.room.without(id_))
            self._run(self._state.match, self._state.number)
            self._deal_if_all_are_ready()

    def stand_in(self, id_: str) -> None:
        """Let a bot play for a member who is away."""
        member, seat = self.room.member(id_), self.room.seat_of(id_)
        if self._runner and member and member.away and seat is not None:
            self._change(self.room.with_member(id_, stood_in=True))
            self._runner.stand_in(seat, self.room.terms.level)
            self._deal_if_all_are_ready()

    def deal(self) -> None:
        """Begin a match, from the lobby."""
        if not self.room.playing:
            self._begin_match()

    def back_to_the_lobby(self) -> None:
        if (match := self._state.match) and match.is_over:
            self._set(replace(self._all_seated(), playing=False, carried=CarriedScore()))
            self._run(None, self._state.number + 1)

    # What the guests ask

    def _act_on(self, device: str, message: GuestMessage) -> None:
        if message.leaving:
            for member in self.room.members_at(device):
                self.remove(member.id)
            return
        if not self._ended and status_of(device, self._state) is GuestStatus.OUTSIDE:
            self._change(self.room.joined_by(device, message.player))
        if not (members := self.room.members_at(device)):
            return
        for member in members:
            self._note_presence(member, message.present)
            self._drop_recorded_hands(member, message.recorded)
        if message.reaction:
            id_, count = members[0].id, members[0].reactions + 1
            self._change(self.room.with_member(id_, reaction=message.reaction, reactions=count))
        request = message.request
        if request and self._runner and request.seat in self.room.seats_at(device):
            self._answer(self._runner, device, request)

    def _note_presence(self, member: Member, is_present: bool) -> None:
        if not is_present and not member.away:
            self._change(self.room.with_member(member.id, away=True))
        elif is_present and (member.away or member.stood_in):
            self._change(self.room.with_member(member.id, away=False, stood_in=False))
            if self._runner and (seat := self.room.seat_of(member.id)) is not None:
                self._runner.stand_in(seat, None)

    def _drop_recorded_hands(self, member: Member, latest: str) -> None:
        """Stop sending the hands that a member has, except one whose result is still on show."""
        state = self._state
        theirs = [past for past in state.finished if past.member == member.id]
        last = max((past.serial for past in theirs if past.record.id == latest), default=0)
        if state.match and state.match.hand.turn is None:
            last = min(last, state.hands - 1)
        kept = (past for past in state.finished if past.member != member.id or past.serial > last)
        self._state = state._replace(finished=tuple(kept))

    def _answer(self, runner: MatchRunner, device: str, request: GuestRequest) -> None:
        referee = runner.referee
        if request.kind == "submit":
            referee.submit(request.seat, request.number, request.move)
        elif request.kind != "next_hand":
            getattr(referee.requests, request.kind)(request.seat, request.number)
        elif request.number == referee.number and runner.state.hand.turn is None:
            for member in self.room.members_at(device):
                self._change(self.room.with_member(member.id, ready=True))
            self._deal_if_all_are_ready()

    def _fell_silent(self, device: str) -> None:
        for member in self.room.members_at(device) if device != HOST else ():
            self._note_presence(member, is_present=False)

    # The match

    @property
    def pace(self) -> Pace:
        return self._pace()

    def deliver(self) -> None:
        """Save the match as it now stands, and send each device its seats' updates."""
        if (runner := self._runner) is None:
            return
        before, now = self._state.match, runner.state
        self._state = self._state._replace(match=now, number=runner.referee.number)
        if now.hand.turn is None and before and before.hand.turn is not None:
            self._score(now)
        self._timer.follow(runner, self.room.terms)
        self._change(self.room)

    def _score(self, match: MatchState) -> None:
        """Add the hand that has just ended to the evening's score, and to each member's records."""
        room, serial, order = self.room, self._state.hands + 1, match.hand.table.finished
        finished = [past for past in self._state.finished if past.serial > serial - HANDS_KEPT]
        for seat, member in enumerate(room.seated()):
            if member:
                total = member.points + points(order.index(seat), len(order))
                wins = member.wins + (seat in match.score_sheet.winners())
                room = room.with_member(member.id, points=total, wins=wins)
                played = match.sheet, match.hand, seat, self._world.time(), match.is_assisted
                finished.append(PastRecord(member.id, serial, record_of(room.match, *played)))
        self._state = self._state._replace(room=room, hands=serial, finished=tuple(finished))

    def _deal_if_all_are_ready(self) -> None:
        match = self._state.match
        if match is None or match.hand.turn is not None or self.room.awaited():
            return
        if match.is_over:
            self._set(replace(self.room, carried=CarriedScore()))
            self._begin_match()
        else:
            self._set(self._all_seated())
            self._run(match.next_hand(), self._state.number + 1)

    def _begin_match(self) -> None:
        room = replace(self._all_seated(), playing=True, grows=False, matches=self.room.matches + 1)
        carried = room.carried._replace(results=())
        self._set(replace(room, match_id=new_id(self._world), carried=carried))
        match = MatchState.begin(self._world.new_seed(), room.seats, room.opening_sheet)
        self._run(match, self._state.number + 1)

    def _all_seated(self) -> Room:
        """Give the room as a deal finds it: everyone has a seat, and nobody is ready."""
        members = tuple(member._replace(ready=False) for member in self.room.members)
        return replace(self.room, members=members).with_all_seated()

    def _run(self, match: MatchState | None, number: int) -> None:
        """Go on from `match`, with the people who are in the room now."""
        self._stop_the_match()
        self._state, self._runner = self._state._replace(match=match, number=number), None
        if match is None:
            self._change(self.room)
            return
        info = self.room.match
        match = replace(
            match, id=info.id, players=info.players, titles=info.titles, sharing=info.sharing
        )
        self._runner = MatchRunner(
            match, ROOM, lambda _state: True, self, self._clock, number=number
        )
        for seat, member in enumerate(self.room.seated()):
            if member and member.stood_in:
                self._runner.stand_in(seat, self.room.terms.level)
        self._runner.start()

    def _stop_the_match(self) -> None:
        self._timer.stop()
        if self._runner:
            self._runner.stop()

    def _set(self, room: Room) -> None:
        self._state = self._state._replace(room=room)

    def _change(self, room: Room) -> None:
        """Save the room and tell everyone. If another tab has taken it up, stop instead."""
        if self._document.changed_elsewhere():
            self.stop()
            return
        self._set(room)
        self._document.save(self._state)
        self._broadcaster.announce()

    def _snapshot(self, device: str, heading: Snapshot, whole: bool) -> Snapshot:
        status = GuestStatus.ENDED if self._ended else status_of(device, self._state)
        heading = heading._replace(status=status)
        if whole and status is GuestStatus.IN:
            return snapshot_for(device, heading, self._state, self._runner)
        return heading
