import pytest
from playwright.sync_api import expect

from game.formats.settings import Settings
from game.rules.events import Ending, MustEqual, Revolted, Skipped, TrickEnded, WentOut
from game.rules.options import CLASSIC, Rules
from tests.browser.screens import cards, causing, find, ready_for_a_tap, seats, select, selected
from tools.player import PLAYABLE, settle, state

LEAD = find(
    lambda v: not v.gift and not v.table.moves and v.hand[0][0] == v.hand[2][0] != v.hand[3][0]
)
ANSWER = find(
    lambda v: (
        len(v.table.trick.top) == 2
        and len(v.legal_moves()) > 1
        and v.table.last_trick
        and v.hand[0][0] < v.table.trick.top[0][0] < "A"
    )
)


def test_taps_on_a_lead_take_the_group_and_then_fewer(visitor):
    page, counts = visitor.sit(LEAD), []
    for _ in range(4):
        page.tap(f'[data-card="{LEAD.hands[0][0]}"]')
        counts.append(len(selected(page)))
    assert counts == [3, 2, 1, 0]


def test_unplayable_cards_are_dimmed_and_say_why(visitor):
    page = visitor.sit(ANSWER, settings=Settings(counter=True))
    assert cards(page, "[data-dimmed]") == cards(page, "[aria-disabled=true]") != []
    page.click(f'[data-card="{ANSWER.hands[0][0]}"]', force=True)
    expect(page.locator("#prompt")).to_contain_text("too low to beat a pair of")
    left = page.eval_on_selector_all("#unseen [data-left]", "all => all.map(e => +e.dataset.left)")
    assert left == list(ANSWER.view(0).unseen().values())[::-1]
    page.click("#last-trick")
    assert page.locator("#dialog .trick li").count() == len(ANSWER.table.last_trick.plays)


@pytest.mark.parametrize(("rise", "plays"), [(120, True), (30, False)])
def test_a_drag_to_the_table_plays_and_a_short_slow_one_does_not(visitor, rise, plays):
    page = visitor.sit(LEAD)
    box = page.locator(PLAYABLE).last.bounding_box()
    mouse, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for number, kind in enumerate(("Pressed", "Moved", "Moved", "Moved", "Moved", "Released")):
        spot = {"x": box["x"] + 9, "y": box["y"] + 20 - rise * min(number, 4) / 4}
        event = {"type": f"mouse{kind}", "button": "left", "clickCount": 1, **spot}
        mouse.send("Input.dispatchMouseEvent", event | {"timestamp": start - 0.5 + number / 10})
    assert (len(cards(page)) < len(LEAD.hands[0])) == plays
    assert plays or len(selected(page)) == 3


def test_a_flick_of_the_finger_plays(visitor):
    page = visitor.sit(LEAD)
    box, touch = page.locator(PLAYABLE).last.bounding_box(), page.context.new_cdp_session(page)
    for number, (kind, rise) in enumerate([("Start", 0), ("Move", 20), ("Move", 45), ("End", 45)]):
        points = [] if kind == "End" else [{"x": box["x"] + 9, "y": box["y"] + 20 - rise}]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": 1.8e9 + number * 0.015}
        touch.send("Input.dispatchTouchEvent", event)
    expect(page.locator("#hand [data-card]")).to_have_count(len(LEAD.hands[0]) - 3)


def touch(page, *steps):
    """Send touch events, each a kind and the places of the fingers."""
    session = page.context.new_cdp_session(page)
    for kind, *fingers in steps:
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_finger_is_answered_as_it_lifts_and_only_once(visitor):
    page = visitor.sit(LEAD, "")
    page.evaluate("""() => {
      window.seen = [];
      const pressed = () => document.querySelectorAll("[data-card][aria-pressed=true]").length;
      const held = () => +document.querySelector("[data-seat='0']").dataset.cards;
      const look = ({type}) => seen.push([type, pressed(), held(), document.body.dataset.state]);
      for (const type of ["touchend", "click"]) addEventListener(type, look);
    }""")
    for _ in range(2):
        page.locator(PLAYABLE).last.tap()
    page.tap("#play")
    expect(page.locator("#pile .play").first.locator(".face")).to_have_count(2)
    held = len(LEAD.hands[0])
    assert page.evaluate("seen") == [
        ["touchend", 3, held, "turn"],
        ["touchend", 2, held, "turn"],
        ["touchend", 0, held - 2, "waiting"],
    ]
    assert len(cards(page)) == held - 2


def test_a_finger_that_slides_off_or_has_company_is_no_tap(visitor):
    page = visitor.sit(LEAD)
    box = page.locator(PLAYABLE).last.bounding_box()
    here, aside = (box["x"] + 9, box["y"] + 20), (box["x"] - 60, box["y"] + 20)
    touch(page, ("Start", here), ("Move", aside), ("End",))
    touch(page, ("Start", here), ("Start", here, aside), ("End",))
    touch(page, ("Start", here), ("Cancel",))
    assert selected(page) == []
    touch(page, ("Start", here), ("End",))
    assert len(selected(page)) == 3


def test_a_forced_pass_is_shown_and_stays_marked(visitor):
    hand = find(lambda v: v.legal_moves() == ((),) and len(v.table.trick.waiting) == 3)
    page = visitor.sit(hand, "", settings=Settings(speed="slow"))
    expect(page.locator("#prompt")).to_contain_text("so you pass")
    expect(page.locator('[data-seat="0"] .mark')).to_have_text("Pass")
    visitor.leave()
    page = visitor.sit(hand, settings=Settings(auto_pass=False))
    assert (state(page), page.is_enabled("#pass")) == ("turn", True)


@pytest.mark.parametrize(
    ("rules", "kind", "fields", "stamp", "note"),
    [
        (CLASSIC, TrickEnded, {"ending": Ending.JOKER}, "Joker!", "Nothing beats a joker"),
        (CLASSIC, WentOut, {"place": 0}, "President!", "You are out"),
        (
            Rules(equal="skips"),
            Skipped,
            {"seat": 1},
            "Skipped!",
            "same rank again: Zaza is skipped",
        ),
        (Rules(equal="or_nothing"), MustEqual, {}, "or nothing!", "may only equal or pass"),
        (
            Rules(top_rank="closes"),
            TrickEnded,
            {"ending": Ending.TOP_RANK},
            "Closed!",
            "top rank closes",
        ),
        (Rules(four_closes=True), TrickEnded, {"ending": Ending.FOUR}, "Closed!", "Four of a kind"),
        (Rules(no_top_finish=True), WentOut, {"place": None}, "Forbidden", "forbidden card"),
    ],
)
def test_the_table_explains_a_rule_as_it_bites(visitor, rules, kind, fields, stamp, note):
    hand = find(lambda v: not v.table.finished and causing(kind, v, **fields), rules)
    page = visitor.sit(hand, "", settings=Settings(speed="slow"))
    select(page, causing(kind, hand.view(0), **fields))
    expect(page.locator("#prompt")).to_contain_text("Careful" if rules.no_top_finish else "play ")
    assert ("Careful" in page.text_content("#prompt")) == rules.no_top_finish
    page.click("#play")
    expect(page.locator(".stamp", has_text=stamp)).to_be_visible()
    expect(page.locator("#note")).to_contain_text(note)


def test_a_seat_that_is_out_of_the_trick_is_marked(visitor):
    rules = Rules(pass_locks=True)
    hand = find(lambda v: len(v.legal_moves()) > 1 and len(v.table.trick.waiting) == 3, rules)
    page = visitor.sit(hand, "", settings=Settings(speed="slow"))
    page.click("#pass")
    expect(page.locator('[data-seat="0"] .mark')).to_have_text("Sits out")
    expect(page.locator(".tags")).to_contain_text("A pass is final")


def test_a_revolution_changes_the_table_and_re_sorts_the_hand(visitor):
    hand = find(
        lambda v: not v.table.moves and causing(Revolted, v), Rules(revolution=True, jokers=0)
    )
    page = visitor.sit(hand, "", settings=Settings(speed="slow"))
    four, before = causing(Revolted, hand.view(0)), cards(page)
    colour = "getComputedStyle(document.querySelector('.felt')).backgroundColor"
    calm = page.evaluate(colour)
    select(page, four)
    page.click("#play")
    expect(page.locator(".reversed")).to_be_visible()
    assert [c[0] for c in cards(page)] == [c[0] for c in reversed(before) if c not in four]
    assert page.evaluate(colour) != calm


def test_cards_fly_to_the_pile_with_a_sound_unless_muted_and_a_double_click_plays_once(visitor):
    script = """window.heard = 0; window.flown = [];
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (at) { heard++; start.call(this, at); };
      addEventListener("animationstart", (e) => flown.push(e.animationName));"""
    for muted in (False, True):
        page = visitor.sit(LEAD, "")
        page.evaluate(script)
        if muted:
            page.click("#mute")
        page.locator(PLAYABLE).last.click()
        ready_for_a_tap(page)
        page.dblclick("#play")
        expect(page.locator("#log")).to_contain_text("You play")
        assert len(cards(page)) == len(LEAD.hands[0]) - 3
        assert "arrive" in page.evaluate("flown")
        assert (page.evaluate("heard") > 0) != muted
        visitor.leave()


def test_once_out_you_can_skip_to_the_result(visitor):
    hand = find(lambda v: min(v.table.sizes[1:]) > 3 and causing(WentOut, v, place=0))
    page = visitor.sit(hand.apply(hand.hands[0])[0], "", settings=Settings(speed="slow"))
    page.click("#skip")
    assert (settle(page), seats(page, "title")[0]) == ("hand-over", 0)
