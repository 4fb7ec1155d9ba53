import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PREFIX, cards, find, seats, selected, stored, violations
from tests.helpers import FIXTURES
from tools.player import PLAYABLE, settle, skip_to, state, step

FIRST_RELEASED = json.loads((FIXTURES / "match-v1.json").read_text())
TURN = find(lambda view: not view.gift and not view.table.moves)


def test_a_killed_tab_comes_back_to_the_same_position_and_deals(visitor):
    def shown():
        return state(page), cards(page), selected(page), seats(page, "score")

    page, steady = visitor.sit(TURN), {}
    for goal in ("turn", "hand-over", "exchange"):
        assert skip_to(page, goal) == goal
        steady[goal] = shown()
    visitor.leave()
    page = visitor.sit(TURN)
    for goal in steady:
        skip_to(page, goal)
        visitor.reopen(page).click("#continue")
        assert shown() == steady[goal]
    visitor.switch_off(page)
    page = visitor.open(context=page.context)
    page.click("#continue")
    assert shown() == steady["exchange"]


def test_two_tabs_never_overwrite_each_other(visitor):
    first = visitor.sit(TURN)
    second = visitor.open(context=first.context)
    second.click("#continue")
    step(second)
    expect(first.locator("#dialog")).to_contain_text("another tab")
    saved = stored(second)
    first.click("#take-over")
    assert (cards(first), stored(first)) == (cards(second), saved)
    step(first)
    second.click("#leave")
    assert state(second) == "menu"


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };",
        """for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
          Object.defineProperty(window, name, {
            configurable: true, get() { throw new DOMException('', 'SecurityError'); }});""",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_game_plays_on_and_says_so(stranger, script):
    (page := stranger.tab()).add_init_script(script)
    page.goto(f"{stranger.url}?pace=instant")
    assert settle(page) == "menu"
    page.click("#new")
    expect(page.locator("[data-topic=CANNOT_SAVE]")).to_contain_text("cannot save")
    settle(page)
    page.locator(PLAYABLE).last.click()
    assert skip_to(page, "hand-over") == "hand-over"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version":1,"seed', "damaged"),
        ('{"version":99}', "newer version"),
        (json.dumps(FIRST_RELEASED | {"rules": {"wild_twos": True}}), "“wild_twos” is unknown"),
    ],
    ids=["cut off", "newer", "unknown rule"],
)
def test_an_unreadable_save_is_kept_aside(visitor, text, cause):
    page = visitor.open(stored={"match": text})
    expect(page.locator(".notice")).to_contain_text(cause)
    assert violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_text() == text
    page.click("#new")
    kept = page.evaluate("({...localStorage})")
    assert [value for key, value in kept.items() if key.startswith(f"{PREFIX}aside/")] == [text]
