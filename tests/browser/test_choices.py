"""Nothing that a player made in the menu is lost by one tap."""

import json

from playwright.sync_api import expect

from game.formats.settings import SETTINGS, Settings
from game.rules.options import Rules
from tests.browser.screens import cards, stored, violations
from tools.player import reach, skip_to, step

SETS = (("One", Rules(jokers=0)), ("Two", Rules(revolution=True)))


def at_the_rules(visitor, query="pace=instant"):
    page = visitor.open(query, stored={"settings": SETTINGS.write(Settings(rule_sets=SETS))})
    reach(page, "#fold-rules")
    page.click("#topic-plays")
    return page


def kept(page, name):
    return json.loads(stored(page, "settings"))[name]


def test_a_saved_set_leaves_the_number_of_players_alone(visitor):
    page = at_the_rules(visitor)
    reach(page, "#fold-opponents")
    page.check("#rule-players-6")
    reach(page, "#fold-rules")
    page.get_by_role("button", name="Two", exact=True).click()
    expect(page.locator("#fold-rules")).to_contain_text("Two")
    assert kept(page, "rules") == {"players": 6, "revolution": True}


def test_a_double_tap_deletes_one_set_and_it_can_be_brought_back(visitor):
    page = at_the_rules(visitor)
    page.get_by_role("button", name="Delete One").dblclick()
    assert (list(dict(kept(page, "rule_sets"))), violations(page)) == (["Two"], [])
    page.get_by_role("button", name="Bring back One").click()
    assert dict(kept(page, "rule_sets")) == {"One": {"jokers": 0}, "Two": {"revolution": True}}


def test_a_typed_name_outlasts_a_change_of_rule_and_a_taken_one_is_asked_about(visitor):
    page = at_the_rules(visitor)
    page.fill("#set-name", "One")
    page.check("#rule-pass_locks")
    for answer, rules in (("#keep", {"jokers": 0}), ("#replace-set", {"pass_locks": True})):
        page.click("#save-set")
        page.click(answer)
        assert dict(kept(page, "rule_sets"))["One"] == rules


def test_house_rules_that_a_preset_replaced_can_be_had_back(visitor):
    page = at_the_rules(visitor)
    page.check("#rule-pass_locks")
    page.check("#preset-culo")
    page.click("#use-house")
    assert kept(page, "rules") == {"pass_locks": True}


def test_arrowing_through_the_sets_of_titles_erases_no_typed_one(visitor):
    page = visitor.open()
    reach(page, "#fold-names")
    page.fill("#title-0", "Boss")
    expect(page.locator("#title_set-own")).to_be_checked()
    page.focus("#title_set-own")
    for summary in ("President", "Great Dalmuti", "President", "Tycoon", "Boss"):
        page.keyboard.press("ArrowRight")
        expect(page.locator("#fold-names .summary")).to_have_text(f"You · {summary}")


def test_the_digits_on_the_way_to_an_unsound_length_are_not_stored(visitor):
    page = visitor.open()
    reach(page, "#fold-length")
    page.locator("#count").select_text()
    page.keyboard.type("1000")
    assert kept(page, "length")["count"] == 30
    for _ in range(4):
        page.keyboard.press("Backspace")
    expect(page.locator("#count-error")).to_contain_text("stays 30")
    page.keyboard.type("12")
    assert kept(page, "length")["count"] == 12


def test_the_menu_leads_back_to_a_match_begun_from_a_link(visitor):
    page = visitor.open("pace=instant&seed=back&preset=culo")
    step(page)
    held = cards(page)
    page.click("#to-menu")
    page.click("#continue-linked")
    visitor.reopen(page)
    assert cards(page) == held
    skip_to(page, "hand-over")
    expect(page.locator(".places")).to_contain_text("Vice-Scum")


def test_an_iphones_home_screen_app_says_how_to_bring_games(visitor):
    assert visitor.open().locator("#move-in").count() == 0
    visitor.leave()
    page = visitor.open(script="navigator.standalone = true")
    page.tap("#move-in")
    expect(page.locator("#moving-in")).to_be_visible()
