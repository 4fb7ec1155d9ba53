"""Real MQTT brokers on loopback, and a site that uses them, for tests, strain and benchmarks."""

import atexit
import json
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from tools.bootstrap import debian_install
from tools.build import build

MAKES = ("aedes", "mosquitto")
_LOOPBACK = "127.0.0.1"
_START_SECONDS = 30
# Mosquitto 2.0 does not start with WebSockets alone, and binds them to loopback only over IPv4.
_MOSQUITTO = """\
allow_anonymous true
set_tcp_nodelay true
listener 0 {folder}/socket
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
"""


class Seen(NamedTuple):
    """A connection has no topic, and a subscription no payload."""

    client: str
    topic: str
    payload: bytes


def _program(make: str) -> str | None:
    name = {"aedes": "node", "mosquitto": "mosquitto"}[make]
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def missing(make: str) -> bool:
    return not _program(make)


def install_brokers() -> None:
    """Do what can be done. The tests of a make that is still missing are skipped."""
    debian_install(["mosquitto"] if missing("mosquitto") else [])


def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="presidente-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


class Broker:
    """It keeps its port, and aedes its traffic, across restarts. `with` starts and kills it."""

    def __init__(self, make: str = "aedes") -> None:
        self.make = make
        with socket.create_server((_LOOPBACK, 0)) as free:
            self.port: int = free.getsockname()[1]
        self.url = f"ws://{_LOOPBACK}:{self.port}"
        self._folder = _scratch()
        self._log = self._folder / "traffic"
        self._log.touch()
        self._process: subprocess.Popen[str] | None = None
        atexit.register(self.kill)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Return once it listens. One that is running is left as it is."""
        if self._process:
            return
        errors = self._folder / "errors"
        with errors.open("w") as stderr:
            self._process = subprocess.Popen(
                self._command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
                text=True,
            )
        deadline = time.monotonic() + _START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex((_LOOPBACK, self.port)) == 0:
                    return
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"{self.make} did not start: {errors.read_text()}")

    def kill(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.communicate()

    def hang(self) -> None:
        """Freeze it, so that its connections stay open and say nothing."""
        self._running().send_signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._running().send_signal(signal.SIGCONT)

    def traffic(self) -> list[Seen]:
        """List every connection, subscription and publication of its clients so far."""
        self._need_aedes()
        rows = map(json.loads, self._log.read_text().split("\n")[:-1])
        return [Seen(client, topic, bytes.fromhex(payload)) for client, topic, payload in rows]

    def renew(self) -> None:
        """Make an aedes as good as one just started, which takes far longer."""
        self.start()
        self.resume()
        self.disturb()
        self._log.write_text("")

    def inject(self, topic: str, payload: bytes, retain: bool = False) -> None:
        self._order("inject", topic, payload.hex(), retain)

    def disturb(self, drop: float = 0, repeat: float = 0, delay_ms: float = 0) -> None:
        """Until a restart, drop and repeat these shares of deliveries, and delay each at random."""
        self._order("disturb", drop, repeat, delay_ms)

    def _command(self) -> list[str | Path]:
        program = _program(self.make) or self.make
        if self.make == "aedes":
            return [program, Path(__file__).with_name("aedes.mjs"), str(self.port), self._log]
        config = self._folder / "mosquitto.conf"
        # Started as root, it would otherwise become a user who cannot write to its folder.
        config.write_text("user root\n" + _MOSQUITTO.format(folder=self._folder, port=self.port))
        return [program, "-c", config]

    def _running(self) -> subprocess.Popen[str]:
        if not self._process:
            raise RuntimeError(f"{self.make} is not running")
        return self._process

    def _need_aedes(self) -> None:
        if self.make != "aedes":
            raise RuntimeError("Only aedes records traffic and takes orders")

    def _order(self, *order: object) -> None:
        self._need_aedes()
        process = self._running()
        assert process.stdin
        assert process.stdout
        print(json.dumps(order), file=process.stdin, flush=True)
        if not process.stdout.readline():
            raise RuntimeError(f"aedes stopped: {(self._folder / 'errors').read_text()}")


def site_with(relays: Sequence[Broker | str]) -> Path:
    """Build a site whose rooms use these relays. It lasts as long as this process."""
    return _site(tuple(relay if isinstance(relay, str) else relay.url for relay in relays))


@cache
def _site(urls: tuple[str, ...]) -> Path:
    build(site := _scratch() / "site", relays=urls)
    return site
