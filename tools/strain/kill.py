"""The tab's process killed at random moments: in play, in the migration and in an import."""

import json
import os
import random
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.formats.history import HandRecord
from playwright.sync_api import Browser, Error, Page, sync_playwright

from tools import past
from tools.build import DIST
from tools.chromium import launch_options
from tools.pages import Pages
from tools.player import AUTOPLAY, settle
from tools.strain.faults import require

_HANDS, _ONE_JOB_IN = 5000, 8
_NAME = "JSON.parse(localStorage[presidente.storagePrefix + 'settings'] ?? '{}').name ?? ''"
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


def _kill(browser: Browser, page: Page, after: float) -> None:
    doomed = _renderers(browser)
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


def _in_play(browser: Browser, address: str, count: int, rng: random.Random) -> str:
    """Every move that the page showed must have been kept."""
    context, match, shown = (
        browser.new_context(service_workers="block"),
        rng.randrange(10**6),
        [[-1]],
    )
    for number in range(count + 1):
        page = context.new_page()
        page.goto(f"{address}&seed={match}")
        now, kept = settle(page), page.evaluate(_PROGRESS)
        require(kept >= shown[-1], f"killing {number}: showed {shown[-1]}, but came back to {kept}")
        require(not page.locator(".notice").count(), f"killing {number}: the save is damaged")
        if now == "match-over":
            page.goto(f"{address}&seed={(match := match + 1)}")
            settle(page)
        if number < count:
            shown.append(page.evaluate(_PROGRESS))
            page.on("console", lambda line: shown.append(json.loads(line.text)))
            page.evaluate(_PLAY_AND_TELL)
            _kill(browser, page, rng.uniform(0, 900))
    context.close()
    return f"{count} times in play"


def _migrate(hands: list[HandRecord], page: Page) -> Callable[[], object]:
    page.evaluate(past.STORE, [*past.as_first_released(hands).items()])
    page.reload()
    settle(page)
    # Nothing is moved before the table's first lull.
    page.wait_for_timeout(1400)
    return lambda: page.wait_for_function(f"() => ({past.IN_THE_INBOX})() === 0")


def _import(backup: Path, page: Page) -> Callable[[], object]:
    past.choose_backup(page, backup)
    page.click("#import")
    return lambda: page.wait_for_selector("#problem:visible")


def _in_a_job(
    browser: Browser,
    address: str,
    begin: Callable[[Page], Callable[[], object]],
    shares: list[float],
) -> Iterator[tuple[list[str], str]]:
    """Time the job once, then kill it at each share of that. Yields the hands and name left."""
    lasts = 0.0
    for share in (None, *shares):
        context = browser.new_context(service_workers="block")
        (page := context.new_page()).goto(f"{address}&backup")
        settle(page)
        wait, began = begin(page), time.monotonic()
        if share is None:
            wait()
            lasts = 1000 * (time.monotonic() - began)
        else:
            _kill(browser, page, share * lasts)
            (page := context.new_page()).goto(f"{address}&backup")
            settle(page)
            page.wait_for_function("() => !localStorage[presidente.storagePrefix + 'importing']")
            require(not page.locator(".notice").count(), "something stored is damaged")
            yield past.exported(page), page.evaluate(_NAME)
        context.close()


def run(count: int, seed: int, history: int = _HANDS) -> str:
    rng, pages = random.Random(seed), Pages(president=DIST)
    address, hands = f"{pages.origin}/president/?pace=instant", past.hands(history)
    shares = [rng.random() for _ in range(-(-count // _ONE_JOB_IN))]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(**launch_options(short_visits=True))
        in_play = _in_play(browser, address, count, rng)
        old = [hand._replace(facts=None).line() for hand in hands]
        for found, _name in _in_a_job(browser, address, partial(_migrate, hands), shares):
            require(found == old, f"the migration left {len(found)} hands of {history}")
        (backup := Path(folder, "backup.json")).write_text(past.backup_of(hands, "Ana"))
        whole, ends = ([hand.line() for hand in hands], "Ana"), []
        for end in _in_a_job(browser, address, partial(_import, backup), shares):
            require(end in (whole, ([], "")), f"an import left {len(end[0])} hands and {end[1]!r}")
            ends.append(end == whole)
    pages.stop()
    imports = (
        f"{len(ends)} in an import, of which {sum(ends)} went through whole and the rest not at all"
    )
    return f"Killed {in_play}, {len(shares)} in the migration and {imports}. Nothing was lost."
