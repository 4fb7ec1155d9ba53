"""Today, its calendar, and the sharing of a result."""

from datetime import date, datetime

from playwright.sync_api import expect

from game.features.daily.results import DAYS, DayResult
from tests.browser.screens import frozen_at, layout_faults, seats, stored, violations
from tools.player import settle, skip_to

RESULT = DayResult(((0, 1, 2, 3),) * 3)
STORED = {"daily": DAYS.format.write({date(2027, 2, 27): RESULT, date(2027, 3, 1): RESULT})}
SHARE_SHEET = """
  navigator.canShare = () => true;
  navigator.share = async ({text, files: [file]}) => {
    const {width} = await createImageBitmap(file);
    window.sent = {text, type: file.type, width};
  };"""
COLOURS = """canvas => {
  const {data} = canvas.getContext("2d").getImageData(240, 130, 150, 180);
  return new Set(new Uint32Array(data.buffer)).size;
}"""
"""Counts the colours where the winner's face is."""


def on_the_first_of_march(visitor, script=""):
    script = f"{frozen_at('2027-03-01T12:00Z')}; {script}"
    return visitor.open("pace=instant&daily", stored=STORED, script=script)


def test_a_missed_day_is_played_from_the_calendar_and_shared_as_late(visitor):
    page = on_the_first_of_march(visitor, SHARE_SHEET)
    for control in ("#previous-month", "#day-2027-02-28", "#play-daily"):
        page.tap(control)
    expect(page.locator(".bar .heading")).to_have_text("Hand 1/3Daily deal, late")
    skip_to(page, "match-over")
    page.tap("#open-share")
    page.tap("#send")
    sent = page.wait_for_function("() => window.sent").json_value()
    assert (sent["type"], sent["width"]) == ("image/png", 1200)
    heading, outcome, link = sent["text"].splitlines()
    assert heading == "President · Daily deal · 28 February 2027"
    assert outcome.endswith(f" of 4 · {seats(page, 'score')[0]} points · Played late")
    assert (link, stored(page)) == (f"{visitor.url}?daily=2027-02-28", None)
    for control in ("#close", "#to-today", "#close"):
        page.tap(control)
    expect(page.locator("#day-2027-02-28")).to_have_attribute("data-played", "late")
    expect(page.locator("#streak")).to_have_text("1 day in a row")
    page.tap("#see-profile")
    page.tap("#profile-games")
    expect(page.locator("#match-0")).to_contain_text("Deal of 28 February 2027")
    expect(page.locator("#match-0")).to_contain_text("Played late")


def test_a_day_left_half_played_is_called_unfinished(visitor):
    page = on_the_first_of_march(visitor)
    for control in ("#previous-month", "#day-2027-02-28", "#play-daily"):
        page.tap(control)
    skip_to(page, "hand-over")
    visitor.reopen(page, "daily")
    page.tap("#previous-month")
    for day, state in ((26, "Not played"), (28, "Unfinished")):
        name = f"{day} February 2027, {state}"
        expect(page.locator(f"#day-2027-02-{day}")).to_have_accessible_name(name)


def test_a_button_drawn_before_midnight_does_not_begin_a_late_deal(visitor):
    context = visitor.context(timezone_id="UTC")
    context.clock.install(time=datetime.fromisoformat("2027-03-01T23:00Z"))
    page = visitor.open("pace=instant&daily", context=context)
    context.clock.pause_at(datetime.fromisoformat("2027-03-01T23:30Z"))
    context.clock.set_system_time(datetime.fromisoformat("2027-03-02T08:00Z"))
    page.dispatch_event("#play-daily", "click")
    context.clock.resume()
    expect(page.locator("#streak")).to_have_text("2 March 2027")
    assert stored(page, "late-daily-match") is None


def test_with_no_share_sheet_the_result_is_copied_or_saved_and_the_puzzle_comes_next(visitor):
    page = on_the_first_of_march(visitor)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.click("#share-daily")
    with page.expect_download() as download:
        page.click("#save-picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    assert page.eval_on_selector("#result-picture", COLOURS) > 100
    page.click("#copy-picture")
    expect(page.locator("#copy-status")).to_have_text("Picture copied")
    assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]
    page.click("#copy")
    expect(page.locator("#copy-status")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[1:] == [
        "🎩🎩🎩 1st of 4 · 12 points · Streak: 1 day",
        f"{visitor.url}?daily",
    ]
    assert layout_faults(page, may_scroll=True) + violations(page) == []
    page.click("#close")
    page.click("#solve-puzzle.primary")
    assert settle(page) == "turn"
    page.click("#to-menu")
    expect(page.locator("#dialog-title")).to_have_text("Today")
