import json

from playwright.sync_api import expect

from game.formats.match import MATCH
from tests.browser.screens import cards, find, seats, stored
from tools.player import reach, settle, skip_to, state


def test_the_choices_in_the_menu_make_the_match(visitor):
    page = visitor.open()
    reach(page, "#fold-rules")
    page.check("#preset-culo")
    page.click("#topic-reversals")
    page.check("#rule-revolution")
    page.click("#topic-titles")
    page.select_option("#rule-exchange_limit", "2")
    reach(page, "#fold-opponents")
    page.check("#rule-players-3")
    page.select_option("#level-2", "beginner")
    reach(page, "#fold-length")
    page.check("#length-hands")
    page.fill("#count", "1")
    page.keyboard.press("Tab")
    page.fill("#count", "many")
    expect(page.locator("#count-error")).to_contain_text("from 1 to 999")
    reach(page, "#fold-names")
    page.check("#title_set-dalmuti")
    page.fill("#name", "<i>Ana</i>")
    page.fill("#title-2", "Middling")
    page.click("#setup-play")
    match = MATCH.read(stored(page))
    assert match.levels == ("casual", "beginner")
    assert match.sheet.rules.changes() == {
        "players": 3, "pack": 40, "jokers": 0, "aces_high": True, "equal": "skips",
        "revolution": True, "exchange_limit": 2,
    }  # fmt: skip
    assert skip_to(page, "match-over") == "match-over"
    assert sorted(seats(page, "score")) == [1, 2, 3]
    expect(page.locator("#podium")).to_contain_text("<i>Ana</i>")
    titles = page.locator(".seat .title").all_text_contents()
    assert sorted(titles) == ["Great Dalmuti", "Great Peon", "Middling"]
    page.click("#again")
    assert (settle(page), seats(page, "score")) == ("turn", [0, 0, 0])


def test_a_set_of_rules_is_saved_by_name(visitor):
    page = visitor.open()
    reach(page, "#fold-rules")
    page.click("#topic-plays")
    page.check("#rule-pass_locks")
    page.click("#save-set")
    expect(page.locator("#set-name-error")).to_contain_text("name")
    page.fill("#set-name", "Grandma’s")
    page.press("#set-name", "Enter")
    page.check("#preset-classic")
    visitor.reopen(page)
    reach(page, "#fold-rules")
    page.get_by_role("button", name="Grandma’s", exact=True).click()
    page.click("#topic-plays")
    expect(page.locator("#rule-pass_locks")).to_be_checked()
    expect(page.locator("#fold-rules")).to_contain_text("Grandma’s")
    page.get_by_role("button", name="Delete Grandma’s").click()
    expect(page.locator("#fold-rules")).to_contain_text("House rules")


def test_the_language_follows_the_browser_and_changes_mid_match(visitor):
    page = visitor.sit(find(lambda view: not view.gift and "Kh" in view.hand), locale="fr-CA")
    held, king = cards(page), page.locator('[data-card="Kh"]')
    assert (page.get_attribute("html", "lang"), king.get_attribute("aria-label")) == (
        "fr",
        "roi de cœur",
    )
    expect(king.locator(".face")).to_have_attribute("data-index", "R")
    page.click("#open-settings")
    page.check("#language-en")
    page.click("#close")
    expect(king.locator(".face")).to_have_attribute("data-index", "K")
    assert cards(page) == held
    page.reload()
    expect(page.locator("#continue")).to_contain_text("Continue")


def test_the_rules_open_mid_hand_and_back_steps_out_one_screen_at_a_time(visitor):
    page = visitor.sit(find(lambda view: not view.gift and len(view.legal_moves()) > 1))
    page.click("#open-rules")
    expect(page.locator("#dialog")).to_contain_text("Shed your low cards early")
    assert page.locator("#dialog .example .face").count() > 10
    page.go_back()
    expect(page.locator("#dialog")).to_be_hidden()
    assert state(page) == "turn"
    page.click("#open-rules")
    page.keyboard.press("Escape")
    expect(page.locator("#dialog")).to_be_hidden()
    page.go_back()
    expect(page.locator("#continue")).to_be_visible()


def test_a_new_match_asks_before_it_discards_one(visitor):
    page = visitor.sit(find(lambda view: any(m.seat == 0 and m.cards for m in view.table.moves)))
    page.click("#to-menu")
    before = stored(page)
    page.click("#new")
    page.click("#keep")
    assert (state(page), stored(page)) == ("menu", before)
    page.click("#new")
    page.click("#discard")
    assert json.loads(stored(page))["seed"] != "seed"
