"""From a first visit to one's own rules."""

import json

from playwright.sync_api import expect

from game.formats.match import MATCH
from game.formats.settings import SETTINGS, Settings
from game.rules.match import Length
from game.rules.options import PRESETS, Rules
from tests.browser.screens import layout_faults, stored, violations
from tools.player import settle


def offered(page):
    return page.eval_on_selector_all("[name=preset]", "all => all.map(e => e.value)")


def test_a_first_visit_offers_the_presets_of_the_language_and_the_buttons_say_what_starts(visitor):
    page = visitor.open()
    for code, preset in (("fr", "french"), ("en", "tycoon"), ("es", "culo")):
        page.check(f"#menu-language-{code}")
        assert preset in offered(page)
        assert (len(offered(page)) <= 4, layout_faults(page)) == (True, [])
    assert violations(page) == []
    page.tap("#preset-culo")
    expect(page.locator("#new")).to_contain_text("Culo")
    page.tap("#new")
    settle(page)
    assert MATCH.read(stored(page)).sheet.rules == PRESETS["culo"]

    page.click("#to-menu")
    assert offered(page) == []
    expect(page.locator("#menu .primary")).to_have_id("continue")
    page.click("#fold-rules")
    page.check("#preset-tycoon")
    expect(page.locator("#menu .primary")).to_have_id("new")
    expect(page.locator("#new")).to_contain_text("Tycoon · 3 manos")
    expect(page.locator("#continue")).to_contain_text("Culo")
    page.click("#topic-cards")
    page.check("#rule-jokers-0")
    expect(page.locator("#rule-wild-jokers")).to_have_count(0)
    expect(page.locator("#new")).to_be_in_viewport()
    page.check("#rule-jokers-2")
    expect(page.locator("#preset-tycoon")).to_be_checked()
    page.click("#new")
    page.click("#discard")
    assert MATCH.read(stored(page)).sheet.length == Length("hands", 3)


def test_the_questions_end_in_a_preset_or_a_named_set_and_lose_nothing(visitor):
    before = Settings(rules=Rules(own_turn=True), rule_sets=(("At home", Rules(jokers=1)),))
    page = visitor.open(stored={"settings": SETTINGS.write(before)})
    page.click("#fold-rules")
    page.click("#open-home")
    for answer in ("spanish", "skips", "ace", "nothing"):
        assert page.locator("#sheet .face").count() >= 2
        page.click(f"#answer-{answer}")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    page.click("#answer-no")
    expect(page.locator("#home-heading")).to_contain_text("Culo")

    page.go_back()
    expect(page.locator("#answer-no")).to_have_attribute("aria-pressed", "true")
    page.click("#answer-higher")
    page.click("#save-home")
    expect(page.locator("#home-error")).to_contain_text("Other rules")
    page.fill("#home-name", "<b>Abuela</b>")
    page.click("#close")
    page.click("#answer-higher")
    page.press("#home-name", "Enter")
    expect(page.locator("#new")).to_contain_text("<b>Abuela</b>")
    expect(page.locator("#new")).to_be_focused()
    kept, ours = (
        json.loads(stored(page, "settings")),
        PRESETS["culo"].changes() | {"runs": "higher"},
    )
    assert dict(kept["rule_sets"]) == {"At home": {"jokers": 1}, "<b>Abuela</b>": ours}
    assert (kept["rules"], kept["house_rules"]) == (ours, {"own_turn": True})

    page.click("#fold-rules")
    for preset, setting in (("french-cut", "auto_cut"), ("daifugo", "by_suit")):
        page.check(f"#preset-{preset}")
        page.click("#open-settings")
        expect(page.locator("#auto_cut, #by_suit")).to_have_id(setting)
        page.check(f"#{setting}")
        page.click("#close")
        assert json.loads(stored(page, "settings"))[setting] is True
