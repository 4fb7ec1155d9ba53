import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.features.coach.learning import LEARNING, Learning
from game.features.history.past_hand import PastHand
from game.formats.deal_file import read_deal_file
from game.formats.hand_code import read_code, write_code
from game.formats.hand_record import HANDS
from game.formats.settings import SETTINGS, Settings
from game.rules.options import PRESETS
from game.storage.transfer import export
from game.tasks import finish
from tests.browser.screens import (
    PREFIX,
    SIZES,
    archived,
    cards,
    find,
    frozen_at,
    past_hand,
    stored,
    violations,
)
from tests.fakes import Tab, read
from tests.helpers import FIXTURES
from tools.bootstrap import ROOT
from tools.build import DIST
from tools.past import hands_in
from tools.player import reach, settle, skip_to, state, step

NAMES = "all => all.map(seat => seat.dataset.name)"
EXAMPLES = ROOT / "docs" / "examples"
PICTURE = DIST / "icon-192.png"
BACKUP = ROOT / "tests" / "fixtures" / "backup-v1.json"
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
    skip_to(page, "hand-over")
    page.click("#open-replay")
    assert faces(page, 1) == sorted(LEAD.deal.hands[1])
    page.keyboard.press("Escape")
    page.click("#to-menu")
    reach(page, "#open-games")
    expect(page.locator(".matches li")).to_contain_text(["Assisted"])


def test_a_shared_link_replays_from_the_senders_seat_and_practice_harms_nothing(visitor):
    page = visitor.sit(LEAD)
    match = stored(page)
    visitor.reopen(page, f"pace=instant&hand={write_code(HAND)}.&utm_source=chat")
    assert (faces(page, 0), faces(page, 1)) == (sorted(HAND.deal.hands[0]), [])
    expect(page.locator("#dialog h2")).to_have_text("A shared hand")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#replay-at")).to_have_value("1")
    page.check("#replay-face_up")
    page.fill("#replay-at", "5")
    page.keyboard.press("ArrowRight")
    page.click("#replay-onward")
    expect(page.locator("#replay-words")).to_have_text("Bear plays a pair of jacks.")
    position = HAND.timeline()[7][0]
    assert faces(page, 3) == sorted(position.hands[3])
    page.select_option("#replay-seat", "2")
    page.click("#practise-here")
    assert sorted(cards(page)) == sorted(position.hands[2])
    assert skip_to(page, "hand-over") == "hand-over"
    page.click("#next")
    assert sorted(cards(page)) == sorted(position.hands[2])
    page.click("#to-menu")
    assert (stored(page), archived(page)) == (match, ())


def test_leaving_practice_returns_to_the_match_that_it_interrupted(visitor):
    page = visitor.open("pace=instant&seed=x")
    skip_to(page, "hand-over")
    page.click("#open-replay")
    page.click("#practise-deal")
    expect(page.locator("#table h1")).to_have_text("Practice")
    page.click("#to-menu")
    page.click("#close")
    assert (state(page), "seed=x" in page.url) == ("hand-over", True)


def test_a_cut_off_link_says_so(visitor):
    page = visitor.open(f"hand={write_code(HAND)[:60]}")
    expect(page.locator(".notice")).to_contain_text("cut off")


def test_a_deal_is_pasted_opened_shared_and_downloaded(visitor):
    page = visitor.open()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    reach(page, "#open-games")
    page.click("#open-deal")
    wrong = TEXT.replace("Ah Ad", "Ah <script>")
    page.fill("#pasted", wrong)
    page.click("#open-pasted")
    expect(page.locator("#problem")).to_contain_text("Line 3: “<script>” is not a card")
    expect(page.locator("#pasted")).to_have_value(wrong)
    page.set_input_files(
        "#deal-file", {"name": "a", "mimeType": "text/plain", "buffer": bytes(100_001)}
    )
    expect(page.locator("#problem")).to_contain_text("100 KB")
    for picked, named in ((PICTURE, "This is a picture"), (BACKUP, "This is a backup")):
        page.set_input_files("#deal-file", picked)
        expect(page.locator("#problem")).to_contain_text(named)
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


def test_statistics_show_places_trend_and_uncertainty_by_filter(visitor):
    code = write_code(HAND)
    entries = [past_hand(code, n, n % 2) for n in range(20)]
    entries += [past_hand(code, 30, 3, "expert"), past_hand(code, 31, 2, assisted=True)]
    page = visitor.open(stored={"history/1": HANDS.write(tuple(entries))})
    page.click("#open-profile")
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
        visitor.open("pace=instant&lang=en&backup"),
        FIXTURES / "backup-v1.json",
    )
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
    expect(page.locator("#problem")).to_contain_text(download.value.suggested_filename)
    assert stored(page, "once/backup")
    released = read(Tab().profile, backup.read_text()).hands
    assert sorted(hands_in(download.value.path().read_bytes())) == sorted(released)
    page.set_input_files("#backup-file", download.value.path())
    expect(page.locator("#changes")).to_contain_text("Nothing would change")
    for _ in range(2):
        page.keyboard.press("Escape")
    page.click("#continue")
    assert state(page) != "menu"


def test_the_trust_page_points_to_the_replay(visitor):
    page = visitor.open()
    reach(page, "#open-rules")
    page.click("#open-trust")
    expect(page.locator("#dialog")).to_contain_text("never given your cards")
    page.click("#trust-games")
    expect(page.locator("#dialog-title")).to_have_text("My games")


def offer(page, tab):
    text = finish(export(tab.profile))[0].encode()
    page.set_input_files("#backup-file", {"name": "b", "mimeType": "text/plain", "buffer": text})


def test_a_preview_says_so_when_only_the_lesson_differs(visitor):
    page, tab = visitor.open("backup"), Tab()
    tab.profile.add(LEARNING, Learning(lesson=True))
    offer(page, tab)
    expect(page.locator("#changes li")).to_have_text(["Your progress in the lesson is brought in."])


@pytest.mark.parametrize("take", [False, True])
def test_at_the_table_the_player_keeps_either_of_two_matches_and_plays_on(visitor, take):
    page, tab = visitor.sit(LEAD), Tab()
    tab.profile.change(name="There")
    tab.sit().act()
    for control in ("#open-rules", "#open-trust", "#trust-games", "#open-backup"):
        page.click(control)
    offer(page, tab)
    expect(page.locator("#dialog .chip")).to_contain_text(
        ["Here: Classic", "In the backup: Classic"]
    )
    assert violations(page) == []
    expect(page.locator("#import")).to_be_in_viewport(ratio=1)
    if take:
        page.check("#take-match-yes")
    page.click("#import")
    for _ in range(4):
        page.keyboard.press("Escape")
    expect(page.locator("#dialog")).to_be_hidden()
    assert set(cards(page)) == set(tab.scene.view.hand if take else LEAD.hands[0])


def test_the_daily_page_tells_the_truth_after_midnight_and_after_three_weeks(visitor):
    page = visitor.open("pace=instant&daily", script=frozen_at("2027-03-01T23:55Z"))
    page.click("#play-daily")
    page.evaluate(frozen_at("2027-03-02T00:05Z"))
    page.click("#to-menu")
    page.click("#open-daily")
    expect(page.locator(".run .help")).to_contain_text("Yesterday’s deal still counts")
    page.click("#finish-daily.primary")
    skip_to(page, "match-over")
    page.click("#to-today")
    expect(page.locator("#dialog-title")).to_have_text("1 March 2027")
    expect(page.locator("#streak")).to_have_text("1 day in a row")
    page.click("#close")
    expect(page.locator(".run .help")).to_have_text("Play today’s deal to keep it going.")
    page.click("#play-daily")
    step(page)
    page.click("#to-menu")
    page.evaluate(frozen_at("2027-03-23T12:00Z"))
    page.click("#open-daily")
    expect(page.locator("#streak")).to_have_text("23 March 2027")
    expect(page.locator("#finish-daily")).to_contain_text("2 March 2027")
    page.click("#play-daily")
    page.click("#discard")
    assert json.loads(stored(page, "daily-match"))["seed"] == "daily/2027-03-23"


def test_a_deal_played_again_in_the_same_way_goes_the_same_way(visitor):
    page = visitor.open("pace=instant&seed=fair&level=expert")
    told = []
    for way in (
        ("#to-menu", "#open-more", "#open-games", "#match-0", "#hand-0", "#practise-deal"),
        (),
    ):
        skip_to(page, "hand-over")
        page.click("#open-share")
        page.check("#share-part-whole")
        told.append(page.input_value("#shared-text"))
        page.click("#close")
        for control in way:
            page.click(control)
    assert told[0] == told[1]


def paste(page, text):
    reach(page, "#open-games")
    page.click("#open-deal")
    page.fill("#pasted", text)
    page.click("#open-pasted")


def test_a_pasted_link_is_a_friends_hand(visitor):
    page = visitor.open()
    paste(page, f"{visitor.url}?hand={write_code(HAND)}")
    assert (faces(page, 0), faces(page, 1)) == (sorted(HAND.deal.hands[0]), [])
    expect(page.locator(".replay-hands b").first).to_have_text("Lion")


def test_a_pasted_link_may_name_a_match_or_the_daily_deal(visitor):
    page = visitor.open()
    paste(page, f"Play this: {visitor.url}?seed=far&amp;players=5")
    expect(page.locator("[data-seat]")).to_have_count(5)
    page.click("#to-menu")
    paste(page, f"{visitor.url}?daily")
    expect(page.locator("#play-daily")).to_be_visible()


def test_the_systems_share_sheet_gets_the_link_and_closing_it_is_no_fault(visitor):
    share = "async ({text}) => { window.sent = text; throw new DOMException('', 'AbortError'); }"
    page = visitor.open(
        f"pace=instant&hand={write_code(HAND)}", script=f"navigator.share = {share}"
    )
    page.click("#share")
    page.click("#send")
    assert (page.evaluate("sent"), state(page)) == (
        f"{visitor.url}?hand={write_code(HAND)}",
        "menu",
    )


def test_a_replay_shows_eight_seats_in_their_order_with_runs_cuts_and_a_bankruptcy(visitor):
    hand = read_deal_file((FIXTURES / "deal-v2.txt").read_text())
    page = visitor.open(f"pace=instant&hand={write_code(hand)}")
    words, rows = page.locator("#replay-words"), page.locator(".replay-hands li")
    page.check("#replay-face_up")
    assert [faces(page, row) for row in range(8)] == [
        sorted(hand.deal.hands[seat]) for seat in hand.deal.circle
    ]
    expect(rows.first.locator(".cards")).to_have_attribute("aria-label", re.compile("spades"))
    page.fill("#replay-at", "5")
    expect(words).to_contain_text("a run from nine to jack (hearts)")
    expect(page.locator(".replay-pile .stands-for")).to_have_attribute("data-index", "J")
    page.locator("#dialog .dialog-body").evaluate("body => body.scrollTo(0, 0)")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for part in (rows.first, rows.last, words, page.locator("#replay-onward")):
            expect(part).to_be_in_viewport(ratio=0.99)
    page.fill("#replay-at", "51")
    expect(words).to_contain_text("Panda cuts in")
    page.fill("#replay-at", str(len(hand.moves) - 1))
    expect(rows.first).to_contain_text("Bankrupt")
    assert violations(page) == []


def test_a_replay_keeps_the_friends_names_and_play_from_here_the_bots_levels(visitor):
    rest = (False,) * 6
    settings = Settings(name="Ana", people=(True, *rest), friends=("Béa", *[""] * 6))
    settings = replace(settings, levels=("casual", "beginner", *["strong"] * 5))
    page = visitor.open(stored={"settings": SETTINGS.write(settings)})
    page.click("#new")
    assert skip_to(page, "hand-over") == "hand-over"
    bots = page.locator("[data-seat='2'], [data-seat='3']").evaluate_all(NAMES)
    page.click("#to-menu")
    page.evaluate("key => localStorage.removeItem(key)", f"{PREFIX}settings")
    visitor.reopen(page)
    reach(page, "#open-games")
    page.click("#match-0")
    page.click("#hand-0")
    expect(page.locator(".replay-hands b")).to_have_text(["Ana", "Béa", *bots])
    page.click("#practise-here")
    settle(page)
    seated = page.locator("[data-seat='2'], [data-seat='3']")
    assert seated.evaluate_all(NAMES) == bots
    past = PastHand.of_record(archived(page)[0])
    levels = [player.level for player in past.players_for_practice(0, Settings())]
    assert levels == ["", "beginner", "beginner", "strong"]


def test_a_match_keeps_its_titles_when_the_menu_is_set_to_other_rules(visitor):
    house = PRESETS["culo"].with_changes({"own_turn": True})
    settings = Settings(rules=house, rule_sets=(("Casa", house),), rule_set="Casa")
    page = visitor.open(stored={"settings": SETTINGS.write(settings)})
    page.click("#new")
    skip_to(page, "hand-over")
    titles = page.locator(".seat .title").all_text_contents()
    page.click("#to-menu")
    reach(page, "#preset-tycoon")
    reach(page, "#continue")
    assert "President" in titles
    assert page.locator(".seat .title").all_text_contents() == titles
