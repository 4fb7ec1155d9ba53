"""Nothing is hidden or off screen in the worst cases, at any size of screen or of text."""

from playwright.sync_api import expect

from game.formats.settings import Settings
from tests.browser import worst
from tests.browser.screens import (
    EVERY_SIZE,
    PHONE,
    SIZES,
    cards,
    layout_faults,
    sit_again,
    violations,
)
from tests.browser.worst import LONG_NAMES, late_in_a_match
from tools.player import skip_to

SETTINGS = Settings(counter=True, auto_pass=False, title_set="scum", titles_chosen=True)
SIZES_AT_THE_TABLE = (*EVERY_SIZE, (1920, 1080))
SMALLEST = (360, 640), (568, 320)
SMALLEST_TEXT = """all => Math.min(
  ...[...document.querySelectorAll(all)].map(e => parseFloat(getComputedStyle(e).fontSize)))"""
LINES_HIDDEN = "all => all.filter(e => e.scrollHeight > e.clientHeight + 4).map(e => e.textContent)"
TEXT_SIZE = "parseFloat(getComputedStyle(document.querySelector('#prompt')).fontSize)"
HEIGHT = "one => document.querySelector(one).offsetHeight"
MOVED_BY_A_LONG_HINT = """() => {
  const parts = [...document.querySelectorAll(".felt, .pile, .seat, #hand")];
  const place = (part) => JSON.stringify(part.getBoundingClientRect()), before = parts.map(place);
  const more = document.querySelector("#advice span").appendChild(new Text(" un mot".repeat(90)));
  const moved = parts.filter((part, at) => place(part) != before[at]);
  more.remove();
  return moved.map((part) => part.className);
}"""
DOUBLE = "on => { document.documentElement.style.fontSize = on ? '200%' : ''; }"


def faults(page):
    found = []
    for doubled in (True, False):
        page.evaluate(DOUBLE, doubled)
        text = "200% text, " if doubled else ""
        sizes = (*SIZES, (320, 568), (568, 320)) if doubled else SIZES_AT_THE_TABLE
        found += [text + fault for fault in layout_faults(page, sizes, typed=LONG_NAMES)]
    return found


def sit(visitor, hand, language):
    query = f"pace=instant&lang={language}"
    return visitor.sit(hand, query, late_in_a_match(hand), SETTINGS, LONG_NAMES)


def test_eight_seats_from_a_locked_trick_to_the_podium(visitor):
    page = sit(visitor, worst.locked_fours(8), "fr")
    page.click("#hint")
    expect(page.locator(".term:visible")).to_have_count(3)
    found = {"turn": faults(page), "axe": violations(page)}
    for goal in ("hand-over", "match-over"):
        assert skip_to(page, goal) == goal
        found[goal] = faults(page)
    expect(page.locator(".places .rank")).to_have_count(8)
    assert {name: some for name, some in found.items() if some} == {}


def test_twelve_seats_from_a_locked_trick_to_the_result(visitor):
    page = sit(visitor, worst.locked_fours(12), "fr")
    page.click("#hint")
    expect(page.locator(".heading p")).to_have_text("24 manches · Avec aide")
    found = {"turn": faults(page), "axe": violations(page)}
    for size in SMALLEST:
        found[size] = layout_faults(page, [size], typed=LONG_NAMES)
        assert page.evaluate(SMALLEST_TEXT, ".rivals .count") >= 11
        assert page.evaluate(SMALLEST_TEXT, ".rivals .name") >= 10
        assert page.evaluate(HEIGHT, ".heading p") < 14
        assert page.evaluate(MOVED_BY_A_LONG_HINT) == []
    assert skip_to(page, "hand-over") == "hand-over"
    found["hand-over"] = layout_faults(page, SIZES_AT_THE_TABLE, typed=LONG_NAMES)
    assert {name: some for name, some in found.items() if some} == {}


def test_a_duel_and_the_hands_and_plays_of_two_packs(visitor):
    page = sit(visitor, worst.fullest_hand(2), "es")
    found = {"two seats": layout_faults(page, SIZES_AT_THE_TABLE, typed=LONG_NAMES)}
    for name, hand in {
        "twenty cards in four ranks": worst.largest_groups(),
        "ten kings": worst.largest_play(9),
        "seven seats exchange": worst.fullest_hand(7, packs=2),
        "ten seats exchange": worst.fullest_hand(10),
        "eleven seats exchange": worst.fullest_hand(11),
    }.items():
        sit_again(page, hand, late_in_a_match(hand), LONG_NAMES)
        expect(page.locator("[data-seat]")).to_have_count(len(hand.hands))
        found[name] = layout_faults(page, (*SMALLEST, (320, 568), (1024, 600)), typed=LONG_NAMES)
    assert {name: some for name, some in found.items() if some} == {}


def test_a_long_name_is_shown_whole_at_a_table_of_four_or_twelve(visitor):
    hand, names = worst.dealt(4, {}), ("Marie-Antoinette III", "Maximiliano de Haro")
    page = visitor.sit(hand, "pace=instant&lang=es", late_in_a_match(hand), SETTINGS, names)
    for size in SIZES:
        assert layout_faults(page, [size]) == []
        assert page.eval_on_selector_all(".seat .name", LINES_HIDDEN) == []
    hand, names = worst.dealt(12, {}), ("Ana", "María del Carmen", "Jean-Christophe", "Guillermina")
    sit_again(page, hand, late_in_a_match(hand), names)
    expect(page.locator("[data-seat]")).to_have_count(12)
    assert layout_faults(page, [PHONE]) == []
    assert page.eval_on_selector_all(".seat .name", LINES_HIDDEN) == []


def test_the_fullest_hands_and_the_longest_plays(visitor):
    page = sit(visitor, worst.fullest_hand(3), "fr")
    page.click("#hint")
    assert len(cards(page)) == 20
    found = {"twenty cards": faults(page)}
    page.set_viewport_size({"width": 390, "height": 844})
    usual = page.evaluate(TEXT_SIZE)
    page.evaluate(DOUBLE, True)
    assert page.evaluate(TEXT_SIZE) > 1.2 * usual
    for name, hand in {
        "seven seats exchange": worst.fullest_hand(7),
        "a run of thirteen": worst.longest_run(4),
        "six seats": worst.locked_fours(6),
    }.items():
        sit_again(page, hand, late_in_a_match(hand), LONG_NAMES, "es")
        expect(page.locator("[data-seat]")).to_have_count(len(hand.hands))
        found[name] = faults(page)
    assert {name: some for name, some in found.items() if some} == {}
