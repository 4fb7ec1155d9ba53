"""Hosts and guests of the real script, under Node. Anything that it throws unasked ends Node."""

import hashlib
import json
import subprocess
import time
from pathlib import Path

KNOCK, LETTER, DOOR, BOXES = 1, 2, 3, 4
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


class Peer:
    def __init__(self, node, identity):
        self.node, self.identity = node, identity or node("newIdentity")
        self.key = node.bytes("publicKey", self.identity)

    messages = property(lambda self: self.node("heard", self.number)["messages"])
    links = property(lambda self: self.node("heard", self.number)["links"])
    doors = property(lambda self: self.node("heard", self.number)["doors"])

    def close(self, ended=False):
        self.node("call", self.number, "close", ended)


class Host(Peer):
    def __init__(self, node, identity=None):
        super().__init__(node, identity)
        self.secret = node("secretOf", self.identity)
        self.topics = {way: node("topic", self.secret, way) for way in ("toHost", "toGuests")}
        self.number = node("host", self.identity)

    def publish(self, *letters):
        self.node("call", self.number, "publish", *map(json.dumps, letters))

    def texts_of(self, guest):
        return [text for sender, text in self.messages if sender == guest.id]

    def admit(self, identity=None):
        guest = Guest(self.node, self.secret, identity)
        until(lambda: guest.doors[-1:] == ["open"])
        self.exchange(guest, "hello")
        return guest

    def exchange(self, guest, text):
        """Send `text` each way until it arrives, as the room's logic does."""
        until(lambda: text in self.texts_of(guest), lambda: guest.send(text))
        until(lambda: text in guest.messages, lambda: self.publish({guest.id: text}))

    def wrap(self, way, nonce, kind, body=b""):
        """Make a message as anyone with the link can."""
        return self.node.bytes("wrap", self.secret, way, nonce, kind, body)

    def recorded(self, broker, way, kind):
        """List the (nonce, body) of past messages, as anyone with the link can read them."""
        sent = [s.payload for s in broker.traffic() if s.topic == self.topics[way] and s.payload]
        read = [(p[:NONCE], *self.node("unwrap", self.secret, way, p)) for p in sent]
        return [(nonce, bytes.fromhex(body)) for nonce, found, body in read if found == kind]


class Guest(Peer):
    def __init__(self, node, secret, identity=None):
        super().__init__(node, identity)
        self.id = hashlib.sha256(self.key).hexdigest()[:16]
        self.number = node("join", self.identity, secret)

    def send(self, *texts):
        self.node("call", self.number, "send", *texts)


def news(texts):
    return [text for text in texts if text != "hello"]
