import json

import pytest
from playwright.sync_api import expect

from game.formats.settings import SETTINGS, Settings
from game.rules.match import Length
from game.rules.options import PRESETS
from tests.browser.screens import (
    PHONE,
    SIZES,
    cards,
    find,
    layout_faults,
    selected,
    stored,
    violations,
)
from tools.player import PLAYABLE, close_dialog, reach, settle, skip_to, state, step

FOCUSED = "document.activeElement.dataset.card ?? document.activeElement.id"


def test_a_whole_match_by_keyboard_with_every_move_announced_in_order(visitor):
    listen = """window.heard = [];
      const hear = (change) => change.addedNodes.forEach((line) => heard.push(line.textContent));
      new MutationObserver((changes) => changes.forEach(hear))
        .observe(document.getElementById("log"), {childList: true});"""
    settings = SETTINGS.write(Settings(length=Length("hands", 2)))
    page = visitor.open(stored={"settings": settings})
    page.evaluate(listen)
    press, moves = page.keyboard.press, []
    press("Tab")
    press("Enter")
    while (now := settle(page)) != "match-over":
        assert page.evaluate(FOCUSED)
        if now == "hand-over":
            moves += json.loads(stored(page))["hand"]["moves"]
        elif now == "turn":
            press("End")
            while page.evaluate(FOCUSED) not in cards(page, "[aria-disabled=false]"):
                press("ArrowLeft")
            press("Space")
        press("Enter")
    moves += json.loads(stored(page))["hand"]["moves"][4:]
    heard = [
        line for line in page.evaluate("heard") if line.split()[1].startswith(("play", "pass"))
    ]
    assert [" pass" in line for line in heard] == [move == "" for move in moves]
    assert page.evaluate(FOCUSED) == "again"


def test_shortcuts_are_listed_and_focus_and_selection_survive_redraws(visitor):
    page = visitor.sit(find(lambda v: len(v.table.trick.top) == 1 and ("Kc",) in v.legal_moves()))
    page.keyboard.press("k")
    [king] = selected(page)
    page.keyboard.press("m")
    assert (selected(page), page.evaluate(FOCUSED)) == ([king], king)
    page.keyboard.press("?")
    expect(page.locator("#dialog")).to_contain_text("Pass your turn")
    page.keyboard.press("Escape")
    assert (selected(page), page.evaluate(FOCUSED)) == ([king], king)
    page.keyboard.press("s")
    expect(page.locator("#log")).to_contain_text("You hold")
    page.keyboard.press("Escape")
    assert selected(page) == []
    page.keyboard.press("p")
    expect(page.locator("#log")).to_contain_text("You pass.")


def tour(page):
    """Visit every screen, and yield its name and whether it may scroll."""
    yield from before_a_match(page)
    yield from through_a_match(page)
    yield from after_a_match(page)


def before_a_match(page):
    yield "menu", False
    page.click("#lesson")
    yield "lesson", False
    skip_to(page, "hand-over")
    yield "end of a step", False
    page.click("#to-menu")
    reach(page, "#open-learn")
    yield "learn", True
    page.check("#puzzle-difficulty-hard")
    page.click("#next-puzzle")
    page.click("#hint")
    yield "puzzle", False
    page.click("#to-menu")
    page.click("#close")
    reach(page, "#open-more")
    yield "more", True


def through_a_match(page):
    reach(page, "#open-setup")
    yield "set-up", True
    for fold in ("rules", "opponents", "length", "names"):
        reach(page, f"#fold-{fold}")
        yield fold, True
    page.click("#setup-play")
    settle(page)
    page.locator(PLAYABLE).last.click()
    page.click("#hint")
    yield "turn", False
    assert skip_to(page, "hand-over") == "hand-over"
    yield "hand-over", False
    page.click("#open-review")
    page.wait_for_selector("#review")
    yield "review", True
    page.click("#decision-0")
    yield "a decision", True
    page.click("#show-it")
    page.wait_for_selector("#playout[data-complete]")
    yield "both moves", True
    close_dialog(page)
    yield step(page), False
    assert skip_to(page, "turn") == "turn"
    yield "after the exchange", False
    while page.is_disabled("#last-trick"):
        skip_to(page, "turn")
    yield "mid-hand", False
    for opener in ("#last-trick", "#open-rules", "#open-settings", "#open-keys"):
        page.click(opener)
        yield opener, True
        if opener != "#open-settings":
            page.click("#close")
    page.click("#close")
    page.click("#to-menu")
    yield "menu with a match", False
    page.click("#new")
    yield "question", True
    page.click("#keep")
    page.click("#continue")
    skip_to(page, "match-over")
    yield "match-over", False
    for opener in ("#open-replay", "#open-share"):
        page.click(opener)
        yield opener, True
        page.click("#close")


def after_a_match(page):
    page.click("#to-menu")
    page.click("#open-daily")
    yield "daily", True
    page.click("#close")
    page.click("#open-profile")
    page.wait_for_selector("#wins")
    yield "profile", True
    page.click("#open-statistics")
    yield "statistics", True
    reach(page, "#open-games")
    page.wait_for_selector("#games")
    yield "games", True
    for opener in ("#open-deal", "#open-backup"):
        page.click(opener)
        yield opener, True
        page.click("#close")


def start_tour(visitor, rules, query=""):
    settings = SETTINGS.write(Settings(rules=rules, counter=True, length=Length("hands", 2)))
    page = visitor.open(f"pace=instant{query}", stored={"settings": settings})
    page.evaluate("() => { crypto.getRandomValues = (bytes) => bytes.fill(7); }")
    return page


DOUBLE = "on => { document.documentElement.style.fontSize = on ? '200%' : ''; }"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def in_each_theme(page):
    """Only colours differ between the two. The page is left in the one that it was not in."""
    themes = ["dark", "light"]
    if not page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches"):
        themes.reverse()
    found = [(themes[0], *violation) for violation in violations(page)]
    page.emulate_media(color_scheme=themes[1])
    return found + [(themes[1], *violation) for violation in violations(page, COLOUR_RULES)]


def at_double_size(page):
    page.evaluate(DOUBLE, True)
    found = layout_faults(page, [PHONE], may_scroll=True)
    page.evaluate(DOUBLE, False)
    return [f"200% text, {fault}" for fault in found]


@pytest.mark.parametrize(
    ("language", "preset", "players", "more"),
    [
        ("fr", "french", 6, [at_double_size, in_each_theme]),
        ("en", "classic", 4, []),
        ("es", "scum", 5, []),
    ],
    ids=["fr, 200% text and axe", "en", "es"],
)
def test_no_screen_overflows_or_fails_axe(visitor, language, preset, players, more):
    rules = PRESETS[preset].with_changes({"players": players})
    page, faults = start_tour(visitor, rules, f"&lang={language}"), {}
    sizes = SIZES
    for name, scrolls in tour(page):
        # Each screen is first measured at the size in which the last was left.
        faults[name] = []
        for size in sizes:
            faults[name] += layout_faults(page, [size], may_scroll=scrolls)
            faults[name] += [fault for look in more if size == PHONE for fault in look(page)]
        sizes = sizes[::-1]
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(("colour", "found"), [("", []), ("#aaa", ["color-contrast"])])
def test_axe_judges_a_dialog_that_is_fading_in_by_its_final_colours(visitor, colour, found):
    page = visitor.open("")
    reach(page, "#fold-rules")
    page.eval_on_selector(
        "#dialog",
        """(dialog, colour) => {
          dialog.style.color = colour;
          const fade = dialog.animate({opacity: [0, 1]}, 100);
          fade.pause();
          fade.currentTime = 70;
        }""",
        colour,
    )
    assert [rule for rule, _ in violations(page, COLOUR_RULES)] == found


def test_reduced_motion_and_forced_colours(visitor):
    hand = find(lambda view: not view.gift and not view.table.moves)
    page = visitor.sit(hand, "")
    page.emulate_media(reduced_motion="reduce", forced_colors="active")
    page.locator(PLAYABLE).last.click()
    face = page.locator("[aria-pressed=true] .face").first
    expect(face).not_to_have_css("background-image", "none")
    expect(face).not_to_have_css("box-shadow", "none")
    page.click("#play")
    assert (state(page), page.evaluate("document.getAnimations().length")) == ("waiting", 0)
