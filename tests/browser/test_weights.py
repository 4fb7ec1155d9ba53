"""The expert's network comes after the first deal."""

from playwright.sync_api import expect

from tools.player import skip_to


def test_a_table_of_experts_waits_out_a_failed_download_and_loses_nothing(stranger):
    stranger.pages.faults["/weights-"] = lambda handler: handler.answer(404, b"", {})
    page = stranger.tab()
    page.goto(f"{stranger.url}?seed=far&preset=daifugo&level=expert&pace=instant")
    expect(page.locator("#download")).to_contain_text("Still trying", timeout=60_000)
    stranger.pages.faults.clear()
    expect(page.locator("#download")).to_be_empty()
    stranger.errors.clear()
    assert skip_to(page, "hand-over") == "hand-over"
