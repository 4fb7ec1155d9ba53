import random

import pytest

from game.formats.settings import Settings
from game.i18n.cards import card_name, cards_name, index
from game.i18n.language import LANGUAGES
from game.i18n.names import Names
from game.i18n.rulebook import Example, rulebook
from game.rules.cards import Card, cards_named
from game.rules.match import Length
from game.rules.options import CLASSIC, PRESETS
from game.rules.pack import pack
from game.table.announcements import announce, stamp
from game.table.prompts import prompt
from tests.fakes import Tab
from tests.helpers import position
from tools.random_play import random_rules, random_start

NAMES, SPANISH = Names(Settings()), PRESETS["culo"]


@pytest.mark.parametrize(("code", "letters"), [("en", "KQJ"), ("es", "KQJ"), ("fr", "RDV")])
def test_court_letters_follow_the_language_and_a_joker_has_none(speak, code, letters):
    speak(code)
    assert "".join(index(rank, CLASSIC) for rank in "KQJ*") == letters
    assert [index(rank, SPANISH) for rank in "AJQK"] == ["1", "10", "11", "12"]


def test_card_names_follow_the_pack(speak):
    speak("es")
    assert (card_name(Card("Qh"), CLASSIC), card_name(Card("Qh"), SPANISH)) == (
        "reina de corazones",
        "caballo de copas",
    )
    assert cards_name(cards_named("Jc Jd Ks"), SPANISH) == "una pareja de sotas y un rey"
    speak("fr")
    assert card_name(Card("Ks"), SPANISH) == "roi d’épées"


def line(hand, *taps):
    tab = Tab(auto_pass=False).sit(hand)
    for card in map(Card, taps):
        tab.table.tap(card)
    return prompt(tab.scene, NAMES).text


def test_the_line_by_the_hand_says_what_to_beat_and_why_a_card_cannot_go():
    hand = position("33K99 4 5 677", "77", leader=3)
    assert line(hand) == "Beat a pair of sevens, or pass."
    assert line(hand, "3c") == "That card is too low to beat a pair of sevens."
    assert line(hand, "Kc") == "You would need a pair of kings to answer a pair of sevens."
    assert line(hand, "9c") == "You will play a pair of nines."


def test_it_is_right_in_a_revolution():
    hand = position("3K 4 5 677779", "7777 pass pass pass 9", leader=3, revolution=True)
    assert line(hand) == "Go lower than a nine, or pass."
    assert line(hand, "Kc") == "The order is reversed: you must go lower than a nine."


def test_it_tells_what_a_house_rule_will_do():
    assert (
        line(position("37 4 5 67", "7", leader=3, equal="skips"), "7c")
        == "You will play a seven. It skips Fox."
    )
    assert line(position("2 4 5 6", no_top_finish=True), "2c").startswith("Careful: going out")
    assert line(position("32 4 5 6", no_top_finish=True), "3c").startswith(
        "Careful: you would keep"
    )


@pytest.fixture(scope="module")
def moments(stride):
    """The scenes of hands under random rules, each with the events that led to it."""
    rng, found = random.Random(1), []
    for seed in range(0, 40, stride):
        tab = Tab().sit(random_start(random_rules(rng), seed))
        tab.clock.run()
        while not tab.scene.phase.is_result:
            tab.table.tap(rng.choice(tab.scene.view.hand))
            tab.table.clear()
            found.append((tab.scene, ()))
            if gift := (view := tab.scene.view).gift:
                for card in gift.default(view.rules, view.hand):
                    if card not in tab.scene.selection:
                        tab.table.tap(card)
            tab.act()
            assert tab.scene.view != view, "the move was not made"
        found += [(scene, events) for _, scene, events in tab.shown]
    return found


@pytest.mark.parametrize("code", LANGUAGES)
def test_everything_that_can_happen_has_words(speak, code, moments, stride):
    speak(code)
    said = set()
    for scene, events in moments:
        said |= {prompt(scene, NAMES).text}
        said |= {word(e, scene.view, NAMES) for e in events for word in (announce, stamp)}
    assert len(said) > 300 / stride
    assert not [text for text in said if "{" in text]


def page(rules):
    items = [item for section in rulebook(rules, Length(), NAMES) for item in section.items]
    shown = {card for i in items if isinstance(i, Example) for play in i.plays for card in play}
    assert shown <= set(pack(rules))
    return " ".join(i.caption if isinstance(i, Example) else i for i in items)


def test_the_rules_page_has_the_rules_in_force_and_only_those():
    classic, scum = page(CLASSIC), page(PRESETS["scum"])
    assert "never wild" in classic
    assert "still play later" in classic
    assert "equal" not in classic
    assert "loses their turn" in scum
    assert "three of clubs" in scum
    assert "still play later" not in scum
    assert "Worker" not in page(CLASSIC.with_changes({"players": 3}))
    for seed in range(50):
        rules = random_rules(random.Random(seed))
        assert ("joker" in page(rules)) == bool(rules.jokers)


def test_the_others_keep_their_names_when_a_hand_is_seen_from_another_seat():
    names = Names(Settings(), me=2)
    assert [names.seat(seat) for seat in range(4)] == ["Lion", "Fox", "You", "Bear"]


@pytest.mark.parametrize(
    ("code", "cards", "name"),
    [
        ("es", "4c 4d 4h", "un trío de cuatros"),
        ("es", "Ac Ad", "una pareja de ases"),
        ("fr", "3c 3d", "une paire de 3"),
        ("fr", "Ac Ad Ah As", "un carré d’as"),
        ("fr", "5c", "un 5"),
        ("es", "Jc", "una jota"),
        ("es", "7c 7c2 7d 7d2 7h 7h2 7s", "siete sietes"),
        ("en", "2c 2d", "a pair of twos"),
    ],
)
def test_groups_are_named_as_players_name_them(speak, code, cards, name):
    speak(code)
    assert cards_name(cards_named(cards), CLASSIC) == name


@pytest.mark.parametrize(
    ("hands", "move", "changes", "words"),
    [
        ("A25 45 67 23", "2", {"equal": "allowed", "jokers": 0}, "Nothing beats a two: equal"),
        ("A25 45 67 23", "2", {"jokers": 0}, "You have no answer to a two: pass."),
        ("A25 45 67 A3", "A", {"equal": "allowed"}, "Equal or beat an ace, or pass."),
    ],
)
def test_nobody_is_asked_to_beat_what_nothing_beats(speak, hands, move, changes, words):
    speak("en")
    tab = Tab(auto_pass=False).sit(position(hands, move, leader=3, **changes))
    assert prompt(tab.scene, NAMES).text.startswith(words)
