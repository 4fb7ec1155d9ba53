"""People in a room, each in a browser profile of their own, for tests, strain and benchmarks."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from playwright.sync_api import Page

from tools.player import state, undrawn

PLAY_ON = """(goal) => {
  clearInterval(window.playing);
  window.playing = goal && setInterval(() => {
    const state = document.body.dataset.state, click = (s) => document.querySelector(s).click();
    const cards = [...document.querySelectorAll("#hand [aria-disabled=false]")];
    if (state === goal) clearInterval(window.playing);
    else if (state === "exchange") click("#play");
    else if (state === "covered") click("#reveal");
    else if (state === "hand-over") click("#next");
    else if (state === "turn" && !cards.length) click("#pass");
    else if (state === "turn") {
      if (document.querySelector("#play").disabled) cards.at(-1).click();
      click("#play");
    }
  }, 10);
}"""
"""Plays a seat from inside its page until it reaches a state, or stops it with none."""

SCORES = """() => Object.fromEntries(
  [...document.querySelectorAll("[data-seat]")].map((s) => [s.dataset.name, +s.dataset.score]))"""


def sit_down(page: Page, name: str) -> None:
    page.fill("#name", name)
    page.click("#join")
    page.wait_for_selector("body[data-link=up]", state="attached")


def invitation(host: Page, query: str = "pace=instant") -> str:
    return host.input_value("#invite").replace("#", f"?{query}#")


def until(done: Callable[[], object], page: Page, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not done():
        if state(page) == "failed" or time.monotonic() > deadline:
            raise TimeoutError(f"{state(page)}: {page.text_content('#failure-details')}")
        page.wait_for_timeout(100)


def play_to(pages: Sequence[Page], goal: str) -> None:
    with undrawn(*pages):
        for page in pages:
            page.evaluate(PLAY_ON, goal)
        for page in pages:
            until(partial(_is_at, page, goal), page)


def _is_at(page: Page, goal: str) -> bool:
    return state(page) == goal
