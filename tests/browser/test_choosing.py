"""Runs, wild cards and cuts, by finger and by keyboard."""

from playwright.sync_api import expect

from game.formats.settings import Settings
from tests.browser.screens import cards, layout_faults, seats, selected, violations
from tests.suited import dealt
from tools.player import PLAYABLE, settle

RUNS = dealt(
    "4h 5h 6h 4c 9s Qs Qc Qd Kd Kc As Ac 2d *, ..., ..., ...",
    wild="jokers",
    runs="above",
    suit_lock=True,
)
BOTS_WAIT = """
  const later = setTimeout;
  window.setTimeout = (action, time, ...rest) => later(action, time > 500 ? 1e9 : time, ...rest);
  addEventListener("touchstart", () => (window.setTimeout = later), true);"""
"""Until the first touch, no long wait ends, so no bot moves."""


def sevens(moves):
    return dealt(
        "7d 7s 7h 3c 3d 4c 4d 5c 5d 6c 6d 8c 8d, 7c ..., Ac ..., Ad ...",
        moves,
        leader=1,
        cut_in=True,
    )


def laid(page, hand):
    return set(hand.hands[0]) - set(cards(page))


def test_a_run_and_what_its_joker_stands_for_are_chosen_in_three_taps(visitor):
    page = visitor.sit(RUNS)
    page.tap("#sort")
    assert cards(page)[:7] == ["*r", "As", "Qs", "9s", "6h", "5h", "4h"]
    page.tap("[data-card='4h']")
    page.tap("[data-card='6h']")
    assert selected(page) == ["6h", "5h", "4h"]
    assert violations(page) == []
    page.get_by_label("from three to six (hearts), with a joker as three").tap()
    expect(page.locator("#prompt")).to_contain_text("with a joker as three")
    page.tap("#play")
    settle(page)
    assert laid(page, RUNS) == {"*r", "4h", "5h", "6h"}
    expect(page.locator("#log")).to_contain_text("You play a run from three to six (hearts), with")
    expect(page.locator("#options")).to_be_hidden()


def test_the_keyboard_reaches_a_run_and_a_wild_group_and_each_is_read_out(visitor):
    page = visitor.sit(RUNS)
    for key in "4*":
        page.keyboard.press(key)
    expect(page.locator("#log p").last).to_contain_text("three fours (clubs and hearts), with a")
    page.keyboard.press("o")
    assert cards(page)[:4] == ["*r", "As", "Qs", "9s"]
    for key in ("Escape", "5", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator("#log p").last).to_contain_text("a run from four to six (hearts)")
    page.keyboard.press("Enter")
    settle(page)
    assert laid(page, RUNS) == {"4h", "5h", "6h"}


def test_a_cut_out_of_turn_at_a_persons_pace(visitor):
    hands = "2d 2s 2h 3c 3d 4c 4d 5c, 2c ..., Ac ..., Ad ..., As ..., Ah ..."
    hand = dealt(hands, "2c", leader=1, cut_in=True, jokers=0)
    page = visitor.sit(hand, query="lang=fr", settings=Settings(speed="slow"), script=BOTS_WAIT)
    page.tap("body[data-state=waiting] #cut")
    expect(page.locator("#hand [data-card]")).to_have_count(5)
    assert (settle(page), laid(page, hand)) == ("turn", {"2d", "2s", "2h"})
    expect(page.locator("#cut")).to_be_hidden()


def test_a_cut_in_turn_by_its_key(visitor):
    page = visitor.sit(hand := sevens("7c, pass, pass"))
    expect(page.locator("#log")).to_contain_text("You may cut in with three sevens!")
    page.click("#hint")
    expect(page.locator("#advice")).to_be_visible()
    assert page.eval_on_selector("#advice", "hint => hint.scrollHeight - hint.clientHeight") <= 1
    assert violations(page) + layout_faults(page, [(568, 320), (360, 640)]) == []
    page.keyboard.press("x")
    assert (settle(page), laid(page, hand)) == ("turn", {"7d", "7s", "7h"})


def test_a_hand_at_eight_seats_is_played_by_touch(visitor):
    page = visitor.open("seed=eight&preset=daifugo&players=8&pace=instant")
    while settle(page) == "turn":
        if page.locator(PLAYABLE).count():
            page.locator(PLAYABLE).last.tap()
        page.tap("#play" if selected(page) else "#pass")
    assert sorted(seats(page, "title")) == list(range(8))
    assert sorted(seats(page, "score")) == list(range(1, 9))
