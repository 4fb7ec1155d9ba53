"""What browsers do to stored data, and what a page left open must notice."""

from datetime import date, datetime, timedelta

from playwright.sync_api import expect

from game.features.daily.results import DAYS, DayResult
from tests.browser.screens import archived, violations
from tools.player import skip_to

REFUSING = """if (navigator.storage) navigator.storage.persist = async () => {
  localStorage.asked = +(localStorage.asked ?? 0) + 1;
  return false;
};"""
DROPPING = """{
  const transaction = IDBDatabase.prototype.transaction;
  window.dropConnections = () => used.forEach((database) => database.close());
  const used = new Set();
  IDBDatabase.prototype.transaction = function (...terms) {
    used.add(this);
    return transaction.apply(this, terms);
  };
}"""
OFFER = "[data-topic=AT_RISK]"
RESULT = DayResult(((0, 1, 2, 3),) * 3, False)


def test_a_daily_player_is_asked_once_after_a_result_and_offered_a_backup_between_matches(visitor):
    days = DAYS.format.write({date(2026, 1, day): RESULT for day in (1, 2, 3)})
    page = visitor.open("daily&pace=instant", stored={"daily": days}, script=REFUSING + DROPPING)
    page.click("#play-daily")
    assert page.evaluate("localStorage.asked") is None
    skip_to(page, "hand-over")
    assert len(archived(page)) == 1
    assert (page.evaluate("localStorage.asked"), page.locator(OFFER).count()) == ("1", 0)

    page.evaluate("dropConnections()")
    skip_to(page, "match-over")
    expect(page.locator(OFFER)).to_be_visible()
    page.click("#to-menu", trial=True)
    totals = [*map(int, page.locator(".places .total").all_inner_texts())]
    assert totals == sorted(totals, reverse=True)
    assert violations(page) == []
    assert len(archived(page)) == 3
    assert page.locator("[data-topic=NO_ARCHIVE]").count() == 0

    page.click("#back-up-now")
    expect(page.locator("#export")).to_be_visible()
    page.keyboard.press("Escape")
    page.click("#to-menu")
    page.click("#quick")
    skip_to(page, "match-over")
    assert len(archived(page)) == 6
    assert (page.evaluate("localStorage.asked"), page.locator(OFFER).count()) == ("1", 0)


def test_the_daily_page_turns_to_the_new_day_by_itself(visitor):
    evening = datetime(2027, 3, 4, 23, 50)
    context = visitor.context()
    context.clock.install(time=evening)
    days = DAYS.format.write({evening.date(): RESULT})
    page = visitor.open("daily&pace=instant", context=context, stored={"daily": days})
    expect(page.locator(".day[aria-current]")).to_have_id("day-2027-03-04")
    assert page.locator("#play-daily").count() == 0
    page.clock.fast_forward(timedelta(hours=8).seconds * 1000)
    expect(page.locator(".day[aria-current]")).to_have_id("day-2027-03-05")
    expect(page.locator("#play-daily")).to_be_visible()
