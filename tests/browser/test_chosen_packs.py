"""Two packs, 32 cards and an opening card, from the menu to the table."""

import re

from playwright.sync_api import expect

from game.formats.match import MATCH
from game.rules.options import Rules
from tests.browser.screens import selected, stored
from tools.player import reach, settle


def test_the_new_rules_are_chosen_in_the_menu_told_and_kept_over_a_reload(visitor):
    page = visitor.open()
    reach(page, "#fold-opponents")
    page.check("#rule-players-7")
    reach(page, "#fold-rules")
    page.click("#topic-cards")
    for choice in ("pack-32", "packs-2", "deal-even"):
        page.check(f"#rule-{choice}")
    expect(page.locator("#rule-threes-top")).to_have_count(0)
    page.click("#topic-leads")
    page.check("#rule-first_lead-7d")
    page.check("#rule-opening-card")
    page.click("#setup-play")
    settle(page)
    saved = MATCH.read(stored(page))
    chosen = {"pack": 32, "packs": 2, "deal": "even", "first_lead": "7d", "opening": "card"}
    assert (saved.sheet.rules, saved.hand.table.aside) == (Rules(players=7, **chosen), 5)

    visitor.reopen(page)
    page.click("#continue")
    settle(page)
    expect(page.locator("#hand [data-card]")).to_have_count(9)
    page.click("#hint")
    expect(page.locator("#advice")).to_contain_text(re.compile(r"^(Play .+|Pass( rather .+)?)\."))
    assert set(selected(page)) <= {card.face for card in saved.hand.hands[0]}
    page.click("#open-rules")
    expect(page.locator("#dialog")).to_contain_text("dealt 9 cards. The other 5 are put aside")
