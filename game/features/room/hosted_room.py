"""The room as its host keeps it: each deal, move and change is saved, and only then announced."""

from collections.abc import Callable
from dataclasses import replace

from game.features.room import scores, seating
from game.features.room.messages import HANDS_KEPT
from game.features.room.state import ROOM, Room
from game.features.room.stored import HostState, PastRecord
from game.features.room.turn_timer import TurnTimer
from game.formats.hand_record import record_of
from game.match.ids import new_id
from game.match.pace import Pace
from game.match.players import people
from game.match.runner import MatchRunner
from game.match.state import MatchState
from game.ports import Clock, World
from game.storage.document import Document


class HostedRoom:
    """Holds the host's state and runs its match, whose transport it is."""

    def __init__(
        self,
        document: Document[HostState],
        state: HostState,
        clock: Clock,
        world: World,
        pace: Callable[[], Pace],
        saved: Callable[[], None],
        taken_elsewhere: Callable[[], None],
    ) -> None:
        """Run nothing yet. `taken_elsewhere` is called if another tab takes the room up."""
        self._document, self._clock, self._world, self._pace = document, clock, world, pace
        self.state, self._saved, self._taken_elsewhere = state, saved, taken_elsewhere
        self.runner: MatchRunner | None = None
        self.timer = TurnTimer(clock)

    @property
    def room(self) -> Room:
        return self.state.room

    @property
    def pace(self) -> Pace:
        return self._pace()

    def deliver(self) -> None:
        """Save the match as it now stands, and send each device its seats' updates."""
        if (runner := self.runner) is None:
            return
        before, now = self.state.match, runner.state
        self.state = self.state._replace(match=now, number=runner.referee.number)
        if now.hand.turn is None and before and before.hand.turn is not None:
            self._score(now)
        self.change(self.room)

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
        self.put(seated)
        self.run(MatchState.begin(seed, seated.seats, sheet), self.state.number + 1)

    def end_match(self) -> None:
        """Between hands, make the score so far the final one."""
        match = self.state.match
        if match and match.hand.turn is None and not (match.is_over or self.room.successor):
            length = scores.ended(match.score_sheet).length
            match = replace(match, sheet=replace(match.sheet, length=length))
            sheet = match.score_sheet
            self.put(scores.with_wins(scores.between_hands(self.room, sheet), sheet))
            self.run(match, self.state.number + 1)

    def back_to_the_lobby(self) -> None:
        if (match := self.state.match) and match.is_over and not self.room.successor:
            self._go_to_the_lobby(scores.between_hands(self.room, match.score_sheet))

    def _go_to_the_lobby(self, room: Room) -> None:
        members = tuple(member._replace(stood_in=False) for member in room.members)
        self.put(seating.reseated(replace(room, playing=False, members=members)))
        self.run(None, self.state.number + 1)

    def stand_in(self, id_: str) -> None:
        """Let a bot play for a member, until they come back or take their seat again."""
        if self.runner and self.room.seat_of(id_) is not None:
            self.change_company(self.room.with_member(id_, stood_in=True))

    def change_company(self, room: Room) -> None:
        """Take up a change of people: start or stop their stand-ins, and deal if all are ready."""
        before = self.room.seated()
        if room == self.room:
            return
        self.change(room)
        if self.runner and not room.successor:
            for seat, (was, now) in enumerate(zip(before, room.seated(), strict=True)):
                if was and now and was.stood_in != now.stood_in:
                    self.runner.stand_in(seat, room.terms.level if now.stood_in else None)
            self.deal_if_all_are_ready()

    def deal_if_all_are_ready(self) -> None:
        if any(member.ready for member in self.room.members) and not self.room.awaited():
            self.deal()

    def _score(self, match: MatchState) -> None:
        """Add the hand that has just ended to the evening's score, and to each device's records."""
        room, time = scores.with_hand_scored(self.room, match.score_sheet), self._world.time()
        finished = [*self.state.finished]
        for seat, member in enumerate(room.seated()):
            if member and [member] == room.seated_at(member.device)[:1]:
                played = match.sheet, match.hand, seat, time, match.is_assisted, match.automatic
                finished.append(PastRecord(member.id, room.hands, record_of(room.match, *played)))
        self.state = self.state._replace(room=room, finished=_still_kept(finished, room))

    def run(self, match: MatchState | None, number: int) -> None:
        """Go on from `match`, with the people who are in the room now."""
        self.stop_the_match()
        self.state, self.runner = self.state._replace(match=match, number=number), None
        if match is None:
            self.change(self.room)
            return
        info = self.room.match
        match = replace(
            match, id=info.id, players=info.players, titles=info.titles, sharing=info.sharing
        )
        self.runner = MatchRunner(
            match, ROOM, lambda _state: True, self, self._clock, number=number
        )
        for seat, member in enumerate(self.room.seated()):
            if member and member.stood_in:
                self.runner.stand_in(seat, self.room.terms.level)
        self.runner.start()

    def stop_the_match(self) -> None:
        self.timer.stop()
        if self.runner:
            self.runner.stop()

    def put(self, room: Room) -> None:
        """Hold a room that a later change will save."""
        self.state = self.state._replace(room=room)

    def change(self, room: Room) -> None:
        """Save the room and have it announced, unless another tab has taken it up."""
        if self._document.changed_elsewhere():
            self._taken_elsewhere()
            return
        if self.runner and not room.successor:
            self.timer.follow(self.runner, room)
        left = self.timer.left
        ends = 0 if left is None else self._world.time() + left
        self.state = self.state._replace(room=replace(room, is_unsaved=False), turn_ends=ends)
        self._document.save(self.state)
        if self._document.failing:
            self.put(replace(room, is_unsaved=True))
            if len(room.heirs) > 1:
                # After a reload the others carry on, which an old save would only take back.
                self._document.erase()
        self._saved()


def _still_kept(finished: list[PastRecord], room: Room) -> tuple[PastRecord, ...]:
    """Keep each member's first waiting hand and their latest. A bot played all of those between."""
    kept: list[PastRecord] = []
    for member in room.members:
        theirs = [past for past in finished if past.member == member.id]
        kept += theirs[:1] + theirs[1:][1 - HANDS_KEPT :]
    return tuple(sorted(kept, key=lambda past: past.serial))
