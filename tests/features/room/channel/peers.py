"""Devices with the real script, under Node. Anything that it throws unasked ends Node."""

import json
import subprocess
import time
from itertools import groupby
from pathlib import Path

KNOCK, LETTER, BEACON, BOXES = 1, 5, 6, 7
NONCE = 12


class ScriptError(Exception):
    pass


def until(holds, meanwhile=lambda: None):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
        time.sleep(0.05)


class Node:
    def __init__(self, script):
        self.process = subprocess.Popen(
            ["node", Path(__file__).with_name("peers.mjs"), script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __call__(self, *order):
        print(json.dumps(order, default=bytes.hex), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise ScriptError(answer["error"])
        return answer.get("value")

    def bytes(self, *order):
        return bytes.fromhex(self(*order))


class Device:
    """It founds a room, unless it is given the secret of one."""

    def __init__(self, node, secret=None, identity=None):
        self.node, self.identity = node, identity or node("newIdentity")
        self.key = node.bytes("publicKey", self.identity)
        self.secret = secret or node("secretOf", self.identity)
        self.topics = {way: node("topic", self.secret, way) for way in ("toHost", "toGuests")}
        self.number, self.id = node("open", self.identity, self.secret)

    letters = property(lambda self: self.node("heard", self.number)["letters"])
    boxes = property(lambda self: self.node("heard", self.number)["boxes"])
    links = property(lambda self: self.node("heard", self.number)["links"])
    beacons = property(
        lambda self: list(map(json.loads, self.node("heard", self.number)["beacons"]))
    )
    texts = property(lambda self: [own for _, own in self.boxes])

    @property
    def states(self):
        """What the beacons have said, without repeats."""
        ends = groupby(beacon["ended"] for beacon in self.beacons if "ended" in beacon)
        return ["ended" if ended else "open" for ended, _ in ends]

    def call(self, method, *values):
        self.node("call", self.number, method, values)

    def lead(self, proof="", term=1, hands=0, heirs=()):
        ids = [heir.id for heir in heirs]
        self.call("lead", json.dumps({"proof": proof, "term": term, "hands": hands, "heirs": ids}))

    def follow(self, host):
        self.call("follow", host.id)

    def offer(self, *codes):
        self.call("offer", json.dumps(codes))

    def close(self, ended=False):
        self.call("close", ended)

    def send(self, *texts):
        self.node("call", self.number, "send", *([text] for text in texts))

    def publish(self, *boxes, shared=""):
        self.node("call", self.number, "publish", *([shared, json.dumps(it)] for it in boxes))

    def texts_of(self, guest):
        return [text for sender, text in self.letters if sender == guest.id]

    def beacon_of(self, host, **values):
        """Wait for a beacon of that host with these values."""

        def found():
            wanted = {"host": host.id, **values}.items()
            return [beacon for beacon in self.beacons if wanted <= beacon.items()]

        until(found)
        return found()[-1]

    def invite(self, identity=None):
        guest = Device(self.node, self.secret, identity)
        guest.follow(self)
        return guest

    def admit(self, identity=None):
        self.exchange(guest := self.invite(identity), "hello")
        return guest

    def exchange(self, guest, text):
        """Send `text` each way until it arrives, as the room's logic does."""
        until(lambda: text in self.texts_of(guest), lambda: guest.send(text))
        until(lambda: text in guest.texts, lambda: self.publish({guest.id: text}))

    def pair(self, mine, other, way):
        """Name the key that `mine` would share with `other` under this host."""
        place = self.secret + self.id
        return {"mine": mine.identity, "other": other.identity, "place": place, "way": way}

    def wrap(self, way, nonce, kind, body=b""):
        """Make a message as anyone with the link can."""
        return self.node.bytes("wrap", self.secret, way, nonce, kind, body)

    def inject(self, broker, way, nonce, kind, body=b"", retain=False):
        broker.inject(self.topics[way], self.wrap(way, nonce, kind, body), retain)

    def recorded(self, broker, way, kind):
        """List the (nonce, body) of past messages, as anyone with the link can read them."""
        sent = [s.payload for s in broker.traffic() if s.topic == self.topics[way] and s.payload]
        read = [(p[:NONCE], *self.node("unwrap", self.secret, way, p)) for p in sent]
        return [(nonce, bytes.fromhex(body)) for nonce, found, body in read if found == kind]


class Host(Device):
    def __init__(self, node, identity=None):
        super().__init__(node, None, identity)
        self.lead()


def nonce(count=1, run=b"made up!"):
    return run + count.to_bytes(4)


def news(texts):
    return [text for text in texts if text != "hello"]
