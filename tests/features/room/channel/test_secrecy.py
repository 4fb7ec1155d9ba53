import base64
import random

from tests.features.room.channel.peers import (
    BEACON,
    BOXES,
    KNOCK,
    LETTER,
    NONCE,
    Host,
    news,
    nonce,
    until,
)

ENTRY = 8 + 16 + 2 + 32 + 16


def letter(host, writer, nonce, text, named=None):
    """Seal with the keys of the identity `writer`, under its own public key or the one `named`."""
    pair = host.pair(host, host, "toHost") | {"mine": writer}
    key = named or host.node.bytes("publicKey", writer)
    return host.wrap("toHost", nonce, LETTER, host.node.bytes("letter", pair, key, nonce, text))


def parts(body):
    """Give the sealed shared text of a message of short boxes, and its entries."""
    end = 4 + int.from_bytes(body[:2])
    return body[4:end], [body[at : at + ENTRY] for at in range(end, len(body), ENTRY)]


def test_a_relay_sees_no_text_key_id_or_secret(node, broker):
    host = Host(node)
    ana = host.admit()
    host.exchange(ana, "Anastasia plays 3C")
    host.publish({ana.id: ""}, shared="Anastasia leads")
    host.close(ended=True)
    until(lambda: "ended" in ana.states)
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


def test_sizes_tell_nothing_of_what_the_texts_hold(node, broker):
    host = Host(node)
    ana, bea = host.admit(), host.admit()
    ana.send("", "x" * 256, "x" * 257, "x" * 1500)
    noise = random.Random(1).randbytes(48).hex()
    padded = {"": 32, "x" * 32: 32, "x" * 33: 64, "x" * 96: 96, noise: 96}
    for text in padded:
        host.publish({ana.id: "", bea.id: text}, {bea.id: text, "outside": {ana.id: text}})
    until(lambda: bea.texts.count(noise) == 2 and "x" * 1500 in host.texts_of(ana))
    bodies = [body for _, body in host.recorded(broker, "toGuests", BOXES)[-10:]]
    fixed = 4 + len(parts(bodies[0])[0]) + 2 * (ENTRY - 32)
    assert [len(body) - fixed for body in bodies] == [2 * n for n in padded.values() for _ in "12"]
    letters = [len(body) - (65 + 2 + 16) for _, body in host.recorded(broker, "toHost", LETTER)]
    assert letters[-4:] == [256, 256, 512, 1536]


def test_a_watchers_keys_open_no_other_box_and_an_outsiders_not_the_shared_text(node, broker):
    host = Host(node)
    ana, watcher, outsider = host.admit(), host.admit(), host.admit()
    boxes = {ana.id: "Ana's cards", watcher.id: "watch", "outside": {outsider.id: "wait"}}
    host.publish(boxes, shared="table")
    heard = [["table", "Ana's cards"], ["table", "watch"], ["", "wait"]]
    until(lambda: [guest.boxes[-1] for guest in (ana, watcher, outsider)] == heard)
    used, body = host.recorded(broker, "toGuests", BOXES)[-1]

    def opened_by(reader):
        return [
            box["own"]
            for other in (host, ana)
            for way in ("toGuest", "toHost")
            for owner in (ana, watcher, outsider)
            if (box := node("openBoxes", host.pair(reader, other, way), owner.id, used, body))
        ]

    assert (opened_by(watcher), opened_by(outsider)) == (["watch"], ["wait"])
    sealed, entries = parts(body)
    pair = host.pair(outsider, host, "toGuest")
    content, _ = node("reseal", pair, used, sealed, entries[2][8:], b"")
    assert bytes.fromhex(content).strip(b"\0") == b"\4wait"


def test_a_guest_cannot_change_the_shared_text_for_another(node, broker):
    host = Host(node)
    ana, eve = host.admit(), host.admit()
    ana.call("follow", eve.id)
    host.publish({ana.id: "Ana's", eve.id: "Eve's"}, shared="true")
    until(lambda: "Eve's" in eve.texts)
    host.exchange(eve, "missed")
    ana.follow(host)
    used, body = [it for it in host.recorded(broker, "toGuests", BOXES) if parts(it[1])[1][1:]][-1]
    sealed, entries = parts(body)
    _, lie = node("reseal", host.pair(eve, host, "toGuest"), used, sealed, entries[1][8:], b"fake")
    lie = bytes.fromhex(lie)
    assert len(lie) == len(sealed)
    host.inject(broker, "toGuests", used, BOXES, body.replace(sealed, lie))
    host.inject(broker, "toGuests", used, BOXES, body)
    until(lambda: "Ana's" in ana.texts)
    assert [shared for shared, own in ana.boxes if own == "Ana's"] == ["true"]


def test_a_shared_text_that_inflates_too_far_is_not_opened(node, broker):
    host = Host(node)
    ana = host.admit()
    body = node("boxes", host.pair(host, ana, "toGuest"), ana.id, nonce(), "x" * 240_001, "own")
    host.inject(broker, "toGuests", nonce(), BOXES, body)
    until(lambda: "own" in ana.texts)
    assert ana.boxes[-1] == ["", "own"]


def test_a_guest_speaks_neither_for_another_nor_for_the_host(node, broker):
    host = Host(node)
    ana, eve = host.admit(), host.admit()
    broker.inject(host.topics["toHost"], letter(host, eve.identity, nonce(1), "forged", ana.key))
    broker.inject(host.topics["toHost"], letter(host, eve.identity, nonce(2), "her own"))
    for other in (host, ana):
        body = node("boxes", host.pair(eve, other, "toGuest"), ana.id, nonce(), "", "forged")
        host.inject(broker, "toGuests", nonce(), BOXES, body)
    host.exchange(ana, "true")
    assert set(host.texts_of(ana)) == set(ana.texts) == {"hello", "true"}
    assert news(host.texts_of(eve)) == ["her own"]


def test_after_two_devices_swap_roles_neither_takes_its_own_messages_for_the_others(node, broker):
    host = Host(node)
    ana = host.admit()
    host.exchange(ana, "old")
    host.lead(heirs=[ana])
    ana.lead(ana.beacon_of(host, heirs=[ana.id])["proof"], term=2)
    host.follow(ana)
    host.beacon_of(ana)
    boxes, letters = (
        host.recorded(broker, "toGuests", BOXES),
        host.recorded(broker, "toHost", LETTER),
    )
    for used, body in boxes:
        turned = body.replace(bytes.fromhex(ana.id), bytes.fromhex(host.id))
        host.inject(broker, "toGuests", used, BOXES, turned)
    for used, body in letters:
        host.inject(broker, "toHost", used, LETTER, host.key + body[65:])
    ana.exchange(host, "new")
    assert set(host.texts) == set(ana.texts_of(host)) == {"new"}


def test_replayed_messages_change_nothing(node, broker):
    host = Host(node)
    host.close(ended=True)
    ana = host.invite()
    until(lambda: ana.states == ["ended"])
    host = Host(node, host.identity)
    # A letter sent before the host listens would be new to it when it is replayed.
    until(lambda: ana.states == ["ended", "open"])
    host.exchange(ana, "once")
    host.exchange(ana, "hello")
    before = news(host.texts_of(ana)), news(ana.texts)
    for seen in broker.traffic():
        for topic in host.topics.values() if seen.payload else ():
            broker.inject(topic, seen.payload)
    for _, body in host.recorded(broker, "toHost", LETTER):
        broker.inject(host.topics["toHost"], host.wrap("toHost", nonce(), LETTER, body))
    host.exchange(ana, "after")
    assert (host.texts_of(ana).count("once"), ana.texts.count("once")) == tuple(map(len, before))
    assert ana.states == ["ended", "open"]


def test_garbled_and_oversized_messages_are_dropped(node, broker):
    host, chance = Host(node), random.Random(1)
    ana = host.admit()
    true = letter(host, ana.identity, nonce(), "garbled")
    for way, topic in host.topics.items():
        for size in (0, 1, NONCE, 29, 138, 983, 2000):
            broker.inject(topic, chance.randbytes(size))
            broker.inject(topic, true[:size] + b"?")
            for kind in range(10):
                broker.inject(topic, host.wrap(way, nonce(), kind, chance.randbytes(size)))
    for count, (text, size) in enumerate([("oversized", 65536), ("fits", 63488)], 1):
        body = node.bytes("boxes", host.pair(host, ana, "toGuest"), ana.id, nonce(count), "", text)
        host.inject(broker, "toGuests", nonce(count), BOXES, body.ljust(size))
    broker.inject(host.topics["toHost"], letter(host, ana.identity, nonce(), "x" * 1537))
    host.exchange(ana, "after")
    assert set(host.texts_of(ana)) == {"hello", "after"}
    assert set(ana.texts) == {"hello", "fits", "after"}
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

    until(lambda: len(news(text for _, text in host.letters)) > 80, lambda: [made_up(), made_up()])
    host.publish({sender: "known" for sender, _ in host.letters})
    until(lambda: "known" in ana.texts)
    assert len(parts(host.recorded(broker, "toGuests", BOXES)[-1][1])[1]) == 64
    knock = host.wrap("toHost", nonce(), KNOCK)
    for _ in range(500):
        broker.inject(host.topics["toHost"], knock)
    host.admit()
    assert len(host.recorded(broker, "toGuests", BEACON)) < 100
