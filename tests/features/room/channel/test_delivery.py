import hashlib
import json
import random

import pytest

from tests.features.room.channel.peers import BOXES, Device, Host, ScriptError, news, until
from tools.relays import Broker


def test_texts_cross_two_relays_once_and_in_order(node, start, make):
    start(make, make)
    host = Host(node)
    ana, bea = host.admit(), host.admit()
    texts = ["", "\ufeffñ🂡", "é" * 750, *map(str, range(20))]
    ana.send(*texts)
    host.publish(*({ana.id: text, bea.id: f"b{text}" * 9, "0" * 16: "unknown"} for text in texts))
    until(lambda: "19" in host.texts_of(ana) and "19" in ana.texts and "b19" * 9 in bea.texts)
    assert news(host.texts_of(ana)) == news(ana.texts) == texts
    assert news(bea.texts) == [f"b{text}" * 9 for text in texts]
    assert (host.links, ana.links, ana.states) == ([True], [True], ["open"])
    assert host.secret == hashlib.sha256(host.key).hexdigest()[:32]
    assert ana.id == hashlib.sha256(ana.key).hexdigest()[:16]


@pytest.mark.parametrize("harm", [Broker.kill, Broker.hang])
def test_losing_one_relay_of_two_is_not_noticed(node, start, make, harm):
    first, second = start(make, make)
    second.hang()
    host = Host(node)
    ana = host.admit()
    second.resume()
    harm(first)
    host.exchange(ana, "still here")
    host.admit()
    assert ana.states == ["open"]
    assert host.links[-1] is ana.links[-1] is True


def test_the_room_goes_on_after_every_relay_restarts(node, start, make):
    brokers = start(make, make)
    host = Host(node)
    ana = host.admit()
    for broker in brokers:
        broker.kill()
    until(lambda: host.links == ana.links == [True, False])
    ana.send("dropped")
    for broker in brokers:
        broker.start()
    host.exchange(ana, "back")
    assert host.links == ana.links == [True, False, True]
    assert set(host.texts_of(ana)) == {"hello", "back"}


def test_with_no_relay_at_first_it_says_so_and_keeps_trying(node, broker):
    broker.kill()
    host = Host(node)
    until(lambda: host.links == [False])
    broker.start()
    host.admit()
    assert host.links == [False, True]


@pytest.mark.parametrize("event", ["visibilitychange", "online"])
def test_a_silent_connection_is_given_up_and_made_anew(node, broker, event):
    host = Host(node)
    ana = host.admit()
    broker.hang()
    node("event", event)
    until(lambda: host.links == ana.links == [True, False])
    broker.resume()
    host.exchange(ana, "awake")


def test_a_guest_keeps_its_id_when_either_end_reloads(node, broker):
    host = Host(node)
    ana = host.admit()
    host.close()
    host = Host(node, host.identity)
    host.exchange(ana, "new host")
    ana.close()
    host.exchange(again := host.admit(ana.identity), "new guest")
    assert {sender for sender, _ in host.letters} == {ana.id} == {again.id}
    assert ana.states == ["open"]


def test_last_words_go_out_and_an_ended_room_says_so_until_its_host_is_back(node, start, make):
    start(make)
    host = Host(node)
    ana, bea = host.admit(), host.admit()
    bea.send("bye")
    bea.close()
    until(lambda: "bye" in host.texts_of(bea))
    host.publish({ana.id: "last"})
    host.close(ended=True)
    until(lambda: ana.states == ["open", "ended"])
    assert ana.texts[-1] == "last"
    late = host.invite()
    until(lambda: late.states == ["ended"])
    host = Host(node, host.identity)
    until(lambda: late.states == ["ended", "open"])
    assert host.admit().states == ["open"]


def test_a_room_can_be_ended_before_any_relay_has_answered(node, broker):
    broker.hang()
    host = Host(node)
    host.close(ended=True)
    broker.resume()
    late = host.invite()
    until(lambda: late.states == ["ended"])


def test_repeated_and_reordered_deliveries_arrive_once(node, broker):
    host = Host(node)
    ana = host.admit()
    broker.disturb(repeat=1, delay_ms=100)
    ana.send(*(texts := [f"{n:02}" for n in range(30)]))
    until(lambda: set(texts) <= set(host.texts_of(ana)))
    assert sorted(news(host.texts_of(ana))) == texts != news(host.texts_of(ana))
    broker.disturb(drop=0.5)
    host.admit()


def test_boxes_too_large_for_one_message_take_several(node, broker):
    host = Host(node)
    guests = [host.admit() for _ in range(3)]
    host.publish({guest.id: guest.id * 1500 for guest in guests}, shared="all")
    until(lambda: all(["all", guest.id * 1500] in guest.boxes for guest in guests))
    sizes = [len(body) // 24000 for _, body in host.recorded(broker, "toGuests", BOXES)]
    assert sizes[-2:] == [2, 1]
    with pytest.raises(ScriptError, match="too long"):
        host.publish({guests[0].id: "x" * 65536})
    with pytest.raises(ScriptError, match="too long"):
        guests[0].send("é" * 751)


def test_the_longest_shared_text_arrives(node, broker):
    host = Host(node)
    ana = host.admit()
    for shared in ("🂡" * 60_000, random.Random(1).randbytes(30_000).hex()):
        host.publish({ana.id: "own"}, shared=shared)
        until(lambda shared=shared: [shared, "own"] in ana.boxes)
    with pytest.raises(ScriptError, match="too long"):
        host.publish({ana.id: ""}, shared="x" * 60_001)


def test_a_move_for_eight_people_takes_about_two_kilobytes(node, broker):
    host, chance = Host(node), random.Random(1)
    guests = [host.invite() for _ in range(8)]
    for guest in guests:
        host.exchange(guest, "hello")
    seats = [{"name": chance.randbytes(4).hex(), "cards": n, "passed": False} for n in range(40)]
    shared = json.dumps(seats)
    assert len(shared) > 2000
    host.publish({guest.id: "x" * 100 for guest in guests}, shared=shared)
    until(lambda: all([shared, "x" * 100] in guest.boxes for guest in guests))
    assert 1360 < len(host.recorded(broker, "toGuests", BOXES)[-1][1]) < 2000


def test_a_damaged_secret_or_identity_is_refused(node, broker):
    identity = node("newIdentity")
    secret = node("secretOf", identity)
    for damaged in [(identity, secret[1:]), (identity[9:], secret), ("", secret)]:
        with pytest.raises(ScriptError):
            node("open", *damaged)
    assert broker.traffic() == []
    Device(node, secret, identity)
    until(broker.traffic)
