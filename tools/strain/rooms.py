"""Three people and a bot in a room with bad relays, while brokers and pages are killed."""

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
from tools.relays import Broker, site_with
from tools.strain.faults import require, require_running

_FAULTS = {"one broker": 3, "both brokers": 1, "a hung broker": 2, "a guest": 3, "the host": 2}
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
    def __init__(self, browser: Browser, address: str, brokers: list[Broker], hands: int) -> None:
        self.brokers, self.people = brokers, list[Page]()
        settings = SETTINGS.write(Settings(rules=PRESETS["culo"], length=Length("hands", hands)))
        for name in ("Ana", "Bea", "Cy"):
            context = browser.new_context(service_workers="block")
            context.add_init_script(
                f"localStorage['presidente:/president/:settings'] ??= {settings!r}"
            )
            context.add_init_script(_WATCH)
            page = context.new_page()
            page.goto(invitation(self.people[0]) if self.people else address)
            if settle(page) == "menu":
                page.click("#open-room")
            sit_down(page, name)
            self.people.append(page)
        self.people[0].locator("[data-guest]").nth(2).wait_for()
        self.people[0].click("#start")
        for page in self.people:
            page.evaluate(HIDE)
            page.evaluate(PLAY_ON, "match-over")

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
        else:
            self._reopen(0 if fault == "the host" else rng.choice((1, 2)))
        self.spoil_the_relays()

    def spoil_the_relays(self) -> None:
        for broker in self.brokers:
            broker.start()
            broker.disturb(drop=0.15, repeat=0.2, delay_ms=40)

    def progress(self) -> int:
        for page in self.people:
            require_running(page, "a room")
            lost = page.evaluate("localStorage.lost")
            require(not lost, f"a move that was shown is lost: {lost}")
        return min(int(page.evaluate("localStorage.furthest ?? -99")) for page in self.people)

    def _reopen(self, who: int) -> None:
        context, address = self.people[who].context, self.people[who].url
        self.people[who].close()
        self.people[who] = page = context.new_page()
        page.goto(address)
        page.evaluate(HIDE)
        page.evaluate(PLAY_ON, "match-over")


def run(count: int, seed: int) -> str:
    rng, done, brokers = random.Random(seed), Counter[str](), [Broker(), Broker()]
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
            if furthest >= next_fault:
                [fault] = rng.choices(list(_FAULTS), list(_FAULTS.values()))
                evening.strike(fault, rng)
                done[fault], next_fault = done[fault] + 1, furthest + rng.randrange(900, 4000)
        evening.progress()
        scores = [page.evaluate(SCORES) for page in evening.people]
    pages.stop()
    require(scores[0] == scores[1] == scores[2], f"the scores differ: {scores}")
    require(sum(scores[0].values()) == 10 * count, f"a hand is missing: {scores}")
    return f"{count:,} hands, on which all agree, through these faults: {dict(done)}"
