"""What the felt shows of the rules: the terms of a trick, wild cards, cuts and new chairs."""

import json

from playwright.sync_api import expect

from game.formats.settings import Settings
from game.rules.match import ScoreSheet
from tests.browser import worst
from tests.browser.screens import ready_for_a_tap, seats, sit_again
from tests.suited import dealt

SLOW = Settings(speed="slow", auto_pass=False)
WATCH = """() => {
  Object.assign(window, {began: [], tones: []});
  addEventListener("animationstart", ({animationName: name, target}) => {
    began.push([name, target.dataset.seat, target.style.getPropertyValue("--origin")]);
  });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    tones.push(this.frequency.value);
    start.call(this, at);
  };
}"""
CHAIRS = """all => Object.fromEntries(all.map(seat => [seat.dataset.place, +seat.dataset.seat]))"""


def began(page, name):
    page.wait_for_function("name => began.some(([one]) => one == name)", arg=name)
    return [rest for one, *rest in page.evaluate("began") if one == name]


def stood_for(play):
    return play.locator(".stands-for").evaluate_all("all => all.map(mark => mark.dataset.index)")


def test_the_terms_of_a_trick_and_what_wild_cards_stand_for(visitor):
    page = visitor.sit(worst.longest_run(6), settings=SLOW)
    top, order = page.locator(".play[data-depth='0']"), page.locator("#order")
    faces = top.locator(".face").evaluate_all("all => all.map(face => face.dataset.face[0])")
    assert "".join(faces) == "34*6789TJ"
    assert stood_for(top) == ["5"]
    expect(page.locator(".term:visible")).to_have_text(["Run of 9", "JLow wins"])
    expect(order).to_have_accessible_name("After the jack, low beats high until the trick ends")

    sit_again(page, worst.dealt(4, {3: "Jc Jd Js Jh 2c *r"}, "JcJdJsJh2c*r", leader=3))
    expect(page.locator(".term:visible")).to_have_text(["6 cards", "JHigh wins"])
    assert stood_for(top) == ["J", "J"]
    expect(page.locator("#table")).not_to_have_attribute("data-reversed", "")

    sit_again(page, worst.dealt(4, {2: "4d 4s", 3: "6d 6s"}, "4d4s 6d6s", leader=2))
    lock = page.locator("#suit-lock")
    expect(lock).to_have_accessible_name("This trick is locked to diamonds and spades.")
    expect(lock.locator(".pip")).to_have_count(2)
    expect(lock.locator(".pip").first).not_to_have_css("background-image", "none")
    expect(order).to_be_hidden()


def test_bankruptcy_a_change_of_seats_and_a_cut_are_seen_happening(visitor):
    changes = {"bankruptcy": True, "seating": "by_title", "exchange": "none"}
    fours = [" ".join(rank + suit for suit in "cdhs") for rank in "345"]
    moves = ", ".join(f"{four}, pass, pass, pass" for four in fours)
    hand = dealt(f"{' '.join(fours)} Kc, ..., ..., ...", moves, titles=(3, 0, 1, 2), **changes)
    page = visitor.sit(hand, "", ScoreSheet(hand.deal.rules, results=((1, 2, 3, 0),)), SLOW)
    page.evaluate(WATCH)
    page.click("[data-card]")
    page.click("#play")
    expect(page.locator("[data-seat='1'] .mark")).to_have_text("Bankrupt")
    expect(page.locator(".stamp")).to_have_text(["You are President!", "Bankrupt!"])
    assert began(page, "flight")
    assert page.locator(".flight [data-face]").count() == 0
    page.wait_for_function("() => tones.includes(131)")

    page.dispatch_event("#skip", "click")
    expect(page.locator(".places tbody tr").last).to_contain_text("Vagabond (bankrupt)")
    ready_for_a_tap(page)
    page.click("#next")
    moved = {int(seat) for seat, _origin in began(page, "change-chairs")}
    chairs = page.locator("[data-seat]").evaluate_all(CHAIRS)
    assert [seats(page, "title")[chairs[chair]] for chair in ("player", *"ltr")] == [0, 1, 2, 3]
    assert moved == {chairs[chair] for was, chair in enumerate("ltr", 1) if chairs[chair] != was}

    sit_again(page, dealt("7c 3c 3d ..., 4c 4d 4h ..., 7d 7h 7s ..., 5c 5d 5h ...", cut_in=True))
    ready_for_a_tap(page)
    page.click("[data-card^='7']")
    page.click("#play")
    expect(page.locator(".stamp")).to_have_text("Cut!")
    assert began(page, "slash")
    x, y = (float(part[:-2]) for part in began(page, "arrive")[-1][1].split())
    assert abs(x) < -y / 2, "The cutter sits opposite."


def test_a_new_state_or_a_new_word_does_not_restyle_the_table(visitor):
    page = visitor.open("pace=instant&seed=2")
    (browser := page.context.browser).start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate("""() => {
      for (const state of ["waiting", "turn"]) {
        document.body.dataset.state = state;
        document.querySelector("#prompt span").textContent = state;
        document.body.offsetWidth;
      }
    }""")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [e["args"]["elementCount"] for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < 10
