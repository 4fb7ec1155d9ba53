"""Random taps, keys, reloads, undos, resizes and languages: no error and no stuck table."""

import random
from collections import Counter, deque
from pathlib import Path

from playwright.sync_api import Page

from tools.bench.site import visit
from tools.player import PLAYABLE, settle
from tools.strain.faults import require, require_running

_TAP = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8")
_KINDS = {"tap": 750, "key": 200, "resize": 25, "back": 20, "reload": 5}
_KEYS = (*"zzzyipnlsmh?23456789kq*", "Enter", "Enter", "Escape", "Space", "ArrowLeft", "End")
_SIZES = ((360, 640), (740, 360), (1280, 800), (320, 480))
_LINKS = ("", "", "&seed=monkey", "&seed=monkey&humans=2")
_PAUSES = (0, 0, 30, 80, 140, 250, 400, 900)
"""The milliseconds between a person's actions."""
_CHECKED_EVERY = 100


def _act(page: Page, kind: str, address: str, pace: str, rng: random.Random) -> str:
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
    elif kind == "back":
        page.evaluate("history.state && history.back()")
        page.wait_for_timeout(50)
    else:
        language = rng.choice(("es", "en", "fr"))
        page.goto(f"{address}?pace={pace}&lang={language}" + rng.choice(_LINKS))
        page.wait_for_selector("body:not([data-state=loading])", state="attached")
    return kind


def _can_go_on(page: Page) -> bool:
    """Close any sheet, and see that the game comes back to the player with something to do."""
    while page.locator("#sheet[open]").count():
        page.keyboard.press("Escape")
    wanted = {
        "turn": f"{PLAYABLE}, #pass:enabled",
        "exchange": f"{PLAYABLE}, #play:enabled",
        "covered": "#reveal",
        "menu": "#new",
    }
    return bool(page.locator(wanted.get(settle(page), "#result .primary")).count())


def run(count: int, seed: int, pace: str = "instant") -> str:
    """With no `pace`, the game is animated and the monkey takes a person's time."""
    rng, done = random.Random(seed), Counter[str]()
    errors: list[str] = []
    latest: deque[str] = deque(maxlen=12)
    with visit() as (page, pages):
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
        page.on("popup", lambda popup: popup.close())
        page.add_init_script(f"crypto.getRandomValues = (bytes) => bytes.fill({seed})")
        page.goto(f"{(address := f'{pages.origin}/president/')}?pace={pace}")
        settle(page)
        for number in range(1, count + 1):
            kind = rng.choices(list(_KINDS), list(_KINDS.values()))[0]
            latest.append(_act(page, kind, address, pace, rng))
            page.wait_for_timeout(0 if pace else rng.choice(_PAUSES))
            done[kind] += 1
            where = f"action {number}, after {', '.join(latest)}"
            require_running(page, where)
            require(not errors, f"{where}: {errors}")
            if number % _CHECKED_EVERY == 0:
                require(_can_go_on(page), f"{where}: the table is stuck")
    return f"{count:,} actions with no fault: {dict(done)}"
