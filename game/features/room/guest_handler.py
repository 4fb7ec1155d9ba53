"""What the host does with each guest's message, and what it tells that guest."""

from collections.abc import Callable
from dataclasses import replace

from game.features.room import seating
from game.features.room.admissions import Admissions
from game.features.room.hosted_room import HostedRoom
from game.features.room.member_requests import granted
from game.features.room.messages import (
    GuestMessage,
    GuestRequest,
    GuestStatus,
    MemberRequest,
    Snapshot,
    write_own,
    write_shared,
)
from game.features.room.state import NEWS_SECONDS, Member, Room
from game.match.pace import Pace
from game.match.runner import MatchRunner
from game.ports import Clock, Timer

_IDLE_SECONDS = 20
"""From an unanswered nudge of the host to a bot standing in."""


class GuestHandler:
    """Is the broadcaster's `Sender`: it acts on what devices ask, and writes their snapshots."""

    def __init__(
        self,
        hosted: HostedRoom,
        clock: Clock,
        last_heard: Callable[[str], float],
        announce: Callable[[], None],
    ) -> None:
        self._hosted, self._clock, self._announce = hosted, clock, announce
        self.admissions = Admissions(clock, last_heard)
        self.has_ended = False
        self._own_nudge = Timer(clock)
        self._nudged: dict[str, float] = {}

    @property
    def _room(self) -> Room:
        return self._hosted.room

    @property
    def pace(self) -> Pace:
        return self._hosted.pace

    @property
    def claims(self) -> dict[str, Member]:
        return self.admissions.claims(self._room)

    def stop(self) -> None:
        self._own_nudge.cancel()

    def status_of(self, device: str) -> GuestStatus:
        if self.has_ended:
            return GuestStatus.ENDED
        is_replaced = device in self._hosted.state.replaced and not self._room.members_at(device)
        return (
            GuestStatus.REPLACED if is_replaced else self.admissions.status_of(device, self._room)
        )

    def act_on(self, device: str, message: GuestMessage) -> None:
        if message.leaving:
            self._let_go(device)
            return
        if self.status_of(device) not in (GuestStatus.IN, GuestStatus.REPLACED, GuestStatus.ENDED):
            self._consider(device, message)
        if not (members := self._room.members_at(device)):
            return
        self._note_presence(device, message.present)
        self._note_what_is_known(members, message)
        self._note_outfit(members[0].id, message.outfit)
        if message.reaction:
            id_, count = members[0].id, members[0].reactions + 1
            self._hosted.change(
                self._room.with_member(id_, reaction=message.reaction, reactions=count)
            )
        if (request := message.request) is None:
            return
        if request.kind == MemberRequest.NUDGE:
            self._nudge(request.member)
        elif request.kind in tuple(MemberRequest):
            self._hosted.change_company(granted(self._room, device, request))
        elif self._hosted.runner and request.seat in self._room.seats_at(device):
            self._answer(self._hosted.runner, device, request)

    def fell_silent(self, device: str) -> None:
        if device in self.claims:
            self._announce()
        self.admissions.forget(device)
        if device != self._room.host:
            self._note_presence(device, is_present=False)

    def _consider(self, device: str, message: GuestMessage) -> None:
        claims = self.claims
        if self.admissions.lets_in(device, message, self._room) and message.player:
            self._hosted.change(
                seating.joined_by(self._room, device, message.player, message.watches)
            )
        elif self.claims != claims:
            self._announce()

    def _let_go(self, device: str) -> None:
        room = self._room
        for member in room.members_at(device):
            room = seating.left_by(room, member.id)
        self.fell_silent(device)
        self._hosted.change_company(room)

    def _note_presence(self, device: str, is_present: bool) -> None:
        """Mark a device's people as away, or as back, which also ends a bot's standing in."""
        if any(member.away == is_present for member in self._room.members_at(device)):
            changes = {"away": False, "stood_in": False} if is_present else {"away": True}
            self._hosted.change_company(self._room.with_device(device, **changes))

    def _note_outfit(self, id_: str, outfit: str) -> None:
        """Change a member's outfit, but not in mid-hand, since every table is then drawn anew."""
        room, match = self._room, self._hosted.state.match
        is_playing = match and match.hand.turn is not None and room.seat_of(id_) is not None
        if (member := room.member(id_)) and member.player.outfit != outfit and not is_playing:
            self._hosted.change(seating.with_outfit(room, member, outfit))

    def _note_what_is_known(self, members: list[Member], message: GuestMessage) -> None:
        """Stop sending the hands that a device has, and count those that a guest knows of."""
        state, ids = self._hosted.state, {member.id for member in members}
        theirs = [past for past in state.finished if past.member in ids]
        last = max((p.serial for p in theirs if p.record.id == message.recorded), default=0)
        kept = (past for past in state.finished if past not in theirs or past.serial > last)
        known = min(message.hands, self._room.hands) if members[0].device != self._room.host else 0
        self._hosted.state = state._replace(
            finished=tuple(kept), confirmed=max(state.confirmed, known)
        )

    def _nudge(self, id_: str) -> None:
        now, member = self._clock.now(), self._room.member(id_)
        self._nudged = {one: at for one, at in self._nudged.items() if now - at < NEWS_SECONDS}
        if member and id_ not in self._nudged:
            self._nudged[id_] = now
            self._hosted.change(self._room.with_member(id_, nudges=member.nudges + 1))
            if member.device == self._room.host and not self._own_nudge.is_running:
                number = self._hosted.state.number
                self._own_nudge.start(_IDLE_SECONDS, lambda: self._stand_in_if_idle(id_, number))

    def _stand_in_if_idle(self, id_: str, number: int) -> None:
        """Have a bot play for someone here who is holding the table up, since no guest can."""
        if (match := self._hosted.state.match) and number == self._hosted.state.number:
            is_awaited = match.hand.turn is None and self._room.member(id_) in self._room.awaited()
            if is_awaited or match.hand.turn == self._room.seat_of(id_):
                self._hosted.stand_in(id_)

    def _answer(self, runner: MatchRunner, device: str, request: GuestRequest) -> None:
        referee = runner.referee
        if self._room.successor and request.kind != "next_hand":
            return
        if request.kind == "submit":
            id_ = self._room.seats[request.seat].id
            self._hosted.change_company(self._room.with_member(id_, stood_in=False))
            referee.submit(request.seat, request.number, request.move)
        elif request.kind == "submit_for":
            referee.submit_for(request.seat, request.number, request.move)
        elif request.kind != "next_hand":
            getattr(referee.requests, request.kind)(request.seat, request.number)
        elif request.number == referee.number and runner.state.hand.turn is None:
            self._hosted.change_company(self._room.with_device(device, ready=True, stood_in=False))

    def shared_part(self) -> str:
        onlooker = self._hosted.runner.updates_for(())[0] if self._hosted.runner else None
        room = replace(self._room, code="") if self._room.locked else self._room
        return write_shared(room, onlooker, self._hosted.timer.left)

    def own_part(self, device: str, heading: Snapshot) -> str:
        seats, ids = self._room.seats_at(device), {m.id for m in self._room.members_at(device)}
        updates = self._hosted.runner.updates_for(seats) if self._hosted.runner and seats else ()
        finished = tuple(past.record for past in self._hosted.state.finished if past.member in ids)
        return write_own(heading._replace(finished=finished), updates)
