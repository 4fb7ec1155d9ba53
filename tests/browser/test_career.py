"""The career, the rating and the record, as a player meets them."""

from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from game.features.career.matches import stage_match
from game.features.career.stages import STAGES
from game.features.career.stars import STARS
from game.features.daily.results import daily_match
from game.formats.hand_record import HANDS
from game.formats.match import MATCH
from game.match.players import FRIENDS, friend
from game.match.unattended import play_match
from game.tasks import finish
from tests.browser.screens import EVERY_SIZE, SIZES, frozen_at, layout_faults, seats, violations
from tools.past import as_first_released, hands
from tools.player import skip_to, state, step


def cleared(stages, stars=1):
    return STARS.format.write(dict.fromkeys([*STAGES][:stages], stars))


def at_the_last_hand(name, places):
    """Give the stage's match, with the player at `places` in all hands but the one to play."""
    begun = stage_match(STAGES[name], "x")
    others = [*range(1, len(begun.players))]
    results = tuple((*others[: int(at)], 0, *others[int(at) :]) for at in places)
    return MATCH.write(replace(begun, id="x", sheet=replace(begun.sheet, results=results)))


def test_a_first_stage_by_keyboard_with_a_reload_and_no_help(visitor):
    page = visitor.open()
    page.focus("#open-career")
    page.keyboard.press("Enter")
    expect(page.locator(".stage:enabled")).to_have_count(1)
    for control in ("#career-on", "#play-stage"):
        page.focus(control)
        page.keyboard.press("Enter")
    expect(page.locator(".bar .heading")).to_have_text("Hand 1 of 3End in the top half")
    expect(page.locator("#hint:visible, #undo:visible")).to_have_count(0)
    skip_to(page, "hand-over")
    scores = seats(page, "score")
    visitor.reopen(page)
    page.click("#open-career")
    page.click("#career-on")
    assert (state(page), seats(page, "score")) == ("hand-over", scores)


def test_a_stage_cleared_opens_the_next_and_earns_something_to_wear(visitor):
    # The last hand must decide it, or the star would be stored before that hand's result.
    stored = {
        "career": STARS.format.write({"bench": 2}),
        "career-match": at_the_last_hand("doorway", "10"),
    }
    page = visitor.open(stored=stored)
    page.tap("#open-career")
    page.tap("#open-outfits")
    expect(page.locator("#wear-scarf")).to_be_disabled()
    page.tap("#close")
    page.tap("#career-on")
    skip_to(page, "match-over")
    expect(page.locator("#result-title")).to_have_text("Stage cleared!")
    won = page.locator("#earned .stars [data-won]").count()
    expect(page.locator("#unlocked")).to_contain_text("Unlocked Scarf")
    page.tap("#wear-new")
    expect(page.locator("#wear-new")).to_have_text("Take it off")
    page.tap("#to-career")
    expect(page.locator("#stars")).to_have_accessible_name(f"{2 + won} stars out of 60")
    expect(page.locator("#stage-bridge[aria-current] [data-outfit=scarf]")).to_be_in_viewport()
    page.tap("#close")
    page.tap("#again")
    expect(page.locator("#dialog")).to_contain_text("You begin as Vagabond.")
    page.tap("#play-stage")
    assert (state(page), seats(page, "title")) == ("exchange", [3, 0, 1, 2])
    expect(page.locator(".seat [data-outfit]")).to_have_count(1)
    expect(page.locator("[data-seat='0'] [data-outfit=scarf]")).to_be_visible()


def test_a_goal_out_of_reach_offers_another_try_at_once(visitor):
    page = visitor.open(
        stored={"career": cleared(3), "career-match": at_the_last_hand("tavern", "3")}
    )
    page.click("#open-career")
    page.click("#career-on")
    skip_to(page, "hand-over")
    expect(page.locator("#coming")).to_have_text("The goal is now out of reach.")
    page.click("#again")
    assert seats(page, "score") == [0] * 4


@pytest.mark.parametrize(
    ("language", "theme", "sizes"),
    [("fr", "dark", EVERY_SIZE), ("es", "light", SIZES)],
    ids=["fr", "es"],
)
def test_every_page_fits_and_passes_axe(visitor, language, theme, sizes):
    stored = {"career": cleared(16, 2), "career-match": at_the_last_hand("assembly", "0")}
    page = visitor.open(
        f"pace=instant&lang={language}", stored=stored | as_first_released(hands(12))
    )
    page.emulate_media(color_scheme=theme)
    faults = {}

    def look(name, may_scroll=True):
        faults[name] = layout_faults(page, sizes, may_scroll) + violations(page)

    page.click("#open-career")
    look("map")
    page.click("#see-profile")
    expect(page.locator("#rating, #crowns")).to_have_count(2)
    look("profile")
    page.click("#see-today")
    look("today")
    for _ in range(2):
        page.click("#close")
    page.click("#stage-assembly")
    look("stage")
    page.click("#resume")
    for goal in ("hand-over", "match-over"):
        skip_to(page, goal)
        look(goal, may_scroll=False)
    assert {name: some for name, some in faults.items() if some} == {}


def test_the_record_is_worked_out_from_an_old_history_and_names_stay_text(visitor):
    old = hands(40)
    me, first, *bots = old[0].players
    players = (me, friend("<b>Zoé</b>", first.face), *bots)
    later = old[0]._replace(match="later", time=old[-1].time + 1, players=players)
    later = later._replace(place=0, order=(0, 1, 2, 3), level=FRIENDS)
    page = visitor.open(stored=as_first_released(old) | {"history/new-1": HANDS.write((later,))})
    page.click("#open-profile")
    ends = [hand.outcome.won for hand in old if hand.outcome.won is not None]
    expect(page.locator("#wins")).to_have_text(f"{sum(ends)} of {len(ends)}")
    expect(page.locator("#crowns")).to_have_text(str(sum(h.place == 0 for h in old) + 1))
    expect(page.locator("#rating-range")).to_contain_text("over 40 hands")
    expect(page.locator("#friends li")).to_have_text("<b>Zoé</b>1\u20130")
    expect(page.locator("#rivals li")).to_have_count(3)


@pytest.mark.parametrize("first_seen", ["in the profile", "on a result"])
def test_a_rating_from_an_earlier_release_is_explained_once(visitor, first_seen):
    page = visitor.open("pace=instant&lang=fr", stored=as_first_released(hands(10)))
    note = page.locator("#recalculated")
    expect(note).to_have_count(0)
    if first_seen == "in the profile":
        page.click("#open-profile")
    else:
        page.click("#new")
        skip_to(page, "hand-over")
    expect(note).to_contain_text("Votre Elo a été recalculé")
    assert layout_faults(page, EVERY_SIZE, may_scroll=first_seen == "in the profile") == []
    visitor.reopen(page, "")
    page.click("#open-profile")
    expect(page.locator("#rating")).to_be_visible()
    expect(note).to_have_count(0)
    # The page is drawn again once the hands are counted.
    page.wait_for_selector("#in-brief")
    more, buttons = (page.locator(one).bounding_box() for one in (".rating .more", ".further"))
    assert more["y"] + more["height"] / 2 < buttons["y"]


def test_leaving_a_hand_is_warned_of_and_lowers_the_rating(visitor):
    page = visitor.open(stored=as_first_released(hands(10)))

    def rating():
        page.click("#open-profile")
        figure = int(page.inner_text("#rating"))
        page.keyboard.press("Escape")
        return figure

    before = rating()
    page.click("#new")
    held = seats(page, "cards")[0]
    while seats(page, "cards")[0] == held:
        step(page)
    page.click("#to-menu")
    page.click("#new")
    expect(page.locator("#forfeit")).to_contain_text("counts as lost")
    page.click("#discard")
    page.click("#to-menu")
    assert rating() < before


def test_the_menu_follows_the_day_and_the_daily_result_gives_the_experts_score(visitor):
    learnt = '{"version":2,"lesson":false,"puzzles":[],"days":["2027-03-02"]}'
    page = visitor.open(
        "pace=instant&daily", stored={"learning": learnt}, script=frozen_at("2027-03-01T12:00Z")
    )
    expect(
        page.locator("#open-daily:not([data-due]), #open-daily small, #experts-score")
    ).to_have_count(0)
    page.click("#play-daily")
    skip_to(page, "match-over")
    page.click("#to-today")
    score = finish(play_match(daily_match(date(2027, 3, 1)), "expert")).score_sheet.scores()[0]
    expect(page.locator("#experts-score")).to_contain_text(f"cards{score} points")
    page.click("#close")
    page.click("#to-menu")
    expect(page.locator("#open-daily:not([data-due]) small")).to_have_text("1 day")
    page.evaluate(frozen_at("2027-03-02T12:00Z"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#open-daily[data-due][title*='is solved'] small")).to_have_text("1 day")


def test_a_result_says_how_the_rating_moved_and_leads_to_the_profile(visitor):
    page = visitor.open(stored={"history/1": HANDS.write(tuple(hands(12)))})
    page.click("#open-profile")
    before = int(page.inner_text("#rating"))
    page.click("#edit-profile")
    page.fill("#own-name", "<i>Ana</i>")
    page.check("#face-owl")
    page.press("#own-name", "Enter")
    expect(page.locator(".identity:has([data-animal=owl]) h3")).to_have_text("<i>Ana</i>")
    page.click("#close")
    page.click("#quick")
    skip_to(page, "match-over")
    after = page.inner_text("#to-profile b")
    change = f"{int(after) - before:+}".replace("-", "\u2212")
    assert page.locator("#to-profile .change").all_inner_texts() == [change] * (change != "+0")
    page.click("#to-profile")
    expect(page.locator("#rating")).to_have_text(after)
