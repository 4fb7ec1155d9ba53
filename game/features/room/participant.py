"""This device's part in a room: always a guest, and at times the host too.

The host changes when it hands over, or when a guest carries on after it has gone silent.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from game.features.room import scores
from game.features.room.beacon import Beacon
from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.guest import Guest, Positions
from game.features.room.host import Host
from game.features.room.messages import Snapshot
from game.features.room.seating import settled
from game.features.room.state import UNKNOWN_HOST
from game.features.room.stored import GuestState, HostState, hosting_document, visit_document
from game.formats.codec import Format, parsed
from game.match.pace import Pace
from game.ports import Clock, Timer
from game.storage.profile import Profile

CARRY_ON = 30.0
"""The seconds of the host's silence after which a guest may carry on."""
_SILENT = 20.0
"""After so many seconds without a word, a device believes that the room has moved on."""
_LISTENING = 4.0
"""The seconds that a page listens after loading, waking or finding a relay, before it judges."""
_NUMBERS_SKIPPED = 1000
"""A new host's referee starts so far on, that no move meant for the last is taken."""
_BEACON = Format[Beacon](Beacon, 1)


class Channel(Protocol):
    """The encrypted line to the other devices (docs/contributors/room-channel.md).

    `lead` raises unless this device founded the room or is an heir. `send` drops its text until the
    followed host's beacon is heard. `publish` gives a box to each listed device that has written,
    and the shared text to all but those `outside`. `offer` answers up to two spoken codes.
    """

    id: str

    def lead(self, beacon: str) -> None: ...
    def follow(self, host: str) -> None: ...
    def send(self, text: str) -> None: ...
    def publish(self, shared: str, own: str) -> None: ...
    def offer(self, codes: str) -> None: ...
    def close(self, ended: bool) -> None: ...


class Participant:
    """Joins a guest, and a host while there is one here, to the channel."""

    def __init__(
        self,
        profile: Profile,
        clock: Clock,
        pace: Callable[[], Pace],
        visit: GuestState,
        hosting: HostState | None,
        changed: Callable[[Positions], None],
    ) -> None:
        self._profile, self._clock, self._pace, self._changed = profile, clock, pace, changed
        (document := visit_document(profile, AS_HOST if hosting else AS_GUEST)).load()
        self.guest = Guest(document, visit, profile, clock, self._send, self._told)
        self.host: Host | None = None
        self._hosting = hosting
        """What is to be hosted once the channel is open."""
        self._channel: Channel | None = None
        self.link: bool | None = None
        """Whether any relay works; None until that is known."""
        self.has_heard_a_beacon = self.is_other_version = self.is_closed = False
        self._announced = self._offered = ""
        self._listening_since = self._guests_heard_at = self._settling_since = clock.now()
        self._took_over_at: int | None = None
        """How many hands the room had when this device carried it on."""
        self._outbid: set[str] = set()
        self._has_heard_host = self._could_carry_on = False
        self._second = Timer(clock)

    @property
    def is_hosting(self) -> bool:
        return bool(self.host or self._hosting)

    @property
    def has_ended(self) -> bool:
        beacon = self.guest.visit.beacon
        return bool(beacon and beacon.ended and not self.is_hosting)

    @property
    def can_carry_on(self) -> bool:
        return self._is_heir and self._has_listened and self._silence >= CARRY_ON

    def start(self, channel: Channel) -> None:
        self._channel, hosting, self._hosting = channel, self._hosting, None
        self._settling_since = self._clock.now() - _SILENT
        if hosting:
            room = hosting.room.with_device(UNKNOWN_HOST, device=channel.id)
            self._begin_hosting(hosting._replace(room=replace(room, host=channel.id)))
        elif beacon := self.guest.visit.beacon:
            channel.follow(beacon.host)
        self.guest.start(channel.id)
        self._tick()

    def close(self, ended: bool = False) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._second.cancel()
            self.guest.stop()
            if self.host:
                self.host.stop()
            if self._channel:
                self._channel.close(ended)

    def woke(self) -> None:
        """Speak up after the page was hidden, when it may have heard nothing."""
        self._listening_since = self._clock.now()
        self.guest.call()

    def carry_on(self) -> None:
        if self.can_carry_on:
            self._take_over(self.guest.visit.beacon.term if self.guest.visit.beacon else 0)

    # What the channel reports

    def linked(self, up: bool) -> None:
        self.link, self._listening_since = up, self._clock.now()
        if self.host:
            self.host.linked(up)
        self.guest.call()
        self._changed(())

    def letter(self, device: str, text: str) -> None:
        if self.host:
            if device in self.host.room.heirs:
                if self._is_alone:
                    self._settling_since = self._clock.now()
                self._guests_heard_at = self._clock.now()
            self.host.receive(device, text)

    def box(self, shared: str, own: str) -> None:
        if not self.host:
            self._has_heard_host = True
            self.guest.receive(shared, own)

    def beacon(self, text: str) -> None:
        if (document := parsed(text)).get("other_version"):
            self.is_other_version = not (self.has_heard_a_beacon or self.is_hosting)
            self._changed(())
            return
        beacon, known = _BEACON.from_json(document | {"version": 1}), self.guest.visit.beacon
        was = self.has_heard_a_beacon, self.has_ended
        self.has_heard_a_beacon, self.is_other_version = True, False
        if beacon.host == self.guest.device:
            if self.host:
                self.guest.keep(beacon=beacon)
        elif self.host:
            self._meet_a_rival(self.host, beacon, known)
        elif known is None or (beacon.host == known.host and beacon.term <= known.term):
            self._follow(beacon)
        elif beacon.host == known.host:
            self._follow_unless_behind(beacon, known)
        else:
            self._meet_another_host(beacon, known)
        self._take_over_if_asked()
        if was != (True, self.has_ended):
            self._changed(())

    # Whom to follow

    @property
    def _silence(self) -> float:
        return self._clock.now() - self.guest.heard_at

    @property
    def _has_listened(self) -> bool:
        return bool(self.link) and self._clock.now() - self._listening_since >= _LISTENING

    @property
    def _is_heir(self) -> bool:
        beacon, last = self.guest.visit.beacon, self.guest.remembered
        is_named = beacon and not beacon.ended and self.guest.device in beacon.heirs
        return bool(is_named and last and last.room and not (self.is_hosting or self.is_closed))

    @property
    def _is_alone(self) -> bool:
        return self._clock.now() - self._guests_heard_at >= _SILENT

    @property
    def _is_settling(self) -> bool:
        """Whether the host has only just changed, or this one has only just come back."""
        return self._clock.now() - self._settling_since < _SILENT

    def _meet_another_host(self, beacon: Beacon, known: Beacon) -> None:
        """As a guest, leave a host only if it is silent, has handed over, or has a better rival."""
        room = self.guest.remembered.room if self.guest.remembered else None
        is_better = beacon.rank > known.rank
        if room is None:
            if is_better or self._silence >= _SILENT:
                self._follow(beacon)
            return
        if beacon.host in room.removed or not beacon.succeeds(known):
            return
        is_silent = self._silence >= (_SILENT if self._has_heard_host else _LISTENING)
        if is_silent or (is_better and (self._is_settling or beacon.host == room.successor)):
            self._follow_unless_behind(beacon, known)

    def _follow_unless_behind(self, beacon: Beacon, known: Beacon) -> None:
        """Follow a new host, or outbid one that missed the end of a hand whose score is here."""
        is_behind = beacon.hands < self.guest.hands and not beacon.ended
        if is_behind and self._is_heir and beacon.host not in self._outbid:
            self._outbid.add(beacon.host)
            self._take_over(max(beacon.term, known.term))
        else:
            self._follow(beacon)

    def _meet_a_rival(self, host: Host, beacon: Beacon, own: Beacon | None) -> None:
        """As the host, give way only if asked to, or if this device was itself away."""
        room, state = host.room, host.state
        if beacon.rank < (state.term, room.hands, room.host):
            return
        has_right = beacon.host in room.heirs or (own is not None and beacon.succeeds(own))
        knows_more = room.hands == self._took_over_at and beacon.hands > room.hands
        is_abreast = self._is_settling and beacon.hands >= state.confirmed
        is_due = beacon.host == room.successor or self._is_alone or is_abreast or knows_more
        if has_right and is_due and beacon.host not in room.removed:
            host.give_way()
            self.host, self._announced, self._offered = None, "", ""
            self.guest.move_to(visit_document(self._profile, AS_GUEST))
            self._follow(beacon)
            self._changed(())
        else:
            host.raise_term(above=beacon.term)

    def _follow(self, beacon: Beacon) -> None:
        known = self.guest.visit.beacon
        self.guest.keep(beacon=beacon)
        if self._channel and (known is None or known.host != beacon.host):
            self._channel.follow(beacon.host)
            if known:
                self._settling_since = self.guest.heard_at = self._clock.now()
                self.guest.turn_to_a_new_host()
        if not self._has_heard_host:
            self.guest.call()

    # Becoming the host

    def _take_over_if_asked(self) -> None:
        told, beacon = self.guest.told, self.guest.visit.beacon
        room = told.room if told else None
        if (
            room
            and beacon
            and self._is_heir
            and (room.host, room.successor) == (beacon.host, self.guest.device)
        ):
            self._take_over(beacon.term)

    def _take_over(self, above: int) -> None:
        """Host the room from what this guest was last told. The hand in play is dealt again."""
        visit, last = self.guest.visit, self.guest.remembered
        if not (last and visit.beacon and (state := _inherited(last, self.guest.device))):
            return
        self._took_over_at = state.room.hands
        self.guest.move_to(visit_document(self._profile, AS_HOST))
        self.guest.heard_at = self._clock.now()
        state = state._replace(identity=visit.identity, term=above + 1, proof=visit.beacon.proof)
        is_redeal = last.update is not None and last.update.view.turn is not None
        self._begin_hosting(state, is_redeal)
        self.guest.turn_to_a_new_host()
        self._changed(())

    def _begin_hosting(self, state: HostState, is_redeal: bool = True) -> None:
        (document := hosting_document(self._profile)).load()
        world = self._profile.world
        self.host = host = Host(document, state, self._clock, world, self._pace, self._publish)
        self._settling_since = self._guests_heard_at = self._clock.now()
        host.start(is_redeal)
        host.linked(bool(self.link))
        self._announce(host)

    # The channel

    def _announce(self, host: Host) -> None:
        """Have the channel announce this host and answer its codes, where they have changed."""
        room, state = host.room, host.state
        word = {"proof": state.proof, "term": state.term, "hands": room.hands, "heirs": room.heirs}
        codes = [] if room.locked else [*filter(None, (room.code, state.code_before))]
        if self._channel and (beacon := json.dumps(word)) != self._announced:
            self._announced = beacon
            self._channel.lead(beacon)
        if self._channel and (offer := json.dumps(codes)) != self._offered:
            self._offered = offer
            self._channel.offer(offer)

    def _send(self, text: str) -> None:
        if host := self.host:
            self._clock.later(0, lambda: host.receive(self.guest.device, text))
        elif self._channel:
            self._channel.send(text)

    def _publish(self, shared: str, inside: dict[str, str], outside: dict[str, str]) -> None:
        """Send the snapshots. This device's own does not leave the page."""
        device, host = self.guest.device, self.host
        own = (shared, inside.pop(device)) if device in inside else ("", outside.pop(device, ""))
        if host:
            self._announce(host)
        if self._channel and (inside or outside):
            boxes = inside | ({"outside": outside} if outside else {})
            self._channel.publish(shared if inside else "", json.dumps(boxes))
        self._clock.later(0, lambda: self.guest.receive(*own) if self.host is host else None)

    def _told(self, positions: Positions) -> None:
        self._changed(positions)
        self._take_over_if_asked()

    def _tick(self) -> None:
        self._second.start(1, self._tick)
        if self._could_carry_on != self.can_carry_on:
            self._could_carry_on = self.can_carry_on
            self._changed(())


def _inherited(last: Snapshot, device: str) -> HostState | None:
    """Make a host's state from a guest's snapshot. A bot plays for a host who is gone."""
    if (room := last.room) is None:
        return None
    if room.successor != device and room.host != device:
        room = room.with_device(room.host, away=True, stood_in=room.playing)
    room, number = replace(room, host=device, successor="", code=""), 0
    if update := last.update:
        room, number = scores.between_hands(room, update.score_sheet), update.number
        room = settled(replace(room, playing=room.carried is not None))
    return HostState("", room, number=number + _NUMBERS_SKIPPED, confirmed=room.hands)
