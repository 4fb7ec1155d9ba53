"""The history in IndexedDB: its move there, a browser that refuses, and large backups."""

import json

import pytest
from playwright.sync_api import expect

from game.storage.transfer import FEW
from tests.browser.screens import archived, stored
from tests.helpers import FIXTURES
from tools import past
from tools.player import reach, skip_to

HANDS = past.hands(FEW + 30)
OLD = past.migrated(HANDS)
REFUSALS = {
    "blocked": "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
    # The header is written last, so the hands before it must be taken back.
    "full": """{
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (text, key) {
        if (key === "header") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, arguments);
      };
    }""",
}
ROWS_AND_WAITS_LEFT = """async () => {
  const [start, stop] = [setInterval, clearInterval], waits = new Set();
  window.setInterval = (...terms) => [...waits.add(start(...terms))].at(-1);
  window.clearInterval = (wait) => (waits.delete(wait), stop(wait));
  const rows = await presidente.database.latestRows(99, "").catch(() => "");
  Object.assign(window, { setInterval: start, clearInterval: stop });
  return [rows, waits.size];
}"""


def test_a_browser_of_the_first_release_opens_whole_and_its_history_moves(visitor):
    names = ("match", "settings", "daily", "learning")
    kept = {name: (FIXTURES / f"{name}-v1.json").read_text() for name in names}
    page = visitor.open("pace=instant&lang=en", stored=kept | past.as_first_released(OLD))
    assert [*archived(page)] == OLD[-1000:]
    assert stored(page, "match") == kept["match"]
    reach(page, "#open-games")
    assert past.listed(page) == len(OLD)
    page.click("#more-matches")
    expect(page.locator("ol.matches li")).to_have_count(20)
    page.click("#open-backup")
    assert past.exported(page) == OLD
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("script", REFUSALS.values(), ids=REFUSALS)
def test_without_the_archive_the_game_says_so_and_plays_on(visitor, script):
    page = visitor.open(
        "pace=instant&seed=x", stored=past.as_first_released(OLD[:60]), script=script
    )
    expect(page.locator(".notice")).to_contain_text("archive of past hands is full or blocked")
    page.click(".notice [data-dismiss]")
    assert skip_to(page, "hand-over") == "hand-over"
    page.click("#to-menu")
    reach(page, "#open-games")
    assert past.listed(page) == 61 == page.evaluate(past.IN_THE_INBOX)
    assert page.evaluate(ROWS_AND_WAITS_LEFT) == ["", 0]


def test_a_large_backup_shows_its_progress_and_comes_back_the_same(visitor, tmp_path):
    page = visitor.open("pace=instant&lang=en")
    (file := tmp_path / "backup.json").write_text(past.backup_of(HANDS, "Ana"))
    reach(page, "#open-games")
    page.click("#open-backup")
    page.evaluate("""() => new MutationObserver((changes) => {
      (window.seen ??= []).push(...changes.map(({ target }) => target.value));
    }).observe(document.body, { subtree: true, attributeFilter: ["value"] })""")
    past.choose_backup(page, file)
    page.click("#import")
    expect(page.locator("#problem")).to_have_text("The backup is imported.")
    assert any(0 < share < 100 for share in page.evaluate("seen"))
    assert (page.evaluate(past.IN_THE_INBOX), json.loads(stored(page, "settings"))["name"]) == (
        0,
        "Ana",
    )
    assert past.exported(page) == HANDS
    page.click("#close")
    matches = len({hand.match for hand in HANDS})
    expect(page.locator("#games h3")).to_have_text(f"{matches} matches · {len(HANDS):,} hands")
    assert page.get_attribute("#games", "data-matches") == str(matches)
