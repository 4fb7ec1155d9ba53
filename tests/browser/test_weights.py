"""The expert's second network comes only when a table calls for it."""

from playwright.sync_api import expect

from tools.player import run_to, settle

DAIFUGO = "seed=far&preset=daifugo&level=expert&pace=instant"


def test_they_come_for_the_rules_that_need_them_and_a_failure_loses_nothing(stranger):
    def fetched():
        return [path for path, _ in stranger.pages.sent if "/powers-" in path]

    page = stranger.open("seed=far&level=expert&pace=instant")
    assert not fetched()

    stranger.pages.faults["/powers-"] = lambda handler: handler.answer(404, b"", {})
    page.goto(f"{stranger.url}?{DAIFUGO}")
    assert settle(page) == "failed" or run_to(page, "hand-over") == "failed"
    expect(page.locator("[data-failure=missing]")).to_be_visible()
    stranger.errors.clear()

    stranger.pages.faults.clear()
    with page.expect_navigation():
        page.click("#retry")
    settle(page)
    assert run_to(page, "hand-over") == "hand-over"
    assert fetched()
