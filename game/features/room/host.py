"""The host: what comes of each request. It saves, and only then tells."""

from collections.abc import Callable
from dataclasses import replace

from game.features.room.broadcaster import Broadcaster
from game.features.room.match import RoomMatch
from game.features.room.messages import GuestMessage, GuestRequest, GuestStatus, Snapshot
from game.features.room.score import scored
from game.features.room.snapshots import box_for, status_of
from game.features.room.state import HOST, CarriedScore, Room, RoomRules
from game.features.room.stored import HostState
from game.match.pace import Pace
from game.match.players import Sharing
from game.match.state import MatchState
from game.ports import Clock, World
from game.storage.document import Document

_KEYS_BARRED = 100


class Host:
    def __init__(
        self,
        document: Document[HostState],
        hosting: HostState,
        clock: Clock,
        world: World,
        pace: Callable[[], Pace],
        publish: Callable[[dict[str, str]], None],
    ) -> None:
        self._document, self._clock, self._world, self._pace = document, clock, world, pace
        self._state = hosting._replace(epoch=max(hosting.epoch + 1, world.time()))
        self._post = Broadcaster(
            self._state.epoch, clock, publish, self._box, self._act_on, self._fell_silent
        )
        self.receive = self._post.receive
        self._match: RoomMatch | None = None
        self._ended = False

    @property
    def room(self) -> Room:
        return self._state.room

    def start(self) -> None:
        self._post.start([member.id for member in self.room.members])
        self._referee(self._state.save, self._state.number)

    def stop(self) -> None:
        self._post.stop()
        if self._match:
            self._match.stop()

    def end(self) -> None:
        self._ended = True
        self._post.announce()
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
        """A bot takes the seat, and that key is not let in again."""
        if id_ != HOST and self.room.member(id_):
            self._state = self._state._replace(removed=(*self._state.removed, id_)[-_KEYS_BARRED:])
            self._set(self.room.without(id_))
            self._referee(self._state.save, self._state.number)
            self._deal_if_all_are_ready()

    def stand_in(self, id_: str) -> None:
        member = self.room.member(id_)
        if self._match and member and member.away and id_ in self.room.seats:
            self._change(self.room.with_member(id_, stood_in=True))
            self._match.seat_changed(self.room.seats.index(id_))
            self._deal_if_all_are_ready()

    def deal(self) -> None:
        """Begin a match, from the lobby."""
        if not self.room.playing:
            self._begin_match()

    def back_to_the_lobby(self) -> None:
        if (save := self._state.save) and save.score_sheet.winners():
            self._set(replace(self._all_seated(), playing=False, carried=CarriedScore()))
            self._referee(None, self._state.number + 1)

    # What the guests ask

    def _act_on(self, id_: str, note: GuestMessage) -> None:
        if note.leaving:
            self.remove(id_)
            return
        if not self._ended and status_of(id_, self._state) is GuestStatus.OUTSIDE:
            self._change(self.room.joined_by(id_, note.name, note.face))
        if (member := self.room.member(id_)) is None:
            return
        if not note.present:
            self._set_away(id_)
        elif member.away or member.stood_in:
            self._change(self.room.with_member(id_, away=False, stood_in=False))
            if self._match and id_ in self.room.seats:
                self._match.seat_changed(self.room.seats.index(id_))
        if note.reaction:
            count = member.reactions + 1
            self._change(self.room.with_member(id_, reaction=note.reaction, reactions=count))
        if note.ask and self._match and id_ in self.room.seats:
            self._answer(self._match, id_, note.ask)

    def _answer(self, match: RoomMatch, id_: str, ask: GuestRequest) -> None:
        referee, seat = match.referee, self.room.seats.index(id_)
        if ask.kind == "submit":
            referee.submit(seat, ask.number, ask.cards)
        elif ask.kind != "next_hand":
            getattr(referee.requests, ask.kind)(seat, ask.number)
        elif ask.number == referee.number and referee.save.hand.turn is None:
            self._change(self.room.with_member(id_, ready=True))
            self._deal_if_all_are_ready()

    def _fell_silent(self, id_: str) -> None:
        if id_ != HOST:
            self._set_away(id_)

    def _set_away(self, id_: str) -> None:
        if (member := self.room.member(id_)) and not member.away:
            self._change(self.room.with_member(id_, away=True))

    # The match

    def _deal_if_all_are_ready(self) -> None:
        save = self._state.save
        if save is None or save.hand.turn is not None or self.room.awaited():
            return
        if save.score_sheet.winners():
            self._set(replace(self.room, carried=CarriedScore()))
            self._begin_match()
        else:
            self._set(self._all_seated())
            self._referee(save.next_hand(), self._state.number + 1)

    def _begin_match(self) -> None:
        room = replace(self._all_seated(), playing=True, grows=False, matches=self.room.matches + 1)
        self._set(room)
        save = MatchState.begin(self._world.new_seed(), room.players, room.opening_sheet)
        self._referee(save, self._state.number + 1)

    def _all_seated(self) -> Room:
        members = tuple(member._replace(ready=False) for member in self.room.members)
        return replace(self.room, members=members).with_all_seated()

    def _referee(self, save: MatchState | None, number: int) -> None:
        """Go on from `save`, with the people who are in the room now."""
        if self._match:
            self._match.stop()
        self._state, self._match = self._state._replace(save=save, number=number), None
        if save is None:
            self._change(self.room)
            return
        save = replace(save, players=self.room.players, sharing=Sharing(self.room.terms.helps))
        self._match = RoomMatch(
            save, number, lambda: self.room, self._clock, self._pace, self._moved
        )
        self._match.start()

    def _moved(self) -> None:
        if self._match:
            before, referee = self._state.save, self._match.referee
            self._state = self._state._replace(save=referee.save, number=referee.number)
            if referee.save.hand.turn is None and before and before.hand.turn is not None:
                self._state = scored(self._state, referee.save)
            self._change(self.room)

    def _set(self, room: Room) -> None:
        self._state = self._state._replace(room=room)

    def _change(self, room: Room) -> None:
        """A host whose room another tab has taken up stops here, and tells nobody anything."""
        if self._document.changed_elsewhere():
            self.stop()
            return
        self._set(room)
        self._document.save(self._state)
        self._post.announce()

    def _box(self, id_: str, heading: Snapshot, whole: bool) -> Snapshot:
        status = GuestStatus.ENDED if self._ended else status_of(id_, self._state)
        heading = heading._replace(status=status)
        if whole and status is GuestStatus.IN:
            return box_for(id_, heading, self._state, self._match)
        return heading
