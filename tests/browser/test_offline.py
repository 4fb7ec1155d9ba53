from playwright.sync_api import expect

from tests.browser.screens import archived, cards, stored, violations
from tools.bench.site import RUN_PYTHON
from tools.build import DIST
from tools.party import until
from tools.player import reach, settle, skip_to, state, step
from tools.strain.tab import metrics_after_collecting

READY = 'body[data-offline="ready"]'
VERSION = "presidente.version"
CHECK = "navigator.serviceWorker.getRegistration().then(r => r.update()).then(() => {})"

WIPE = "caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
FORGET = """async (part) => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const key of await cache.keys()) if (key.url.includes(part)) await cache.delete(key);
}"""
STORED = "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).length)"
COVERED = """() => {
  const offer = [...document.querySelectorAll("#update-offer button")];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return [...document.querySelectorAll("#screen button, #screen .avatar")]
    .filter((c) => offer.some((o) => meet(o.getBoundingClientRect(), c.getBoundingClientRect())))
    .map((control) => control.ariaLabel ?? control.textContent);
}"""


def installed(stranger, query="pace=instant&seed=offline"):
    page = stranger.open(query, service_workers="allow")
    page.wait_for_selector(READY, state="attached")
    return page


def cut_off(stranger, page):
    stranger.pages.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_after_one_visit_everything_works_with_no_server_and_no_http_cache(stranger):
    page = installed(stranger, "")
    expect(page.locator(".offline")).to_be_visible()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], stranger.url)
    cut_off(stranger, page)
    table = "seed=off&preset=oros&level=expert&lang=es"
    page.goto(f"{stranger.url}?{table}&pace=instant&utm_source=chat")
    settle(page)
    expect(page.locator("#table h1")).to_contain_text("Mano")
    assert skip_to(page, "hand-over") == "hand-over"
    page.wait_for_selector(READY, state="attached")
    page.click("#to-menu")
    use_what_loads_late(page)


def test_an_update_in_mid_hand_is_small_keeps_the_match_and_leaves_another_tab_working(
    stranger, next_release
):
    page = installed(stranger)
    step(page)
    held, old = cards(page), page.evaluate(VERSION)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    stranger.pages.deploy("president", next_release)
    stranger.pages.sent.clear()
    page.evaluate(CHECK)
    expect(page.locator("#update")).to_be_visible(timeout=30_000)
    assert not [path for path, _ in stranger.pages.sent if "runtime" in path or "faces" in path]
    other = stranger.open("", context=page.context)
    assert other.evaluate(VERSION) == old
    with page.expect_navigation():
        page.click("#update")
    settle(page)
    assert (page.get_attribute("body", "data-release"), cards(page)) == ("2", held)
    expect(page.locator("#update")).to_be_hidden()

    # The other tab's version is no longer stored, and there is no server.
    cut_off(stranger, other)
    use_what_loads_late(other)
    assert other.evaluate(VERSION) == old
    with other.expect_navigation():
        other.click("#update")
    assert other.evaluate(VERSION) == page.evaluate(VERSION) != old


def use_what_loads_late(page):
    reach(page, "#menu-language-fr")
    expect(page.locator("#open-games")).to_have_text("Mes parties")
    reach(page, "#open-career")
    expect(page.locator("#career-on")).to_be_visible()
    page.keyboard.press("Escape")
    page.click("#open-room")
    expect(page.locator("#join")).to_be_visible()


def test_the_coach_and_the_pages_are_imported_ahead_and_a_hard_reload_works(stranger):
    page = installed(stranger)
    imported = "import sys; [name for name in sys.modules if name.startswith('game.')]"
    late = ("coach.hints", "history.replay", "profile.record")
    wanted = {f"game.features.{name}" for name in late}
    until(lambda: wanted <= set(page.evaluate(RUN_PYTHON, imported)), page)
    assert "game.features.room.host" not in page.evaluate(RUN_PYTHON, imported)

    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.wait_for_selector(READY, state="attached")
    assert (settle(page), page.evaluate("navigator.serviceWorker.controller")) == ("turn", None)


def test_an_interrupted_update_leaves_the_old_version_working(stranger, next_release):
    page = installed(stranger)
    old, stale = page.evaluate(VERSION), (DIST / "index.html").read_bytes()
    stranger.pages.deploy("president", next_release)
    for part, answer in (("/game-", (404, b"")), ("index.html", (200, stale))):
        stranger.pages.sent.clear()
        stranger.pages.faults = {part: lambda handler, answer=answer: handler.answer(*answer, {})}
        outcome = page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          const worker = (await registration.update()).installing;
          if (worker.state == "installing")
            await new Promise((done) => (worker.onstatechange = done));
          return worker.state;
        }""")
        assert (outcome, page.is_hidden("#update")) == ("redundant", True), part
        assert [path for path, _size in stranger.pages.sent if part in path]
    cut_off(stranger, page)
    page.reload()
    assert (settle(page), page.evaluate(VERSION)) == ("turn", old)
    stranger.errors.clear()


def test_a_lost_file_is_stored_again_and_counting_the_files_leaves_no_listener_behind(stranger):
    # Listeners are counted for a whole process, so this page has one to itself.
    page = stranger.open("pace=instant&seed=offline", stranger.context(service_workers="allow"))
    page.wait_for_selector(READY, state="attached")
    page.evaluate(FORGET, "/notices.txt")
    # The archive's connection has listeners of its own, and would otherwise open in between.
    assert archived(page) == ()

    def listeners_after_coming_back():
        page.evaluate("delete document.body.dataset.offline")
        page.evaluate(COME_BACK)
        page.wait_for_selector(READY, state="attached")
        return metrics_after_collecting(page)["JSEventListeners"]

    listeners_after_coming_back()
    counts = [listeners_after_coming_back() for _ in range(3)]
    assert counts[-1] <= counts[0], counts


def test_two_copies_on_one_origin_keep_apart(stranger, next_release):
    first = installed(stranger, "pace=instant")
    first.click("#new")
    settle(first)
    saved = stored(first)
    stranger.pages.deploy("president-2", next_release)
    second = first.context.new_page()
    second.goto(f"{stranger.pages.origin}/president-2/?pace=instant")
    second.wait_for_selector(READY, state="attached")
    assert second.locator("#continue").count() == 0
    second.click("#new")
    cut_off(stranger, first)
    for page in (first, second):
        page.reload()
        assert settle(page) == "menu"
    assert (stored(first), state(first)) == (saved, "menu")
    assert first.evaluate(VERSION) != second.evaluate(VERSION)


def test_a_wiped_cache_is_not_called_ready_until_it_is_whole_again(stranger):
    page = installed(stranger)
    whole = page.evaluate(STORED)
    stranger.pages.faults["notices.txt"] = lambda handler: handler.answer(404, b"", {})
    page.evaluate(WIPE)
    page.evaluate(COME_BACK)
    expect(page.locator(READY)).to_have_count(0)
    stranger.pages.faults.clear()
    page.reload()
    page.wait_for_selector(READY, state="attached")
    assert page.evaluate(STORED) == whole
    cut_off(stranger, page)
    page.reload()
    assert settle(page) == "turn"


def test_the_next_deployment_loads_when_stored_files_are_gone(stranger, next_release):
    page = installed(stranger)
    page.evaluate(FORGET, "/game-")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    stranger.pages.deploy("president", next_release)
    page.reload()
    assert (settle(page), page.get_attribute("body", "data-release")) == ("turn", "2")


def test_a_new_worker_does_not_wait_for_a_version_that_lost_its_script(stranger, next_release):
    page = installed(stranger)
    page.evaluate(FORGET, "/boot-")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    stranger.pages.deploy("president", next_release)
    page.evaluate("navigator.serviceWorker.oncontrollerchange = () => console.log('replaced'); 0")
    with page.expect_console_message(lambda line: line.text == "replaced"):
        page.evaluate(CHECK)
    cut_off(stranger, page)
    page.reload()
    assert (settle(page), page.get_attribute("body", "data-release")) == ("turn", "2")


def test_the_update_covers_nothing_and_can_be_put_off_or_taken_at_ones_own_table(
    stranger, next_release
):
    page = installed(stranger, "pace=instant&lang=fr")
    page.click("#new")
    settle(page)
    expect(page.locator("#update-later")).to_be_hidden()
    stranger.pages.deploy("president", next_release)
    page.evaluate(CHECK)
    expect(page.locator("#update")).to_be_visible(timeout=30_000)
    for width, height in ((360, 640), (390, 844), (740, 360), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(COVERED) == [], width
    assert violations(page) == []
    page.click("#update-later")
    page.evaluate(COME_BACK)
    step(page)
    assert page.is_hidden("#update")
    assert page.is_hidden("#update-later")
    page.reload()
    expect(page.locator("#update")).to_be_visible()
    page.click("#continue")
    now, held = settle(page), cards(page)
    with page.expect_navigation():
        page.click("#update")
    assert (settle(page), cards(page)) == (now, held)
