"""The tab's process killed at random moments: in play, in each migration and in an import."""

import json
import lzma
import os
import random
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from playwright.sync_api import Browser, Error, Page, sync_playwright

from game.formats.hand_record import HandRecord
from game.storage.transfer import FEW
from tools import past
from tools.bootstrap import ROOT
from tools.build import DIST
from tools.chromium import launch_options
from tools.pages import Pages
from tools.player import AUTOPLAY, settle
from tools.strain.faults import require

_HANDS, _ONE_JOB_IN = 5000, 8
_RELEASED_PROFILE = ROOT / "tests" / "fixtures" / "profile-7912437.json.xz"
_HANDS_A_PAGE = 200
_STORE_ARCHIVE = """(texts) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("presidente:/president/:archive", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("texts");
    for (const [key, text] of Object.entries(texts)) store.put(text, key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
  opening.onerror = () => reject(opening.error);
})"""
_STORE_LOCAL = """(texts) => Object.entries(texts)
  .forEach(([key, text]) => (localStorage["presidente:/president/:" + key] = text))"""
_OLD_PAGES = """async () =>
  (await presidente.database.keys()).filter((key) => key.startsWith("hands/")).length"""
_COUNTED = "async () => JSON.parse((await presidente.database.text('header')) ?? '{}').hands ?? 0"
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
    """Kill the tab in play, and require that every move it showed was kept."""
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


class _Stored(NamedTuple):
    """What an earlier release left in a browser, by key."""

    local: dict[str, str]
    archive: dict[str, str]

    def hands(self) -> list[tuple[int, str]]:
        """Give the time and code of each hand, read without the game's help."""
        texts = (self.local | self.archive).items()
        pages = (text for key, text in texts if key.startswith(("history/", "hands/")))
        lines = (line.split() for page in pages for line in json.loads(page)["hands"])
        return sorted((int(words[0]), words[4]) for words in lines)


def _released_profile(history: int) -> _Stored:
    """Give a profile with version 1 of the archive, cut to about `history` hands."""
    profile = json.loads(lzma.decompress(_RELEASED_PROFILE.read_bytes()))
    kept = {"index", *(f"hands/{number}" for number in range(history // _HANDS_A_PAGE + 1))}
    return _Stored(profile["local"], {k: t for k, t in profile["archive"].items() if k in kept})


def _migrate(stored: _Stored, page: Page, address: str) -> Callable[[], object]:
    page.goto(urljoin(address, "icon.svg"))
    page.evaluate(_STORE_LOCAL, stored.local)
    if stored.archive:
        page.evaluate(_STORE_ARCHIVE, stored.archive)
    page.goto(address)
    settle(page)
    # Nothing is moved before the table's first lull. The inbox is emptied last.
    page.wait_for_timeout(1400)
    return lambda: page.wait_for_function(f"() => ({past.IN_THE_INBOX})() === 0")


def _import(backup: Path, page: Page, address: str) -> Callable[[], object]:
    page.goto(address)
    settle(page)
    past.choose_backup(page, backup)
    page.click("#import")
    return lambda: page.wait_for_selector("#problem:visible")


def _in_a_job(
    browser: Browser,
    address: str,
    begin: Callable[[Page, str], Callable[[], object]],
    shares: list[float],
    lasts: float,
) -> Iterator[tuple[list[HandRecord], str]]:
    """Kill the job at each share of the milliseconds that it `lasts`, or else is first timed at.

    Yields the hands and name left.
    """
    for share in shares if lasts else (None, *shares):
        context = browser.new_context(service_workers="block")
        context.set_default_timeout(120_000)
        page = context.new_page()
        wait, began = begin(page, f"{address}&backup"), time.monotonic()
        if share is None:
            wait()
            lasts = 1000 * (time.monotonic() - began)
        else:
            _kill(browser, page, share * lasts)
            (page := context.new_page()).goto(f"{address}&backup")
            settle(page)
            page.wait_for_function("() => !localStorage[presidente.storagePrefix + 'importing']")
            require(not page.locator(".notice").count(), "something stored is damaged")
            found = past.exported(page)
            require(page.evaluate(_COUNTED) == len(found), "the archive has lost count")
            require(not page.evaluate(_OLD_PAGES), "an old page of hands is left")
            yield found, page.evaluate(_NAME)
        context.close()


def run(count: int, seed: int, history: int = _HANDS, lasts: float = 0) -> str:
    rng, pages = random.Random(seed), Pages(president=DIST)
    pages.unpacks = True
    address, hands = f"{pages.origin}/president/?pace=instant", past.hands(history)
    shares = [rng.random() for _ in range(-(-count // _ONE_JOB_IN))]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(**launch_options(short_visits=True))
        in_play = _in_play(browser, address, count, rng)
        for stored in (_Stored(past.as_first_released(hands), {}), _released_profile(history)):
            old = stored.hands()
            for found, _name in _in_a_job(
                browser, address, partial(_migrate, stored), shares, lasts
            ):
                now = sorted((hand.time, hand.code) for hand in found)
                require(now == old, f"a migration left {len(now)} hands of {len(old)}")
        # A smaller backup would be imported in one step.
        hands = past.hands(max(history, FEW + 1))
        (backup := Path(folder, "backup.json")).write_text(past.backup_of(hands, "Ana"))
        whole, ends = (hands, "Ana"), []
        for end in _in_a_job(browser, address, partial(_import, backup), shares, lasts):
            require(end in (whole, ([], "")), f"an import left {len(end[0])} hands and {end[1]!r}")
            ends.append(end == whole)
    pages.stop()
    imports = (
        f"{len(ends)} in an import, of which {sum(ends)} went through whole and the rest not at all"
    )
    return f"Killed {in_play}, {len(shares)} in each migration and {imports}. Nothing was lost."
