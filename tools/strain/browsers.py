"""A match by real clicks in Firefox and in WebKitGTK, with screenshots left in `.cache/shots`."""

import os
import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count as numbers
from pathlib import Path

from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from tools.bootstrap import ROOT
from tools.build import DIST
from tools.chromium import launch_options
from tools.other_browsers import find
from tools.pages import Pages
from tools.party import PLAY_ON, SCORES, invitation, sit_down, until
from tools.player import AUTOPLAY, HIDE, SHOW
from tools.relays import Broker, site_with
from tools.strain.faults import require

_SHOTS = ROOT / ".cache" / "shots"
_CLICKED = 3
_TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
# A short run earns back neither optimised WebAssembly nor spare processes, and needs few frames.
_FIREFOX_SPARED: dict[str, bool | int] = {
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "layout.frame_rate": 5,
}
_WEBKIT_SPARED = {"JSC_useOMGJIT": "false"}


def _program(name: str) -> str:
    return find(name) or sys.exit(f"This run needs {name} on PATH.")


def _firefox(is_short: bool) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    for name, value in _FIREFOX_SPARED.items() if is_short else ():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit(is_short: bool) -> WebDriver:
    environment = os.environ | (_WEBKIT_SPARED if is_short else {})
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), ""))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


def _play(driver: WebDriver, name: str, address: str, seed: int, goal: str) -> int:
    """Play until the page's state is `goal`, and count the hands.

    A run of one hand makes only its first moves by real clicks, and draws none of the rest.
    """

    def settled(_driver: WebDriver) -> str:
        state = str(driver.execute_script("return document.body.dataset.state"))
        return "" if state in ("loading", "waiting") else state

    def click(selector: str) -> None:
        driver.find_elements(By.CSS_SELECTOR, selector)[-1].click()

    def shoot(screen: str) -> None:
        if screen not in shot:
            shot.add(screen)
            # WebKit hands over the last frame painted, which may be behind the page.
            driver.execute_async_script(_TWO_FRAMES)
            driver.save_screenshot(str(_SHOTS / f"{name}-{screen}.png"))

    shot, hands, wait = set[str](), 0, WebDriverWait(driver, 120, 0.1)
    driver.set_window_size(500, 860)
    is_short, moves = goal == "hand-over", numbers(1)
    if not is_short:
        driver.get(address)
        wait.until(settled)
        shoot("menu")
    driver.get(f"{address}&seed={seed}&level=expert")
    while (state := wait.until(settled)) != goal:
        require(state != "failed", f"{name}: {driver.find_element(By.ID, 'failure').text}")
        if state != "hand-over" and driver.find_element(By.ID, "hint").is_enabled():
            click("#hint")
        shoot(state)
        if state == "hand-over":
            hands += 1
            click("#open-review")
            wait.until(lambda _driver: driver.find_elements(By.ID, "review"))
            shoot("review")
            click("#close")
            click("#next")
        elif driver.find_element(By.ID, "play").is_enabled():
            click("#play")
        else:
            click("#pass")
        if is_short and next(moves) == _CLICKED:
            driver.execute_script(f"({HIDE})(); ({AUTOPLAY})('{goal}').then({SHOW})")
            wait.until(lambda _driver: settled(driver) in (goal, "failed"))
    shoot(state)
    return hands + 1


BROWSERS: dict[str, Callable[[bool], WebDriver]] = {"firefox": _firefox, "webkit": _webkit}


def play_in(name: str, seeds: Iterable[int], goal: str = "match-over") -> str:
    _SHOTS.mkdir(parents=True, exist_ok=True)
    pages = Pages(president=DIST)
    try:
        with BROWSERS[name](goal == "hand-over") as driver:
            address = f"{pages.origin}/president/?pace=instant"
            hands = sum(_play(driver, name, address, seed, goal) for seed in seeds)
            return f"{name} {driver.capabilities['browserVersion']}, hands played: {hands}"
    finally:
        pages.stop()


def _has_scored(points: int, driver: WebDriver) -> bool:
    return bool(sum(driver.execute_script(f"return ({SCORES})()").values()) == points)


def room_with(name: str, is_short: bool = False) -> str:
    """Play two hands in a room with that browser as a guest, and unless `is_short` a second one."""
    with Broker() as broker, BROWSERS[name](is_short) as driver, sync_playwright() as playwright:
        pages, chromium = (
            Pages(president=site_with([broker])),
            playwright.chromium.launch(**launch_options(short_visits=True)),
        )
        pages.unpacks = is_short
        host, *guests = others = [
            chromium.new_context(service_workers="block").new_page() for _ in range(2 - is_short)
        ]
        host.goto(f"{pages.origin}/president/?pace=instant&host")
        sit_down(host, "Ana")
        for guest in guests:
            guest.goto(invitation(host))
            sit_down(guest, "Bea")
        driver.get(invitation(host))
        wait = WebDriverWait(driver, 120, 0.2)
        wait.until(lambda _driver: driver.find_elements(By.ID, "name"))[0].send_keys(
            "Cy", Keys.ENTER
        )
        host.locator("[data-guest]").nth(len(others)).wait_for()
        host.click("#start")
        for page in others:
            page.evaluate(HIDE)
            page.evaluate(PLAY_ON, "match-over")
        driver.execute_script(f"({HIDE})()" * is_short)
        for hands in (1, 2):
            driver.execute_script(
                f"document.querySelector('#next')?.click(); ({PLAY_ON})('hand-over')"
            )
            wait.until(partial(_has_scored, 10 * hands))
        scores = driver.execute_script(f"return ({SCORES})()")
        until(lambda: all(page.evaluate(SCORES) == scores for page in others), host)
        _SHOTS.mkdir(parents=True, exist_ok=True)
        driver.execute_script(f"({SHOW})()")
        driver.save_screenshot(str(_SHOTS / f"{name}-room.png"))
    pages.stop()
    return f"A room with {name} as a guest: all agree on {sum(scores.values())} points"


def run(count: int, seed: int) -> str:
    if not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        sys.exit("WebKit needs a display. Without one, put `xvfb-run -a` before this command.")
    lines = [play_in(name, range(seed, seed + count)) for name in BROWSERS]
    lines += [room_with(name) for name in BROWSERS]
    return "\n".join([*lines, f"The screenshots are in {_SHOTS}."])
