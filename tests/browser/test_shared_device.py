"""Several people on one device."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from game.formats.match import MATCH
from game.formats.settings import SETTINGS, Settings
from game.i18n.cards import card_name, cards_name
from game.rules.match import Length
from game.rules.options import CLASSIC
from tests.browser.screens import cards, layout_faults, ready_for_a_tap, stored, violations
from tools.player import PLAYABLE, reach, settle, skip_to, state, step

NAMES = ("Ana", "Béa", "<i>C", "Dídac")
read_match = cache(MATCH.read)
WATCH = """(key) => {
  window.seen = [];
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  new MutationObserver(() => seen.push({
    state: document.body.dataset.state,
    near: document.querySelector("[data-seat='0']")?.dataset.name,
    cards: [
      ...all("[data-face]", (e) => e.dataset.face.slice(0, 2)),
      ...all("[data-card]", (e) => e.dataset.card),
    ],
    words: [document.body.textContent, ...all("[aria-label]", (e) => e.ariaLabel)].join(" "),
    save: localStorage.getItem(presidente.storagePrefix + key),
  })).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


def seated(visitor, query="pace=instant", players=4, **changes):
    settings = Settings(
        name=NAMES[0],
        people=(True,) * 7,
        friends=(*NAMES[1:], "Eva", "", "", ""),
        rules=CLASSIC.with_changes({"players": players}),
        length=Length("hands", 3),
        **changes,
    )
    page = visitor.open(query, stored={"settings": SETTINGS.write(settings)})
    page.evaluate("() => { crypto.getRandomValues = (bytes) => bytes.fill(7); }")
    return page


def secrets(save, near, covered):
    """List the cards held that the person at the device may not know."""
    hand = read_match(save).hand
    view = hand.view(NAMES.index(near))
    known = () if covered else (*view.hand, *view.gave, *view.got)
    return hand, {card for held in hand.hands for card in held} - set(known)


def check(moment):
    covered = moment["state"] == "covered"
    hand, hidden = secrets(moment["save"], moment["near"], covered)
    assert hidden.isdisjoint(moment["cards"])
    named = [card_name(card, CLASSIC) for card in hidden]
    for gift, given in zip(hand.gifts, hand.moves, strict=False):
        if covered or NAMES.index(moment["near"]) not in (gift.seat, gift.to):
            for told in (f"give {NAMES[gift.to]}", f"{NAMES[gift.seat]} gives you"):
                named.append(f"{told} {cards_name(given, CLASSIC)}")
    assert [words for words in named if words in moment["words"]] == []
    assert not (covered and re.search(r"\bYou (hold|give|must)|gave you", moment["words"]))


def test_four_people_play_a_match_and_none_is_ever_shown_anothers_card(visitor):
    page = seated(visitor)
    page.evaluate(WATCH, "match")
    page.click("#new")
    exchanges = 0
    while (now := skip_to(page, "exchange")) == "exchange":
        exchanges += 1
        for _ in ("own cards", "covered"):
            near = page.get_attribute("[data-seat='0']", "data-name")
            moment = {"state": state(page), "near": near, "cards": [], "save": stored(page)}
            check(moment | {"words": page.locator("body").aria_snapshot()})
            if state(page) == "exchange":
                page.keyboard.press("s")
                page.click("#play")
    moments = page.evaluate("seen")
    assert (now, exchanges >= 6, len(moments) > 100) == ("match-over", True, True)
    for moment in moments:
        check(moment)


def test_at_a_persons_pace_the_play_is_seen_and_then_the_cards_are_covered(visitor):
    page = seated(visitor, "", speed="fast")
    page.evaluate(WATCH, "match")
    page.click("#new")
    first = page.get_attribute("[data-seat='0']", "data-name")
    for _ in range(3):
        assert settle(page) == "covered"
        ready_for_a_tap(page)
        page.locator("#reveal").dblclick()
        assert (state(page), cards(page, "[aria-pressed=true]")) == ("turn", [])
        ready_for_a_tap(page)
        if page.locator(PLAYABLE).count():
            page.locator(PLAYABLE).last.tap()
        page.tap("#play" if page.is_enabled("#play") else "#pass")
        assert state(page) == "waiting"
    settle(page)
    expect(page.locator("#missed")).to_contain_text(f"{first} plays")
    for moment in page.evaluate("seen"):
        check(moment)


def test_seats_are_given_to_people_in_the_menu_and_the_match_resumes_covered(visitor):
    page = visitor.open()
    reach(page, "#fold-opponents")
    page.select_option("#level-2", "person")
    page.fill("#name", "Ana")
    page.fill("#friend-2", NAMES[2])
    page.check("#helps")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    page.click("#setup-play")
    assert [player.level for player in MATCH.read(stored(page)).players] == ["", "casual"] * 2
    assert settle(page) == "covered"
    page.keyboard.press("Enter")
    held, near = cards(page), page.get_attribute("[data-seat='0']", "data-name")
    expect(page.locator("#hint")).to_be_enabled()
    visitor.reopen(page)
    page.click("#continue")
    assert (state(page), cards(page)) == ("covered", [])
    expect(page.locator("#cover")).to_contain_text(f"Pass the device to {near}")
    assert page.get_attribute("[data-seat='2']", "data-name") == {"Ana": NAMES[2]}.get(near, "Ana")
    page.click("#reveal")
    assert cards(page) == held


def test_a_link_seats_people_with_no_undo_or_hints(visitor):
    page = visitor.open("pace=instant&seed=round&humans=2&players=3")
    assert settle(page) == "covered"
    step(page)
    assert (page.is_hidden("#hint"), page.is_hidden("#undo")) == (True, True)
    visitor.reopen(page, "seed=round&humans=5")
    expect(page.locator(".notice")).to_contain_text("“5” is not a known value of “humans”")


@pytest.mark.parametrize("language", ["es", "fr"])
def test_the_cover_fits_at_six_seats(visitor, language):
    page = seated(visitor, f"pace=instant&lang={language}", players=6)
    page.click("#new")
    for _ in range(4):
        skip_to(page, "covered")
    assert (violations(page), layout_faults(page)) == ([], [])


def at_the_device(page):
    return page.get_attribute("[data-seat='0']", "data-name")


def test_people_pass_without_taking_the_device_and_can_take_that_back(visitor):
    page = seated(visitor)
    page.evaluate(WATCH, "match")
    page.click("#new")
    assert (settle(page), page.is_hidden("#pass-unseen")) == ("covered", True)
    leader = NAMES.index(at_the_device(page))
    order = [*NAMES[leader:], *NAMES[:leader]]
    step(page)
    step(page)
    tick = page.locator("#keep-passing")
    expect(tick).to_have_text(re.compile(f"{order[0]}.? passes the rest of the trick"))
    for press, pressed in ((tick.tap, "true"), (lambda: page.keyboard.press("t"), "false")):
        press()
        expect(tick).to_have_attribute("aria-pressed", pressed)
    tick.click()
    page.click("#pass-trick")
    assert (state(page), at_the_device(page), violations(page)) == ("covered", order[2], [])
    page.keyboard.press("p")
    assert (state(page), at_the_device(page)) == ("covered", order[3])
    page.keyboard.press("Enter")
    assert (state(page), violations(page), layout_faults(page, typed=NAMES)) == ("turn", [], [])
    step(page)
    assert (state(page), at_the_device(page)) == ("covered", order[2])
    page.click("#ask-again")
    expect(page.locator("#reveal")).to_be_focused()
    page.click("#pass-unseen")
    assert (state(page), at_the_device(page)) == ("covered", order[3])
    for moment in page.evaluate("seen"):
        check(moment)


@pytest.mark.parametrize("language", ["es", "fr"])
def test_the_ways_to_pass_fit_at_eight_seats(visitor, language):
    page = seated(visitor, f"pace=instant&lang={language}", players=8)
    page.click("#new")
    step(page)
    step(page)
    page.click("#pass-trick")
    assert (page.is_visible("#keep-passing"), page.is_visible("#ask-again")) == (True, True)
    assert (violations(page), layout_faults(page, typed=NAMES)) == ([], [])


def open_device_page(page):
    if not page.locator("#pass-round").count():
        reach(page, "#fold-opponents")
    page.click("#pass-round")
    page.wait_for_selector("#deal-here")


def test_a_match_on_this_device_is_set_up_on_its_own_page_and_the_menu_stays_solo(visitor):
    page = visitor.open()
    open_device_page(page)
    assert page.locator("[id^=remove-person]").count() == 0
    for _ in range(10):
        page.click("#more-people")
    expect(page.locator("#person-11")).to_be_focused()
    assert (page.locator("#more-people").count(), page.is_checked("#seats-12")) == (0, True)
    expect(page.locator("#seats-help")).to_contain_text("two packs")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    for seat, name in enumerate(("Ana", "Gone", NAMES[2], "ana")):
        page.fill(f"#person-{seat}", name)
    for seat in (*range(11, 3, -1), 1):
        page.click(f"#remove-person-{seat}")
    page.check("#seats-5")
    page.check("#device-helps")
    page.click("#deal-here")
    expect(page.locator("#people-error")).to_contain_text("same name")
    page.fill("#person-2", "Béa")
    page.click("#deal-here")
    assert settle(page) == "covered"
    match = MATCH.read(stored(page))
    assert [p.level or p.name for p in match.players] == ["Ana", NAMES[2], "Béa", *["casual"] * 2]
    assert match.sharing.helps

    visitor.reopen(page)
    expect(page.locator("#continue")).to_contain_text("With friends")
    open_device_page(page)
    boxes = page.locator(".sharer input").all()
    assert [box.input_value() for box in boxes] == ["Ana", NAMES[2], "Béa"]
    page.click("#deal-here")
    page.click("#keep")
    assert MATCH.read(stored(page)).id == match.id
    reach(page, "#new")
    page.click("#discard")
    assert [player.level for player in MATCH.read(stored(page)).players] == ["", *["casual"] * 3]
