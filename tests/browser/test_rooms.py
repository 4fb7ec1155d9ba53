"""Rooms, between separate browser profiles, through real brokers on loopback."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.formats.links import INVITE
from game.formats.settings import SETTINGS, Settings
from tests.browser.conftest import Visitor
from tests.browser.screens import (
    LANDSCAPE,
    archived,
    cards,
    layout_faults,
    ready_for_a_tap,
    stored,
    violations,
)
from tests.browser.test_start import before_python
from tools.party import PLAY_ON, SCORES, invitation, play_to, sit_down, until
from tools.player import PLAYABLE, reach, settle, state
from tools.relays import MAKES, Broker, missing, site_with

RELEASED = Path(__file__).parents[1] / "features/room/released-storages.json"
NAMES = ("Anastasia", "Béatrice", "<i>Cyprien</i>")


@pytest.fixture(scope="module")
def relays():
    return {make: Broker(make) for make in MAKES if not missing(make)}


class Party(Visitor):
    """Each person has a shared page, unless a test asks for a context's options."""

    def __init__(self, browser, lasting_browser, relays):
        super().__init__(browser, site_with(list(relays.values())), lasting_browser)
        self.relays = relays

    def host(self, query="pace=instant", hands=3, **options):
        page = self.open(f"host&{query}", **options)
        sit_down(page, NAMES[0])
        page.click("#change-terms")
        page.select_option("#room-length", index={1: 0, 3: 1}[hands])
        page.keyboard.press("Escape")
        return page

    def arrive(self, link, stored=None, script=None, **options):
        query = link.partition("/president/")[2].removeprefix("?")
        if options:
            page = self.open(query, self.context(script, **options), stored)
        else:
            page = self.device(query, stored, script)
        assert settle(page) == "lobby"
        return page

    def guest(self, host, name=NAMES[1], query="pace=instant", **options):
        page = self.arrive(invitation(host, query), **options)
        sit_down(page, name)
        return page

    def _check_console(self, line):
        if "WebSocket" not in line.text:
            super()._check_console(line)


@pytest.fixture(scope="module")
def company(browser, lasting_browser, relays):
    return Party(browser, lasting_browser, relays)


@pytest.fixture
def party(company, relays):
    relays["aedes"].start()
    company.pages.sent.clear()
    yield company
    try:
        company.tidy()
    finally:
        for broker in relays.values():
            broker.kill()


def on_the_device_of(page, link):
    """Each shared page has an origin of its own."""
    return page.url.partition("/president/")[0] + link[link.index("/president/") :]


def deal(host, people):
    expect(host.locator("[data-guest]")).to_have_count(people)
    host.click("#start")


def obstacle(page):
    return expect(page.locator("#obstacle"))


def to_the_turn_of(page, *others):
    for other in others:
        other.evaluate(PLAY_ON, "match-over")
    play_to([page], "turn")
    for other in others:
        other.evaluate(PLAY_ON, None)


@pytest.mark.skipif(missing("mosquitto"), reason="mosquitto is not installed")
def test_a_french_host_deals_to_four_friends_under_the_rules_of_the_setup_by_mosquitto(party):
    party.relays["aedes"].kill()
    party.relays["mosquitto"].start()
    host = party.open("pace=instant&lang=fr")
    reach(host, "#preset-french")
    reach(host, "#open-room")
    sit_down(host, "Léa")
    for name in ("Max", "Zoé", "Hugo", "Inès"):
        guest = party.guest(host, name)
    expect(host.locator("[data-guest]")).to_have_count(5)
    expect(host.locator("#start small")).to_have_text("avec 4 autres personnes")
    assert layout_faults(host, may_scroll=True) == []
    host.click("#start")
    expect(guest.locator("[data-seat]")).to_have_count(5)
    expect(guest.locator("#table")).to_contain_text("French table")


def test_three_people_and_a_bot_play_a_match_with_exchanges_and_agree(party):
    host, speaking = party.host(), ("pace=instant&lang=fr", "pace=instant&lang=es")
    pages = [host, *map(party.guest, [host] * 2, NAMES[1:], speaking)]
    expect(pages[1].locator("#terms")).to_contain_text("Classique · 3 manches")
    secret = host.input_value("#invite").split("-")[-1]
    deal(host, 3)
    for goal in ("hand-over", "match-over"):
        if goal == "match-over":
            ask_for_the_next_hand(pages)
        play_to(pages, goal)
        scores = [page.evaluate(SCORES) for page in pages]
        assert len({tuple(score[name] for name in NAMES) for score in scores}) == 1
    assert sum(scores[0].values()) == 30
    match = json.loads(stored(host, "room/hosting"))["match"]
    for page, name in zip(pages, NAMES, strict=True):
        assert page.get_attribute("[data-seat='0']", "data-name") == name
        hands = archived(page)
        assert [(hand.match, hand.number) for hand in hands] == [(match["id"], n) for n in range(3)]
        assert {(hand.level, hand.players[0].name) for hand in hands} == {("friends", name)}
    traffic = party.relays["aedes"].traffic()
    heard = b" ".join(f"{c} {t} ".encode() + payload for c, t, payload in traffic)
    private = (*NAMES, secret, match["seed"], *(held[:8] for held in match["hand"]["cards"]))
    assert len(heard) > 50_000
    assert [word for word in (*private, "version") if word.encode() in heard] == []
    assert secret not in str(party.pages.sent)


def ask_for_the_next_hand(pages):
    """Everyone asks for the next hand, and it is not dealt until the last has."""
    for page in pages:
        assert pages[-1].locator("#result:visible").count() == 1
        page.click("#next")
        assert state(page) == "waiting" or page is pages[-1]
    for page in pages:
        expect(page.locator("#table h1")).to_contain_text("2")


def test_nothing_is_fetched_or_contacted_before_it_is_asked_for(party):
    sockets, page = [], party.context().new_page()
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto(f"{party.url}?pace=instant")
    settle(page)
    assert [path for path, _ in party.pages.sent if "room" in path or "qr" in path] == []
    page.click("#open-room")
    expect(page.locator("#room")).to_contain_text("public relays")
    page.click("#join")
    expect(page.locator("#name-error")).to_contain_text("Type a name")
    assert (sockets, violations(page), layout_faults(page, may_scroll=True)) == ([], [], [])
    page.fill("#name", "Ana")
    page.keyboard.press("Enter")
    expect(page.locator(".qr[data-drawn]")).to_be_visible()
    until(lambda: sockets, page)
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])


def test_a_host_has_a_link_in_three_taps_and_a_guest_a_seat_in_two_with_their_outfit(party):
    def give_the_name(page, name):
        page.tap("#name")
        page.keyboard.type(name)
        page.tap("#join")

    host = party.open()
    host.tap("#open-room")
    give_the_name(host, "Ana")
    expect(host.locator("#invite")).to_be_in_viewport()
    guest = party.arrive(invitation(host), {"settings": SETTINGS.write(Settings(outfit="medal"))})
    give_the_name(guest, "Bea")
    expect(host.locator("[data-guest=Bea] [data-outfit=medal]")).to_be_visible(timeout=60_000)
    host.tap("#start")
    expect(guest.locator("[data-seat='0']")).to_have_attribute("data-name", "Bea")
    expect(host.locator("[data-name=Bea] [data-outfit=medal]")).to_be_visible()


def test_an_invitation_takes_the_name_and_the_face_before_python(party):
    sit_down(host := party.open("pace=instant&host"), "Ana")
    guest, release = before_python(party, invitation(host).removeprefix(party.url), locale="fr")
    expect(guest.locator("#room h1")).to_contain_text("invit")
    assert violations(guest) == []
    guest.fill("#name", "<b>Zoé</b>")
    guest.check("#face-koala")
    guest.press("#name", "Enter")
    release()
    zoe = host.locator("[data-guest]", has_text="<b>Zoé</b>")
    expect(zoe.locator(".avatar")).to_have_attribute("data-animal", "koala", timeout=60_000)


def test_reloads_a_second_host_tab_and_dead_relays_lose_nothing(party):
    host = party.host()
    guest = party.guest(host)
    deal(host, 2)
    to_the_turn_of(guest, host)
    held = cards(guest)
    for page in (guest, host):
        page.reload()
        expect(page.locator("[data-seat='0']")).to_be_attached()
    (second := host.context.new_page()).goto(host.url)
    second.wait_for_selector("[data-seat='0']", state="attached")
    obstacle(host).to_have_attribute("data-obstacle", "other_tab")
    assert (settle(guest), cards(guest), guest.title()) == ("turn", held, "● Your turn · President")

    party.relays["aedes"].kill()
    expect(guest.locator("body")).to_have_attribute("data-link", "down")
    expect(guest.locator("#room-status")).to_contain_text("No relay")
    guest.evaluate(PLAY_ON, "hand-over")
    party.relays["aedes"].start()
    play_to([second, guest], "hand-over")
    assert guest.evaluate(SCORES) == second.evaluate(SCORES)
    guest.click("#open-review")
    expect(guest.locator("#review")).to_be_visible()
    guest.click("#decision-0")
    guest.click("#show-it")
    expect(guest.locator(".line-plays [data-chosen]")).to_have_count(2)


def test_a_room_of_release_7912437_is_taken_up_in_mid_hand_by_its_host_and_its_guest(party):
    hosts, guests = json.loads(RELEASED.read_text()).values()
    secret = json.loads(hosts["room/as-host"])["secret"]
    # A room that has been silent for a day is gone back to only by its link.
    pages = []
    for kept in (hosts, guests):
        pages.append(party.device(f"pace=instant#{INVITE}{secret}", kept))
        pages[-1].wait_for_selector("#hand [data-card]")
    guest = pages[1]
    expect(guest.locator("#hand [data-card]")).to_have_count(8)
    for page in pages:
        assert page.evaluate(SCORES) == {"Inés": 1, "Béatrice": 2, "Zaza": 3, "Merlin": 4}
    play_to(pages, "hand-over")
    assert [len(archived(page)) for page in pages] == [2, 2]
    guest.click("#next")
    expect(guest.locator("#next")).to_have_text("Waiting for Inés…")
    guest.reload()
    expect(guest.locator("#next")).to_have_text("Waiting for Inés…")


def test_a_bot_stands_in_a_seat_is_given_back_and_the_room_outlives_its_host(party):
    host = party.host()
    guest, link = party.guest(host), invitation(host)
    deal(host, 2)
    to_the_turn_of(guest, host)
    guest.go_back()
    guest.click("#confirm")
    expect(guest.locator("#open-room[data-awaited]")).to_have_text("Back to the room")
    party.switch_off(guest)
    expect(host.locator("#room-status")).to_contain_text(f"{NAMES[1]} is away")
    expect(host.locator("#note")).to_be_visible()
    assert layout_faults(host) == []
    host.click("#stand-in")
    play_to([host], "hand-over")
    scores = host.evaluate(SCORES)

    sit_down(guest := party.arrive(link), NAMES[1])
    obstacle(guest).to_have_attribute("data-obstacle", "claiming")
    expect(host.locator("#give-seat")).to_be_visible()
    assert (violations(host), layout_faults(host)) == ([], [])
    host.click("#give-seat")
    until(lambda: state(guest) == "hand-over", guest)
    assert guest.evaluate(SCORES) == scores
    host.click("#next")
    host.click("#deal-now")
    expect(guest.locator("#table h1")).to_have_text("Hand 2")

    address = host.url
    host.goto("about:blank")
    expect(guest.locator("#room-status")).to_contain_text("The host is away")
    assert guest.locator("#carry-on").count() == 0
    expect(guest.locator("#carry-on")).to_be_visible(timeout=40_000)
    assert layout_faults(guest) == []
    guest.click("#carry-on")
    expect(guest.locator("#room-status")).to_contain_text(f"{NAMES[1]} is now the host")
    host.goto(address)
    until(lambda: "#room-" in host.url, host)
    for page in (host, guest):
        expect(page.locator("#table h1")).to_have_text("Hand 2")
        assert page.evaluate(SCORES) == scores
    play_to([host, guest], "hand-over")
    assert host.evaluate(SCORES) == guest.evaluate(SCORES) != scores
    guest.click("#open-room")
    assert guest.input_value("#invite").split("#")[1] == link.split("#")[1]
    assert stored(host, "room/hosting") is None


def test_a_television_joins_by_the_code_and_watches_two_people_on_one_phone(party):
    awake = """if (location.host)
      WakeLock.prototype.request = async () => ({released: !(window.awake = true), release() {}})"""
    host = party.host(hands=3)
    host.click("#change-terms")
    host.select_option("#room-timer", "60")
    host.click("#terms-done")
    host.click("#add-person")
    host.fill("#other-name", "<b>Abuela")
    code = host.inner_text("#room-code")
    expect(host.locator(".television")).to_be_visible()
    screen = party.arrive(f"{party.url}?join&pace=instant&lang=es", script=awake)
    for typed, problem in ((code[:-1], "15 cifras"), (f"{code[:-1]}{9 - int(code[-1])}", "mal")):
        screen.fill("#code", typed)
        screen.press("#code", "Enter")
        expect(screen.locator("#code-error")).to_contain_text(problem)
    assert (violations(screen), layout_faults(screen, may_scroll=True)) == ([], [])
    screen.fill("#code", code.replace(" ", "-"))
    screen.press("#code", "Enter")
    screen.set_viewport_size({"width": LANDSCAPE[0], "height": LANDSCAPE[1]})
    expect(screen.locator("#join")).to_be_in_viewport(ratio=1)
    screen.click("#watch")
    expect(host.locator("[data-guest]")).to_have_count(2)
    host.press("#other-name", "Enter")
    expect(host.locator("[data-guest]")).to_have_count(3)
    expect(host.locator(".television")).to_be_hidden()
    assert (violations(host), layout_faults(host, may_scroll=True)) == ([], [])
    deal(host, 3)

    until(lambda: (state(screen), state(host)) == ("watching", "covered"), screen)
    assert (cards(screen), cards(host), screen.evaluate("awake")) == ([], [], True)
    assert screen.locator("[data-seat]").count() == 4
    expect(host.locator("#cover .clock")).to_be_visible()
    assert layout_faults(screen) == []
    expect(screen.locator("#table-code")).to_have_text(code)
    expect(screen.locator(".watcher-panel .qr[data-drawn]")).to_be_visible()
    assert violations(screen) == []
    screen.click("#ask-seat")
    screen.fill("#other-name", "Tía")
    screen.press("#other-name", "Enter")
    expect(screen.locator("#company")).to_contain_text("Entra en el próximo reparto")
    screen.keyboard.press("Escape")
    expect(screen.locator("#watcher")).to_have_text("Tía entra en el próximo reparto.")
    assert layout_faults(screen) == []
    play_to([host], "hand-over")
    until(lambda: state(screen) == "hand-over", screen)
    assert (screen.evaluate(SCORES), screen.is_hidden("#next")) == (host.evaluate(SCORES), True)
    assert layout_faults(screen) == []

    scores = host.evaluate(SCORES)
    host.click("#open-room")
    assert (violations(host), layout_faults(host, may_scroll=True)) == ([], [])
    host.click("#change-terms")
    host.check("#rule-players-5")
    host.click("#terms-done")
    host.keyboard.press("Escape")
    expect(screen.locator("#room-status")).to_contain_text("no hay intercambio")
    host.click("#next")
    expect(screen.locator("[data-seat='0']")).to_have_attribute("data-name", "Tía")
    assert screen.evaluate(SCORES) == scores | {"Tía": 0}

    host.click("#open-room")
    host.get_by_role("button", name="Nudge Tía").click()
    expect(screen.locator("#room-status")).to_contain_text("Tía, te están esperando")
    host.get_by_role("button", name="Make Tía the host").click()
    host.click("#confirm")
    until(lambda: "host" in screen.url and "#room-" in host.url, host)
    expect(host.locator("#room-status")).to_contain_text("Tía is now the host")
    assert host.evaluate(SCORES) == scores | {"Tía": 0}


def test_the_connection_test_names_each_relay_and_says_what_to_do_with_none(party):
    page = party.open("host&pace=instant")
    page.click("#test-relays")
    expect(page.locator("#verdict")).to_contain_text("Rooms work from here")
    expect(page.locator("#relays [data-works=true]")).to_have_count(1)
    party.relays["aedes"].kill()
    page.click("#test-again")
    expect(page.locator("#verdict")).to_contain_text("try mobile data")
    assert (violations(page), layout_faults(page, may_scroll=True)) == ([], [])
    page.click("#share-instead")
    expect(page.locator("#dialog-title")).to_have_text("On this device")


def test_the_host_orders_locks_removes_and_ends_and_each_guest_is_told(party):
    host = party.host("pace=instant&players=3&preset=culo")
    link = invitation(host)
    host.check("#room-locked")
    guest = party.guest(host)
    obstacle(guest).to_have_attribute("data-obstacle", "locked")
    assert (violations(guest), layout_faults(guest, may_scroll=True)) == ([], [])
    host.uncheck("#room-locked")
    expect(guest.locator("#terms")).to_contain_text("Culo")
    host.get_by_role("button", name=f"Move {NAMES[0]} one seat on").click()
    expect(guest.locator("#company b")).to_have_text([NAMES[1], NAMES[0], "Merlin"])
    host.get_by_role("button", name=f"Remove {NAMES[1]}").click()
    host.click("#confirm")
    obstacle(guest).to_have_attribute("data-obstacle", "removed")
    host.click("#leave-room")
    host.click("#confirm")
    assert (
        state(host),
        [k for k in host.evaluate("Object.keys(localStorage)") if "room" in k],
    ) == ("menu", [])
    for address, kind in (
        (link[:-3], "damaged"),
        (link, "ended"),
        (link[:-32] + "0" * 32, "unknown"),
    ):
        guest.goto(on_the_device_of(guest, address))
        if kind != "damaged":
            guest.click("#join")
        obstacle(guest).to_have_attribute("data-obstacle", kind)
    guest.click("#give-up")
    guest.wait_for_function("() => !history.state")
    assert (state(guest), "#" in guest.url) == ("menu", False)


def test_at_a_persons_pace_with_reactions_a_timer_and_a_buzz(party):
    buzz = "navigator.vibrate = () => { window.buzzed = true; }"
    host = party.host("players=3")
    host.click("#change-terms")
    host.select_option("#room-timer", "60")
    assert violations(host) == []
    host.click("#terms-done")
    guest = party.guest(host, query="lang=en", script=buzz)
    ready_for_a_tap(host)
    deal(host, 2)
    guest.tap("#react")
    guest.get_by_role("button", name="Good luck").tap()
    expect(host.locator(".reaction")).to_have_text("🤞")
    expect(host.locator("#log")).to_contain_text(f"{NAMES[1]}: Good luck!")
    to_the_turn_of(guest, host)
    expect(guest.locator("[data-seat='0'] .clock")).to_have_text(re.compile("^(60|[1-5]\\d)$"))
    assert (guest.evaluate("buzzed"), guest.is_hidden("#hint"), guest.is_hidden("#undo")) == (
        True,
    ) * 3
    assert violations(guest) == []
    expect(clock := guest.locator("#clock")).to_have_text(re.compile("^(5[0-7]|[1-4]\\d)$"))
    before = int(clock.inner_text())
    host.reload()
    expect(host.locator("#clock")).to_be_attached(timeout=60_000)
    assert int(host.inner_text("#clock")) < before
    if guest.locator(PLAYABLE).count():
        guest.locator(PLAYABLE).last.tap()
    guest.tap("#play" if guest.is_enabled("#play") else "#pass")
    assert state(guest) == "waiting"
    expect(host.locator("#log")).to_contain_text(f"{NAMES[1]} p")
    for _ in range(2):
        guest.go_back()
        ready_for_a_tap(guest)
        guest.tap("#confirm")
        expect(host.locator("#room-status")).to_contain_text("is away")
        ready_for_a_tap(guest)
        guest.tap("#open-room")
        expect(guest.locator("#hand [data-card]").first).to_be_attached()
        expect(host.locator("#room-status")).not_to_contain_text("is away")


def test_a_page_without_https_says_so(party):
    script = "Object.defineProperty(window, 'isSecureContext', {value: false})"
    obstacle(party.open("host", script=script)).to_have_attribute("data-obstacle", "insecure")


def test_the_host_sets_twelve_seats_and_a_preset_without_losing_their_length(party):
    host = party.host(hands=1)
    host.click("#change-terms")
    host.check("#rule-players-12")
    host.check("#preset-tycoon")
    expect(host.locator("#terms")).to_contain_text("Tycoon · 3 hands")
    host.click("#topic-cards")
    host.check("#rule-jokers-0")
    expect(host.locator("#terms")).not_to_contain_text("wild")
    host.check("#rule-jokers-2")
    expect(host.locator("#preset-tycoon")).to_be_checked()
    host.check("#preset-daifugo")
    host.click("#terms-done")
    expect(host.locator("#terms")).to_contain_text("Daifugō · 1 hand")
    expect(host.locator("#company li")).to_have_count(12)
    expect(host.locator("#second-pack")).to_contain_text("two packs are shuffled together")
    assert layout_faults(host, may_scroll=True) == []


def test_a_room_stays_open_where_the_browser_refuses_locks(party):
    # A new tab's blank page has no locks at all.
    refuse = """if (location.host)
      LockManager.prototype.request = async () => { throw new DOMException('Blocked'); }"""
    host = party.host(script=refuse)
    party.guest(host)
    expect(host.locator("#screen")).to_contain_text(NAMES[1])
    expect(host.locator("body")).not_to_contain_text("another tab")
