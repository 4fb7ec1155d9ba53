"""The room's files in the real page: fetched only when wanted, and allowed by its policy."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import NEXT_RELEASE
from tests.checkout import append, built, copy_checkout
from tools.party import invitation, sit_down
from tools.relays import Broker, site_with

ASK = """
from game.ui.browser import when_settled
from game.data import ROOM
from pyodide.ffi import create_proxy

def loaded(came, _value):
    if not came:
        window.answer("failed")
    else:
        from game.features.room.pages.scratch import WORD
        making = window.presidente.file(ROOM.name).script.newIdentity()
        when_settled(making, lambda _, made: window.answer(f"{WORD} {len(made)}"))

window.ask = create_proxy(lambda: when_settled(window.presidente.fetchFiles(ROOM.name), loaded))
"""
NEWER = "VERSION = _MESSAGE.version = SNAPSHOT.version = VERSION + 1\n"
ANSWERED = "performance.getEntriesByType('resource').filter((r) => /room-/.test(r.name)).length"
ROUND_TRIP = """async () => {
  const room = presidente.file("room.zip").script;
  const [mine, theirs] = [await room.newIdentity(), await room.newIdentity()];
  const [secret, ignore] = [await room.secretOf(mine), () => {}];
  const echo = (id, text) => host.publish(text, JSON.stringify({ [id]: "back" }));
  const host = await room.open(mine, secret, echo, ignore, ignore, ignore);
  host.lead(JSON.stringify({ proof: "", term: 1, hands: 0, heirs: [] }));
  return new Promise(async (heard) => {
    const onBox = (shared, own) => heard(`${shared} ${own}`);
    const onBeacon = () => guest.send("there and");
    const guest = await room.open(theirs, secret, ignore, onBox, onBeacon, ignore);
    guest.follow(host.id);
  });
}"""


@pytest.fixture(scope="module")
def broker():
    with Broker() as broker:
        yield broker


def with_password(broker):
    return broker.url.replace("//", "//user:p%40ss@")


@pytest.fixture(scope="module")
def site(broker, tmp_path_factory):
    """The next release, with other messages, two more modules, and a way to ask for them."""
    copy = copy_checkout(tmp_path_factory.mktemp("checkout"))
    append(copy, NEXT_RELEASE)
    append(copy, {"game/ui/main.py": ASK, "game/features/room/messages.py": NEWER})
    return built(copy, relays=[with_password(broker)])


def test_the_room_loads_when_asked_even_after_a_failure_and_reaches_its_relay(
    stranger, site, broker
):
    stranger.pages.deploy("president", site)
    page = stranger.open()
    assert page.evaluate("presidente.hasRooms")
    assert [path for path, _ in stranger.pages.sent if "/room-" in path] == []
    files = sorted(site.glob("room-*"))
    assert [file.suffix for file in files if file.name in (site / "sw.js").read_text()] == [
        file.suffix for file in files
    ]
    assert len(files) == 3

    ask = "new Promise((done) => { window.answer = done; ask(); setTimeout(done, 30_000); })"
    stranger.pages.faults["/room-"] = lambda handler: handler.answer(404, b"", {})
    assert page.evaluate(ask) == "failed"
    page.wait_for_function(f"() => ({ANSWERED}) === 3")
    stranger.pages.faults.clear()
    assert page.evaluate(ask) == page.evaluate(ask) == "colorsys 131"
    assert broker.traffic() == []

    assert page.evaluate(ROUND_TRIP) == "there and back"
    policy = page.get_attribute("meta[http-equiv]", "content")
    assert f"; connect-src 'self' {broker.url};" in policy
    stranger.errors[:] = [error for error in stranger.errors if "404" not in error]


def test_a_guest_with_an_older_version_is_told_and_reload_takes_the_update(stranger, site, broker):
    stranger.pages.deploy("president", site_with([with_password(broker)]))
    guest = stranger.open(service_workers="allow")
    guest.wait_for_selector("body[data-offline=ready]", state="attached")
    stranger.pages.deploy("president", site)
    sit_down(host := stranger.open("host&pace=instant"), "Ana")
    guest.goto(invitation(host))
    sit_down(guest, "Bea")
    expect(guest.locator("#obstacle")).to_have_attribute("data-obstacle", "other_version")
    guest.click("#reload")
    expect(guest.locator("[data-guest]")).to_have_count(2, timeout=60_000)
    assert guest.evaluate("presidente.version") == host.evaluate("presidente.version")


def test_a_site_without_relays_has_no_rooms(stranger):
    stranger.pages.deploy("president", site := site_with([]))
    page = stranger.open("host")
    expect(page.locator("#dialog")).to_contain_text("has no rooms")
    assert page.locator("#open-room").count() == 0
    assert page.evaluate("presidente.hasRooms") is False
    assert "; connect-src 'self';" in page.get_attribute("meta[http-equiv]", "content")
    assert list(site.glob("room-*")) == []
