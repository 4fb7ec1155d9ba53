import pytest
from playwright.sync_api import expect

from game.formats.settings import Settings
from game.rules.deal import next_deal
from game.rules.events import HandEnded
from game.rules.hand import Hand
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, Rules
from tests.browser.screens import EVERY_SIZE, causing, find, layout_faults, select
from tests.table.test_tutor import WAY_OUT
from tools.player import settle, skip_to

LAST = find(lambda v: v.table.fouled and causing(HandEnded, v), Rules(6, no_top_finish=True), 306)
ORDER = LAST.apply(LAST.hands[0])[0].table.finished


def ending(visitor, before, language):
    match = ScoreSheet(LAST.deal.rules, Length("hands", 2), (before,))
    page = visitor.sit(LAST, f"pace=instant&lang={language}", match)
    select(page, LAST.hands[0])
    page.click("#play")
    assert settle(page) == "match-over"
    return page


def test_the_last_hand_has_its_titles_and_points_and_a_tie_has_two_gold_steps(visitor):
    page = ending(visitor, (ORDER[1], ORDER[0], *ORDER[2:]), "en")
    rows = page.locator(".match-result .places tbody tr")
    expect(rows.locator("td:not(.total)")).to_have_text(["+6", "+5", "+4", "+3", "+2", "+1"])
    expect(rows.first).to_contain_text("President")
    expect(rows.last).to_contain_text("Vagabond (forbidden finish)")
    colours = page.locator("#podium .block").evaluate_all(
        "steps => steps.map(step => getComputedStyle(step).backgroundColor)"
    )
    assert [colour == colours[0] for colour in colours] == [True, True, False]


@pytest.mark.parametrize("language", ["es", "fr"])
def test_a_tie_of_six_fits(visitor, language):
    assert layout_faults(ending(visitor, ORDER[::-1], language)) == []


@pytest.mark.parametrize("language", ["es", "fr"])
def test_a_hand_of_six_fits(visitor, language):
    page = visitor.sit(LAST, f"pace=instant&lang={language}")
    assert skip_to(page, "hand-over") == "hand-over"
    assert layout_faults(page) == []


@pytest.mark.parametrize("seats", [2, 12])
def test_the_results_of_the_smallest_table_and_the_largest_fit(visitor, seats):
    sheet = ScoreSheet(CLASSIC.for_players(seats).effective, Length("hands", 2))
    page = visitor.sit(Hand.start(next_deal(sheet, "any")), "pace=instant&lang=fr", sheet)
    for goal in ("hand-over", "match-over"):
        assert skip_to(page, goal) == goal
        expect(page.locator("#rating-move")).to_contain_text("Elo")
        expect(page.locator(".places tbody tr")).to_have_count(seats)
        assert layout_faults(page, EVERY_SIZE) == []


def test_a_held_pass_has_a_button_to_confirm_it(visitor):
    page = visitor.sit(WAY_OUT, settings=Settings(tutor=True))
    page.click("#pass")
    expect(page.locator("#pass")).to_have_text("Pass anyway")
    page.click("#pass")
    expect(page.locator("#log")).to_contain_text("You pass.")
