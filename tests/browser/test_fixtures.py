import pytest
from playwright.sync_api import Error

from tools.player import state


def test_a_crashed_page_fails_its_own_test_and_no_later_one(visitor, capsys):
    page = visitor.open()
    page.click("#new")
    with page.expect_event("crash"), pytest.raises(Error):
        page.goto("chrome://crash")
    with pytest.raises(Error, match="crashed"):
        visitor.tidy()
    assert "'status': 'crashed'" in capsys.readouterr().out
    fresh = visitor.open()
    assert (state(fresh), fresh.locator("#continue").count()) == ("menu", 0)
