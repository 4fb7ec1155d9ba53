"""The expert's second network comes only when a table calls for it."""

from playwright.sync_api import expect

from tools.player import run_to

DAIFUGO = "seed=far&preset=daifugo&level=expert&pace=instant"


def test_they_come_for_the_rules_that_need_them_and_a_failure_loses_nothing(stranger):
    def fetched():
        return [path for path, _ in stranger.pages.sent if "/powers-" in path]

    page = stranger.open("seed=far&level=expert&pace=instant")
    assert not fetched()

    stranger.pages.faults["/powers-"] = lambda handler: handler.answer(404, b"", {})
    page.goto(f"{stranger.url}?{DAIFUGO}")
    expect(page.locator("#download")).to_contain_text("Still trying", timeout=60_000)
    stranger.pages.faults.clear()
    expect(page.locator("#download")).to_be_empty()
    stranger.errors.clear()
    assert run_to(page, "hand-over") == "hand-over"
    assert fetched()
