"""Before Python is up, and when it never comes."""

import json

import pytest
from playwright.sync_api import expect

from game.formats.match import MATCH
from game.rules.match import QUICK
from tests.browser.screens import INTERPRETER, PREFIX, find, stored, violations
from tests.browser.shared_page import STORE
from tools.build import DIST
from tools.player import PLAYABLE, settle, skip_to, state


def failure(page):
    assert settle(page) == "failed"
    return page.inner_text("#failure")


BOXES = """() => [...document.querySelectorAll("#screen :is(h1, button, input):not(footer *)")]
  .map((e) => [e.id, e.innerText, ...Object.values(e.getBoundingClientRect().toJSON())])"""


def before_python(visitor, address="", page=None, **options):
    """Open the page with the interpreter held back. Give it, and what lets the interpreter go."""
    page, held = page or visitor.context(**options).new_page(), []
    page.route(INTERPRETER, lambda route: held.append(route), times=1)
    page.goto(visitor.url + address, wait_until="domcontentloaded")
    page.wait_for_selector("#progress:not([value='0'])")
    page.evaluate("document.fonts.ready")
    return page, lambda: held[0].continue_()


def test_the_first_screen_is_there_before_python_and_does_not_move_when_python_comes(stranger):
    page, release = before_python(stranger, locale="es-MX")
    expect(page.locator("#menu h1")).to_have_text("Presidente")
    assert page.evaluate("document.getElementById('progress').value") < 0.5
    assert violations(page) == []
    early = page.evaluate(BOXES)
    release()
    assert (settle(page), page.evaluate(BOXES)) == ("menu", early)
    assert page.evaluate("document.getElementById('progress').value") == pytest.approx(1)


def test_the_last_tap_before_python_is_kept_and_the_next_visit_opens_on_continue(stranger):
    page, release = before_python(stranger, "?pace=instant", stranger.tab())
    page.click("#new")
    page.click("#quick")
    assert state(page) == "loading"
    spinning = "b => b.filter(e => getComputedStyle(e, '::after').content != 'none').map(e => e.id)"
    assert page.eval_on_selector_all(".starts .button", spinning) == ["quick"]
    release()
    page.wait_for_selector("#hand [data-card]")
    assert MATCH.read(stored(page)).sheet.length == QUICK

    page, release = before_python(stranger, "?pace=instant&again", page)
    expect(page.locator("#menu .primary")).to_have_id("continue")
    early = page.evaluate(BOXES)
    release()
    assert (settle(page), page.evaluate(BOXES)) == ("menu", early)


def test_a_stored_first_screen_gives_way_when_damaged_and_forgets_another_days_deal(stranger):
    page = stranger.open()
    kept = json.loads(stored(page, "first-screen"))
    done = json.dumps(kept | {"day": "yesterday"}).replace("data-due", "data-was-due")
    for text in (done, json.dumps(kept | {"screen": [7]})):
        page.goto(f"{stranger.url}icon.svg")
        page.evaluate(STORE, {f"{PREFIX}first-screen": text})
        before_python(stranger, page=page)
        expect(page.locator("#new, #open-daily[data-due]")).to_have_count(2)
    # After an update, a player with a match is not shown a newcomer's screen.
    page.goto(f"{stranger.url}icon.svg")
    outdated = json.dumps(kept | {"version": "old"})
    page.evaluate(STORE, {f"{PREFIX}first-screen": outdated, f"{PREFIX}match": "{}"})
    before_python(stranger, page=page)
    expect(page.locator("#new")).to_have_count(0)


def test_a_link_to_a_match_shows_the_rules_while_it_loads(visitor):
    page, _release = before_python(visitor, "?seed=x", locale="es")
    expect(page.locator("#summary")).to_contain_text("Quédate sin cartas", use_inner_text=True)
    assert violations(page) == []


@pytest.mark.parametrize("name", ["asm.bin", "/game-", "/core-", "asm.mjs", "/faces-", ".toml"])
def test_a_missing_file_is_explained_and_a_retry_works(stranger, name):
    stranger.pages.faults[name] = lambda handler: handler.answer(404, b"", {})
    (page := stranger.tab()).goto(f"{stranger.url}?lang=fr")
    assert "Un fichier du jeu manque" in failure(page)
    assert violations(page) == []
    stranger.pages.faults.clear()
    with page.expect_navigation():
        page.click("#retry")
    assert settle(page) == "menu"
    stranger.errors.clear()


def test_a_dropped_connection_is_explained(visitor):
    begun = next(DIST.glob("*/pyodide.asm.bin")).read_bytes()[:99999]
    visitor.pages.faults["asm.bin"] = lambda h: h.answer(200, begun, {"Content-Length": "9999999"})
    page = visitor.context().new_page()
    page.goto(visitor.url)
    assert "connection dropped" in failure(page)
    expect(page.locator("#retry")).to_be_visible()
    visitor.errors.clear()


def test_no_webassembly_is_explained_with_no_retry(visitor):
    page = visitor.context(script="delete window.WebAssembly").new_page()
    page.goto(visitor.url)
    assert "needs WebAssembly" in failure(page)
    expect(page.locator("#retry")).to_be_hidden()


def test_opening_the_file_from_disk_is_explained(visitor):
    page = visitor.context(locale="es").new_page()
    page.goto((DIST / "index.html").as_uri())
    assert "desde un archivo" in failure(page)
    visitor.errors.clear()


def test_with_javascript_off_the_message_is_in_all_three_languages(visitor):
    page = visitor.context(java_script_enabled=False).new_page()
    page.goto(visitor.url)
    text = page.inner_text("#splash")
    assert all(
        words in text
        for words in ("necesita JavaScript", "needs JavaScript", "besoin de JavaScript")
    )


def test_an_error_in_play_keeps_the_save_and_offers_details(visitor):
    hand = find(lambda view: not view.gift and not view.table.moves)
    page = visitor.sit(hand)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    saved = stored(page)
    page.evaluate("() => { Element.prototype.setAttribute = () => { throw Error('broken'); }; }")
    page.locator(PLAYABLE).last.click()
    assert "Your match is saved" in failure(page)
    page.click("#copy-details")
    expect(page.locator("#copy-details")).to_have_text("Copied", use_inner_text=True)
    assert "Traceback" in page.evaluate("navigator.clipboard.readText()")
    with page.expect_navigation():
        page.click("#retry")
    page.click("#continue")
    assert (settle(page), stored(page)) == ("turn", saved)


def test_a_hand_with_an_iphones_user_agent(visitor, playwright):
    agent = playwright.devices["iPhone 14"]["user_agent"]
    script = "Object.defineProperty(navigator, 'platform', {value: 'iPhone'})"
    page = visitor.open("pace=instant&seed=x", user_agent=agent, has_touch=True, script=script)
    assert skip_to(page, "hand-over") == "hand-over"


def test_python_never_runs_on_a_second_stack(stranger):
    page = stranger.tab()
    page.add_init_script("WebAssembly.promising = () => { throw Error('The stack is switched.'); }")
    page.goto(f"{stranger.url}?pace=instant&seed=x")
    settle(page)
    assert skip_to(page, "hand-over") == "hand-over"
