"""People in a room, each in a browser profile of their own, for tests, strain and benchmarks."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from playwright.sync_api import Page

from tools.player import state, undrawn

_PATIENCE = 120
"""Seconds."""
PLAY_ON = """(goal) => {
  window.stopPlaying?.();
  if (!goal) return;
  let timer;
  const actIn = (time) => (clearTimeout(timer), (timer = setTimeout(act, time)));
  const observer = new MutationObserver(() => actIn(0));
  observer.observe(document.body, {attributeFilter: ["data-state"]});
  window.stopPlaying = () => (clearTimeout(timer), observer.disconnect());
  actIn(0);

  function act() {
    // A click is dropped if it comes too soon after the last, so look again in any case.
    actIn(200);
    const state = document.body.dataset.state, click = (s) => document.querySelector(s).click();
    const cards = [...document.querySelectorAll("#hand [aria-disabled=false]")];
    if (state === goal) stopPlaying();
    else if (state === "exchange") click("#play");
    else if (state === "covered") click("#reveal");
    else if (state === "hand-over") click("#next");
    else if (state === "turn" && !cards.length) click("#pass");
    else if (state === "turn") {
      if (document.querySelector("#play").disabled) cards.at(-1).click();
      click("#play");
    }
  }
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


def until(done: Callable[[], object], page: Page, seconds: float = _PATIENCE) -> None:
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
            reached = f"body:is([data-state={goal}], [data-state=failed])"
            page.wait_for_selector(reached, state="attached", timeout=1000 * _PATIENCE)
            until(partial(_is_at, page, goal), page)


def _is_at(page: Page, goal: str) -> bool:
    return state(page) == goal
