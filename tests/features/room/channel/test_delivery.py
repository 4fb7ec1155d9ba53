import hashlib

import pytest

from tests.features.room.channel.peers import BOXES, Guest, Host, ScriptError, news, until
from tools.relays import Broker


def test_texts_cross_two_relays_once_and_in_order(node, start, make):
    start(make, make)
    host = Host(node)
    ana, bea = host.admit(), host.admit()
    texts = ["", "\ufeffñ🂡", "é" * 450, *map(str, range(20))]
    ana.send(*texts)
    host.publish(*({ana.id: text, bea.id: f"b{text}" * 9, "0" * 16: "unknown"} for text in texts))
    until(lambda: "19" in host.texts_of(ana) and "19" in ana.messages and "b19" * 9 in bea.messages)
    assert news(host.texts_of(ana)) == news(ana.messages) == texts
    assert news(bea.messages) == [f"b{text}" * 9 for text in texts]
    assert (host.links, ana.links, ana.doors) == ([True], [True], ["open"])
    assert host.secret == hashlib.sha256(host.key).hexdigest()[:32]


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
    assert ana.doors == ["open"]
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
    assert {sender for sender, _ in host.messages} == {ana.id} == {again.id}
    assert ana.doors == ["open"]


def test_last_words_go_out_and_an_ended_room_says_so_until_its_host_is_back(node, start, make):
    start(make)
    host = Host(node)
    ana, bea = host.admit(), host.admit()
    bea.send("bye")
    bea.close()
    until(lambda: "bye" in host.texts_of(bea))
    host.publish({ana.id: "last"})
    host.close(ended=True)
    until(lambda: ana.doors == ["open", "ended"])
    assert ana.messages[-1] == "last"
    late = Guest(node, host.secret)
    until(lambda: late.doors == ["ended"])
    host = Host(node, host.identity)
    until(lambda: late.doors == ["ended", "open"])
    assert host.admit().doors == ["open"]


def test_a_room_can_be_ended_before_any_relay_has_answered(node, broker):
    broker.hang()
    host = Host(node)
    host.close(ended=True)
    broker.resume()
    late = Guest(node, host.secret)
    until(lambda: late.doors == ["ended"])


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
    host.publish({guest.id: guest.id * 1500 for guest in guests})
    until(lambda: all(guest.id * 1500 in guest.messages for guest in guests))
    sizes = [len(body) // 24576 for _, body in host.recorded(broker, "toGuests", BOXES)]
    assert sizes[-2:] == [2, 1]
    with pytest.raises(ScriptError, match="too long"):
        host.publish({guests[0].id: "x" * 65536})
    with pytest.raises(ScriptError, match="too long"):
        guests[0].send("é" * 451)
