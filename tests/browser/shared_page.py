"""Pages that outlast a test, in which the game starts again without starting Python again.

Between tests the listeners, timers, tasks, elements, storage and history are removed, and the
modules of `game.ui` and `game.features` are forgotten. The page's script then runs anew.
"""

import os
from collections import Counter
from pathlib import Path
from zlib import crc32

from tests.browser.screens import PHONE_VIEW, PREFIX
from tools.bench.site import RUN_PYTHON
from tools.bootstrap import ROOT
from tools.pages import Pages
from tools.player import settle

SCRIPT = """{
  // A screen that closes goes back in the history, which would cancel or undo a later navigation.
  history.go = (steps) => {
    window.arrived = new Promise((done) => addEventListener("popstate", () => done()));
    History.prototype.go.call(history, steps);
  };
}""" + Path(__file__).with_name("restart.js").read_text(encoding="utf-8")
STORE = "items => { Object.assign(localStorage, items); }"

_HALT_HISTORY = """() => {
  history.go = () => {};
  return Promise.race([window.arrived, new Promise((done) => setTimeout(done, 5000))]);
}"""
# What a test's script did to a page as it loaded cannot be undone.
_IS_RUNNING = """() => "stopGame" in window && !window.isScripted
  && !["loading", "failed"].includes(document.body.dataset.state)"""
# A game that takes itself to have failed answers no callback that is still on its way.
_SILENCE = """
import asyncio, sys, types
sys.modules["game.ui.dom"].BODY_DATA = types.SimpleNamespace(state="failed")
[task.cancel() for task in asyncio.all_tasks()]
"""
_STOP = f"""async (silence) => {{
  await ({RUN_PYTHON})(silence);
  stopGame();
}}"""
_WIPE = f"""async () => {{
  localStorage.clear();
  sessionStorage.clear();
  const request = indexedDB.deleteDatabase("{PREFIX}archive");
  await new Promise((onsuccess, onerror) => Object.assign(request, {{onsuccess, onerror}}));
}}"""
_START = f"""
import gc, sys
# The games before this one are never freed, so the collector need not go through them.
gc.freeze()
pages = "game.ui.", "game.features."
for name in [name for name in sys.modules if f"{{name}}.".startswith(pages)]:
    del sys.modules[name]
del sys.modules["game"].ui, sys.modules["game"].features
sys.meta_path[:] = [f for f in sys.meta_path if not f.__module__.startswith("game.")]
sys.path[:] = dict.fromkeys(sys.path)
# A test imports only the pages that it opens.
from game.ui import late_modules
late_modules.import_ahead = lambda clock: None
exec({(ROOT / "game" / "ui" / "main.py").read_text(encoding="utf-8")!r}, {{"__name__": "__main__"}})
[]
"""
_HOLD = "async (url) => { window.held = await WebAssembly.compileStreaming(fetch(url)); }"
# A match's seed is 32 bytes. A room's nonces are shorter, and stay random.
_FIX_THE_SEEDS = """(state) => {
  const random = crypto.getRandomValues.bind(crypto);
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (bytes) =>
    bytes.length == 32 ? (bytes.set(bytes.map(next)), bytes) : random(bytes);
}"""
_starts = Counter()
_GO_TO = "address => history.pushState(null, '', address)"


def unpacking_server(site):
    pages = Pages(president=site)
    pages.unpacks = True
    return pages


def hold_the_interpreter(context, pages, site):
    """Open a tab that holds Python's module, so that its optimised code outlasts the other tabs."""
    (holder := context.new_page()).goto(f"{pages.origin}/president/icon.svg")
    holder.evaluate(_HOLD, next(site.glob("*/*.asm.bin")).relative_to(site).as_posix())
    return holder


class SharedPage:
    """A page on an origin of its own, and so with a storage of its own, as another device has."""

    def __init__(self, context, pages):
        self.url = f"{pages.origin}/president/"
        self.page = context.new_page()
        self._is_stopped, self._script, self._at_each_load = False, "", None

    def start(self, query, items, script):
        """Start the game with these `items` stored, after running `script` in the page."""
        page = self.page
        if not self._is_stopped:
            page.goto(f"{self.url}?pace=instant")
            assert settle(page) != "failed", page.text_content("#failure-details")
            self.wipe()
        self._is_stopped, self._script = False, script
        if script:
            self._at_each_load = page.add_init_script(f"window.isScripted = true; {script}")
        page.evaluate(STORE, items)
        page.evaluate("address => history.replaceState(null, '', address)", f"{self.url}?{query}")
        self._run()

    def restart(self, query):
        self.stop()
        if query is not None:
            self.page.evaluate(_GO_TO, f"{self.url}?{query}")
        self._run()

    def _run(self):
        """Each test gets the same deals at every run, and each start within it other ones."""
        _starts[test := os.environ.get("PYTEST_CURRENT_TEST")] += 1
        self.page.evaluate(_FIX_THE_SEEDS, crc32(f"{test}/{_starts[test]}".encode()))
        if self._script:
            self.page.evaluate(f"() => {{ {self._script} }}")
        self.page.evaluate(RUN_PYTHON, _START)
        self._is_stopped = False

    def stop(self):
        """End the game without warning, as a killed tab does."""
        self.page.evaluate(_HALT_HISTORY)
        self.page.evaluate(_STOP, _SILENCE)
        self._is_stopped = True

    def wipe(self):
        page = self.page
        if self._at_each_load:
            self._at_each_load.close()
            self._at_each_load = None
        if page.evaluate(_IS_RUNNING):
            self.stop()
        elif not self._is_stopped:
            page.goto(f"{self.url}icon.svg")
        page.evaluate(_WIPE)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Page.resetNavigationHistory")
        devtools.detach()
        page.set_viewport_size(PHONE_VIEW)
        page.emulate_media(color_scheme="null", reduced_motion="null", forced_colors="null")


class SharedPages:
    """Lends shared pages. They are in one process, so all run the same optimised WebAssembly."""

    def __init__(self, context, servers, site):
        self.context, self._servers, self._site = context, servers, site
        self._pages, self.lent = [], []
        self._holder = hold_the_interpreter(context, servers[0], site)

    def lend(self):
        number = len(self.lent)
        if number == len(self._servers):
            self._servers.append(unpacking_server(self._site))
        if number == len(self._pages):
            self._pages.append(SharedPage(self.context, self._servers[number]))
        self.lent.append(self._pages[number])
        return self.lent[-1]

    def holding(self, page):
        [shared] = [shared for shared in self.lent if shared.page is page]
        return shared

    def take_back(self):
        for other in {*self.context.pages} - {self._holder, *(one.page for one in self._pages)}:
            other.close()
        while self.lent:
            self.lent.pop().wipe()
        self.context.clear_permissions()
