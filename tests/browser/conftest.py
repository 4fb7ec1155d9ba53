"""The built site in Chromium, under a sub-path. Console errors and foreign requests fail."""

import pytest
from playwright.sync_api import expect, sync_playwright

from game.records.settings import Settings, write_settings
from tests.browser.screens import PHONE, PREFIX, saved
from tools.build import DIST
from tools.chromium import launch_options
from tools.pages import Pages
from tools.player import settle

PHONE_VIEW = {"width": PHONE[0], "height": PHONE[1]}
_WIPE = f"""() => new Promise((onsuccess) => {{
  localStorage.clear();
  indexedDB.deleteDatabase("{PREFIX}archive").onsuccess = () => onsuccess();
}})"""
# A screen that closes goes back in the history, which would cancel or undo a navigation begun then.
_WATCH_HISTORY = """history.go = (steps) => {
  window.arrived = new Promise((done) => addEventListener("popstate", () => done()));
  History.prototype.go.call(history, steps);
}"""
_HALT_HISTORY = """() => {
  history.go = () => {};
  return Promise.race([window.arrived, new Promise((done) => setTimeout(done, 5000))]);
}"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    assert (DIST / "index.html").exists(), "Run python3 -m tools.build first."
    expect.set_options(timeout=15_000)
    browser = playwright.chromium.launch(**launch_options(short_visits=True))
    # Playwright says only that a page crashed. A failed test's output gets the status and signal.
    devtools = browser.new_browser_cdp_session()
    devtools.on("Target.targetCrashed", lambda crash: print("Renderer gone:", crash))
    devtools.send("Target.setDiscoverTargets", {"discover": True})
    return browser


class Visitor:
    """Opens the game. A page with no special options is reused, since a new one costs seconds."""

    def __init__(self, browser, site=DIST):
        self.browser, self.pages = browser, Pages(president=site)
        self.url = f"{self.pages.origin}/president/"
        self.errors, self._contexts = [], []
        self._lasting, self._lent = None, False

    def context(self, script=None, **options):
        options = {"service_workers": "block", "locale": "en-GB"} | options
        context = self.browser.new_context(viewport=PHONE_VIEW, **options)
        context.on("console", self._check_console)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", self._check_origin)
        if script:
            context.add_init_script(script)
        self._contexts.append(context)
        return context

    def open(self, query="pace=instant", context=None, stored=None, **options):
        if context or options or self._lent:
            page = (context or self.context(**options)).new_page()
        else:
            page = self._reused()
        if stored:
            page.goto(f"{self.url}icon.svg")
            items = {PREFIX + key: text for key, text in stored.items()}
            page.evaluate("items => { Object.assign(localStorage, items); }", items)
        page.goto(f"{self.url}?{query}")
        assert settle(page) != "failed", page.text_content("#failure-details")
        return page

    def _reused(self):
        self._lent = True
        if self._lasting is None:
            self._lasting = self.context(_WATCH_HISTORY, has_touch=True).new_page()
            self._contexts.pop()
        return self._lasting

    def tidy(self):
        """Leave nothing for the next test, even when this one fails here."""
        try:
            self.pages.faults.clear()
            while self._contexts:
                self._contexts.pop().close()
            if self._lent:
                self._take_back()
        finally:
            self._lent = False
            errors, self.errors[:] = self.errors[:], []
        assert errors == []

    def _take_back(self):
        """Keep the reused page only if it can be wiped. One that crashed is not `is_closed`."""
        page, self._lasting = self._lasting, None
        try:
            if page and not page.is_closed():
                for other in set(page.context.pages) - {page}:
                    other.close()
                page.evaluate(_HALT_HISTORY)
                page.goto(f"{self.url}icon.svg")
                page.evaluate(_WIPE)
                page.set_viewport_size(PHONE_VIEW)
                page.emulate_media(color_scheme="null", reduced_motion="null", forced_colors="null")
                self._lasting = page
        finally:
            if page and not self._lasting:
                page.context.close()

    def sit(self, hand, query="pace=instant", match=None, settings=None, names=(), **options):
        """Resume a match whose present hand is `hand`. The first seats bear `names`."""
        stored = {
            "match": saved(hand, match, names),
            "settings": write_settings(settings or Settings()),
        }
        page = self.open(query, stored=stored, **options)
        page.click("#continue")
        if "instant" not in query:
            page.wait_for_timeout(400)
        return page

    def _check_console(self, line):
        # The browser asks for /favicon.ico when a test opens icon.svg to reach the storage.
        if line.type == "error" and not line.location["url"].endswith("/favicon.ico"):
            self.errors.append(line.text)

    def _check_origin(self, request):
        if not request.url.startswith((self.pages.origin, "data:", "blob:", "file:")):
            self.errors.append(f"request to {request.url}")


@pytest.fixture(scope="session")
def regular(browser):
    return Visitor(browser)


@pytest.fixture
def visitor(regular):
    yield regular
    regular.tidy()


@pytest.fixture
def stranger(browser):
    """A visitor with a server of its own, which a test may stop or deploy to."""
    visitor = Visitor(browser)
    yield visitor
    visitor.pages.stop()
    visitor.tidy()
