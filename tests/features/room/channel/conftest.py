from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.features.room.channel.peers import Node
from tools.relays import MAKES, Broker, missing
from tools.site.channel import write_channel
from tools.site.page import replace_once


@pytest.fixture(scope="session")
def script(tmp_path_factory):
    """One bundle serves every test, since it asks `useRelays` for its relays."""
    path = tmp_path_factory.mktemp("channel") / "room.mjs"
    write_channel(path, ["stand-in"], Path(__file__).with_name("entry.js"))
    path.write_text(replace_once(path.read_text(), '["stand-in"]', "{map:f=>relayUrls.map(f)}"))
    return path


@pytest.fixture
def node(script):
    node = Node(script)
    yield node
    node.process.communicate()
    assert node.process.returncode == 0


@pytest.fixture(scope="session")
def lasting_aedes():
    return Broker("aedes"), Broker("aedes")


@pytest.fixture
def start(node, lasting_aedes):
    spare = [*lasting_aedes]

    def broker_of(make):
        if make != "aedes" or not spare:
            return running.enter_context(Broker(make))
        (broker := spare.pop()).renew()
        return broker

    with ExitStack() as running:

        def start(*makes):
            if absent := [make for make in makes if missing(make)]:
                pytest.skip(f"{absent[0]} is not installed")
            brokers = [*map(broker_of, makes)]
            node("useRelays", [broker.url for broker in brokers])
            return brokers

        yield start


@pytest.fixture(params=MAKES)
def make(request):
    return request.param


@pytest.fixture
def broker(start):
    return start("aedes")[0]
