"""From a first screen to one's own game, in four taps at most."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import cards, layout_faults
from tools.party import invitation, sit_down
from tools.player import settle
from tools.relays import Broker, site_with


@pytest.mark.parametrize(
    ("language", "preset", "name"), [("es", "culo", "Culo"), ("en", "tycoon", "Tycoon")]
)
def test_the_game_of_home_is_two_taps_away(visitor, language, preset, name):
    page = visitor.open(f"pace=instant&lang={language}")
    for control in (f"#preset-{preset}", "#new"):
        expect(page.locator(control)).to_be_in_viewport()
        page.tap(control)
    settle(page)
    expect(page.locator("#table")).to_contain_text(name)
    assert cards(page)


def test_a_french_host_deals_to_four_friends_in_four_taps(stranger):
    with Broker() as broker:
        stranger.pages.deploy("president", site_with([broker]))
        host = stranger.open(locale="fr")
        host.click("#preset-french")
        host.click("#open-room")
        sit_down(host, "Léa")
        for name in ("Max", "Zoé", "Hugo", "Inès"):
            (guest := stranger.context().new_page()).goto(invitation(host))
            sit_down(guest, name)
        expect(host.locator("[data-guest]")).to_have_count(5)
        expect(host.locator("#start small")).to_have_text("avec Max, Zoé, Hugo, Inès")
        assert layout_faults(host, may_scroll=True) == []
        host.click("#start")
        expect(guest.locator("[data-seat]")).to_have_count(5)
        expect(guest.locator("#table")).to_contain_text("French table")
        stranger.tidy()
