"""A rule declared in one place, `tests.throwaway`, is found everywhere, and the bots play it."""

import pytest

from game.bots import generic
from game.bots.levels import LEVELS, choose
from game.cli import bot, referee
from game.cli.request import Request, RequestError
from game.features.coach.grades import judge
from game.features.coach.hints import Hint, hint
from game.features.coach.words.advice import hint_text
from game.features.setup.choices import changes_for
from game.formats.deal_file import read_deal_file, write_deal_file
from game.formats.errors import FormatError
from game.formats.hand_code import read_code, write_code
from game.formats.pasted import read_pasted
from game.formats.settings import Settings
from game.i18n.declared import say
from game.i18n.names import Names
from game.i18n.rulebook import Section, rulebook
from game.i18n.switches import Control, form, rule_tags
from game.rules import wording
from game.rules.cards import Card
from game.rules.events import Invoked
from game.rules.match import Length
from game.rules.options import CLASSIC, preset_of
from game.table.announcements import announce, stamp
from game.table.scene import Phase
from tests.fakes import Tab
from tests.features.coach.positions import review
from tests.helpers import cards, position
from tests.throwaway import MEANING, SEVENS, declared
from tools.random_play import random_hand, random_start

NAMES = Names(Settings())
REQUEST = {"rules": {"sevens": True}, "hands": ["36K", "479", "58", "TJ"], "leader": 0}


@pytest.fixture
def rules():
    with declared(SEVENS) as rules:
        yield rules


def test_it_is_in_the_form_the_caption_and_the_rules_page(rules):
    labels = dict.fromkeys((False, True), "Lucky sevens")
    assert form(CLASSIC)[-1] == Control("sevens", "Lucky sevens", labels, False, MEANING)
    assert changes_for(Settings(), "rule-sevens", True) == {"rules": rules}
    assert form(rules)[-1].value is True
    assert (rule_tags(rules), preset_of(rules)) == (["Lucky sevens"], None)
    assert Section("sevens", "Lucky sevens", [MEANING]) in rulebook(rules, Length(), NAMES)
    assert "sevens" not in [section.key for section in rulebook(CLASSIC, Length(), NAMES)]
    assert rules.with_changes({"sevens": False}) == CLASSIC


def test_a_link_and_a_deal_file_carry_it(rules):
    hand = position("36K 479 58 TJ", "K 7 4", sevens=True)
    assert hand.deal.rules == rules
    assert read_pasted(f"https://example.org/?hand={write_code(hand)}") == hand
    assert "Rules: sevens=true" in write_deal_file(hand)
    assert read_deal_file(write_deal_file(hand)) == hand


@pytest.mark.parametrize(
    ("moves", "turn", "legal"),
    [(["K"], 1, ["7", "pass"]), (["6"], 1, ["7", "pass"]), (["3", "7"], 1, ["4", "9"])],
)
def test_the_referee_applies_it(rules, moves, turn, legal):
    answer = referee.answer(Request(REQUEST | {"moves": moves}))
    assert answer == {"turn": turn, "legal": legal, "finished": []}


def test_the_referee_of_the_page_saves_it_and_its_bots_play_it_out(rules):
    tab = Tab()
    tab.profile.change(rules=rules)
    tab.sit().play_to(Phase.HAND_OVER)
    assert any(isinstance(event, Invoked) for _, _, events in tab.shown for event in events)
    assert Tab(tab.storage).sit().game.state.hand == tab.game.state.hand


def test_it_says_so_when_it_bites(rules):
    hand = position("36K 479 58 TJ", "6", sevens=True)
    view = hand.view(1)
    refusal = wording.refusal(view, Card("9c"), view.objection(cards(hand, "9")))
    assert say(refusal, rules) == "Only sevens answer a six."
    hand, events = hand.apply(cards(hand, "7"))
    assert [announce(event, hand.view(0), NAMES) for event in events] == [
        "Fox plays a seven.",
        "Fox sweeps the table.",
        "Fox takes the trick.",
    ]
    assert [stamp(event, hand.view(0), NAMES) for event in events] == ["", "Swept!", ""]


@pytest.mark.parametrize("level", LEVELS)
def test_the_generic_bot_plays_it_for_every_level(rules, level, stride):
    for seed in range(0, 3, stride):
        hand, invoked = random_start(rules, seed), 0
        while hand.turn is not None:
            view = hand.view(hand.turn)
            move = choose(level, view)
            assert move == generic.decide(view)
            hand, events = hand.apply(move)
            invoked += any(isinstance(event, Invoked) for event in events)
        assert invoked


def test_the_coach_claims_nothing_about_it(rules):
    for seed in range(3):
        *positions, last = random_hand(rules, seed)
        for hand, move in zip(positions, last.moves, strict=True):
            if not (hand.gift and hand.gift.forced):
                view = hand.view(hand.turn)
                verdict = judge(view, move)
                assert hint(view) == verdict.hint() == Hint(generic.decide(view), sure=False)
                assert (verdict.loss, verdict.mistake, verdict.is_best) == (0, None, False)


def test_its_hints_say_that_they_are_rough_and_its_review_has_no_figures(rules):
    *_, last = random_hand(rules, 1)
    view = next(h.view(h.turn) for h, _events in last.timeline() if not h.gift)
    assert "A rough hint" in hint_text(view, hint(view), NAMES)
    assert (review(last).is_weighed, review(last).turns) == (False, ())


def test_the_expert_gives_a_move_but_no_values(rules):
    fields = {"rules": {"sevens": True}, "seat": 1, "hand": "47", "dealt": [3, 2, 2, 2]}
    assert bot.answer("expert", Request(fields | {"leader": 0, "moves": ["K"]})) == {"move": "7"}


def test_it_leaves_no_trace():
    before = form(CLASSIC)
    with declared(SEVENS):
        hand = position("36K 479 58 TJ", sevens=True)
        code, file = write_code(hand), write_deal_file(hand)
        assert read_code(code) == hand
    assert form(CLASSIC) == before
    for read, text in ((read_code, code), (read_deal_file, file)):
        with pytest.raises(FormatError):
            read(text)
    with pytest.raises(RequestError, match="unknown rule 'sevens'"):
        referee.answer(Request(REQUEST))
