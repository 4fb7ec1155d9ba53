import random

import pytest

from game.bots.expert.appraisal import ValuedMove
from game.bots.levels import choose
from game.cli.bot import answer
from game.cli.request import Request
from game.features.coach.grades import Grade, Judgement, MistakeKind, judge, margin
from game.features.coach.hints import hint
from game.rules.cards import cards_named, ranks_of
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.options import CLASSIC
from tests.features.coach.positions import decisions, finished, review
from tests.helpers import cards, position
from tools.random_play import random_start, reshuffled


def test_reshuffling_the_hidden_cards_changes_no_hint_or_grade():
    rng, moved = random.Random(1), 0
    for hand, move in decisions(range(8))[::7]:
        seat = hand.turn
        twin = reshuffled(hand, seat, rng)
        moved += twin.hands != hand.hands
        assert hint(twin.view(seat)) == hint(hand.view(seat))
        assert judge(twin.view(seat), move) == judge(hand.view(seat), move)
    assert moved > 20


def test_the_loss_charged_is_the_best_of_the_protocols_values_minus_the_moves():
    hand = Hand.start(Deal(CLASSIC, finished(0).deal.hands, 0))
    view = hand.view(0)
    request = {"seat": 0, "dealt": list(view.table.dealt), "hand": ranks_of(view.hand)}
    values = answer("expert", Request(request | {"leader": 0, "moves": [], "rules": {}}))["values"]
    for move in view.legal_moves():
        loss = max(values.values()) - values[ranks_of(move)]
        assert judge(view, move).loss == pytest.approx(loss, abs=0.0011)


@pytest.mark.parametrize("seed", range(8))
def test_the_deal_the_play_and_the_rest_add_up_to_the_result(seed):
    hand = finished(seed)
    found, players = review(hand), len(hand.hands)
    assert found.result == players - hand.table.finished.index(0)
    assert found.par + found.deal + found.play + found.rest == pytest.approx(found.result)
    assert found.play == pytest.approx(-sum(turn.judgement.loss for turn in found.decisions))
    assert all(1 <= points <= players for points in found.forecasts)
    for _before, judgement in found.decisions:
        costly = judgement.loss >= margin(judgement.view)
        assert bool(judgement.grade) == (costly or judgement.gives_up_way_out)
        assert bool(judgement.grade) == bool(judgement.mistake)


def test_the_key_moment_is_the_costliest_mistake_and_accuracy_falls_with_the_loss():
    reviews = sorted((review(finished(0), seat) for seat in range(4)), key=lambda r: r.play)
    accuracies = [found.accuracy for found in reviews]
    assert accuracies == sorted(accuracies) != accuracies[::-1]
    worst = reviews[0]
    assert worst.accuracy == round(100 * 2**worst.play)
    assert worst.moment.gap == max(turn.judgement.loss for turn in worst.turns)
    assert worst.moment.other == worst.moment.judgement.best


def test_the_expert_is_never_blamed_whatever_its_result():
    hand = random_start(CLASSIC, 1)
    while hand.turn is not None:
        advice = judge(view := hand.view(hand.turn), move := choose("expert", view))
        # The coach searches further, and may prove a way out that the expert misses.
        hand = hand.apply(advice.best.cards if advice.best.certain else move)[0]
    reviews = [review(hand, seat) for seat in range(4)]
    assert [(found.play, found.accuracy) for found in reviews] == [(0, 100)] * 4
    for moment in (found.moment for found in reviews):
        assert moment.worse == moment.other
        assert moment.other.points < moment.judgement.played.points


def test_a_hand_that_is_not_over_has_no_result():
    found = review(position("3355K 466 77K 9*", "33 66"))
    assert (found.result, len(found.turns), found.rest) == (None, 1, 0)


def test_losing_a_proved_ending_is_a_bad_mistake():
    hand = position("52 K 3", "3", leader=2)
    judgement = judge(hand.view(0), cards(hand, "5"))
    assert (judgement.grade, judgement.mistake) == (Grade.BAD_MISTAKE, MistakeKind.MISSED_WAY_OUT)


def test_any_gift_can_be_judged():
    hand = next(hand for hand, _move in decisions(range(8)) if hand.gift and hand.gift.count == 2)
    view = hand.view(hand.turn)
    judgement = judge(view, view.got)
    assert judgement.grade >= Grade.MISTAKE
    assert judgement.mistake is MistakeKind.GIFT


def test_each_kind_of_mistake_fits_the_move():
    seen = set()
    for hand, move in decisions([0, 1, 2, 3, 9, 16, 17, 18, 19]):
        judgement, order = judge(hand.view(hand.turn), move), hand.table.order
        played, best = ranks_of(move), ranks_of(judgement.best.cards)
        held = ranks_of(hand.hands[hand.turn])
        seen.add(judgement.mistake)
        match judgement.mistake:
            case MistakeKind.PASSED | MistakeKind.PLAYED as kind:
                assert (best if kind is MistakeKind.PLAYED else played) == ""
            case MistakeKind.SPENT_JOKER:
                assert "*" in played
            case MistakeKind.SPLIT:
                assert len(played) < held.count(played[0])
            case MistakeKind.TOO_HIGH | MistakeKind.TOO_LOW as kind:
                assert (order.index(played[0]) > order.index(best[0])) == (
                    kind is MistakeKind.TOO_HIGH
                )
    assert seen >= {
        MistakeKind.PASSED,
        MistakeKind.SPLIT,
        MistakeKind.TOO_LOW,
        MistakeKind.MISSED_WAY_OUT,
    }


def test_the_advice_on_a_mistake_is_set_against_the_move_that_was_played():
    view = next(h.view(h.turn) for h, _ in decisions([0]) if len(h.view(h.turn).legal_moves()) > 3)
    best, *_, worst = judge(view, view.legal_moves()[0]).options
    figures = judge(view, worst.cards).hint().figures
    assert figures == (best, worst)


def test_against_one_rival_only_a_proved_loss_is_a_bad_mistake():
    view = position("3 5K2 4 69", "3 pass 4", leader=0).view(3)
    assert len(view.table.holders_after(3)) == 1
    best, played = (
        ValuedMove(cards_named("9c"), 2, [], certain=True),
        ValuedMove(cards_named("6c"), 1, []),
    )
    assert Judgement(view, [best, played], played).grade is Grade.MISTAKE
    proved = played._replace(certain=False)
    assert Judgement(view, [best, proved], proved).grade is Grade.BAD_MISTAKE
