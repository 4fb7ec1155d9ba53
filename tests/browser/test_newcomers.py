"""From a first screen to one's own game, in a few taps."""

import pytest
from playwright.sync_api import expect

from game.formats.settings import SETTINGS, Settings
from tests.browser.screens import EVERY_SIZE, cards, find, layout_faults, saved, violations
from tools.player import settle

CONTROLS = "#menu :is(button, a, input, select)"


def test_a_newcomer_is_at_a_table_in_one_tap(visitor):
    page = visitor.open()
    assert page.locator(CONTROLS).count() <= 10
    assert layout_faults(page, EVERY_SIZE) == []
    page.tap("#new")
    assert settle(page) == "turn"
    assert cards(page)


def test_the_fullest_first_screen_has_ten_controls_and_fits(visitor):
    match = saved(find(lambda view: not view.gift))
    stored = {"match": match, "settings": SETTINGS.write(Settings(language="fr"))}
    page = visitor.open("pace=instant&seed=link", stored=stored)
    page.click("#to-menu")
    expect(page.locator("#continue-linked")).to_be_visible()
    assert page.locator(CONTROLS).count() == 10
    assert (violations(page), layout_faults(page, EVERY_SIZE)) == ([], [])


@pytest.mark.parametrize(
    ("language", "preset", "name"), [("es", "culo", "Culo"), ("en", "tycoon", "Tycoon")]
)
def test_the_game_of_home_is_three_taps_away(visitor, language, preset, name):
    page = visitor.open(f"pace=instant&lang={language}")
    for control in ("#open-setup", f"#preset-{preset}", "#setup-play"):
        expect(page.locator(control)).to_be_in_viewport()
        page.tap(control)
    settle(page)
    expect(page.locator("#table")).to_contain_text(name)
    assert cards(page)
