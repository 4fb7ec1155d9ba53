"""The room outlives its host, and nobody takes it from one who is there."""

import json
from itertools import count

import pytest

from game.features.room.messages import GuestStatus
from game.features.room.participant import CARRY_ON
from game.match.pace import INSTANT, SPEEDS
from game.rules.match import Length
from tests.fakes import past_hands
from tests.features.room.network import HOST, LONG, NAMES, Network, Person, dealt, with_seats


def in_the_second_hand():
    network = dealt(*NAMES, "Di", terms=LONG)
    network.play_until(lambda: network.match.number == 1 and len(network.match.hand.moves) > 8)
    network.clock.wait(3)
    return network


def kept(network):
    """Give all that a change of host must leave as it is."""
    room = network.host.room
    totals = {member.name: (member.points, member.wins) for member in room.members}
    return room.seats, room.match_id, network.match.score_sheet, totals


def all_agree(network):
    network.clock.wait(4)
    assert {person.room for person in network.people.values()} == {network.host.room}


def test_one_tap_carries_on_and_the_old_host_comes_back_as_a_guest():
    network = in_the_second_hand()
    before, old_deal = kept(network), network.match.hand.deal
    old, heir = network.people[HOST].kill(), network.people["b"].participant
    network.clock.wait(CARRY_ON - 4)
    heir.carry_on()
    assert (heir.can_carry_on, network.hosts) == (False, [])
    network.clock.wait(5)
    heir.carry_on()
    all_agree(network)
    assert (kept(network), network.hosts) == (before, ["b"])
    assert network.match.hand.deal != old_deal
    network.play_to_the_result()
    back = old.come_back()
    all_agree(network)
    assert (network.hosts, back.scene.here, back.member.stood_in) == (["b"], (0,), False)
    assert "room/hosting" not in back.storage
    network.play_to_the_result()
    assert [hand.number for hand in past_hands(back.profile)] == [0, 1, 2]
    assert back.reload().participant.host is None


@pytest.mark.parametrize("apart", [0, 0.3, 2])
def test_guests_who_tap_together_end_in_one_room(apart):
    network = in_the_second_hand()
    before = kept(network)
    network.people[HOST].kill()
    network.clock.wait(CARRY_ON + 1)
    network.delay = 3
    for id_ in "cab":
        network.people[id_].participant.carry_on()
        network.clock.wait(apart)
    network.clock.wait(15)
    network.delay = 0
    all_agree(network)
    assert kept(network) == before


def test_a_guest_who_missed_the_last_result_cannot_take_it_from_the_others():
    network = in_the_second_hand()
    network.host.stand_in(network.people["a"].player.id)
    network.clock.wait(1)
    behind = network.people["a"].kill()
    network.play_to_the_result()
    totals = kept(network)[-1]
    network.people[HOST].kill()
    behind = behind.come_back()
    network.clock.wait(CARRY_ON + 1)
    behind.participant.carry_on()
    network.clock.wait(5)
    all_agree(network)
    assert (kept(network)[-1], network.match.number) == (totals, 2)


@pytest.mark.parametrize("is_playing", [True, False])
def test_the_host_hands_over_and_stays_as_a_guest(is_playing):
    network = in_the_second_hand() if is_playing else Network(*NAMES)
    seats = network.host.room.seats
    before = is_playing and kept(network)
    for id_ in ("a", "b", HOST):
        network.host.hand_over(id_)
        all_agree(network)
        assert (network.hosts, network.host.room.seats) == ([id_], seats)
        assert not any(member.away or member.stood_in for member in network.host.room.members)
        assert before == (is_playing and kept(network))


def test_a_handover_to_someone_who_never_answers_is_given_up():
    network = in_the_second_hand()
    hand = network.match.hand
    network.people["a"].kill()
    network.host.hand_over("a")
    network.clock.wait(20)
    assert (network.hosts, network.host.room.successor, network.match.hand) == ([HOST], "", hand)


def test_next_hand_pressed_during_a_handover_that_fails_still_counts():
    network = in_the_second_hand()
    network.play_to_the_result()
    network.people["a"].move()
    network.clock.wait(1)
    network.people["a"].kill()
    network.host.hand_over("a")
    network.play_until(lambda: network.match.number == 2, seconds=20)
    assert network.hosts == [HOST]


def claim(person, term=99):
    """Announce a beacon as a changed page would, by the latest proof that the device has."""
    beacon = person.guest.visit.beacon
    word = {"proof": beacon.proof, "term": term, "hands": 999, "heirs": [person.id]}
    person.participant.close = person.participant.beacon = lambda *_: None
    person.guest.stop()
    person.channel.lead(json.dumps(word))


def test_a_holder_of_the_link_has_no_proof_and_a_seated_guest_cannot_oust_a_present_host():
    network = in_the_second_hand()
    stranger = Person(network, "z", "Eve")
    network.clock.wait(25)
    assert (stranger.guest.status, "z" in stranger.guest.visit.beacon.heirs) == (
        GuestStatus.IN,
        False,
    )
    before = kept(network)
    claim(network.people["a"])
    network.clock.wait(60)
    newcomer = Person(network, "y", "Flo")
    network.clock.wait(12)
    assert (network.hosts, kept(network)[:3]) == ([HOST], before[:3])
    assert {network.people[id_].channel.following for id_ in "bczy"} == {HOST}
    assert newcomer.guest.status is GuestStatus.IN


def test_a_removed_guest_cannot_carry_on_and_the_others_can():
    network = in_the_second_hand()
    removed = network.people["a"]
    proof = removed.guest.visit.beacon
    network.host.remove(removed.player.id)
    network.clock.wait(3)
    network.people[HOST].kill()
    network.clock.wait(CARRY_ON + 1)
    assert not removed.participant.can_carry_on
    removed.guest.keep(beacon=proof)
    claim(removed)
    network.clock.wait(25)
    assert {network.people[id_].channel.following for id_ in "bc"} == {HOST}
    network.people["b"].participant.carry_on()
    network.clock.wait(25)
    assert (network.hosts, network.people["c"].channel.following) == (["b"], "b")


def test_a_guest_whose_own_line_failed_gives_the_room_back():
    network = in_the_second_hand()
    deaf, hand = network.people["a"], network.match.hand
    deaf.is_cut_off = True
    network.clock.wait(CARRY_ON + 1)
    deaf.participant.carry_on()
    assert network.hosts == [HOST, "a"]
    deaf.is_cut_off = False
    network.clock.wait(25)
    all_agree(network)
    assert (network.hosts, network.match.hand) == ([HOST], hand)


def test_someone_who_slept_through_two_hosts_follows_one_that_they_never_knew():
    network = in_the_second_hand()
    network.host.set_terms(with_seats(5)._replace(length=LONG.length))
    sleeper = network.people["c"].kill()
    network.host.stand_in(sleeper.player.id)
    late = Person(network, "z", "Eve")
    network.play_until(lambda: late.scene and late.scene.here)
    for id_ in "az":
        network.host.hand_over(id_)
        network.clock.wait(4)
    back = sleeper.come_back()
    network.clock.wait(12)
    all_agree(network)
    assert (network.hosts, back.scene.here) == (["z"], (3,))


def test_a_host_whose_storage_is_full_says_so_and_a_reload_takes_no_score_back():
    network = in_the_second_hand()
    network.people[HOST].storage.room = 0
    network.play_to_the_result()
    totals = kept(network)[-1]
    assert network.people["a"].room.is_unsaved
    storage = network.people[HOST].kill().storage
    storage.room = 10**7
    back = Person(network, HOST, "Ana", storage)
    network.clock.wait(CARRY_ON + 1)
    assert network.hosts == []
    back.participant.carry_on()
    network.clock.wait(5)
    all_agree(network)
    assert (kept(network)[-1], network.match.number) == (totals, 2)


class Evening:
    """Does at random all that happens at a party, and checks that no confirmed score is lost."""

    def __init__(self, seed):
        pace = SPEEDS["fast"] if seed % 2 else INSTANT
        terms = LONG._replace(length=Length("hands", 5), timer=15)
        self.network = dealt(*NAMES, "Di", terms=terms, seed=seed, pace=pace)
        self.rng, self.ids = self.network.rng, (f"d{number}" for number in count())
        self.asleep, self.confirmed = [], {}

    def run(self, hands):
        network = self.network
        acts = [getattr(self, name) for name in dir(self) if name.startswith("act_")]
        while network.host.room.hands < hands:
            network.drop, network.repeat, network.delay = 0.1, 0.2, 0.4
            for act in self.rng.sample(acts, 3):
                act()
                self.settle()
            network.play_for(self.rng.uniform(5, 40))
            self.keep_it_going()

    def settle(self):
        network = self.network
        network.clock.wait(2)
        network.play_until(lambda: len(network.hosts) == 1 and not network.host.room.successor, 90)
        points = {member.id: member.points for member in network.host.room.members}
        assert all(points.get(id_, least) >= least for id_, least in self.confirmed.items())
        for person in self.guests():
            if person.guest.told and person.room.host == network.host.room.host:
                for member in person.room.present:
                    self.confirmed[member.id] = member.points

    def keep_it_going(self):
        host = self.network.host
        for member in host.room.present:
            if member.away:
                host.stand_in(member.id)
        host.deal()

    def guests(self):
        people = self.network.people.values()
        return [
            p
            for p in people
            if not p.participant.host and p.guest.status is GuestStatus.IN and p.guest.told
        ]

    def with_a_guest(self, act, least=2):
        if len(guests := self.guests()) >= least:
            act(self.rng.choice(guests))

    def act_arrive(self):
        if len(self.network.people) < 7:
            id_ = next(self.ids)
            Person(self.network, id_, id_.upper(), watches=self.rng.random() < 0.3)

    def act_leave(self):
        self.with_a_guest(Person.leave, least=4)

    def act_sleep(self):
        self.with_a_guest(lambda person: self.asleep.append(person.kill()), least=3)

    def act_wake(self):
        while self.asleep:
            self.asleep.pop().come_back()

    def act_change_browser(self):
        def change(person):
            new = Person(self.network, next(self.ids), person.kill().player.name)
            self.network.clock.wait(15)
            self.network.host.give_seat(new.id)

        self.with_a_guest(change)

    def act_reload(self):
        self.rng.choice([*self.network.people.values()]).reload()

    def act_ask(self):
        kind = self.rng.choice(["add_person", "watch", "sit", "sit", "nudge", "resume"])
        self.with_a_guest(lambda person: person.ask(kind, name=f"{person.id} too"))

    def act_change_terms(self):
        terms = with_seats(self.rng.randint(2, 10))._replace(
            timer=15, rotates=self.rng.random() < 0.5
        )
        self.network.host.set_terms(terms._replace(length=Length("hands", self.rng.randint(2, 9))))

    def act_end_the_match(self):
        self.network.host.end_match()

    def act_hand_over(self):
        self.with_a_guest(lambda person: self.network.host.hand_over(person.id))

    def act_lose_the_host(self):
        network = self.network
        network.clock.wait(12)
        heirs = [p for p in self.guests() if p.id in p.guest.visit.beacon.heirs]
        if heirs:
            self.asleep.append(network.people[network.hosts[0]].kill())
            network.clock.wait(CARRY_ON + 5)
            for person in self.rng.sample(heirs, min(len(heirs), self.rng.randint(1, 2))):
                person.participant.carry_on()
            network.clock.wait(10)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(2))
def test_an_evening_of_accidents_loses_no_score_and_ends_with_all_agreed(seed, quick):
    evening = Evening(seed)
    evening.run(hands=2 if quick else 3)
    network = evening.network
    evening.act_wake()
    evening.settle()
    network.drop = network.delay = 0
    network.host.set_terms(network.host.room.next_terms._replace(timer=0))
    network.clock.wait(90)
    evening.settle()
    assert {person.room for person in evening.guests()} == {network.host.room}
    assert len(evening.guests()) == len(network.people) - 1
