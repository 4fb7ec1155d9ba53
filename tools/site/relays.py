"""The relays that a site's rooms use: the default, and the reading of `--relays`."""

import re
from argparse import ArgumentTypeError
from collections.abc import Sequence

DEFAULT_RELAYS = (
    "wss://test.mosquitto.org:8081/mqtt",
    "wss://broker.emqx.io:8084/mqtt",
    "wss://public:public@public.cloud.shiftr.io",
)
_WORD = r"(?:[\w.~!$&*+=-]|%[0-7][0-9a-f])+"
_RELAY = re.compile(
    rf"(?P<scheme>wss?)://(?:{_WORD}(?::{_WORD})?@)?"
    r"(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?P<port>:\d{1,5})?(?:[/?][\w.~/?&=%+-]*)?",
    re.ASCII | re.IGNORECASE,
)


def origin(relay: str) -> str:
    """Give a relay's address as a Content-Security-Policy names it, or refuse it."""
    found = _RELAY.fullmatch(relay)
    if not found or not 0 < int((found["port"] or ":443")[1:]) < 65536:
        raise ArgumentTypeError(
            f"{relay!r} is not like wss://[USER:PASSWORD@]HOST[:PORT][/PATH]. "
            "Put commas between relays, or write none."
        )
    if found["scheme"].lower() == "ws" and found["host"] not in ("localhost", "127.0.0.1"):
        raise ArgumentTypeError(f"{relay!r} must start with wss://, since it is not on localhost.")
    return f"{found['scheme']}://{found['host']}{found['port'] or ''}".lower()


def connect_sources(relays: Sequence[str]) -> str:
    return " ".join(dict.fromkeys(["'self'", *map(origin, relays)]))


def parse_relays(text: str) -> tuple[str, ...]:
    relays = () if text == "none" else tuple(dict.fromkeys(map(str.strip, text.split(","))))
    for relay in relays:
        origin(relay)
    return relays
