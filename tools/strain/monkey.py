"""Random taps, keys, reloads, undos, resizes and languages: no error and no stuck table."""

import random
from collections import Counter, deque
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from game.rules.options import PRESETS
from tools.bench.site import visit
from tools.party import PLAY_ON, invitation
from tools.player import PLAYABLE, settle, state
from tools.relays import Broker, site_with
from tools.strain.faults import FaultError, require, require_running

_TAP = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8")
_KINDS = {"tap": 750, "key": 200, "resize": 25, "back": 20, "reload": 6}
_KEYS = (*"zzzyipnlsmh?23456789kq*", "Enter", "Enter", "Escape", "Space", "ArrowLeft", "End")
_SIZES = ((360, 640), (740, 360), (1280, 800), (320, 480))
_PLACES = ("table", "room", "career", "shared table", "menu")
"""Where each reload in turn leaves the monkey."""
_PAUSES = (0, 0, 30, 80, 140, 250, 400, 900)
"""The milliseconds between a person's actions."""
_CHECKED_EVERY = 100
_WAYS_ON = {
    "turn": f"{PLAYABLE}, #pass:enabled",
    "exchange": f"{PLAYABLE}, #play:enabled",
    "covered": "#reveal",
    "menu": "#new",
    "lobby": "#room button",
    "hand-over": "#result .primary",
    "match-over": "#result .primary",
}
"""In each state, the controls that take the game on."""
_SEEDED = """const random = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (bytes) => (bytes.length == 32 ? bytes.fill(%d) : random(bytes))"""
"""Fixes the seed of a match, and leaves a room its nonces."""


def _act(page: Page, kind: str, rng: random.Random) -> str:
    if kind == "tap":
        used = page.evaluate(_TAP, [rng.random(), rng.random()])
        require(used is not None, "nothing can be tapped")
        return str(used)
    if kind == "key":
        page.keyboard.press(key := rng.choice(_KEYS))
        return key
    if kind == "resize":
        width, height = rng.choice(_SIZES)
        page.set_viewport_size({"width": width, "height": height})
    else:
        page.evaluate("history.state && history.back()")
        page.wait_for_timeout(50)
    return kind


def _go(page: Page, friend: Page, place: str, address: str, rng: random.Random) -> None:
    table = f"&seed=monkey&preset={rng.choice(list(PRESETS))}&players={rng.choice('44358')}"
    query = {"table": table, "shared table": f"{table}&humans=2", "room": "&host"}.get(place, "")
    page.goto(f"{address}&lang={rng.choice(('es', 'en', 'fr'))}{query}")
    page.wait_for_selector("body:not([data-state=loading])", state="attached")
    if place == "career":
        for control in ("#open-career", "#career-on"):
            page.click(control, delay=_PAUSES[-2])
    elif place == "room":
        _meet(page, friend)


def _meet(host: Page, friend: Page) -> None:
    """Bring a guest who plays on alone, unless the room is at its table or has another host."""
    _enter(host, "Ana", "#invite, #table, #obstacle")
    if host.is_visible("#start"):
        friend.goto("about:blank")
        friend.goto(invitation(host))
        is_let_in = _enter(friend, "Bea", "#company, #obstacle") == "company"
        friend.evaluate(PLAY_ON, "never")
        # A host who only watches, and has shut the guest out, has nobody to deal to.
        if is_let_in or host.is_enabled("#start"):
            host.click("#start")


def _enter(page: Page, name: str, inside: str) -> str | None:
    if page.wait_for_selector(f"#join, {inside}") and page.is_visible("#join"):
        page.fill("#name", name)
        page.click("#join")
    return page.locator(inside).first.get_attribute("id")


def _can_go_on(page: Page) -> bool:
    """Close any dialog, and see that the game comes back to the player with something to do."""
    while page.locator("#dialog[open]").count():
        page.keyboard.press("Escape")
    # Asked in one step, since a bot that stands in for the player may move at any moment.
    ways_on = (f"[data-state={state}] :is({controls})" for state, controls in _WAYS_ON.items())
    try:
        return bool(page.wait_for_selector(", ".join(ways_on), state="attached"))
    except PlaywrightTimeoutError:
        return False


def _shown(page: Page) -> str:
    return f"{page.url} is at {state(page)}: {' '.join(page.inner_text('body').split())}"


def run(count: int, seed: int, pace: str = "instant") -> str:
    """Run the monkey. With no `pace`, the game is animated and it takes a person's time."""
    rng, done = random.Random(seed), Counter[str]()
    errors: list[str] = []
    latest: deque[str] = deque(maxlen=12)
    places, tables = cycle(_PLACES), Counter[str]()
    with Broker() as broker, visit(False, president=site_with([broker])) as (page, pages):
        friend = page.context.browser.new_page()  # type: ignore[union-attr]
        for tab in (page, friend):
            tab.on("pageerror", lambda error: errors.append(str(error)))
            tab.on(
                "console", lambda line: errors.append(line.text) if line.type == "error" else None
            )
        page.on("popup", lambda popup: popup.close())
        page.add_init_script(_SEEDED % seed)
        address, place = f"{pages.origin}/president/?pace={pace}", "menu"
        page.goto(address)
        settle(page)
        for number in range(1, count + 1):
            kind = rng.choices(list(_KINDS), list(_KINDS.values()))[0]
            if kind == "reload":
                latest.append(place := next(places))
                _go(page, friend, place, address, rng)
            else:
                latest.append(_act(page, kind, rng))
            page.wait_for_timeout(0 if pace else rng.choice(_PAUSES))
            done[kind] += 1
            tables[place] += state(page) in ("turn", "exchange")
            where = f"action {number}, after {', '.join(latest)}"
            for tab in (page, friend):
                require_running(tab, where)
            require(not errors, f"{where}: {errors}")
            if (number % _CHECKED_EVERY == 0 or number == count) and not _can_go_on(page):
                raise FaultError(f"{where}: the table is stuck.\n{_shown(page)}\n{_shown(friend)}")
    return f"{count:,} actions with no fault: {dict(done)}; with cards to play: {dict(tables)}"
