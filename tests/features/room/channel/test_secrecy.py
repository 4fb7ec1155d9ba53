import base64
import random

from tests.features.room.channel.peers import (
    BOXES,
    DOOR,
    KNOCK,
    LETTER,
    NONCE,
    Guest,
    Host,
    news,
    until,
)

FUTURE = 1e15


def nonce(count=1, run=b"made up!"):
    return run + count.to_bytes(4)


def letter(host, writer, nonce, text, named=None):
    """Seal with the keys of the identity `writer`, under its own public key or the one `named`."""
    sealed = host.node.bytes("box", writer, host.identity, "toHost", nonce, text, 900)
    key = named or host.node.bytes("publicKey", writer)
    return host.wrap("toHost", nonce, LETTER, key + sealed)


def test_a_relay_sees_no_text_key_id_or_secret(node, broker):
    host = Host(node)
    ana = host.admit()
    host.exchange(ana, "Anastasia plays 3C")
    host.close(ended=True)
    until(lambda: "ended" in ana.doors)
    traffic = broker.traffic()
    seen = b"".join(s.client.encode() + s.topic.encode() + s.payload for s in traffic)
    hidden = [
        b"Anastasia",
        host.key[1:13],
        ana.key[1:13],
        *map(bytes.fromhex, (ana.id, host.secret)),
    ]
    forms = [form for it in hidden for form in (it, it.hex().encode(), base64.b64encode(it)[:8])]
    assert [form for form in forms if form in seen] == []
    assert len({s.client for s in traffic}) == 2
    assert {s.topic for s in traffic} == {"", *host.topics.values()}


def test_sizes_tell_nothing_of_the_texts(node, broker):
    host = Host(node)
    ana, bea = host.admit(), host.admit()
    ana.send("", "x" * 900)
    lengths = {0: 256, 256: 256, 257: 2048, 2048: 2048, 2049: 4096}
    host.publish(*({ana.id: "", bea.id: "x" * length} for length in lengths))
    until(lambda: "x" * 2049 in bea.messages and "x" * 900 in host.texts_of(ana))
    sizes = [len(body) for _, body in host.recorded(broker, "toGuests", BOXES)[-5:]]
    assert sizes == [1 + 2 * (8 + 2 + padded + 16) for padded in lengths.values()]
    assert {len(body) for _, body in host.recorded(broker, "toHost", LETTER)} == {65 + 2 + 900 + 16}


def test_a_guests_keys_open_only_its_own_box(node, broker):
    host = Host(node)
    ana, eve = host.admit(), host.admit()
    host.publish({ana.id: "Ana's cards", eve.id: "Eve's cards"})
    until(lambda: "Eve's cards" in eve.messages)
    used, body = host.recorded(broker, "toGuests", BOXES)[-1]
    boxes = body[9:283], body[291:]
    read = {
        way: [node("unbox", eve.identity, host.identity, way, used, box) for box in boxes]
        for way in ("toGuest", "toHost")
    }
    assert read == {"toGuest": [None, "Eve's cards"], "toHost": [None, None]}


def test_a_guest_speaks_neither_for_another_nor_for_the_host(node, broker):
    host = Host(node)
    ana, eve = host.admit(), host.admit()
    broker.inject(host.topics["toHost"], letter(host, eve.identity, nonce(1), "forged", ana.key))
    broker.inject(host.topics["toHost"], letter(host, eve.identity, nonce(2), "her own"))
    for other in (host, ana):
        box = node.bytes("box", eve.identity, other.identity, "toGuest", nonce(), "forged", 256)
        forged = host.wrap("toGuests", nonce(), BOXES, b"\1" + bytes.fromhex(ana.id) + box)
        broker.inject(host.topics["toGuests"], forged)
    for ended in (False, True):
        door = node.bytes("door", eve.identity, ended, FUTURE)
        for body in (door, host.key + door[65:]):
            forged = host.wrap("toGuests", nonce(), DOOR, body)
            broker.inject(host.topics["toGuests"], forged, retain=True)
    host.exchange(ana, "true")
    assert set(host.texts_of(ana)) == set(ana.messages) == {"hello", "true"}
    assert news(host.texts_of(eve)) == ["her own"]
    assert ana.doors == host.admit().doors == ["open"]


def test_replayed_messages_change_nothing(node, broker):
    host = Host(node)
    host.close(ended=True)
    ana = Guest(node, host.secret)
    until(lambda: ana.doors == ["ended"])
    host = Host(node, host.identity)
    host.exchange(ana, "once")
    host.exchange(ana, "hello")
    before = news(host.texts_of(ana)), news(ana.messages)
    for seen in broker.traffic():
        for topic in host.topics.values() if seen.payload else ():
            broker.inject(topic, seen.payload)
    for _, body in host.recorded(broker, "toHost", LETTER):
        broker.inject(host.topics["toHost"], host.wrap("toHost", nonce(), LETTER, body))
    host.exchange(ana, "after")
    assert (host.texts_of(ana).count("once"), ana.messages.count("once")) == tuple(map(len, before))
    assert ana.doors == ["ended", "open"]


def test_garbled_and_oversized_messages_are_dropped(node, broker):
    host, chance = Host(node), random.Random(1)
    ana = host.admit()
    true = letter(host, ana.identity, nonce(), "garbled")
    for way, topic in host.topics.items():
        for size in (0, 1, NONCE, 29, 138, 983, 2000):
            broker.inject(topic, chance.randbytes(size))
            broker.inject(topic, true[:size] + b"?")
            for kind in range(6):
                broker.inject(topic, host.wrap(way, nonce(), kind, chance.randbytes(size)))
    for count, (text, size) in enumerate([("oversized", 65536), ("fits", 63488)], 1):
        box = node.bytes("box", host.identity, ana.identity, "toGuest", nonce(count), text, 256)
        body = (b"\1" + bytes.fromhex(ana.id) + box).ljust(size)
        broker.inject(host.topics["toGuests"], host.wrap("toGuests", nonce(count), BOXES, body))
    host.exchange(ana, "after")
    assert set(host.texts_of(ana)) == {"hello", "after"}
    assert set(ana.messages) == {"hello", "fits", "after"}
    assert host.links == ana.links == [True]


def test_a_flood_from_one_guest_is_cut_short_and_starves_nobody(node, broker):
    host = Host(node)
    ana, eve = host.admit(), host.admit()
    for n in range(10):
        eve.send(*["flood"] * 300)
        ana.send(str(n))
    host.exchange(eve, "spent")
    assert news(host.texts_of(ana)) == [str(n) for n in range(10)]
    assert 30 < host.texts_of(eve).count("flood") < 1500


def test_knocks_and_made_up_keys_neither_push_out_a_guest_nor_keep_out_a_newcomer(node, broker):
    host = Host(node)
    ana = host.admit()

    def made_up():
        broker.inject(host.topics["toHost"], letter(host, node("newIdentity"), nonce(), "stranger"))

    until(lambda: len(news(text for _, text in host.messages)) > 80, lambda: [made_up(), made_up()])
    host.publish({sender: "known" for sender, _ in host.messages})
    until(lambda: "known" in ana.messages)
    assert len(host.recorded(broker, "toGuests", BOXES)[-1][1]) == 1 + 64 * (8 + 2 + 256 + 16)
    knock = host.wrap("toHost", nonce(), KNOCK)
    for _ in range(500):
        broker.inject(host.topics["toHost"], knock)
    host.admit()
    assert len(host.recorded(broker, "toGuests", DOOR)) < 250
