"""A room's devices with no browser, on one clock, joined by a network that may misbehave."""

import json
import random

from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.guest_table import GuestTable
from game.features.room.messages import GuestRequest
from game.features.room.openings import stored_room
from game.features.room.participant import Participant
from game.features.room.seating import empty_room
from game.features.room.state import RoomRules
from game.features.room.stored import GuestState, HostState
from game.match.pace import INSTANT
from game.match.players import Player
from game.rules.match import Length
from game.table.scene import Phase
from tests.fakes import Clock, Tab, World

HOST = "founder"
NAMES = ("Ana", "Béa", "Cy")
TERMS = RoomRules(length=Length("hands", 3))


class Channel:
    """The real channel's promises, without its keys: a beacon needs a proof that names its host."""

    def __init__(self, network, id_):
        self.network, self.id = network, id_
        self.word = self.following = None
        self.codes, self.is_closed, self._time = [], False, 0

    def lead(self, text):
        was_leading, self.word, self.following = self.word, json.loads(text), None
        chain = json.loads(self.word["proof"] or "[]")
        self._chain = chain[: [*(word["host"] for word in chain), self.id].index(self.id)]
        assert self.id in (self._chain[-1]["heirs"] if self._chain else [HOST])
        self.show_beacon() if was_leading else self._repeat_beacon()

    def follow(self, host):
        self.word, self.following = None, host
        self.knock()

    def knock(self):
        for other in self.network.channels():
            if other.word and other is not self:
                self.network.carry(self.id, other.id, "knock", other.show_beacon)

    def show_beacon(self, ended=False):
        if not self.word or self.is_closed:
            return
        self._time = max(self._time + 1, int(self.network.clock.time * 1000))
        word = self.word | {"host": self.id, "time": self._time, "proof": "", "ended": ended}
        chain = [*self._chain, word]
        line = [(one["host"], one["term"], one["time"]) for one in chain]
        text = json.dumps(word | {"proof": json.dumps(chain), "line": line})
        for id_ in self.network.people:
            self.network.carry(
                self.id, id_, "beacon", lambda i=id_: self._beacon_reaches(i, word, text)
            )

    def _beacon_reaches(self, id_, word, text):
        if (person := self.network.people.get(id_)) and word["time"] > person.beacons.get(
            self.id, 0
        ):
            person.beacons[self.id] = word["time"]
            person.participant.beacon(text)

    def _repeat_beacon(self):
        if self.word and not self.is_closed:
            self.show_beacon()
            self.knock()
            self.network.clock.later(10, self._repeat_beacon)

    def send(self, text):
        def deliver(to=self.following):
            if person := self.network.people.get(to):
                person.participant.letter(self.id, text)

        if self.following:
            self.network.carry(self.id, self.following, text, deliver)

    def publish(self, shared, text):
        boxes = json.loads(text)
        outside = boxes.pop("outside", {})
        self.network.published.append((self.network.clock.time, shared, boxes | outside))
        for id_, own in (boxes | outside).items():
            parts = ("" if id_ in outside else shared), own

            def deliver(id_=id_, parts=parts):
                person = self.network.people.get(id_)
                if person and person.channel.following == self.id:
                    person.participant.box(*parts)

            self.network.carry(self.id, id_, parts, deliver)

    def offer(self, text):
        self.codes = json.loads(text)

    def close(self, ended):
        if ended:
            self.show_beacon(ended=True)
        self.is_closed = True


class DeviceWorld(World):
    """Follows the network's clock, and draws other seeds after a reload."""

    def __init__(self, device, clock):
        super().__init__(f"{device}{clock.time}")
        self._clock = clock

    def time(self):
        return self.seconds + int(self._clock.time)


class Person(Tab):
    """One device. Made again from its storage, it is that device after a reload."""

    def __init__(self, network, id_, name, storage=None, face="lion", watches=False, room=None):
        super().__init__(storage, network.pace, world=DeviceWorld(id_, network.clock))
        self.network, self.id, self.clock, self.scene = network, id_, network.clock, None
        self.beacons, self.is_cut_off = {}, False
        kept = [*filter(None, (self._stored(key) for key in (AS_HOST, AS_GUEST)))]
        new = GuestState("secret", "keys", Player(self.profile.own_id(), name, face), 0)
        visit, hosting = (
            kept[0] if kept else (new._replace(watches=watches), room and HostState("keys", room))
        )
        self.participant = Participant(
            self.profile, self.clock, lambda: network.pace, visit, hosting, self._changed
        )
        self.guest, self.channel = self.participant.guest, Channel(network, id_)
        self.guest_table = GuestTable(self.guest, self.clock, self)
        network.people[id_] = self
        self.participant.start(self.channel)
        self.link(True)

    def _stored(self, key):
        return stored_room(self.profile, key, json.loads(self.storage.get(key, "{}")).get("secret"))

    @property
    def room(self):
        return self.guest.told.room

    @property
    def member(self):
        return self.room.members_at(self.id)[0]

    @property
    def player(self):
        return self.member.player

    def link(self, up):
        self.is_cut_off = not up
        self.participant.linked(up)
        self.channel.knock()
        self.channel.show_beacon()

    def ask(self, kind, member=None, name=""):
        self.guest.ask(GuestRequest(kind, member=member or self.player.id, name=name))
        self.clock.wait(1)

    def kill(self):
        self.participant.close()
        self.guest_table.take_down()
        del self.network.people[self.id]
        return self

    def leave(self):
        self.guest.leave()
        self.kill()
        self.clock.wait(1)

    def come_back(self):
        return Person(self.network, self.id, self.guest.visit.player.name, self.storage)

    def reload(self):
        return self.kill().come_back()

    def move(self):
        """Do whatever the table asks, if anything, with no wait."""
        table = self.guest_table.table
        if (
            table
            and table.scene.state is Phase.TURN
            and (play := table.scene.view.legal_moves()[0])
        ):
            table.clear()
            table.tap(play[0])
        if table and table.scene.state is Phase.COVERED:
            table.reveal()
        elif table and table.scene.state is Phase.HAND_OVER:
            table.next_hand()
        elif table:
            table.confirm() if table.scene.selection else table.pass_()

    def _changed(self, positions):
        if self.guest_table.is_outdated:
            self.guest_table.put_up()
        else:
            self.guest_table.show(positions)


class Network:
    def __init__(self, *names, terms=TERMS, pace=INSTANT, seed=0, room=None):
        self.clock, self.rng, self.pace = Clock(), random.Random(seed), pace
        self.drop = self.repeat = self.delay = 0
        self.people, self.carried, self.published = {}, [], []
        for id_, name in zip((HOST, *"abcdefghijklmnopqrstu"), names, strict=False):
            Person(self, id_, name, room=(room or empty_room(terms)) if id_ == HOST else None)
            self.clock.wait(4 if names.count(name) > 1 else 1)

    def channels(self):
        return [person.channel for person in self.people.values()]

    @property
    def hosts(self):
        return [id_ for id_, person in self.people.items() if person.participant.host]

    @property
    def host(self):
        [id_] = self.hosts
        return self.people[id_].participant.host

    def carry(self, sender, receiver, content, deliver):
        self.carried.append((sender, receiver, content, deliver))
        ends = (self.people.get(id_) for id_ in (sender, receiver))
        if any(person and person.is_cut_off for person in ends):
            return
        for _ in range((self.rng.random() >= self.drop) * (1 + (self.rng.random() < self.repeat))):
            self.clock.later(0.01 + self.rng.random() * self.delay, deliver)

    def boxes_for(self, id_):
        """List the shared part and the own part of every snapshot sent to a device."""
        return [parts for _, to, parts, _ in self.carried if to == id_ and isinstance(parts, tuple)]

    def play_for(self, seconds):
        self.play_until(lambda until=self.clock.time + seconds: self.clock.time >= until)

    def play_to_the_result(self):
        """Finish the hand in play, or the next, and press nothing on its result."""
        self.play_until(lambda hands=self.host.room.hands: self.host.room.hands > hands)
        self.clock.wait(3)

    def play_until(self, done, seconds=3000):
        until = self.clock.time + seconds
        while not done():
            assert self.clock.time < until, "the table is stuck"
            for person in list(self.people.values()):
                person.move()
            self.clock.wait(0.2)

    def all_at(self, phase):
        return lambda: all(p.scene and p.scene.state is phase for p in self.people.values())

    @property
    def match(self):
        return self.host.state.match

    @property
    def scores(self):
        """Give each seated person's points in the match, by name."""
        pairs = zip(self.host.room.seats, self.match.score_sheet.scores(), strict=True)
        return {player.name: score for player, score in pairs if player.name}

    @property
    def devices(self):
        """Give the device of each seat, or None for a bot's."""
        return tuple(member and member.device for member in self.host.room.seated())


def dealt(*names, **options):
    network = Network(*(names or NAMES), **options)
    network.host.deal()
    network.clock.wait(1)
    return network


def with_seats(count):
    return TERMS._replace(rules=TERMS.rules.for_players(count))


LONG = TERMS._replace(length=Length("hands", 50))
