import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from game.bots.levels import choose
from game.features.coach.grades import judge
from game.features.coach.hints import hint
from game.features.coach.lesson import STEPS
from game.features.coach.playout import Playout
from game.features.coach.puzzles import PuzzleAttempt, puzzle_of, puzzles
from game.features.coach.words.advice import objection_text, verdict_name
from game.features.coach.words.difference import expected_text, outcome_text
from game.formats.hand_code import write_code
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import Card, ranks_of
from game.rules.moves import Run
from game.rules.options import PRESETS
from game.tasks import finish
from tests.browser.screens import (
    find,
    frozen_at,
    layout_faults,
    ready_for_a_tap,
    select,
    selected,
    stored,
    violations,
)
from tests.features.coach.positions import CLASSIC_SEEDS, finished, review, trap
from tools.player import reach, settle, skip_to, state

NAMES = Names(Settings())


def make(page, move):
    if isinstance(move, Run):
        for card in move:
            if set(selected(page)) != set(move):
                page.click(f'[data-card="{card}"]')
    elif move:
        select(page, move)
    page.click("#play" if move else "#pass")
    return settle(page)


def solve(page, attempt):
    hand = attempt.start
    while not hand.table.finished:
        if hand.turn:
            hand, move = attempt.reply(hand)
        elif any(hand.view(0).legal_moves()):
            make(page, move := attempt.hint(hand.view(0)).cards)
        else:
            move = ()
        hand = hand.apply(move)[0]


def test_the_first_visit_offers_a_lesson_that_can_be_done_by_keyboard(visitor):
    page = visitor.open()
    expect(page.locator("#new")).to_be_in_viewport()
    page.click("#lesson")
    for keys in ("9 Enter", "9 Enter", "p a Enter", "* Enter", "2 Enter 5 Enter", "Enter"):
        expect(page.locator("#log")).to_contain_text(page.inner_text("#task"))
        for key in keys.split():
            page.keyboard.press(key)
            settle(page)
        assert state(page) == "hand-over"
        page.keyboard.press("Enter")
    assert (len(STEPS), state(page), stored(page)) == (6, "menu", None)
    visitor.reopen(page)
    assert page.locator("#lesson").count() == 0


def test_escape_leaves_a_finished_step_and_the_lesson_goes_on_from_it(visitor):
    page = visitor.open()
    page.click("#lesson")
    for _ in range(2):
        skip_to(page, "hand-over")
    page.keyboard.press("Escape")
    page.click("#lesson")
    expect(page.locator(".heading")).to_contain_text("2 of 6")


def test_a_link_that_starts_a_game_offers_no_lesson(visitor):
    assert visitor.open("seed=1&pace=instant").locator("#lesson").count() == 0


def test_a_hint_selects_the_best_gift_and_says_why_in_the_players_language(visitor):
    hand = find(lambda view: view.gift and not view.gift.forced, PRESETS["culo"])
    page = visitor.sit(hand, "pace=instant&lang=es")
    page.tap("#hint")
    assert sorted(selected(page)) == sorted(hint(hand.view(0)).cards)
    expect(page.locator("#advice")).to_contain_text("orientativo")
    expect(page.locator("#log")).to_contain_text(page.inner_text("#advice"))
    expect(page.locator(".heading")).to_contain_text("Con ayuda")


def test_the_tutor_is_off_until_asked_for_and_then_stops_a_bad_mistake(visitor):
    hand, bad, _best = trap()
    page, view = visitor.sit(hand), hand.view(0)
    page.click("#open-settings")
    assert not page.is_checked("#tutor")
    page.check("#tutor")
    page.click("#close")
    assert make(page, bad) == "turn"
    expect(page.locator("#prompt")).to_contain_text(
        f"Think again. {objection_text(judge(view, bad), NAMES)}"
    )
    expect(page.locator("#play")).to_have_text("Play anyway")
    page.click("#play")
    assert len(json.loads(stored(page))["hand"]["moves"]) > len(hand.moves)


def test_a_shared_hand_is_reviewed_and_its_mistakes_are_retried(visitor):
    hand = next(h for h in map(finished, CLASSIC_SEEDS) if review(h).mistakes)
    expected = review(hand)
    page = visitor.open(f"pace=instant&hand={write_code(hand)}")
    page.click("#review-replay")
    expect(page.locator("#accuracy")).to_have_text(str(expected.accuracy))
    worst = expected.moment
    assert faces(page, ".versus") == [*worst.own, *worst.other.cards]
    assert not re.search(r"\d\.\d", page.inner_text("#dialog"))
    assert violations(page) == []
    page.click("#open-figures")
    assert f"You scored {expected.result}" in page.inner_text("#split")
    expect(page.locator("#whose-review")).to_contain_text("how the sender played")
    grades = page.eval_on_selector_all("[data-grade]", "all => all.map(e => e.dataset.grade)")
    assert grades == [turn.judgement.grade.name.lower() for turn in expected.decisions]
    assert page.locator(".chart .flag").count() == len(expected.mistakes)
    assert "coach says" not in page.inner_text("#dialog")
    page.click("#retry-mistakes")
    for _before, judgement in expected.mistakes:
        assert "coach says" not in page.inner_text("#table")
        page.click("#hint")
        assert ranks_of(sorted(map(Card, selected(page)))) == ranks_of(sorted(judgement.best.cards))
        page.click("#play" if judgement.best.cards else "#pass")
        expect(page.locator("#result")).to_contain_text("That is the best move")
        page.click("#next")
    expect(page.locator("#review")).to_be_visible()


def faces(page, within):
    return page.eval_on_selector_all(
        f"{within} .face", "all => all.map(e => e.dataset.face.slice(0, 2))"
    )


def test_one_tap_plays_out_both_moves_and_any_other_can_be_tried(visitor):
    hand = next(h for h in map(finished, CLASSIC_SEEDS) if review(h).mistakes)
    found = review(hand)
    at, turn = next(
        (at, turn)
        for at, turn in enumerate(found.decisions)
        if turn.judgement == found.moment.judgement
    )
    playout = Playout(turn.before, found.moment)
    while not playout.is_complete:
        finish(playout.extend())
    page = visitor.open(f"pace=instant&hand={write_code(hand)}")
    page.click("#review-replay")
    page.set_viewport_size({"width": 740, "height": 360})
    for part in ("#moment .versus", "#moment-why", "#show-it"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size({"width": 360, "height": 640})
    page.tap("#show-it")
    expect(page.locator("#playout-method")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#playout-outcome")).to_have_text(outcome_text(found.moment, playout.gain))
    expect(page.locator("#expected")).to_have_text(expected_text(found.moment))
    titles = [NAMES.title_at(line.place, 4) for line in playout.lines]
    expect(page.locator(".ending b")).to_have_text(titles)
    for key, step_ in (("ArrowLeft", 0), ("ArrowRight", min(1, playout.length - 1)), ("", -1)):
        page.keyboard.press(key) if key else page.dispatch_event("#playout-skip", "click")
        tricks = playout.step(step_ % playout.length)
        assert faces(page, ".line-plays") == [c for t in tricks for m in t.moves for c in m.cards]
    assert layout_faults(page, may_scroll=True) == []
    page.go_back()

    page.click(f"#decision-{at}")
    sentences = re.findall(r"[^.!\n]+[.!]", page.inner_text("#dialog"))
    assert len(set(sentences)) == len(sentences) > 2
    page.locator("[data-try][aria-disabled=false]").first.press("Space")
    if turn.before.gift and turn.before.gift.count > 1:
        page.locator("[data-try]").last.press("Space")
    tried = tuple(map(Card, faces(page, ".try-cards [aria-pressed=true]")))
    expect(page.locator("#why")).to_contain_text(verdict_name(judge(turn.judgement.view, tried)))
    page.click("#show-it")
    page.wait_for_selector("#playout[data-complete]")
    assert sorted(faces(page, ".line:first-child [data-chosen]")) == sorted(tried)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_tricks_follow_by_themselves_unless_motion_is_unwanted(visitor, motion):
    page = visitor.open(f"hand={write_code(finished(0))}")
    page.emulate_media(reduced_motion=motion)
    for control in ("#review-replay", "#decision-1", "#show-it"):
        page.wait_for_selector(control)
        ready_for_a_tap(page)
        page.click(control)
    expect(page.locator("#playout-step")).to_have_text("Trick 1")
    if motion == "reduce":
        page.wait_for_selector("#playout[data-complete]:not([data-playing])")
        expect(page.locator("#playout-step")).to_have_text("Trick 1")
    else:
        expect(page.locator("#playout-step")).to_have_text("Trick 2", timeout=20_000)


def test_a_hand_that_is_not_over_is_never_played_out(visitor):
    hand = finished(0).timeline()[-20][0]
    page = visitor.open(f"pace=instant&hand={write_code(hand)}")
    page.click("#review-replay")
    expect(page.locator("#moment")).to_contain_text("cards stay hidden")
    assert page.locator("#show-it").count() == 0
    page.click("#decision-0")
    assert (page.locator("#why").count(), page.locator("#show-it").count()) == (1, 0)


def test_why_not_this_answers_for_a_selection_and_a_pass_at_the_table(visitor):
    hand = find(lambda view: view.table.trick.plays and len(view.legal_moves()) > 3)
    page, view = visitor.sit(hand), hand.view(0)
    page.keyboard.press("w")
    expect(page.locator(".heading")).to_contain_text("Assisted")
    page.tap("#try-pass")
    expect(page.locator("#why")).to_contain_text(verdict_name(judge(view, ())))
    assert page.locator("#show-it").count() == 0
    page.keyboard.press("Escape")
    page.click("#hint")
    other = next(m for m in view.legal_moves() if m and m[0].rank not in ranks_of(hint(view).cards))
    page.click(f'[data-card="{other[0]}"]')
    expect(page.locator("#why-not")).to_have_text("Why not…?")
    assert layout_faults(page) == []
    chosen = selected(page)
    page.click("#why-not")
    assert page.inner_text("#dialog").count("Why not…?") == 1
    assert sorted(faces(page, ".versus figure:first-child")) == sorted(chosen)
    expect(page.locator("#why")).to_contain_text(verdict_name(judge(view, other)))
    page.go_back()
    assert (state(page), selected(page)) == ("turn", chosen)


def test_the_review_of_another_seat_says_whose_it_is(visitor):
    hand = finished(0)
    page = visitor.open(f"pace=instant&hand={write_code(hand)}")
    page.select_option("#replay-seat", "2")
    page.click("#review-replay")
    expect(page.locator("#whose-review")).to_contain_text("how Owl played")
    expect(page.locator("#split")).to_contain_text(f"scored {4 - hand.table.finished.index(2)}")


@pytest.mark.parametrize("way", [("#practise-deal",), ("#review-replay", "#retry-mistakes")])
def test_in_another_seat_the_rest_keep_their_names_and_faces(visitor, way):
    page = visitor.open(f"pace=instant&hand={write_code(finished(0))}")
    page.select_option("#replay-seat", "2")
    for control in way:
        page.click(control)
    for seat, (name, face) in enumerate([("You", "owl"), ("Bruno", "bear"), ("Leo", "lion")]):
        place = page.locator(f"#table [data-seat='{seat}']")
        expect(place.locator(".name")).to_have_text(name)
        expect(place.locator(".avatar")).to_have_attribute("data-animal", face)


def test_a_puzzle_refutes_a_wrong_move_and_remembers_being_solved(visitor):
    page, attempt = visitor.open(), PuzzleAttempt(puzzles()[0])
    reach(page, "#open-learn")
    page.click("#next-puzzle")
    if make(page, choose("casual", attempt.start.view(0))) == "turn":
        expect(page.locator("#task")).to_contain_text("lets them in")
        skip_to(page, "hand-over")
    expect(page.locator("#result")).to_contain_text("goes out first")
    page.click("#next")
    solve(page, attempt)
    expect(page.locator("#result")).to_contain_text("Solved!")
    page.go_back()
    expect(page.locator("#solved")).to_have_text(f"Solved: 1 of {len(puzzles())}")
    assert json.loads(stored(page, "learning"))["puzzles"] == [attempt.puzzle.position]


def test_the_lesson_of_a_preset_waits_for_a_cut_and_is_ticked_off(visitor):
    page = visitor.open()
    reach(page, "#open-learn")
    page.click("#lesson-french-cut")
    for keys in ("7 Enter", "", "2 Enter 5 Enter"):
        for key in keys.split():
            settle(page)
            page.keyboard.press(key)
        if not keys:
            page.click("#cut")
        page.click("#next")
    expect(page.locator("#lesson-french-cut [aria-label=Finished]")).to_be_visible()


def test_todays_puzzle_shows_the_suits_that_matter_and_is_then_marked_as_done(visitor):
    days = (date(2027, 1, 1) + timedelta(n) for n in range(200))
    day = next(day for day in days if puzzle_of(day).theme == "runs")
    attempt = PuzzleAttempt(puzzle_of(day))
    page, hand = visitor.open(script=frozen_at(f"{day}T12:00Z")), attempt.start
    reach(page, "#open-learn")
    page.click("#todays-puzzle")
    expect(page.locator("#unseen .face")).to_have_count(sum(hand.table.sizes[1:]))
    solve(page, attempt)
    page.click("#next")
    expect(page.locator("#today")).to_contain_text("Solved!")
    assert json.loads(stored(page, "learning"))["days"] == [day.isoformat()]
