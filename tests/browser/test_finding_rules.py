"""From a first visit to one's own rules."""

import json

from playwright.sync_api import expect

from game.formats.match import MATCH
from game.formats.settings import SETTINGS, Settings
from game.rules.match import Length
from game.rules.options import PRESETS, Rules
from tests.browser.screens import PHONE, layout_faults, stored, violations
from tools.player import reach, settle


def offered(page):
    return page.eval_on_selector_all("[name=preset]", "all => all.map(e => e.value)")


def test_the_setup_opens_on_the_presets_of_the_language_and_the_buttons_say_what_starts(visitor):
    page = visitor.open()
    for code, preset in (("fr", "french"), ("en", "tycoon"), ("es", "culo")):
        reach(page, f"#menu-language-{code}")
        reach(page, "#open-setup")
        expect(page.locator(f"#preset-{preset}")).to_be_in_viewport()
        expect(page.locator("#fold-names")).to_be_in_viewport()
        assert len(offered(page)) <= 4
    assert (violations(page), layout_faults(page, [PHONE])) == ([], [])
    page.tap("#preset-culo")
    expect(page.locator("#setup-play")).to_contain_text("Culo")
    page.tap("#setup-play")
    settle(page)
    assert MATCH.read(stored(page)).sheet.rules == PRESETS["culo"]

    page.click("#to-menu")
    expect(page.locator("#menu .primary")).to_have_id("continue")
    reach(page, "#preset-tycoon")
    expect(page.locator("#menu .primary")).to_have_id("new")
    expect(page.locator("#open-setup")).to_contain_text("Tycoon · 3 manos")
    expect(page.locator("#continue")).to_contain_text("Culo")
    page.click("#topic-cards")
    page.check("#rule-jokers-0")
    expect(page.locator("#rule-wild-jokers")).to_have_count(0)
    expect(page.locator("#setup-play")).to_be_in_viewport()
    page.check("#rule-jokers-2")
    expect(page.locator("#preset-tycoon")).to_be_checked()
    page.click("#setup-play")
    assert MATCH.read(stored(page)).sheet.length == Length("hands", 3)


def test_the_questions_end_in_a_preset_or_a_named_set_and_lose_nothing(visitor):
    before = Settings(rules=Rules(own_turn=True), rule_sets=(("At home", Rules(jokers=1)),))
    page = visitor.open(stored={"settings": SETTINGS.write(before)})
    reach(page, "#open-home")
    for answer in ("spanish", "skips", "ace", "nothing"):
        assert page.locator("#dialog .face").count() >= 2
        page.click(f"#answer-{answer}")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    page.click("#answer-no")
    page.click("#home-done")
    expect(page.locator("#home-heading")).to_contain_text("Culo")

    page.go_back()
    page.click("#close")
    expect(page.locator("#answer-no")).to_have_attribute("aria-pressed", "true")
    page.click("#answer-higher")
    page.click("#home-done")
    page.click("#save-home")
    expect(page.locator("#home-error")).to_contain_text("Other rules")
    page.fill("#home-name", "<b>Abuela</b>")
    page.click("#close")
    page.click("#home-done")
    page.press("#home-name", "Enter")
    expect(page.locator("#open-setup")).to_contain_text("<b>Abuela</b>")
    expect(page.locator("#new")).to_be_focused()
    kept, ours = (
        json.loads(stored(page, "settings")),
        PRESETS["culo"].changes() | {"runs": "higher"},
    )
    assert dict(kept["rule_sets"]) == {"At home": {"jokers": 1}, "<b>Abuela</b>": ours}
    assert (kept["rules"], kept["house_rules"]) == (ours, {"own_turn": True})

    for preset, setting in (("french-cut", "auto_cut"), ("daifugo", "by_suit")):
        reach(page, f"#preset-{preset}")
        reach(page, "#open-settings")
        expect(page.locator("#auto_cut, #by_suit")).to_have_id(setting)
        page.check(f"#{setting}")
        page.click("#close")
        assert json.loads(stored(page, "settings"))[setting] is True


def test_the_questions_end_with_the_table_and_a_second_pack_comes_and_goes_with_it(visitor):
    page = visitor.open()
    reach(page, "#open-home")
    while not page.locator("#home-done").count():
        page.locator(".answer").first.click()
    page.check("#rule-players-10")
    expect(page.locator("#rule-players-help")).to_contain_text("two packs")
    page.check("#rule-deal-even")
    page.select_option("#rule-first_lead", "7d")
    page.check("#rule-opening-card")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    page.click("#home-done")
    page.click("#use-home")
    expect(page.locator("#open-setup")).to_contain_text("Two packs")
    page.click("#new")
    wanted = Rules(players=10, packs=2, deal="even", first_lead="7d", opening="card")
    assert MATCH.read(stored(page)).sheet.rules == wanted

    page.click("#to-menu")
    reach(page, "#fold-opponents")
    page.check("#rule-players-6")
    expect(page.locator("#setup-play")).not_to_contain_text("Two packs")
