"""Relays that are dead, deaf or slow."""

from tests.features.room.channel.peers import BOXES, Host, until


def test_the_relay_test_tells_which_relays_carry_a_message(node, start, make):
    _, dead, deaf = start(make, "aedes", "aedes")
    dead.kill()
    deaf.disturb(drop=1)
    test = node("testRelays")
    assert node("reports", test)[0] == [{"name": "127.0.0.1", "works": None}] * 3
    until(lambda: len(node("reports", test)) == 4)
    assert [relay["works"] for relay in node("reports", test)[-1]] == [True, False, False]


def test_a_dead_relay_is_dialled_seldom_until_it_is_needed(node, start):
    first, second = start("aedes", "aedes")
    host = Host(node)
    until(lambda: all(len(broker.traffic()) > 3 for broker in (first, second)))
    node("skipRedials", 9)
    second.kill()
    until(lambda: len(node("redials")) == 10)
    assert 30_000 <= node("redials")[-1] <= 60_000
    second.start()
    first.kill()
    until(lambda: host.links == [True, False, True])


def test_with_no_relay_up_each_is_dialled_often(node, broker):
    broker.kill()
    node("skipRedials", 12)
    Host(node)
    until(lambda: len(node("redials")) > 12)
    assert 2500 <= max(node("redials")) <= 5000


def test_a_relay_with_a_backlog_is_skipped(node, start):
    slow, fast = start("aedes", "aedes")
    host = Host(node)
    ana = host.admit()

    def sizes(broker):
        return {len(body) // 1000 for _, body in host.recorded(broker, "toGuests", BOXES)}

    until(lambda: sizes(slow) and sizes(fast), lambda: host.publish({ana.id: ""}))
    node("clog", slow.url, True)
    host.exchange(ana, "x" * 1000)
    node("clog", slow.url, False)
    host.publish({ana.id: "x" * 2000})
    until(lambda: 2 in sizes(slow) & sizes(fast))
    assert (sizes(slow), sizes(fast)) == ({0, 2}, {0, 1, 2})
