"""The player's own mistakes, the habit to work on, and skipping and hints in the puzzles."""

import json
from datetime import datetime

from playwright.sync_api import expect

from game.storage.inbox import inbox_texts
from tests.browser.screens import layout_faults, ready_for_a_tap, selected, stored, violations
from tests.features.coach.own_hands import ended, missed_cut, record, wrong_leads
from tools.player import reach, settle


def test_a_mistake_is_offered_in_today_two_local_days_after_its_hand(visitor):
    """The hand ended at noon UTC on the 15th, which in Auckland is the 16th."""
    context = visitor.context(timezone_id="Pacific/Auckland", has_touch=True)
    context.clock.set_fixed_time(datetime.fromisoformat("2027-01-17T09:00Z"))
    hands = inbox_texts([record(ended(missed_cut(), "KK"))])
    page = visitor.open(context=context, stored=hands)
    reach(page, "#open-learn")
    expect(page.locator("#mistakes-due")).to_have_text("The next comes back tomorrow.")
    page.tap("#open-habit")
    expect(page.locator("#habit")).to_contain_text("Play 4 more hands")
    context.clock.set_fixed_time(datetime.fromisoformat("2027-01-17T12:00Z"))
    reach(page, "#open-daily")
    page.tap("#practise-mistakes")
    expect(page.locator("#task")).to_have_text("You went wrong here 2 days ago. Do you cut in?")
    assert layout_faults(page) + violations(page) == []
    page.tap("#pass:text('No cut')")
    expect(page.locator("#result")).to_contain_text("It comes back tomorrow.")
    page.tap("#next")
    page.tap("#cut")
    page.tap("#next:text('Finish')")
    expect(page.locator("#day-mistakes[data-done]")).to_contain_text("Done for today.")
    assert json.loads(stored(page, "mistakes"))["mistakes"][0]["due"] == "2027-01-19"


def test_progress_names_a_habit_and_leads_to_its_positions(visitor):
    page = visitor.open(stored=inbox_texts(wrong_leads("34567")))
    page.click("#open-profile")
    page.click("#profile-habit")
    expect(page.locator("#practise-habit")).to_be_in_viewport()
    page.go_back()
    page.click("#open-statistics")
    expect(page.locator("#habit")).to_have_text("Missing a sure way out")
    expect(page.locator("#practise-habit")).to_be_in_viewport(ratio=1)
    loss = page.inner_text("#loss")
    rows = json.loads(stored(page, "reviews"))["hands"].values()
    lost, decisions = (sum(row[name] for row in rows) for name in ("thousandths", "decisions"))
    # An exact half of a thousandth may be rounded either way.
    assert 2 * abs(round(1000 * float(loss)) * decisions - lost) <= decisions
    assert violations(page) == []
    page.click("#practise-habit")
    settle(page)
    for key in ("a", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#result .held .face")).to_have_count(3)
    assert layout_faults(page) + violations(page) == []
    page.click("#next")
    expect(page.locator(".heading")).to_contain_text("Retry 2/5")
    page.click("#to-menu")
    expect(page.locator("#practise-habit")).to_be_attached()


def test_a_double_tap_on_skip_skips_one_puzzle(visitor):
    page = visitor.open("lang=en")
    reach(page, "#open-learn")
    ready_for_a_tap(page)
    page.click("#next-puzzle")
    expect(page.locator(".bar h1")).to_have_text("Puzzle 1")
    ready_for_a_tap(page)
    page.dblclick("#put-off")
    expect(page.locator(".bar h1")).to_have_text("Puzzle 2")
    assert len(json.loads(stored(page, "learning"))["skipped"]) == 1
    visitor.reopen(page)
    expect(page.locator(".bar h1")).to_have_text("Puzzle 2", timeout=60_000)
    page.go_back()
    expect(page.locator("#new")).to_be_visible()
    assert page.url == f"{visitor.url}?lang=en"


def test_a_puzzle_of_a_theme_gives_its_hints_in_steps_and_can_be_skipped(visitor):
    page = visitor.open()
    reach(page, "#open-learn")
    page.check("#puzzle-difficulty-hard")
    page.select_option("#puzzle-theme", "runs")
    page.click("#next-puzzle")
    first = page.inner_text(".bar h1")
    for step in (1, 2, 3):
        page.tap("#hint")
        expect(page.locator("#advice")).to_contain_text(f"Hint {step}/3")
        expect(page.locator("#log")).to_contain_text(page.inner_text("#advice"))
        assert bool(selected(page)) == (step > 1)
    assert layout_faults(page) + violations(page) == []
    page.tap("#put-off")
    expect(page.locator(".bar h1")).not_to_have_text(first)
    page.keyboard.press("n")
    expect(page.locator(".bar h1")).to_have_text(first)
    page.tap("#to-menu")
    expect(page.locator("#solved")).to_have_text("Solved: 0 of 2 · Skipped, to come back: 2")
