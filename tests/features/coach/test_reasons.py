"""Which reason the coach gives, where it gives none, and what it says of a doomed move."""

import pytest

from game.bots.expert.appraisal import ValuedMove
from game.features.coach.exercise import read_held
from game.features.coach.grades import Grade, Judgement, MistakeKind, judge
from game.features.coach.hints import explain, hint
from game.features.coach.pairs import MovePair
from game.features.coach.reasons import ReasonKind as Kind
from game.features.coach.words.advice import (
    advice_text,
    hint_text,
    mistake_count,
    objection_text,
    verdict_name,
    why_not_text,
)
from game.features.coach.words.difference import scale_text
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import PASS, cards_named
from game.rules.moves import Cut
from tests.fakes import Tab
from tests.features.coach.claims import Example, answer, lead
from tests.features.coach.positions import suited
from tests.helpers import position

NAMES = Names(Settings())
UNSURE = " (The coach is less sure here.)"


def kinds(hand, moves):
    return {reason.kind for reason in Example(hand, moves, "").reasons()}


def judged(hand, best, played, loss=0.5):
    """Judge a move with set figures, so that nothing depends on the network."""
    view = hand.view(0)
    options = [ValuedMove(read_held(m, view), p, []) for m, p in ((best, 2), (played, 2 - loss))]
    return Judgement(view, options, options[1])


def page(judgement):
    said = why_not_text(judgement, NAMES), advice_text(judgement, NAMES)
    return " ".join(said).removesuffix(UNSURE)


@pytest.mark.parametrize("own", ["4JK2", "4J2", "4JJ*"])
def test_a_play_is_not_said_to_spend_the_hands_strength_while_stronger_cards_are_kept(own):
    assert kinds(answer(own, "8"), "pass J").isdisjoint({Kind.SPENDS_STRONGEST, Kind.SPENDS_HIGH})
    assert Kind.SPENDS_STRONGEST in kinds(answer("45J", "8"), "pass J")


@pytest.mark.parametrize(
    ("hand", "best", "played", "kind"),
    [
        (answer("477JJ", "5"), "J", "7", MistakeKind.TOO_LOW),
        (lead("4777J"), "77", "7", MistakeKind.TOO_FEW),
        (lead("4777J"), "7", "77", MistakeKind.KEPT_WHOLE),
    ],
)
def test_a_split_is_not_blamed_when_the_advised_move_splits_too(hand, best, played, kind):
    judgement = judged(hand, best, played)
    assert Kind.SPLITS not in kinds(hand, f"{best} {played}")
    assert judgement.mistake is kind
    assert "split" not in page(judgement)


def test_a_joker_is_not_blamed_when_the_advised_move_spends_one_too():
    hand = lead("45J**", wild="jokers")
    assert Kind.SPENDS_WILD not in kinds(hand, "4* 5**")
    assert judged(hand, "4*", "5**").mistake is not MistakeKind.SPENT_JOKER


def test_a_rival_is_feared_only_with_a_fair_chance_of_going_out_and_going_out_well():
    assert Kind.LETS_OUT in kinds(lead("455Q", "9 36TJK"), "55 Q")
    assert Kind.LETS_OUT not in kinds(lead("455Q", "9 336TTJK"), "55 Q")
    assert Kind.LETS_OUT not in kinds(lead("455Q", "9 36TJ2", no_top_finish=True), "55 Q")


def test_one_card_is_not_too_few_while_a_lone_card_may_answer_a_group():
    assert Kind.LETS_OUT in kinds(lead("3488", "2 9JK"), "88 3")
    assert Kind.LETS_OUT not in kinds(lead("3488", "* 9JK"), "88 3")
    assert Kind.LETS_OUT not in kinds(lead("3488", "2 9JK", top_rank="single"), "88 3")


def test_a_move_towards_a_forbidden_finish_is_not_praised():
    assert Kind.SHEDS_WEAKEST in kinds(lead("52"), "5 2")
    assert kinds(lead("52", no_top_finish=True), "5 2") == set()


def test_cards_that_a_revolution_would_free_are_no_dead_end():
    rules = {"no_top_finish": True, "eight_closes": True}
    assert Kind.DEAD_END in kinds(lead("588882", **rules), "2 5")
    assert Kind.DEAD_END not in kinds(lead("588882", revolution=True, **rules), "2 5")


def test_the_advice_gives_another_reason_than_the_objection_or_none():
    assert page(judged(answer("477JK", "5"), "J", "7")) == (
        "That splits a pair of sevens. The coach says: Play a jack. "
        "That rids you of a jack with no other of its rank."
    )
    assert page(judged(answer("45*", "8"), "pass", "*")) == (
        "That costs you a joker that you could keep for later. The coach says: Pass."
    )


def test_with_no_reason_the_coach_says_that_it_is_an_estimate():
    hand = answer("4JK2", "8")
    mistake, close = judged(hand, "pass", "J"), judged(hand, "pass", "J", 0.01)
    assert (
        objection_text(mistake, NAMES) == "That leaves you worse placed, by the coach’s estimate."
    )
    assert why_not_text(close, NAMES) == "That is about as good, by the coach’s estimate."
    assert hint_text(close.view, explain(close.view, close.options), NAMES) == (
        "Pass. It is a close choice, by the coach’s estimate."
    )


@pytest.mark.parametrize(
    ("own", "best", "other", "said"),
    [
        ("45*", "pass", "*", "Pass rather than play a joker. That keeps a joker for later."),
        ("4499*", "9", "*", "Play a nine rather than a joker. That keeps a joker for later."),
    ],
)
def test_a_hint_that_praises_keeping_a_card_names_the_move_that_would_not(own, best, other, said):
    judgement = judged(answer(own, "8"), best, other)
    advice = explain(judgement.view, judgement.options)
    assert hint_text(judgement.view, advice, NAMES).startswith(said)


def test_slips_are_counted_apart_from_mistakes():
    assert mistake_count([Grade.SLIP] * 3) == "3 slips"
    assert mistake_count([*Grade]) == "2 mistakes · 1 slip"


def test_a_grade_at_a_large_table_says_that_a_place_counts_for_less():
    def said(hands):
        judgement = judged(suited(hands), "4", "K", 1)
        return scale_text(MovePair.of(judgement, judgement.played.cards))

    assert said("4K 5 6 7") == ""
    assert said("4K 5 6 7 8 9") == "With 6 players, one place counts for less in the grade."


def test_a_move_that_is_about_as_good_is_not_blamed():
    assert judged(answer("477J", "5"), "J", "7", 0.01).reason is None
    assert judged(answer("477J", "5"), "J", "7", 0.05).reason.kind is Kind.SPLITS


def test_a_way_out_is_spelt_out():
    view = position("522 469J 378Q 36TK").view(0)
    assert hint_text(view, hint(view), NAMES) == (
        "Play a pair of twos. That is a sure way to be the next player out. "
        "Then, for example: a five."
    )


@pytest.mark.parametrize(
    "hand",
    [
        answer("2", "8", no_top_finish=True),
        lead("22", no_top_finish=True),
        lead("2*", no_top_finish=True),
        answer("2", "8", "369TQ", no_top_finish=True),
    ],
)
def test_where_every_move_is_doomed_none_is_called_best_or_sound(hand):
    view = hand.view(0)
    assert len(view.choices()) > 1
    for move in view.choices():
        judgement = judge(view, move)
        assert (verdict_name(judgement), judgement.is_best) == ("No good move left", False)
        assert "No other move does much better." in page(judgement)
    assert len(hint(view).cards) < len(view.hand)


def test_a_forbidden_finish_is_named_even_if_waiting_is_no_better():
    view = answer("2", "8", no_top_finish=True).view(0)
    assert page(judge(view, view.hand)) == (
        "That is a forbidden finish, which puts you at the bottom. "
        "No other move does much better. The coach says: Pass."
    )
    assert hint(view).cards == PASS


def test_with_two_packs_each_of_a_seats_cuts_is_a_move_of_its_own():
    hands = "2d2c5c *r 6c6d 4c4d 3c3d 2h2h22s7c"
    rules = {"packs": 2, "cut_in": True, "master_card": "2d"}
    hand = suited(hands, "2h2h22s", 5, **rules)
    view, cuts = hand.view(0), [Cut(cards_named(name)) for name in ("2c", "2d")]
    judgements = [judge(view, cut) for cut in cuts]
    assert [judgement.played.cards for judgement in judgements] == cuts
    assert [judgement.is_best for judgement in judgements] == [True, False]
    tab = Tab().sit(hand)
    tab.table.hint()
    tab.table.confirm()
    assert tab.game.state.hand.moves[1] == cuts[0]


def test_the_cut_button_makes_the_cut_that_was_hinted():
    hands = "7c7h8c9c 2c2d *r 3d4d 3h4h 7d7s7s25d"
    hand = suited(hands, "7d7s7s2", 5, packs=2, cut_in=True, runs="higher")
    view, tab = hand.view(0), Tab().sit(hand)
    tab.table.hint()
    assert tab.scene.advised == Cut(cards_named("7h")) != view.cut()
    tab.table.cut()
    assert tab.game.state.hand.table.moves[1].cards == Cut(cards_named("7h"))
