import json

from playwright.sync_api import expect

from game.records.code import read_code, write_code
from game.records.deal_file import read_deal_file
from game.records.history import Entry, write_page
from tests.browser.screens import cards, find, stored, violations
from tests.helpers import FIXTURES
from tools.bootstrap import ROOT
from tools.player import run_to, settle, state, step

EXAMPLES = ROOT / "docs" / "examples"
TEXT = (EXAMPLES / "whole-hand.txt").read_text()
HAND = read_deal_file(TEXT)
LEAD = find(lambda view: not view.gift and not view.table.moves)


def faces(page, seat):
    row = page.locator(".replay-hands li").nth(seat)
    return sorted(
        row.locator("[data-face]").evaluate_all("all => all.map(e => e.dataset.face.slice(0, 2))")
    )


def test_undo_and_redo_by_button_and_key_mark_the_hand_as_assisted(visitor):
    page = visitor.sit(LEAD)
    before = cards(page)
    expect(page.locator("#undo")).to_be_disabled()
    step(page)
    after = cards(page)
    page.tap("#undo")
    assert cards(page) == before
    expect(page.locator(".heading")).to_contain_text("Assisted")
    page.keyboard.press("y")
    assert cards(page) == after
    run_to(page, "hand-over")
    page.click("#open-replay")
    assert faces(page, 1) == sorted(LEAD.deal.hands[1])
    page.keyboard.press("Escape")
    page.click("#to-menu")
    page.click("#open-games")
    expect(page.locator(".hands li")).to_contain_text(["Assisted"])


def test_a_shared_link_replays_from_the_senders_seat_and_practice_harms_nothing(visitor):
    page = visitor.sit(LEAD)
    match = stored(page)
    page.goto(f"{visitor.url}?pace=instant&hand={write_code(HAND)}.&utm_source=chat")
    settle(page)
    assert (faces(page, 0), faces(page, 1)) == (sorted(HAND.deal.hands[0]), [])
    expect(page.locator("#sheet h2")).to_have_text("A shared hand")
    page.check("#replay-face_up")
    page.fill("#replay-at", "6")
    page.click("#replay-onward")
    expect(page.locator("#replay-words")).to_have_text("Bear plays two jacks.")
    position = HAND.timeline()[7][0]
    assert faces(page, 3) == sorted(position.hands[3])
    page.select_option("#replay-seat", "2")
    page.click("#practise-here")
    assert sorted(cards(page)) == sorted(position.hands[2])
    assert run_to(page, "hand-over") == "hand-over"
    page.click("#next")
    assert sorted(cards(page)) == sorted(position.hands[2])
    page.click("#to-menu")
    assert (stored(page), stored(page, "history/1")) == (match, None)


def test_leaving_practice_returns_to_the_match_that_it_interrupted(visitor):
    page = visitor.open("pace=instant&seed=x")
    run_to(page, "hand-over")
    page.click("#open-replay")
    page.click("#practise-deal")
    expect(page.locator("#table h1")).to_have_text("Practice")
    page.click("#to-menu")
    assert (state(page), "seed=x" in page.url) == ("hand-over", True)


def test_a_cut_off_link_says_so(visitor):
    page = visitor.open(f"hand={write_code(HAND)[:60]}")
    expect(page.locator(".notice")).to_contain_text("cut off")


def test_a_deal_is_pasted_opened_shared_and_downloaded(visitor):
    page = visitor.open()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.click("#open-games")
    page.click("#open-deal")
    wrong = TEXT.replace("Ah Ad", "Ah <img/src=x>")
    page.fill("#pasted", wrong)
    page.click("#open-pasted")
    expect(page.locator("#problem")).to_contain_text("Line 3: “<img/src=x>” is not a card")
    expect(page.locator("#pasted")).to_have_value(wrong)
    page.set_input_files(
        "#deal-file", {"name": "a", "mimeType": "text/plain", "buffer": bytes(100_001)}
    )
    expect(page.locator("#problem")).to_contain_text("100 KB")
    windows = TEXT.replace("\n", "\r\n").encode("utf-16")
    page.set_input_files(
        "#deal-file", {"name": "a.txt", "mimeType": "text/plain", "buffer": windows}
    )
    page.click("#share")
    page.click("#copy")
    expect(page.locator("#copy-status")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert read_code(link.removeprefix(f"{visitor.url}?hand=")) == HAND
    page.check("#share-part-deal")
    with page.expect_download() as download:
        page.click("#download-deal")
    saved = read_deal_file(download.value.path().read_text())
    assert (saved.deal, saved.moves) == (HAND.deal, ())
    page.click("#close")
    page.click("#practise-deal")
    assert (settle(page), len(cards(page))) == ("exchange", 15)


def test_the_daily_deal_gives_a_result_to_share_and_a_streak(visitor):
    page = visitor.open("pace=instant&daily")
    page.click("#play-daily")
    assert run_to(page, "match-over") == "match-over"
    page.click("#share-daily")
    expect(page.locator("#streak")).to_have_text("Streak: 1 day")
    text, points = (
        page.input_value("#shared-text"),
        page.get_attribute('[data-seat="0"]', "data-score"),
    )
    assert f"{points} points" in text
    assert text.endswith(f"{visitor.url}?daily")
    assert stored(page) is None


def test_statistics_show_places_trend_and_uncertainty_by_filter(visitor):
    code = write_code(HAND)
    entries = [Entry(n, n % 2, False, "casual", code) for n in range(20)]
    entries += [Entry(30, 3, False, "expert", code), Entry(31, 2, True, "casual", code)]
    page = visitor.open(stored={"history/1": write_page(tuple(entries))})
    page.click("#open-games")
    page.click("#open-statistics")
    assert violations(page) == []
    page.select_option("#filter-level", "casual")
    expect(page.locator("#mean-points")).to_have_text("3.50")
    expect(page.locator("#mean-range")).to_contain_text(
        "Over 20 hands. Your true level is likely 3.24 to 3.76"
    )
    expect(page.locator("#place-shares b")).to_have_text(["50%", "50%", "0%", "0%"])
    expect(page.locator(".chart .band")).to_be_visible()
    page.check("#filter-assisted-yes")
    expect(page.locator("#mean-points")).to_have_text("2.00")


def test_a_backup_says_what_it_will_change_and_merges_without_duplicates(visitor):
    page, backup = (
        visitor.open("pace=instant&lang=en"),
        FIXTURES / "backup-v1.json",
    )
    page.click("#open-games")
    page.click("#open-backup")
    page.set_input_files("#backup-file", EXAMPLES / "ending.txt")
    expect(page.locator("#problem")).to_contain_text("not a backup")
    page.set_input_files("#backup-file", backup)
    expect(page.locator("#changes")).to_contain_text("Hands added: 4")
    expect(page.locator("#changes")).to_contain_text("Match brought in: Daily deal")
    assert stored(page) is None
    page.click("#import")
    expect(page.locator("#problem")).to_contain_text("imported")
    with page.expect_download() as download:
        page.click("#export")
    assert (
        json.loads(download.value.path().read_text())["hands"]
        == json.loads(backup.read_text())["hands"]
    )
    page.set_input_files("#backup-file", download.value.path())
    expect(page.locator("#changes")).to_contain_text("Nothing would change")
    for _ in range(3):
        page.keyboard.press("Escape")
    page.click("#continue")
    assert state(page) != "menu"


def test_the_trust_page_points_to_the_replay(visitor):
    page = visitor.open()
    page.click("#open-rules")
    page.click("#open-trust")
    expect(page.locator("#sheet")).to_contain_text("never given your cards")
    page.click("#trust-games")
    expect(page.locator("#sheet-title")).to_have_text("My games")
