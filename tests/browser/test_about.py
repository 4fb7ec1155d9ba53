"""The guides, the About page, the report of a fault, and the offer to install."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from game import __version__
from game.formats.match import MATCH
from game.formats.settings import SETTINGS, Settings
from game.i18n.language import LANGUAGES
from game.rules.match import Length
from game.rules.options import PRESETS
from tests.browser.screens import cards, layout_faults, stored, violations
from tools.player import reach, settle, skip_to

ONE_HAND = {"settings": SETTINGS.write(Settings(length=Length("hands", 1)))}
OFFER = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt() { document.body.dataset.prompted = "yes"; },
}))"""


def test_each_guide_passes_axe_and_leads_into_a_game(stranger):
    page = stranger.tab()
    for code, theme in zip(LANGUAGES, ("light", "dark", "light"), strict=True):
        page.emulate_media(color_scheme=theme)
        page.goto(f"{stranger.url}{code}/")
        page.click("#tycoon summary")
        expect(page.locator(".face").first).not_to_have_css("background-image", "none")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert violations(page) == []
    page.click("#tycoon .button")
    settle(page)
    assert MATCH.read(stored(page)).sheet.rules == PRESETS["tycoon"]
    assert page.url == f"{stranger.url}?lang=fr"
    page.goto(f"{stranger.url}es/")
    page.click("#culo .button")
    settle(page)
    assert MATCH.read(stored(page)).sheet.rules == PRESETS["culo"]
    assert SETTINGS.read(stored(page, "settings")).rules == PRESETS["tycoon"]


def test_a_report_holds_ones_own_cards_and_the_last_hand_unless_they_are_left_out(visitor):
    page = visitor.open("pace=instant&seed=fault")
    page.evaluate("presidente.issues = 'https://example.org/new'")
    skip_to(page, "hand-over")
    skip_to(page, "turn")
    held = cards(page)
    for control in ("#open-settings", "#open-about"):
        page.click(control)
    expect(page.locator("#version")).to_contain_text(__version__)
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    page.click("#open-report")
    page.fill("#fault", "<b>Wrong</b> & lost")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    text = page.input_value("#shared-text")
    assert text.startswith("<b>Wrong</b> & lost")
    assert sorted(re.search("holds: (.*)", text)[1].split()) == sorted(held)
    assert f"{visitor.url}?hand=" in text
    assert parse_qs(urlsplit(page.get_attribute("#file-report", "href")).query) == {"body": [text]}
    page.uncheck("#attach-hand")
    assert not re.search("holds|hand=", page.input_value("#shared-text"))
    page.evaluate("presidente.issues = ''")


def test_installing_is_offered_after_a_match_by_the_browsers_prompt_or_an_iphones_steps(visitor):
    page = visitor.open(stored=ONE_HAND)
    reach(page, "#new")
    assert page.locator("#install").count() == 0
    skip_to(page, "match-over")
    page.evaluate(OFFER)
    page.click("#install")
    expect(page.locator("body")).to_have_attribute("data-prompted", "yes")
    page.evaluate("navigator.standalone = false")
    page.click("#install")
    expect(page.locator("#install-steps")).to_contain_text("Add to Home Screen")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
