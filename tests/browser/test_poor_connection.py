"""Late files on a slow line, a cut line, and a page that was suspended while loading."""

import re

from playwright.sync_api import expect

from tests.browser.screens import INTERPRETER, stored, violations
from tools.player import reach, settle, skip_to, state, step

LATE = re.compile(r"/(pages|weights|fr|room)-\w+\.bin")
STATUS = "#download"


def with_late_files_held(visitor, query, page=None):
    page, held = page or visitor.tab(), []
    page.route(LATE, lambda route: held.append(route))
    page.goto(f"{visitor.url}?{query}&pace=instant")
    return page, held


def cut(page, held):
    page.route(LATE, lambda route: route.abort())
    while held:
        held.pop().abort()


def forgive_failed_requests(visitor):
    visitor.errors[:] = [error for error in visitor.errors if "ERR_FAILED" not in error]


def test_play_goes_on_while_a_hint_is_coming_and_after_it_has_failed(stranger):
    page, held = with_late_files_held(stranger, "seed=slow")
    settle(page)
    page.click("#hint")
    expect(page.locator(STATUS)).to_have_text("Downloading…")
    assert step(page) == "turn"
    expect(page.locator(STATUS)).to_be_empty()

    page.click("#hint")
    cut(page, held)
    expect(page.locator(STATUS)).to_contain_text("could not be downloaded")
    assert violations(page) == []
    expect(page.locator(".heading")).not_to_contain_text("Assisted")

    page.click("#open-settings")
    page.click("#language-fr")
    expect(page.locator("#dialog .download")).to_contain_text("could not be downloaded")
    expect(page.locator("#language-en")).to_be_checked()
    page.keyboard.press("Escape")

    page.click("#to-menu")
    for way in ("#open-room", "#open-career", "#open-setup", "#open-games"):
        reach(page, way)
        expect(page.locator(STATUS)).to_contain_text("could not be downloaded")
        assert state(page) == "menu"
    assert stored(page, "settings") is None

    page.unroute(LATE)
    reach(page, "#open-room")
    expect(page.locator("#join")).to_be_visible()
    page.go_back()
    page.click("#continue-linked")
    page.click("#hint")
    expect(page.locator("#advice")).to_be_visible()
    expect(page.locator(".heading")).to_contain_text("Assisted")
    forgive_failed_requests(stranger)


def test_experts_wait_out_a_cut_line(stranger):
    page, held = with_late_files_held(stranger, "seed=far&preset=daifugo&level=expert")
    expect(page.locator(STATUS)).to_have_text("Downloading…", timeout=60_000)
    cut(page, held)
    expect(page.locator(STATUS)).to_contain_text("Still trying")
    expect(page.locator("#hand [data-card]").first).to_be_visible()
    page.unroute(LATE)
    assert skip_to(page, "hand-over") == "hand-over"
    expect(page.locator(STATUS)).to_be_empty()
    forgive_failed_requests(stranger)


def test_the_loading_watchdog_counts_only_the_time_that_the_page_was_awake(visitor):
    page = visitor.context().new_page()
    page.clock.install()
    page.route(INTERPRETER, lambda route: None)
    page.goto(visitor.url, wait_until="domcontentloaded")
    page.wait_for_selector("#progress:not([value='0'])")
    page.clock.fast_forward("10:00")
    page.clock.run_for(2000)
    assert state(page) == "loading"
    for _attempt in range(5):
        page.clock.run_for(31_000)
    assert state(page) == "failed"


def test_a_late_file_that_stalls_is_given_up(visitor):
    (page := visitor.context().new_page()).clock.install()
    with_late_files_held(visitor, "seed=slow", page)
    settle(page)
    page.click("#open-settings")
    page.click("#language-fr")
    page.clock.run_for(31_000)
    expect(page.locator("#dialog .download")).to_contain_text("could not be downloaded")
