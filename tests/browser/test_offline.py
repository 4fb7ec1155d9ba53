import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.screens import cards, stored
from tools.bootstrap import ROOT
from tools.build import DIST
from tools.player import run_to, settle, state, step

READY = 'body[data-offline="ready"]'
VERSION = "presidente.version"
CHECK = "navigator.serviceWorker.getRegistration().then(r => r.update()).then(() => {})"


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The site built again, in a copy of the project, after a change of code."""
    copy = tmp_path_factory.mktemp("release") / "project"
    skipped = shutil.ignore_patterns(".venv", ".git", "node_modules", "dist", "training", "*_cache")
    shutil.copytree(ROOT, copy, ignore=skipped)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    with (copy / "game" / "ui" / "app.py").open("a") as source:
        source.write(
            "import statistics\n\ndocument.body.dataset.release = str(statistics.mean([1, 3]))\n"
        )
    build = "from tools.build import DIST, build; build(DIST)"
    subprocess.run([sys.executable, "-c", build], cwd=copy, check=True)
    return copy / "dist"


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
    for language, word in (("es", "Mano"), ("fr", "Manche")):
        page.goto(f"{stranger.url}?seed=far&lang={language}&pace=instant&utm_source=chat")
        settle(page)
        expect(page.locator("#table h1")).to_contain_text(word)
    assert run_to(page, "hand-over") == "hand-over"
    page.wait_for_selector(READY, state="attached")


def test_an_update_in_mid_hand_is_small_waits_for_a_click_and_keeps_the_match(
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
    with other.expect_navigation():
        other.click("#update")
    assert other.evaluate(VERSION) == page.evaluate(VERSION) != old


@pytest.mark.parametrize("fault", ["missing", "stale"])
def test_an_interrupted_update_leaves_the_old_version_working(stranger, next_release, fault):
    page = installed(stranger)
    old = page.evaluate(VERSION)
    stranger.pages.deploy("president", next_release)
    if fault == "missing":
        stranger.pages.faults["/game-"] = lambda handler: handler.answer(404, b"", {})
    else:
        stale = (DIST / "index.html").read_bytes()
        stranger.pages.faults["index.html"] = lambda handler: handler.answer(200, stale, {})
    outcome = page.evaluate("""async () => {
      const worker = (await (await navigator.serviceWorker.getRegistration()).update()).installing;
      while (worker.state == "installing") await new Promise((done) => setTimeout(done, 20));
      return worker.state;
    }""")
    assert (outcome, page.is_hidden("#update")) == ("redundant", True)
    cut_off(stranger, page)
    page.reload()
    assert (settle(page), page.evaluate(VERSION)) == ("turn", old)
    stranger.errors.clear()


def test_a_hard_reload_works(stranger):
    page = installed(stranger)
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.wait_for_selector(READY, state="attached")
    assert (settle(page), page.evaluate("navigator.serviceWorker.controller")) == ("turn", None)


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
