"""A move's verdict, its sign, its kind of mistake and the coach's sentence all agree."""

import random
import re

import pytest

from game.bots.expert.appraisal import ValuedMove
from game.features.coach.grades import Grade, Judgement, MistakeKind, judge
from game.features.coach.hints import hint
from game.features.coach.reasons import ReasonKind
from game.features.coach.solver import EndgameSolver, after
from game.features.coach.table_coach import TableCoach
from game.features.coach.weighing import can_weigh
from game.features.coach.words.advice import (
    advice_text,
    mistake_name,
    objection_text,
    remark_on,
    verdict_name,
)
from game.formats.settings import Settings
from game.i18n.names import Names
from game.rules.cards import cards_named
from game.table.coaching import Coaching
from tests.features.coach.positions import decisions, linked
from tests.helpers import cards, position
from tools.random_play import random_move

NAMES = Names(Settings())


def judged(hand, move):
    return judge(hand.view(hand.turn), cards(hand, move))


def check(judgement):
    view, played, advice = judgement.view, judgement.played, judgement.hint()
    agrees = advice.cards == played.cards and not judgement.is_hopeless
    assert (verdict_name(judgement) == "Best move") == agrees == (not remark_on(judgement))
    assert bool(judgement.grade) == bool(judgement.mistake)
    assert judgement.loss >= 0
    if agrees:
        assert (judgement.grade, judgement.loss) == (Grade.SOUND, 0)
    if agrees or judgement.is_hopeless:
        return
    assert advice.figures == (judgement.best, played)
    if "That is a sure way" in advice_text(judgement, NAMES):
        wins = EndgameSolver(view, 1000).after_move(view, played.cards)
        missed = judgement.mistake in (MistakeKind.MISSED_WAY_OUT, MistakeKind.FORBIDDEN_FINISH)
        assert missed == (wins is False) or wins is None
        assert remark_on(judgement) != "That is good too"
    if judgement.mistake is MistakeKind.MISSED_WAY_OUT:
        assert advice.reason.kind in (
            ReasonKind.WAY_OUT,
            ReasonKind.BEST_PLACE,
            ReasonKind.GOES_OUT,
        )
        assert not EndgameSolver(view, 1000).holds(after(view, played.cards))


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(9))
def test_nothing_said_of_a_move_contradicts_the_rest(seed):
    rng, some = random.Random(seed), decisions([seed])
    assert some
    for hand, move in some:
        other = rng.choice((move, random_move(hand, rng)))
        made = other if hand.mover(other) == hand.turn else move
        if can_weigh(view := hand.view(hand.turn)):
            check(judge(view, made))


def test_a_hinted_move_is_the_best_move_and_the_tutor_lets_it_through():
    mine = [hand for hand, _move in decisions(range(8)) if hand.turn == 0]
    mine = [hand for hand in mine if can_weigh(hand.view(0))]
    assert len(mine) > 50
    for hand in mine:
        move = hint(hand.view(0)).cards
        judgement = judge(hand.view(0), move)
        assert judgement.is_best or judgement.is_hopeless
        assert Coaching(TableCoach(), None).objection(hand.view(0), move, tutor=True) is None


def test_a_move_that_ties_with_the_best_is_the_one_explained():
    proved_lost = linked("8 K 333 44 9 2 T", seed="s7")
    for move, advice in (("J", "Play a jack"), ("pass", "Pass")):
        judgement = judged(proved_lost, move)
        assert verdict_name(judgement) == "Best move"
        said = advice_text(judgement, NAMES)
        assert re.match(rf"The coach says: {advice}(\.| rather than)", said)


def test_giving_up_a_forced_win_is_never_sound():
    judgement = judged(linked("4 9 K 55 * 77 * 8 J A", seed="s117"), "T")
    judgement = judgement._replace(played=judgement.played._replace(points=3.99))
    assert (judgement.grade, judgement.mistake) == (Grade.SLIP, MistakeKind.MISSED_WAY_OUT)
    said = objection_text(judgement, NAMES)
    assert said == "That gives up a sure way to be the next player out."


def test_a_move_that_may_win_too_is_not_said_to_miss_the_win():
    view = position("59 7K 68").view(0)
    best, played = (
        ValuedMove(cards_named("9c"), 3, [], certain=True),
        ValuedMove(cards_named("5c"), 2.99, []),
    )
    judgement = Judgement(view, [best, played], played)
    assert remark_on(judgement) == "That may win too, but the coach cannot prove it"


def test_in_a_revolution_a_ten_for_a_seven_is_too_weak_and_not_too_low():
    view = position("KKKK7T 45 68", "KKKK pass pass", revolution=True).view(0)
    best, played = ValuedMove(cards_named("7c"), 3, []), ValuedMove(cards_named("Tc"), 2, [])
    kind = Judgement(view, [best, played], played).mistake
    assert (kind.value, mistake_name(kind)) == ("l", "Playing cards that are too weak")
