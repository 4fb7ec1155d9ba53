"""An evening in a room with bad relays, while people come and go and the host changes."""

import random
import time
from collections import Counter

from playwright.sync_api import Browser, Page, sync_playwright

from game.formats.settings import SETTINGS, Settings
from game.rules.match import Length
from game.rules.options import PRESETS
from tools.chromium import launch_options
from tools.pages import Pages
from tools.party import PLAY_ON, SCORES, invitation, sit_down
from tools.player import HIDE, settle, state
from tools.relays import Broker, missing, site_with
from tools.strain.faults import require, require_running

_FAULTS = {
    "one broker": 3,
    "both brokers": 1,
    "a hung broker": 2,
    "a guest's page": 3,
    "the host's page": 2,
    "another browser": 1,
    "a watcher": 1,
}
_HOST_CHANGES = ("a handover", "a lost host", "a handover")
"""These come at even stages of the evening."""
_NAMES = ("Ana", "Bea", "Cy")
_STUCK = 90
"""Seconds."""

# Each page notes the furthest position that it has shown, and any step back from there.
_WATCH = """addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
  const seats = [...document.querySelectorAll("[data-seat]")];
  if (!seats.length) return;
  const sum = (key) => seats.reduce((total, seat) => total + Number(seat.dataset[key]), 0);
  const now = sum("score") * 100 - (document.querySelector("#result").hidden ? sum("cards") : 99);
  const before = localStorage.furthest ?? -99;
  if (now < before) localStorage.lost = `${before}, then ${now}`;
  else localStorage.furthest = now;
}).observe(document.body, {subtree: true, attributeFilter: ["data-cards", "data-state"]}))"""


class _Evening:
    """Four people on three devices. The host is always the first of `people`."""

    def __init__(self, browser: Browser, address: str, brokers: list[Broker], hands: int) -> None:
        self.brokers, self._browser = brokers, browser
        settings = Settings(rules=PRESETS["culo"], length=Length("hands", hands))
        self._settings = SETTINGS.write(settings)
        settle(host := self._device(address))
        host.click("#open-room")
        sit_down(host, _NAMES[0])
        self._link, self.people, self._names = invitation(host), [host], [*_NAMES]
        for name in _NAMES[1:]:
            self.people.append(guest := self._device(self._link))
            sit_down(guest, name)
        host.click("#add-person")
        host.fill("#other-name", "Abuela")
        host.press("#other-name", "Enter")
        host.locator("[data-guest]").nth(len(_NAMES)).wait_for()
        host.click("#start")
        for page in self.people:
            _play_on(page)

    def _device(self, address: str) -> Page:
        context = self._browser.new_context(service_workers="block")
        context.set_default_timeout(1000 * _STUCK)
        key = "presidente:/president/:settings"
        context.add_init_script(f"localStorage[{key!r}] ??= {self._settings!r}")
        context.add_init_script(_WATCH)
        page = context.new_page()
        page.goto(address)
        return page

    def strike(self, fault: str, rng: random.Random) -> None:
        broker, pause = rng.choice(self.brokers), self.people[0].wait_for_timeout
        if fault == "a hung broker":
            broker.hang()
            pause(rng.uniform(1000, 6000))
            broker.resume()
        elif "broker" in fault:
            for doomed in self.brokers if fault == "both brokers" else [broker]:
                doomed.kill()
            pause(rng.uniform(0, 2000))
        elif fault == "a watcher":
            (watcher := self._device(self._link)).click("#watch")
            watcher.wait_for_selector("[data-seat]")
            require(not watcher.locator("#hand [data-card]").count(), "a watcher has cards")
            watcher.context.close()
        elif fault == "another browser":
            self._change_browser(1 if self._names[1] != _NAMES[0] else 2)
        elif fault in _HOST_CHANGES:
            self._change_host(rng.choice((1, 2)), is_lost=fault == "a lost host")
        else:
            who = 0 if fault == "the host's page" else rng.choice((1, 2))
            self._reopen(who, self._close(who))
        self.spoil_the_relays()

    def spoil_the_relays(self) -> None:
        for broker in self.brokers:
            broker.start()
            if broker.make == "aedes":
                broker.disturb(drop=0.15, repeat=0.2, delay_ms=40)

    def progress(self) -> int:
        for page in self.people:
            require_running(page, "a room")
            lost = page.evaluate("localStorage.lost")
            require(not lost, f"a move that was shown is lost: {lost}")
        return min(int(page.evaluate("localStorage.furthest ?? -99")) for page in self.people)

    def _close(self, who: int) -> str:
        address = self.people[who].url
        self.people[who].close()
        return address

    def _reopen(self, who: int, address: str) -> None:
        self.people[who] = page = self.people[who].context.new_page()
        page.goto(address)
        _play_on(page)

    def _change_browser(self, who: int) -> None:
        self.people[who].context.close()
        self.people[who] = page = self._device(self._link)
        sit_down(page, self._names[who])
        self.people[0].dispatch_event("#give-seat", "click")
        page.wait_for_selector("[data-seat]")
        _play_on(page)

    def _change_host(self, who: int, is_lost: bool) -> None:
        """Make a guest the host. The hand in play may be dealt again, but no point may go."""
        for page in self.people:
            page.evaluate(PLAY_ON, None)
        host, heir = self.people[0], self.people[who]
        host.wait_for_timeout(4000)
        self.progress()
        before = heir.evaluate(SCORES)
        if is_lost:
            address = self._close(0)
            heir.dispatch_event("#carry-on", "click")
            self._reopen(0, address)
        else:
            host.dispatch_event("#open-room", "click")
            host.click(f"#sheet [data-guest={self._names[who]}] [id^=hand-over]")
            host.click("#confirm")
        self.people[0].wait_for_function("() => location.hash")
        heir.wait_for_timeout(6000)
        after = heir.evaluate(SCORES)
        require(all(after[name] >= before[name] for name in before), f"{before} became {after}")
        self.people.insert(0, self.people.pop(who))
        self._names.insert(0, self._names.pop(who))
        for page in self.people:
            page.evaluate("delete localStorage.lost; localStorage.furthest -= 99")
            _play_on(page)


def _play_on(page: Page) -> None:
    page.evaluate(HIDE)
    page.evaluate(PLAY_ON, "match-over")


def run(count: int, seed: int) -> str:
    rng, done = random.Random(seed), Counter[str]()
    brokers = [Broker(), Broker("aedes" if missing("mosquitto") else "mosquitto")]
    changes = [*_HOST_CHANGES] if count > len(_HOST_CHANGES) else []
    pages = Pages(president=site_with(brokers))
    with brokers[0], brokers[1], sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(short_visits=True))
        evening = _Evening(browser, f"{pages.origin}/president/?pace=instant", brokers, count)
        evening.spoil_the_relays()
        furthest, moved_at, next_fault = evening.progress(), time.monotonic(), 0
        while any(state(page) != "match-over" for page in evening.people):
            evening.people[0].wait_for_timeout(rng.uniform(100, 600))
            if (now := evening.progress()) > furthest:
                furthest, moved_at = now, time.monotonic()
            require(time.monotonic() - moved_at < _STUCK, f"the table is stuck at {furthest}")
            # A hand is worth ten points, each of which counts for a hundred.
            if changes and furthest >= 1000 * count * (1 - len(changes) / 4) - 99:
                evening.strike(change := changes.pop(0), rng)
                done[change], moved_at = done[change] + 1, time.monotonic()
                furthest = evening.progress()
            elif furthest >= next_fault and furthest < 1000 * count - 100:
                [fault] = rng.choices(list(_FAULTS), list(_FAULTS.values()))
                evening.strike(fault, rng)
                moved_at = time.monotonic()
                done[fault], next_fault = done[fault] + 1, furthest + rng.randrange(900, 4000)
        evening.progress()
        scores = [page.evaluate(SCORES) for page in evening.people]
    pages.stop()
    require(scores[0] == scores[1] == scores[2], f"the scores differ: {scores}")
    require(sum(scores[0].values()) == 10 * count, f"a hand is missing: {scores}")
    return f"{count:,} hands, on which all agree, through these faults: {dict(done)}"
