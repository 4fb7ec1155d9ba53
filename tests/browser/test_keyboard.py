import pytest
from playwright.sync_api import expect

from game.formats.settings import SETTINGS, Settings
from game.i18n.cards import cards_name
from game.rules.card import Card
from game.rules.options import CLASSIC
from tests.browser.screens import PREFIX, cards, find, selected
from tools.player import state
from tools.random_play import random_hand, random_start

FOCUSED = "document.activeElement.dataset.card ?? document.activeElement.id"
LEAD = next(
    hand
    for hand in (random_start(CLASSIC, seed) for seed in range(5000))
    if hand.turn == 0 and not hand.gifts and {"6c", "Tc", "2c", "*r"} <= set(hand.hands[0])
)
*_, OVER = random_hand(CLASSIC, 0)


def test_esc_clears_a_chosen_gift_and_the_log_names_the_cards(visitor):
    page = visitor.sit(find(lambda view: view.gift and view.titles[0] == 0))
    gift = cards_name(tuple(map(Card, selected(page)))[::-1], CLASSIC)
    expect(page.locator("#log p").last).to_contain_text(f"Return {gift}, or two others.")
    page.keyboard.press("Escape")
    assert (selected(page), page.is_disabled("#play")) == ([], True)
    page.keyboard.press("Space")
    one = cards_name(tuple(map(Card, selected(page))), CLASSIC)
    expect(page.locator("#log p").last).to_contain_text(f"Return {one} and one more card.")


def test_esc_leaves_a_forced_gift_selected(visitor):
    page = visitor.sit(find(lambda view: view.gift and view.titles[0] == 3))
    gift = selected(page)
    page.keyboard.press("Escape")
    assert (selected(page), len(gift), state(page)) == (gift, 2, "exchange")
    expect(page.locator("#log p").last).to_contain_text(
        cards_name(tuple(map(Card, gift[::-1])), CLASSIC)
    )


def test_the_selected_card_keeps_the_focus_through_mute_and_the_settings(visitor):
    page = visitor.sit(LEAD)
    page.keyboard.press("6")
    six = page.evaluate(FOCUSED)
    page.keyboard.press("m")
    assert (six[0], page.evaluate(FOCUSED)) == ("6", six)
    page.click("#open-settings")
    page.check("#tutor")
    page.uncheck("#tutor")
    page.keyboard.press("Escape")
    assert page.evaluate(FOCUSED) == six
    page.keyboard.press("Enter")
    assert six not in cards(page)


@pytest.mark.parametrize(
    ("hand", "controls"),
    [
        (LEAD, {'[data-card="Tc"]': "Tc", "#hint": "hint"}),
        (OVER, {"#open-replay": "open-replay"}),
    ],
)
def test_settings_changed_in_another_tab_leave_the_focus_alone(visitor, hand, controls):
    page = visitor.sit(hand)
    other = page.context.new_page()
    other.goto(f"{visitor.url}icon.svg")
    for number, (selector, focused) in enumerate(controls.items()):
        page.focus(selector)
        item = [f"{PREFIX}settings", SETTINGS.write(Settings(name=f"Ana {number}"))]
        other.evaluate("item => localStorage.setItem(...item)", item)
        expect(page.locator('[data-seat="0"] .name')).to_have_text(f"Ana {number}")
        assert page.evaluate(FOCUSED) == focused


def test_the_digit_row_works_by_its_place_and_signs_keep_their_meaning(visitor):
    page = visitor.sit(LEAD)

    def ranks_after(key, code, shift=False):
        page.keyboard.press("Escape")
        event = {"key": key, "code": code, "shiftKey": shift}
        page.dispatch_event(":focus", "keydown", event)
        return "".join({card[0] for card in selected(page)})

    assert ranks_after("-", "Digit6") == "6"
    assert ranks_after("à", "Digit0") == "T"
    assert ranks_after("é", "Digit2") == "2"
    assert ranks_after("6", "Digit6", shift=True) == "6"
    assert ranks_after("@", "Digit2", shift=True) == ""
    assert ranks_after("*", "Digit8", shift=True) == "*"
    assert ranks_after("*", "Digit0") == "*"
    assert ranks_after("*", "Backslash") == "*"
    ranks_after("?", "KeyM", shift=True)
    expect(page.locator("#dialog")).to_contain_text("Pass your turn")
