"""Beacons, their chains, and changes of role."""

from itertools import pairwise

import pytest

from tests.features.room.channel.peers import (
    BEACON,
    KNOCK,
    Device,
    Host,
    ScriptError,
    nonce,
    until,
)


def three_hosts(node):
    """Give three devices, of which each has handed over to the next, and the beacon of each."""
    first = Device(node)
    second, third = Device(node, first.secret), Device(node, first.secret)
    first.lead(heirs=[second])
    beacons = [second.beacon_of(first)]
    second.lead(beacons[0]["proof"], term=2, heirs=[first, third])
    first.follow(second)
    beacons.append(third.beacon_of(second))
    third.lead(beacons[1]["proof"], term=3, hands=7, heirs=[second])
    first.follow(third)
    second.follow(third)
    return (first, second, third), [*beacons, first.beacon_of(third)]


def words(beacons):
    proofs = [bytes.fromhex(beacon["proof"]) for beacon in beacons]
    return [proof[len(before) :] for before, proof in zip([b"", *proofs], proofs, strict=False)]


def heard_of(node, broker, secret, chains, true):
    """List the proofs that a newcomer accepts when it hears these chains and then a true one."""
    newcomer = Device(node, secret)
    until(lambda: newcomer.links == [True])
    for chain in [*chains, true]:
        newcomer.inject(broker, "toGuests", nonce(), BEACON, chain)
    until(lambda: true.hex() in [beacon["proof"] for beacon in newcomer.beacons])
    return [bytes.fromhex(beacon["proof"]) for beacon in newcomer.beacons]


def test_a_chain_of_three_hosts_verifies_for_a_newcomer_with_only_the_link(node, start, make):
    start(make)
    (first, second, third), beacons = three_hosts(node)
    first.close()
    second.close()
    beacon = third.admit().beacon_of(third)
    assert type(beacon["time"]) is int
    assert beacon == beacons[2] | {
        "host": third.id,
        "term": 3,
        "hands": 7,
        "heirs": [second.id],
        "ended": False,
        "time": beacon["time"],
        "proof": beacon["proof"],
        "line": [
            [first.id, 1, beacons[0]["time"]],
            [second.id, 2, beacons[1]["time"]],
            [third.id, 3, beacon["time"]],
        ],
    }


def test_a_host_who_comes_back_cuts_the_chain_back_to_its_own_word(node, broker):
    (first, second, third), beacons = three_hosts(node)
    for host, line in [(second, [first, second]), (first, [first])]:
        host.lead(beacons[2]["proof"], term=4)
        assert [signer for signer, *_ in third.beacon_of(host, term=4)["line"]] == [
            device.id for device in line
        ]


def test_a_tampered_chain_does_not_verify(node, broker):
    hosts, beacons = three_hosts(node)
    for host in hosts:
        host.close()
    one, two, three = words(beacons)
    true, secret = one + two + three, hosts[0].secret
    flipped = [true[:n] + bytes([true[n] ^ 1]) + true[n + 1 :] for n in range(0, len(true), 3)]
    # The founder did name the third host in another word, but not in the one that it followed.
    other = node.bytes("beacon", hosts[0].identity, secret, [], {"heirs": [h.id for h in hosts]})
    moved = [two + three, three, one + three, other + three, other + two + three, true[:-1], b""]
    assert heard_of(node, broker, secret, flipped + moved, true) == [true]


def test_a_holder_of_the_link_cannot_make_a_beacon(node, broker):
    host = Host(node)
    eve = host.admit()
    proof = eve.beacon_of(host)["proof"]
    host.close()
    for claimed in ("", proof):
        with pytest.raises(ScriptError, match="No right"):
            eve.lead(claimed)
    forged = []
    for ended in (False, True):
        alone = node.bytes("beacon", eve.identity, host.secret, [], {"ended": ended})
        after = node.bytes("beacon", eve.identity, host.secret, [proof], {"ended": ended})
        elsewhere = node.bytes("beacon", host.identity, "0" * 32, [], {"ended": ended})
        forged += [alone, host.key + alone[65:], after, elsewhere]
    true = bytes.fromhex(proof)
    assert heard_of(node, broker, host.secret, forged, true) == [true]


def test_a_chain_has_at_most_64_words(node, broker):
    founder, chain = Device(node), []
    for _ in range(65):
        beacon = node("beacon", founder.identity, founder.secret, chain, {"heirs": [founder.id]})
        chain.append(beacon.removeprefix("".join(chain)))
    longer, longest = (bytes.fromhex("".join(chain[:n])) for n in (65, 64))
    assert heard_of(node, broker, founder.secret, [longer], longest) == [longest]


def test_a_beacon_is_repeated_unasked_and_an_older_one_is_not_reported(node, broker):
    host = Host(node)
    old = host.beacon_of(host)
    host.lead(hands=1)
    host.beacon_of(host, hands=1)
    host.inject(broker, "toGuests", nonce(), BEACON, old["proof"])
    until(lambda: [beacon["hands"] for beacon in host.beacons].count(1) > 1)
    times = [beacon["time"] for beacon in host.beacons]
    assert times == sorted(set(times))
    assert host.recorded(broker, "toHost", KNOCK) == []


def test_devices_change_roles_without_dialling_again(node, broker):
    host = Host(node)
    ana, bea = host.admit(), host.admit()
    host.lead(heirs=[ana])
    proof = ana.beacon_of(host, heirs=[ana.id])["proof"]
    bea.follow(ana)
    bea.send("no key yet")
    ana.lead(proof, term=2)
    host.publish({ana.id: "stale", bea.id: "stale"})
    ana.exchange(bea, "second")
    host.follow(ana)
    host.publish({bea.id: "not leading"})
    ana.exchange(host, "second")
    host.lead(term=3)
    for guest in (ana, bea):
        guest.follow(host)
        host.exchange(guest, "third")
    assert set(bea.texts) == {"hello", "second", "third"}
    assert {text for _, text in ana.letters} == {"second"}
    assert {text for _, text in host.letters} == {"hello", "third"}
    assert len({seen.client for seen in broker.traffic()}) == 3
    listening = [s for s in broker.traffic() if s.topic == host.topics["toHost"] and not s.payload]
    assert len(listening) == 3
    assert len({seen.client for seen in listening}) == 2


def test_two_hosts_answer_each_other_but_not_without_end(node, broker):
    host = Device(node)
    ana = Device(node, host.secret)
    host.lead(heirs=[ana])
    ana.lead(ana.beacon_of(host)["proof"], term=2)

    def gaps():
        times = [beacon["time"] for beacon in ana.beacons if beacon["host"] == host.id]
        return [later - earlier for earlier, later in pairwise(times)]

    until(lambda: any(gap > 4000 for gap in gaps()))
    assert 0 < len(gaps()) < 8


def test_only_a_host_can_end_the_room(node, broker):
    host = Host(node)
    host.lead(heirs=[ana := host.admit()])
    ana.lead(ana.beacon_of(host, heirs=[ana.id])["proof"], term=2)
    host.follow(ana)
    host.close(ended=True)
    ana.close(ended=True)
    late = Device(node, host.secret)
    assert late.beacon_of(ana, ended=True)["term"] == 2
    assert [beacon["host"] for beacon in late.beacons if beacon["ended"]] == [ana.id]


def test_the_beacon_of_another_version_is_reported_as_such(node, broker):
    ana = Device(node)
    ana.inject(broker, "toGuests", nonce(), 3, bytes(138), retain=True)
    until(lambda: ana.beacons)
    assert ana.beacons[0] == {"other_version": True}
