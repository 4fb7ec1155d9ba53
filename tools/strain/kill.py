"""The tab's process killed at random moments: every move that it showed must have been kept."""

import json
import os
import random
import signal
import time
from contextlib import suppress

from playwright.sync_api import Browser, Error, Page, sync_playwright

from tools.build import DIST
from tools.chromium import launch_options
from tools.pages import Pages
from tools.player import AUTOPLAY, settle
from tools.strain.faults import require

# Progress is the points scored so far, then the fewer cards in hand the better.
_PROGRESS = """() => {
  const sum = (key) => [...document.querySelectorAll("[data-seat]")]
    .reduce((total, seat) => total + Number(seat.dataset[key]), 0);
  return [sum("score"), document.querySelector("#result").hidden ? -sum("cards") : -99];
}"""
_PLAY_AND_TELL = f"""() => {{
  new MutationObserver(() => console.debug(JSON.stringify(({_PROGRESS})())))
    .observe(document.querySelector("#table"), {{subtree: true, attributeFilter: ["data-cards"]}});
  ({AUTOPLAY})("match-over");
}}"""


def _renderers(browser: Browser) -> set[int]:
    devtools = browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    return {process["id"] for process in processes if process["type"] == "renderer"}


def _kill(browser: Browser, page: Page, after: float) -> list[int]:
    """Let the page play, kill it, and give the last progress that it showed."""
    shown = [page.evaluate(_PROGRESS)]
    page.on("console", lambda line: shown.append(json.loads(line.text)))
    doomed = _renderers(browser)
    page.evaluate(_PLAY_AND_TELL)
    page.wait_for_timeout(after)
    with page.expect_event("crash"):
        for process in doomed:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
    # Until the browser has noticed every death, it may give a new tab to its dead spare process.
    while doomed & _renderers(browser):
        time.sleep(0.02)
    with suppress(Error):
        page.close()
    return list(shown[-1])


def run(count: int, seed: int) -> str:
    rng, pages, match, shown = random.Random(seed), Pages(president=DIST), 0, [-1]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        context = browser.new_context(service_workers="block")
        for number in range(count + 1):
            page = context.new_page()
            page.goto(f"{pages.origin}/president/?pace=instant&seed={seed}-{match}")
            now, kept = settle(page), page.evaluate(_PROGRESS)
            require(kept >= shown, f"killing {number}: showed {shown}, but came back to {kept}")
            require(not page.locator(".notice").count(), f"killing {number}: the save is damaged")
            if now == "match-over":
                match += 1
                page.goto(f"{pages.origin}/president/?pace=instant&seed={seed}-{match}")
                settle(page)
            if number < count:
                shown = _kill(browser, page, rng.uniform(0, 900))
    pages.stop()
    return f"Killed {count} times over {match + 1} matches, with no move lost."
