"""The built site in Chromium, under a sub-path. Console errors and foreign requests fail."""

import pytest
from playwright.sync_api import expect, sync_playwright

from game.formats.settings import SETTINGS, Settings
from tests.browser import shared_page
from tests.browser.screens import (
    NOTE_PRESSES,
    PHONE_VIEW,
    PREFIX,
    UNPAINTED,
    ready_for_a_tap,
    saved,
)
from tests.browser.shared_page import hold_the_interpreter, unpacking_server
from tests.checkout import append, built, copy_checkout
from tools.build import DIST
from tools.chromium import lasting_options, launch_options
from tools.pages import Pages
from tools.player import settle

NEXT_RELEASE = {
    "game/ui/app.py": (
        "import statistics\n\ndocument.body.dataset.release = str(statistics.mean([1, 3]))\n"
    ),
    "game/features/career/pages.py": "RELEASE = 2\n",
    "game/features/room/pages/entrance.py": "RELEASE = 2\n",
    "game/features/room/scratch.py": "import colorsys\nWORD = colorsys.__name__\n",
    "game/features/room/pages/scratch.py": "from game.features.room.scratch import WORD\n",
}


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The site built again after a change of code."""
    append(copy := copy_checkout(tmp_path_factory.mktemp("release")), NEXT_RELEASE)
    return built(copy)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


def launch(playwright, options):
    assert (DIST / "index.html").exists(), "Run python3 -m tools.build first."
    expect.set_options(timeout=15_000)
    browser = playwright.chromium.launch(**options)
    # Playwright says only that a page crashed. A failed test's output gets the status and signal.
    devtools = browser.new_browser_cdp_session()
    devtools.on("Target.targetCrashed", lambda crash: print("Renderer gone:", crash))
    devtools.send("Target.setDiscoverTargets", {"discover": True})
    return browser


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright, launch_options(short_visits=True))


@pytest.fixture(scope="session")
def lasting_browser(playwright):
    """A browser for the shared pages, which last long enough to gain by optimised WebAssembly."""
    return launch(playwright, lasting_options())


class Visitor:
    """Opens the game, in a new profile unless it has a `lasting_browser`.

    With one, a test's first page is a shared page if it asks for no context and no option but a
    script. That page may already hold the files that load late, which then come unpacked.
    """

    def __init__(self, browser, site=DIST, lasting_browser=None):
        self.browser, self._site, self._lasting_browser = browser, site, lasting_browser
        self.pages = unpacking_server(site) if lasting_browser else Pages(president=site)
        self.url = f"{self.pages.origin}/president/"
        self.errors, self._contexts, self._servers = [], [], [self.pages]
        self._shared = None

    def context(self, script=None, **options):
        self._contexts.append(context := self._new_context(self.browser, script, **options))
        return context

    def _new_context(self, browser, script, **options):
        options = {"service_workers": "block", "locale": "en-GB"} | options
        context = browser.new_context(viewport=PHONE_VIEW, **options)
        context.on("console", self._check_console)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", self._check_origin)
        for source in filter(None, (NOTE_PRESSES, UNPAINTED, script)):
            context.add_init_script(source)
        return context

    def open(self, query="pace=instant", context=None, stored=None, script=None, **options):
        is_taken = self._shared and self._shared.lent
        if self._lasting_browser and not (context or options or is_taken or self.pages.faults):
            return _started(self.device(query, stored, script))
        page = (context or self.context(script, **options or {"has_touch": True})).new_page()
        if stored:
            page.goto(f"{self.url}icon.svg")
            page.evaluate(shared_page.STORE, _with_prefix(stored))
        page.goto(f"{self.url}?{query}")
        return _started(page)

    def device(self, query="pace=instant", stored=None, script=None):
        """Open the game in one more shared page. Only the first is at `url`."""
        if self._shared is None:
            context = self._new_context(
                self._lasting_browser, shared_page.SCRIPT, has_touch=True, timezone_id="UTC"
            )
            self._shared = shared_page.SharedPages(context, self._servers, self._site)
        (shared := self._shared.lend()).start(query, _with_prefix(stored or {}), script)
        return shared.page

    def reopen(self, page, query=None):
        """Start a shared page's game again from what it stored, as a reload or a link would."""
        self._shared.holding(page).restart(query)
        return _started(page)

    def switch_off(self, page):
        self._shared.holding(page).stop()

    def leave(self):
        """Close every page and wipe its storage, so that the next can be a shared page."""
        try:
            while self._contexts:
                self._contexts.pop().close()
        finally:
            self._take_back()

    def tidy(self):
        """Leave nothing for the next test, even when this one fails here."""
        try:
            self.pages.faults.clear()
            self.leave()
        finally:
            errors, self.errors[:] = self.errors[:], []
        assert errors == []

    def _take_back(self):
        """Keep the shared pages only if they can be wiped, which one that crashed cannot."""
        shared, self._shared = self._shared, None
        try:
            if shared:
                shared.take_back()
                self._shared = shared
        finally:
            if shared and not self._shared:
                shared.context.close()

    def sit(self, hand, query="pace=instant", match=None, settings=None, names=(), **options):
        """Resume a match whose present hand is `hand`. The first seats bear `names`."""
        stored = {
            "match": saved(hand, match, names),
            "settings": SETTINGS.write(settings or Settings()),
        }
        page = self.open(query, stored=stored, **options)
        page.click("#continue")
        if "instant" not in query:
            ready_for_a_tap(page)
        return page

    def _check_console(self, line):
        # The browser asks for /favicon.ico when a test opens icon.svg to reach the storage.
        if line.type == "error" and not line.location["url"].endswith("/favicon.ico"):
            self.errors.append(line.text)

    def _check_origin(self, request):
        own = (f"{server.origin}/" for server in self._servers)
        if not request.url.startswith((*own, "data:", "blob:", "file:")):
            self.errors.append(f"request to {request.url}")


class Stranger(Visitor):
    """Meets each test on a new server, and so with nothing stored, and always loads the page.

    A test's first page is in a profile that lasts, whose process has the optimised WebAssembly.
    """

    def __init__(self, browser, lasting_browser):
        super().__init__(browser)
        self._for_profiles, self._holders, self._used = lasting_browser, {}, None
        self._servers.append(unpacking_server(DIST))

    def open(self, query="pace=instant", context=None, **options):
        if not (context or self._used or options.keys() - {"stored", "service_workers"}):
            context = self._profile(options.pop("service_workers", "block"))
        return super().open(query, context, **options)

    def tab(self):
        """Give a blank page, for a test that watches the game load. Its files come unpacked."""
        self.pages.unpacks = True
        return self._profile("block").new_page()

    def _profile(self, workers):
        if workers not in self._holders:
            context = self._new_context(
                self._for_profiles, None, service_workers=workers, has_touch=True
            )
            self._holders[workers] = hold_the_interpreter(context, self._servers[1], DIST)
        self._used = workers
        return self._holders[workers].context

    def leave(self):
        workers, self._used = self._used, None
        try:
            super().leave()
            # A profile that cannot be wiped is not kept.
            if holder := self._holders.pop(workers, None):
                self._wipe(holder)
                self._holders[workers] = holder
        finally:
            self.pages.stop()
            self._servers[0] = self.pages = Pages(president=DIST)
            self.url = f"{self.pages.origin}/president/"

    def _wipe(self, holder):
        """A later server may be given the same port."""
        for page in {*holder.context.pages} - {holder}:
            page.close()
        devtools = holder.context.new_cdp_session(holder)
        everything = {"origin": self.pages.origin, "storageTypes": "all"}
        devtools.send("Storage.clearDataForOrigin", everything)
        devtools.send("Network.clearBrowserCache")
        devtools.detach()


def _with_prefix(stored):
    return {PREFIX + key: text for key, text in stored.items()}


def _started(page):
    assert settle(page) != "failed", page.text_content("#failure-details")
    return page


@pytest.fixture(scope="session")
def regular(browser, lasting_browser):
    return Visitor(browser, lasting_browser=lasting_browser)


@pytest.fixture
def visitor(regular):
    yield regular
    regular.tidy()


@pytest.fixture(scope="session")
def lasting_stranger(browser, lasting_browser):
    return Stranger(browser, lasting_browser)


@pytest.fixture
def stranger(lasting_stranger):
    """A visitor with a server of its own, which a test may stop or deploy to."""
    yield lasting_stranger
    lasting_stranger.tidy()
