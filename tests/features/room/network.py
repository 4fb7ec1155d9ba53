"""A host and guests with no browser, on one clock, joined by a network that may misbehave."""

import random
from dataclasses import replace

from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.guest import Guest
from game.features.room.guest_table import GuestTable
from game.features.room.host import Host
from game.features.room.state import HOST, Room, RoomRules
from game.features.room.stored import GuestState, HostState, hosting_document, visit_document
from game.match.pace import INSTANT
from game.match.players import Player
from game.rules.match import Length
from game.table.scene import Phase
from tests.fakes import Clock, Storage, Tab, World

NAMES = ("Ana", "Béa", "Cy")
TERMS = RoomRules(length=Length("hands", 3))


class Person(Tab):
    """One device. Made again from its storage, it is that device after a reload."""

    def __init__(self, network, id_, name, storage=None, face="lion"):
        super().__init__(storage, network.pace, world=World(id_))
        self.profile.world.seconds += int(network.clock.time)
        self.network, self.id, self.clock, self.scene = network, id_, network.clock, None
        document = visit_document(self.profile, AS_HOST if id_ == HOST else AS_GUEST)
        player = Player(self.profile.own_id(), name, face)
        visit = document.load() or GuestState("secret", "keys", player, 0)
        self.guest = Guest(document, visit, self.profile, self.clock, self._send, self._changed)
        self.guest_table = GuestTable(self.guest, self.clock, self)
        network.people[id_] = self
        self.guest.start()

    @property
    def room(self):
        return self.guest.told.room

    @property
    def player(self):
        return self.room.members_at(self.id)[0].player

    def kill(self):
        self.guest.stop()
        self.guest_table.take_down()
        del self.network.people[self.id]

    def reload(self):
        self.kill()
        return Person(self.network, self.id, "", self.storage)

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
        if table and table.scene.state is Phase.HAND_OVER:
            table.next_hand()
        elif table:
            table.confirm() if table.scene.selection else table.pass_()

    def _send(self, text):
        self.network.carry(
            self.id, text, lambda: self.network.host and self.network.host.receive(self.id, text)
        )

    def _changed(self, updates):
        if self.guest_table.is_outdated:
            self.guest_table.put_up()
        elif updates:
            self.guest_table.show(updates)


class Network:
    def __init__(self, *names, terms=TERMS, pace=INSTANT, seed=0, room=None, storage=None):
        self.clock, self.rng, self.pace = Clock(), random.Random(seed), pace
        self.drop = self.repeat = self.delay = 0
        self.people, self.carried, self.host = {}, [], None
        self.storage, self._read = Storage(storage or {}), (None, None)
        self.start_host(HostState("keys", room or Room.empty(terms)))
        for id_, name in zip((HOST, *"abcdefgh"), names, strict=False):
            Person(self, id_, name)
            self.clock.wait(1)

    def start_host(self, hosting=None):
        tab = Tab(self.storage)
        tab.profile.world.seconds += int(self.clock.time)
        document = hosting_document(tab.profile)
        hosting = document.load() or hosting
        self.host = Host(
            document, hosting, self.clock, tab.profile.world, lambda: self.pace, self._publish
        )
        self.host.start()

    def kill_host(self):
        self.host.stop()
        self.host = None

    def carry(self, id_, text, deliver):
        self.carried.append((id_, text, deliver))
        if id_ == HOST:
            self.clock.later(0, deliver)
            return
        for _ in range((self.rng.random() >= self.drop) * (1 + (self.rng.random() < self.repeat))):
            self.clock.later(0.01 + self.rng.random() * self.delay, deliver)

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
        """Give the match as the host's storage has it, read again only after a change there."""
        if self._read[0] != self.storage:
            self._read = (
                dict(self.storage),
                hosting_document(Tab(self.storage).profile).load().match,
            )
        return self._read[1]

    @property
    def devices(self):
        """Give the device of each seat, or None for a bot's."""
        return tuple(member and member.device for member in self.host.room.seated())

    def _publish(self, boxes):
        for id_, text in boxes.items():
            self.carry(
                id_,
                text,
                lambda i=id_, t=text: i in self.people and self.people[i].guest.receive(t),
            )


def dealt(*names, **options):
    network = Network(*(names or NAMES), **options)
    network.host.deal()
    network.clock.wait(1)
    return network


def with_seats(count):
    return TERMS._replace(rules=replace(TERMS.rules, players=count))
