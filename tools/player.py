"""Plays the page through its public markers, for the browser tests and the benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

PLAYABLE = "#hand [data-card][aria-disabled=false]"

_SETTLED = "body:not([data-state=loading], [data-state=waiting])"
AUTOPLAY = """async (goal) => {
  const click = (selector) => document.querySelector(selector).click();
  for (let moved = false; ; await new Promise((resolve) => setTimeout(resolve))) {
    const state = document.body.dataset.state;
    if ((moved && state === goal) || ["match-over", "failed", "menu"].includes(state)) return state;
    const cards = [...document.querySelectorAll("#hand [aria-disabled=false]")];
    if (state === "exchange") click("#play");
    else if (state === "covered") click("#reveal");
    else if (state === "hand-over") click("#next");
    else if (state === "turn" && !cards.length) click("#pass");
    else if (state === "turn") {
      if (document.querySelector("#play").disabled) cards.at(-1).click();
      click("#play");
    }
    moved = true;
  }
}"""
HIDE = "() => { document.querySelector('main').style.display = 'none'; }"
SHOW = """() => {
  document.querySelector("main").style.display = "";
  dispatchEvent(new Event("resize"));
}"""


_UNDER_MORE = (
    "#open-rules",
    "#open-learn",
    "#open-games",
    "#open-settings",
    "#open-about",
    "#menu-language",
)
_IN_THE_SETUP = ("#fold-", "#preset-", "#open-home")


def close_dialog(page: Page) -> None:
    """Go back through the dialog's pages, if it is open."""
    while page.is_visible("#dialog"):
        page.keyboard.press("Escape")


def reach(page: Page, control: str) -> None:
    """Click a control of the first screen, of the page under More, or of the set-up."""
    settle(page)
    if not (page.is_visible("#dialog") and page.locator(f"#dialog {control}").count()):
        close_dialog(page)
        if control.startswith(_IN_THE_SETUP):
            page.click("#open-setup")
            page.wait_for_selector("#fold-rules")
        elif control.startswith(_UNDER_MORE) and state(page) == "menu":
            page.click("#open-more")
    if control.startswith("#preset-") and not page.locator(control).count():
        page.click("#fold-rules")
    page.click(control)


def state(page: Page) -> str:
    return str(page.evaluate("document.body.dataset.state"))


def settle(page: Page) -> str:
    """Wait until the game needs the player, and give its state."""
    page.wait_for_selector(_SETTLED, state="attached")
    return state(page)


def step(page: Page) -> str:
    """Do the next thing with real clicks: the weakest playable cards, else a pass."""
    settle(page)
    step_now(page)
    return settle(page)


def step_now(page: Page) -> bool:
    """Do it without waiting, and tell whether there was anything to do."""
    now = state(page)
    if now == "hand-over":
        page.click("#next")
    elif now == "covered":
        page.click("#reveal")
    elif now == "turn" and not page.locator(PLAYABLE).count():
        page.click("#pass")
    elif now in ("turn", "exchange"):
        if page.is_disabled("#play"):
            page.locator(PLAYABLE).last.click()
        page.click("#play")
    else:
        return False
    return True


def run_to(page: Page, goal: str) -> str:
    """Make the same moves as `step`, but from inside the page, which is far quicker."""
    return str(page.evaluate(AUTOPLAY, goal))


@contextmanager
def undrawn(*pages: Page) -> Iterator[None]:
    """Let the pages change without being laid out or painted, which is most of a move's cost.

    Nothing in them can take the focus or a real click meanwhile.
    """
    for page in pages:
        page.evaluate(HIDE)
    yield
    for page in pages:
        page.evaluate(SHOW)


def skip_to(page: Page, goal: str) -> str:
    """Do as `run_to`, but draw only where it ends, and leave the focus nowhere."""
    with undrawn(page):
        return run_to(page, goal)
