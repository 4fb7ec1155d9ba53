"""Back, and the pages that are found again by it."""

from playwright.sync_api import expect

from game.formats.hand_code import read_code, write_code
from game.formats.hand_record import HANDS
from tests.browser.screens import cards, past_hand
from tests.features.coach.positions import finished
from tools.player import reach, settle, skip_to, state

HAND = finished(0)
CODE = write_code(HAND)
COUNT_PUSHES = """window.pushed = 0;
  const push = history.pushState.bind(history);
  history.pushState = (...given) => { pushed++; push(...given); };"""


def title(page):
    return expect(page.locator("#dialog-title"))


def three_sheets_over_a_table(visitor):
    page = visitor.open()
    for control in ("#new", "#open-rules", "#open-trust", "#trust-games"):
        page.click(control)
    return page


def test_backs_in_a_row_push_no_entry_that_chrome_would_skip(visitor):
    page = three_sheets_over_a_table(visitor)
    page.evaluate(f"() => {{ {COUNT_PUSHES} }}")
    for shown in ("Is it fair?", "How to play: Classic"):
        page.go_back()
        title(page).to_have_text(shown)
    page.go_back()
    expect(page.locator("#dialog")).to_be_hidden()
    page.go_back()
    expect(page.locator("#continue")).to_be_visible()
    assert page.evaluate("pushed") == 0


def test_androids_back_closes_one_sheet_whether_or_not_it_can_be_refused(visitor):
    page = three_sheets_over_a_table(visitor)
    for request, shown in (("requestClose", "Is it fair?"), ("close", "How to play: Classic")):
        page.evaluate(f"document.getElementById('dialog').{request}()")
        title(page).to_have_text(shown)
        expect(page.locator("#dialog")).to_be_visible()


def test_back_from_practice_finds_the_friends_hand_with_its_own_controls(visitor):
    page = visitor.open(f"pace=instant&hand={CODE}")
    page.click("#practise-deal")
    skip_to(page, "hand-over")
    page.click("#open-replay")
    page.click("#close")
    page.go_back()
    title(page).to_have_text("A shared hand")
    page.click("#replay-onward")
    expect(page.locator("#replay-at")).to_have_value("1")
    page.click("#share")
    assert read_code(page.input_value("#shared-text").split("=")[-1]) == HAND
    assert CODE in page.url


def test_a_retry_begun_from_practice_ends_in_the_review_that_it_came_from(visitor):
    page = visitor.open(f"pace=instant&hand={CODE}")
    page.click("#practise-deal")
    skip_to(page, "hand-over")
    held = cards(page)
    page.click("#open-review")
    review = page.inner_text("#review")
    page.click("#retry-mistakes")
    page.click("#to-menu")
    expect(page.locator("#review")).to_have_text(review, use_inner_text=True)
    page.click("#close")
    assert (state(page), cards(page)) == ("hand-over", held)


def test_my_games_is_found_where_it_was_left(visitor):
    entries = tuple(past_hand(CODE, n) for n in range(30))
    page = visitor.open(stored={"history/1": HANDS.write(entries)})
    reach(page, "#open-games")
    page.click("#more-matches")
    page.locator("#match-12").scroll_into_view_if_needed()
    scrolled = page.evaluate(where := "document.getElementById('dialog-body').scrollTop")
    for control in ("#match-12", "#hand-0", "#practise-deal"):
        page.click(control)
    settle(page)
    for control in ("#to-menu", "#close", "#close"):
        page.click(control)
    assert (page.evaluate(where), page.evaluate("document.activeElement.id")) == (
        scrolled,
        "match-12",
    )
    assert scrolled > 500
