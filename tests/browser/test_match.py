import pytest
from playwright.sync_api import expect

from game.formats.settings import SETTINGS, Settings
from game.rules.deal import next_deal
from game.rules.match import Length, ScoreSheet
from game.rules.options import CLASSIC, PRESETS
from tests.browser.screens import cards, find, ready_for_a_tap, seats, selected, stored
from tools.player import PLAYABLE, settle, skip_to, state, step
from tools.random_play import random_hand


def test_a_whole_match_whose_first_hand_is_clicked(visitor):
    settings = SETTINGS.write(Settings(length=Length("points", 9)))
    page, hands = visitor.open(stored={"settings": settings}), 0
    page.click("#new")
    assert (seats(page, "title"), seats(page, "score")) == ([None] * 4, [0] * 4)
    while (now := step(page) if not hands else skip_to(page, "hand-over")) != "match-over":
        assert seats(page, "cards")[0] == len(cards(page))
        if now == "hand-over":
            hands += 1
            assert sum(seats(page, "score")) == 10 * hands
            assert sorted(seats(page, "title")) == [0, 1, 2, 3]
    scores = seats(page, "score")
    assert (max(scores) >= 9, sum(scores)) == (True, 10 * (hands + 1))
    expect(page.locator("#podium .score").first).to_have_accessible_name(f"{max(scores)} points")
    page.click("#open-replay")
    expect(page.locator("#final-score li").first).to_contain_text(f"{max(scores)} points")
    lines = page.eval_on_selector_all(".chart polyline", "all => all.map(e => e.points.length)")
    assert lines == [hands + 2] * 4


@pytest.mark.parametrize(("place", "count"), [(0, 2), (1, 1), (2, 1), (3, 2)])
def test_the_exchange_from_each_role(visitor, place, count):
    hand = find(lambda view: view.gift and view.titles[0] == place)
    page = visitor.sit(hand)
    shown, gift = cards(page), selected(page)
    assert state(page) == "exchange"
    strongest, weakest = shown[:count], shown[-count:]
    assert [c[0] for c in gift] == [c[0] for c in (weakest if place < 2 else strongest)]
    page.click(f'[data-card="{gift[0]}"]')
    if place < 2:
        assert (len(selected(page)), page.is_disabled("#play")) == (count - 1, True)
        page.click(f'[data-card="{shown[4]}"]')
    else:
        assert selected(page) == gift
        expect(page.locator("#prompt")).to_contain_text("no choice")
    page.click("#play")
    assert settle(page) == "turn"
    assert len(cards(page)) == len(hand.deal.hands[0])
    assert len(cards(page, "[data-received]")) == count


def test_at_a_human_pace_the_state_waits_until_the_new_cards_are_drawn(visitor):
    *_, finished = random_hand(CLASSIC, 0)
    page = visitor.sit(finished, "")
    click = "id => (document.getElementById(id).click(), document.body.dataset.state)"
    assert page.evaluate(click, "next") == "waiting"
    assert (settle(page), bool(selected(page))) == ("exchange", True)
    gift = selected(page)
    ready_for_a_tap(page)
    assert page.evaluate(click, "play") == "waiting"
    expect(page.locator(f'[data-card="{gift[0]}"]')).to_have_count(0)
    expect(page.locator("#hand [data-leaving]")).to_have_count(0)


def test_a_key_pressed_while_the_result_fades_is_harmless(visitor):
    *_, finished = random_hand(CLASSIC, 0)
    page = visitor.sit(finished, "")
    page.evaluate("""() => {
      document.getElementById("next").click();
      for (const key of "3456789") document.dispatchEvent(new KeyboardEvent("keydown", {key}));
    }""")
    assert settle(page) == "exchange"


def test_the_state_changes_before_the_click_returns(visitor):
    page = visitor.open()
    click = "id => (document.getElementById(id).click(), document.body.dataset.state)"
    assert page.evaluate(click, "new") in ("turn", "waiting")
    visitor.leave()
    page = visitor.sit(find(lambda v: not v.gift and not v.table.moves and "*" not in v.hand[0]))
    page.locator(PLAYABLE).last.click()
    assert page.evaluate(click, "play") == "waiting"


@pytest.mark.parametrize(
    ("preset", "players"), list(zip(PRESETS, (3, 6, 5, 4, 4, 5, 4, 7, 8), strict=True))
)
def test_a_hand_and_an_exchange_under_each_preset(visitor, preset, players):
    page = visitor.open(f"pace=instant&seed=p&preset={preset}&players={players}&level=beginner")
    assert skip_to(page, "hand-over") == "hand-over"
    assert sorted(seats(page, "score")) == list(range(1, players + 1))
    assert skip_to(page, "exchange") == "exchange"
    assert selected(page)
    step(page)
    assert "You give" in page.text_content("#log")


def test_a_seed_link_resumes_on_reload_and_leaves_the_own_match_alone(visitor):
    page = visitor.sit(find(lambda view: not view.gift))
    own = stored(page)
    visitor.reopen(page, "pace=instant&seed=one")
    step(page)
    held = cards(page)
    visitor.reopen(page)
    assert cards(page) == held
    visitor.reopen(page, "pace=instant&seed=two")
    assert set(cards(page)) == set(next_deal(ScoreSheet(), "two").hands[0])
    assert stored(page) == own


def test_a_link_with_an_unknown_value_names_it_as_text(visitor):
    page = visitor.open("seed=x&preset=<b>poker</b>")
    assert state(page) == "menu"
    expect(page.locator(".notice")).to_contain_text(
        "“<b>poker</b>” is not a known value of “preset”"
    )


def test_a_chosen_gift_is_still_chosen_after_the_menu(visitor):
    page = visitor.sit(find(lambda view: view.gift and not view.gift.forced))
    page.keyboard.press("Escape")
    page.locator(PLAYABLE).first.click()
    chosen = selected(page)
    page.click("#to-menu")
    page.click("#continue")
    assert (selected(page), len(chosen)) == (chosen, 1)
