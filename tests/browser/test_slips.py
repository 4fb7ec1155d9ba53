"""Taps that come too soon, at a person's pace and with animation on."""

import pytest
from playwright.sync_api import expect

from game.rules.options import CLASSIC
from tests.browser.screens import ready_for_a_tap, selected, stored
from tools.player import reach, settle, state
from tools.random_play import random_hand

ENDED = [list(random_hand(CLASSIC, seed))[-1] for seed in range(12)]
AS_VAGABOND = next(hand for hand in ENDED if hand.table.finished[-1] == 0)
AS_PRESIDENT = next(hand for hand in ENDED if hand.table.finished[0] == 0)
CENTRE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width && {x: box.x + box.width / 2, y: box.y + box.height / 2};
}"""
AT_REST = """() => document.getAnimations().every(
  ({playState, effect}) => playState != "running" || effect.getTiming().iterations == Infinity)"""


def test_mute_just_after_next_hand_is_harmless(visitor):
    page = visitor.sit(AS_VAGABOND, "")
    page.evaluate("for (const id of ['next', 'mute']) document.getElementById(id).click()")
    assert (settle(page), len(selected(page))) == ("exchange", 2)
    expect(page.locator("#mute")).to_have_attribute("aria-label", "Unmute")


def twice(page, selector, touch):
    """Tap a control, and the same spot again a fifth of a second later."""
    spot = page.wait_for_function(CENTRE, arg=selector).json_value()
    session, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for count in (1, 2):
        at = {"timestamp": start + (count - 1) / 5}
        if touch:
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                session.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **at}
                )
        else:
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "button": "left", "clickCount": count, **spot, **at}
                session.send("Input.dispatchMouseEvent", press)
        settle(page)
        page.wait_for_function(AT_REST)
    ready_for_a_tap(page)


@pytest.mark.parametrize("touch", [False, True])
def test_the_second_half_of_a_double_tap_lands_on_nothing(visitor, touch):
    page = visitor.sit(AS_PRESIDENT, "")
    twice(page, "#open-replay", touch)
    expect(page.locator("#dialog-title")).to_have_text("Replay")
    twice(page, "#review-replay", touch)
    expect(page.locator("#dialog-title")).to_contain_text("Review")
    expect(page.locator("#accuracy")).to_be_attached()
    twice(page, "#close", touch)
    expect(page.locator("#dialog-title")).to_have_text("Replay")
    page.keyboard.press("Escape")
    twice(page, "#next", touch)
    assert (state(page), len(selected(page))) == ("exchange", 2)


def test_a_double_tap_does_not_answer_the_question_that_it_brings_up(visitor):
    page = visitor.sit(AS_PRESIDENT, "lang=es")
    page.set_viewport_size({"width": 375, "height": 667})
    twice(page, "#to-menu", touch=True)
    match = stored(page)
    page.evaluate("addEventListener('click', ({target}) => (window.lastHit = target.id))")
    twice(page, "#quick", touch=True)
    assert (page.evaluate("lastHit"), page.is_visible("#discard")) == ("discard", True)
    assert stored(page) == match


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_tap_on_a_fold_picks_nothing_in_it(visitor, touch):
    page = visitor.open("lang=es")
    reach(page, "#preset-culo")
    twice(page, "#fold-rules", touch)
    expect(page.locator("#preset-culo")).to_be_checked()
    expect(page.locator("#fold-rules")).to_have_attribute("aria-expanded", "true")
