"""The host of a room: it acts on each request, saves the room, and only then tells the guests."""

from collections.abc import Callable
from dataclasses import replace

from game.features.room import scores, seating, spoken_code
from game.features.room.admissions import Admissions
from game.features.room.broadcaster import Broadcaster, Publish
from game.features.room.member_requests import granted
from game.features.room.messages import (
    ABOUT_A_MEMBER,
    HANDS_KEPT,
    GuestMessage,
    GuestRequest,
    GuestStatus,
    Snapshot,
    write_own,
    write_shared,
)
from game.features.room.state import ROOM, Member, Room, RoomRules
from game.features.room.stored import HostState, PastRecord
from game.features.room.turn_timer import TurnTimer
from game.formats.hand_record import record_of
from game.match.ids import new_id
from game.match.pace import Pace
from game.match.players import people
from game.match.runner import MatchRunner
from game.match.state import MatchState
from game.ports import Clock, Timer, World
from game.rules.moves import Cut
from game.storage.document import Document

_DEVICES_BARRED = 16
_NUDGE_SECONDS, _IDLE_SECONDS = 5, 20
"""Between two nudges of one person; from an unanswered nudge of the host to a bot standing in."""
_HANDOVER_SECONDS = 15
"""If the new host has not taken the room up by then, this one plays on."""


class Host:
    """Keeps the room, and is the transport of its match."""

    def __init__(
        self,
        document: Document[HostState],
        state: HostState,
        clock: Clock,
        world: World,
        pace: Callable[[], Pace],
        publish: Publish,
    ) -> None:
        self._document, self._clock, self._world, self._pace = document, clock, world, pace
        self.state = state._replace(epoch=max(state.epoch + 1, world.time()))
        self._broadcaster = Broadcaster(self, self.state.epoch, clock, publish)
        self.receive, self.last_heard = self._broadcaster.receive, self._broadcaster.last_heard
        self._admissions = Admissions(clock, self.last_heard)
        self._runner: MatchRunner | None = None
        self._timer = TurnTimer(clock)
        self._code_timer, self._handover, self._own_nudge = (Timer(clock) for _ in range(3))
        self._nudged: dict[str, float] = {}
        self._has_ended = False

    @property
    def room(self) -> Room:
        return self.state.room

    @property
    def claims(self) -> dict[str, Member]:
        """The devices that ask for the place of someone absent, each with that member."""
        return self._admissions.claims(self.room)

    def start(self, is_redeal: bool = True) -> None:
        """Take the room up. One that was carried on from another host is dealt at once."""
        state = self.state
        self._broadcaster.start([member.device for member in self.room.present])
        if state.turn_ends:
            self._timer.resume(state.number, state.turn_ends - self._world.time())
        self._set(replace(self.room, successor=""))
        self._renew_code()
        self._run(state.match, state.number)
        if self.room.playing and state.match is None:
            self.deal(is_redeal)

    def stop(self) -> None:
        self._broadcaster.stop()
        for timer in (self._code_timer, self._handover, self._own_nudge):
            timer.cancel()
        self._stop_the_match()

    def end(self) -> None:
        """Close the room for good, and tell everyone."""
        self._has_ended = True
        self._broadcaster.announce()
        self._broadcaster.flush()
        self.give_way()

    def give_way(self) -> None:
        """Stop, and erase all that only a host may know."""
        self._document.erase()
        self.stop()

    def linked(self, up: bool) -> None:
        """Take in whether any relay works. With none, the turn timer stands still."""
        self._timer.is_paused = not up
        self._broadcaster.announce()

    def raise_term(self, above: int) -> None:
        """Outrank a device that claims the room while this one is hosting it."""
        self.state = self.state._replace(term=above + 1)
        self._change(self.room)

    # What the host may do

    def set_terms(self, terms: RoomRules) -> None:
        self._change(seating.with_terms(self.room, terms))

    def swap_seats(self, seat: int, other: int) -> None:
        if not self.room.playing:
            self._change(seating.with_seats_swapped(self.room, seat, other))

    def lock(self, locked: bool) -> None:
        self._change(replace(self.room, locked=locked))

    def remove(self, id_: str) -> None:
        """Put a member out. If nobody else is at their device, it is not let in again."""
        if (member := self.room.member(id_)) and self.room.members_at(self.room.host) != [member]:
            room = seating.left_by(self.room, id_)
            if not room.members_at(member.device):
                room = replace(room, removed=(*room.removed, member.device)[-_DEVICES_BARRED:])
            self._change_company(room)

    def stand_in(self, id_: str) -> None:
        """Let a bot play for a member, until they come back or take their seat again."""
        if self._runner and self.room.seat_of(id_) is not None:
            self._change_company(self.room.with_member(id_, stood_in=True))

    def give_seat(self, device: str) -> None:
        """Give a claimant the place of the member whose name they gave."""
        if member := self.claims.get(device):
            self._admissions.forget(device)
            replaced = (*self.state.replaced, member.device)[-_DEVICES_BARRED:]
            self.state = self.state._replace(replaced=replaced)
            self._change_company(seating.back_at(self.room, device, member))

    def decline(self, device: str) -> None:
        self._admissions.decline(device)
        self._broadcaster.announce()

    def hand_over(self, device: str) -> None:
        """Ask another device to become the host. Meanwhile nothing moves, so no score is lost."""

        def play_on() -> None:
            self._set(replace(self.room, successor=""))
            self._run(self.state.match, self.state.number)
            self._deal_if_all_are_ready()

        if device != self.room.host and self.room.members_at(device):
            self._handover.start(_HANDOVER_SECONDS, play_on)
            if self._runner:
                self._runner.stop()
            self._timer.stop()
            self._change(replace(self.room, successor=device))

    def deal(self, is_redeal: bool = False) -> None:
        """Deal from the lobby or from a result, whether or not everyone is ready."""
        match, room, last_place = self.state.match, self.room, ""
        if room.successor or (match and match.hand.turn is not None):
            return
        if match:
            last_place = room.seats[match.hand.table.finished[-1]].id
            room = scores.between_hands(room, match.score_sheet)
        elif room.carried and room.carried.last_order and room.playing and not is_redeal:
            last_place = room.seats[room.carried.last_order[-1]].id
        seated, sheet = scores.for_the_deal(room, last_place)
        if not people(seated.seats):
            self._go_to_the_lobby(room)
            return
        if not (seated.match_id and room.carried and sheet.played == room.carried.played):
            seated = replace(seated, match_id=new_id(self._world), matches=room.matches + 1)
        seed = match.seed if match and match.id == seated.match_id else self._world.new_seed()
        self._set(seated)
        self._run(MatchState.begin(seed, seated.seats, sheet), self.state.number + 1)

    def end_match(self) -> None:
        """Between hands, make the score so far the final one."""
        match = self.state.match
        if match and match.hand.turn is None and not (match.is_over or self.room.successor):
            length = scores.ended(match.score_sheet).length
            match = replace(match, sheet=replace(match.sheet, length=length))
            sheet = match.score_sheet
            self._set(scores.with_wins(scores.between_hands(self.room, sheet), sheet))
            self._run(match, self.state.number + 1)

    def back_to_the_lobby(self) -> None:
        if (match := self.state.match) and match.is_over and not self.room.successor:
            self._go_to_the_lobby(scores.between_hands(self.room, match.score_sheet))

    def _go_to_the_lobby(self, room: Room) -> None:
        members = tuple(member._replace(stood_in=False) for member in room.members)
        self._set(seating.reseated(replace(room, playing=False, members=members)))
        self._run(None, self.state.number + 1)

    # What the guests ask

    def status_of(self, device: str) -> GuestStatus:
        if self._has_ended:
            return GuestStatus.ENDED
        is_replaced = device in self.state.replaced and not self.room.members_at(device)
        return (
            GuestStatus.REPLACED if is_replaced else self._admissions.status_of(device, self.room)
        )

    def act_on(self, device: str, message: GuestMessage) -> None:
        if message.leaving:
            self._let_go(device)
            return
        if self.status_of(device) not in (GuestStatus.IN, GuestStatus.REPLACED, GuestStatus.ENDED):
            self._consider(device, message)
        if not (members := self.room.members_at(device)):
            return
        self._note_presence(device, message.present)
        self._note_what_is_known(members, message)
        if message.reaction:
            id_, count = members[0].id, members[0].reactions + 1
            self._change(self.room.with_member(id_, reaction=message.reaction, reactions=count))
        if (request := message.request) is None:
            return
        if request.kind == "nudge":
            self._nudge(request.member)
        elif request.kind in ABOUT_A_MEMBER:
            self._change_company(granted(self.room, device, request))
        elif self._runner and request.seat in self.room.seats_at(device):
            self._answer(self._runner, device, request)

    def fell_silent(self, device: str) -> None:
        if device in self.claims:
            self._broadcaster.announce()
        self._admissions.forget(device)
        if device != self.room.host:
            self._note_presence(device, is_present=False)

    def _consider(self, device: str, message: GuestMessage) -> None:
        claims = self.claims
        if self._admissions.lets_in(device, message, self.room) and message.player:
            self._change(seating.joined_by(self.room, device, message.player, message.watches))
        elif self.claims != claims:
            self._broadcaster.announce()

    def _let_go(self, device: str) -> None:
        room = self.room
        for member in room.members_at(device):
            room = seating.left_by(room, member.id)
        self.fell_silent(device)
        self._change_company(room)

    def _note_presence(self, device: str, is_present: bool) -> None:
        """Mark a device's people as away, or as back, which also ends a bot's standing in."""
        if any(member.away == is_present for member in self.room.members_at(device)):
            changes = {"away": False, "stood_in": False} if is_present else {"away": True}
            self._change_company(self.room.with_device(device, **changes))

    def _note_what_is_known(self, members: list[Member], message: GuestMessage) -> None:
        """Stop sending the hands that a device has, and count those that a guest knows of."""
        state, ids = self.state, {member.id for member in members}
        theirs = [past for past in state.finished if past.member in ids]
        last = max((p.serial for p in theirs if p.record.id == message.recorded), default=0)
        kept = (past for past in state.finished if past not in theirs or past.serial > last)
        known = min(message.hands, self.room.hands) if members[0].device != self.room.host else 0
        self.state = state._replace(finished=tuple(kept), confirmed=max(state.confirmed, known))

    def _nudge(self, id_: str) -> None:
        now, member = self._clock.now(), self.room.member(id_)
        self._nudged = {one: at for one, at in self._nudged.items() if now - at < _NUDGE_SECONDS}
        if member and id_ not in self._nudged:
            self._nudged[id_] = now
            self._change(self.room.with_member(id_, nudges=member.nudges + 1))
            if member.device == self.room.host and not self._own_nudge.is_running:
                number = self.state.number
                self._own_nudge.start(_IDLE_SECONDS, lambda: self._stand_in_if_idle(id_, number))

    def _stand_in_if_idle(self, id_: str, number: int) -> None:
        """Have a bot play for someone here who is holding the table up, since no guest can."""
        if (match := self.state.match) and number == self.state.number:
            is_awaited = match.hand.turn is None and self.room.member(id_) in self.room.awaited()
            if is_awaited or match.hand.turn == self.room.seat_of(id_):
                self.stand_in(id_)

    def _answer(self, runner: MatchRunner, device: str, request: GuestRequest) -> None:
        referee = runner.referee
        if self.room.successor and request.kind != "next_hand":
            return
        if request.kind == "submit":
            # A table may pass or cut in by itself, which does not show that anyone is back.
            if request.move and not isinstance(request.move, Cut):
                id_ = self.room.seats[request.seat].id
                self._change_company(self.room.with_member(id_, stood_in=False))
            referee.submit(request.seat, request.number, request.move)
        elif request.kind != "next_hand":
            getattr(referee.requests, request.kind)(request.seat, request.number)
        elif request.number == referee.number and runner.state.hand.turn is None:
            self._change_company(self.room.with_device(device, ready=True, stood_in=False))

    def _change_company(self, room: Room) -> None:
        """Take up a change of people: start or stop their stand-ins, and deal if all are ready."""
        before = self.room.seated()
        if room == self.room:
            return
        self._change(room)
        if self._runner and not room.successor:
            for seat, (was, now) in enumerate(zip(before, room.seated(), strict=True)):
                if was and now and was.stood_in != now.stood_in:
                    self._runner.stand_in(seat, room.terms.level if now.stood_in else None)
            self._deal_if_all_are_ready()

    def _deal_if_all_are_ready(self) -> None:
        if any(member.ready for member in self.room.members) and not self.room.awaited():
            self.deal()

    # The match

    @property
    def pace(self) -> Pace:
        return self._pace()

    def deliver(self) -> None:
        """Save the match as it now stands, and send each device its seats' updates."""
        if (runner := self._runner) is None:
            return
        before, now = self.state.match, runner.state
        self.state = self.state._replace(match=now, number=runner.referee.number)
        if now.hand.turn is None and before and before.hand.turn is not None:
            self._score(now)
        self._change(self.room)

    def shared_part(self) -> str:
        onlooker = self._runner.updates_for(())[0] if self._runner else None
        room = replace(self.room, code="") if self.room.locked else self.room
        return write_shared(room, onlooker, self._timer.left)

    def own_part(self, device: str, heading: Snapshot) -> str:
        seats, ids = self.room.seats_at(device), {m.id for m in self.room.members_at(device)}
        updates = self._runner.updates_for(seats) if self._runner and seats else ()
        finished = tuple(past.record for past in self.state.finished if past.member in ids)
        return write_own(heading._replace(finished=finished), updates)

    def _score(self, match: MatchState) -> None:
        """Add the hand that has just ended to the evening's score, and to each device's records."""
        room, time = scores.with_hand_scored(self.room, match.score_sheet), self._world.time()
        finished = [past for past in self.state.finished if past.serial > room.hands - HANDS_KEPT]
        for seat, member in enumerate(room.seated()):
            if member and room.seats_at(member.device)[:1] == (seat,):
                played = match.sheet, match.hand, seat, time, match.is_assisted
                finished.append(PastRecord(member.id, room.hands, record_of(room.match, *played)))
        self.state = self.state._replace(room=room, finished=tuple(finished))

    def _run(self, match: MatchState | None, number: int) -> None:
        """Go on from `match`, with the people who are in the room now."""
        self._stop_the_match()
        self.state, self._runner = self.state._replace(match=match, number=number), None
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

    def _renew_code(self) -> None:
        """Draw a new code once the last has had its time. The one before works for a while yet."""
        now, state = self._world.time(), self.state
        age = now - state.code_made
        if not (self.room.code and 0 <= age < spoken_code.LIFETIME):
            before = self.room.code if 0 <= age < spoken_code.LIFETIME + 60 else ""
            self.state, age = state._replace(code_made=now, code_before=before), 0
            self._set(replace(self.room, code=spoken_code.new_code(self._world)))
            if self._runner or not self.room.playing:
                self._change(self.room)
        self._code_timer.start(min(spoken_code.LIFETIME - age, 30), self._renew_code)

    def _set(self, room: Room) -> None:
        self.state = self.state._replace(room=room)

    def _change(self, room: Room) -> None:
        """Save the room and tell everyone. If another tab has taken it up, stop instead."""
        if self._document.changed_elsewhere():
            self.stop()
            return
        if self._runner and not room.successor:
            self._timer.follow(self._runner, room)
        left = self._timer.left
        ends = 0 if left is None else self._world.time() + left
        self.state = self.state._replace(room=replace(room, is_unsaved=False), turn_ends=ends)
        self._document.save(self.state)
        if self._document.failing:
            self._set(replace(room, is_unsaved=True))
            if len(room.heirs) > 1:
                # After a reload the others carry on, which an old save would only take back.
                self._document.erase()
        self._broadcaster.announce()
