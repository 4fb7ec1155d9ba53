"""Every reason is held against the whole hand, by the engine and not by the coach's own code."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.coach.hints import hint
from game.coach.reasons import Why, reason_for
from game.i18n.coaching import hint_text
from game.i18n.names import Names
from game.records.settings import Settings
from game.rules.cards import ranks_of, without
from game.rules.events import Skipped
from tests.coach.positions import decisions, linked
from tests.helpers import cards, position


@cache
def samples():
    """Take the reason for every legal move, for the usual gifts, and for hints near the end."""
    found = {why: [] for why in Why}
    rare = [
        (position("3456666K K9 QA", revolution=True), ()),
        (position("3468 7TK 9QA2*", "2*", titles=(0, 1, 2), leader=2), ("4c", "6c")),
        (position("2 K9 QA", "K pass", leader=1, no_top_finish=True), ()),
        (position("5K 2 QA", no_top_finish=True, top_rank="closes"), ()),
        (position("5AA 42 QK", no_top_finish=True), ()),
    ]
    for hand, move in decisions(range(24)) + rare:
        view = hand.view(hand.turn)
        for play in view.legal_moves() or (move,):
            if reason := reason_for(view, play):
                found[reason.why].append((hand, play, reason))
        if len(view.hand) < 5 and (advice := hint(view)).reason:
            found[advice.reason.why].append((hand, advice.cards, advice.reason))
    return found


def counts(hand):
    return Counter(ranks_of(hand.hands[hand.turn]))


def plays(hand):
    return [move for move in hand.view(hand.turn).legal_moves() if move]


def height(hand, cards):
    return hand.table.order.index(cards[0][0])


def whole(hand, move):
    return all(n == counts(hand)[r] for r, n in Counter(ranks_of(move)).items() if r != "*")


def goes_out(hand, move, _reason):
    return hand.apply(move)[0].table.finished[len(hand.table.finished)] == hand.turn


def best_place(hand, move, reason):
    seat, place = hand.turn, len(hand.table.finished)
    unanswered = hand
    for play in reason.line:
        while unanswered.turn != seat:
            unanswered = unanswered.apply(())[0]
        unanswered = unanswered.apply(play)[0]
    if reason.line and (reason.line[0], unanswered.table.finished[place]) != (move, seat):
        return False
    hand = hand.apply(move)[0]
    while len(hand.table.finished) == place:
        hand = hand.apply(hint(hand.view(hand.turn)).cards)[0]
    return hand.table.finished[place] == seat


def dead_end(hand, play):
    rest = without(hand.hands[hand.turn], play)
    return rest and set(ranks_of(rest)) <= set(hand.apply(play)[0].table.order[-2:])


def avoids_dead_end(hand, move, reason):
    forbidden = hand.deal.rules.no_top_finish
    return forbidden and dead_end(hand, reason.cards) and not dead_end(hand, move)


def might_answer(hand, move):
    """Give the ranks with which the next seat, holding one of the unseen cards, could answer."""
    table = hand.apply(move)[0].table
    unseen = (card for seat, held in enumerate(hand.hands) if seat != hand.turn for card in held)
    return {card[0] for card in unseen if not table.objection((card,))}


def unanswerable(hand, move, _reason):
    seat, hand = hand.turn, hand.apply(move)[0]
    unseen = tuple(c for other, cards in enumerate(hand.hands) if other != seat for c in cards)
    while hand.table.trick.plays:
        if any(0 < len(m) <= len(hand.hands[hand.turn]) for m in hand.table.legal_moves(unseen)):
            return False
        hand = hand.apply(())[0]
    return hand.turn == seat


def next_has_one(hand, move, reason):
    after = hand.apply(move)[0]
    return after.turn == reason.seat and len(after.hands[after.turn]) == 1


def revolution(hand, move, _reason):
    after, rest = hand.apply(move)[0], without(hand.hands[hand.turn], move)
    return sum(height(after, [c]) > height(hand, [c]) for c in rest) > len(rest) / 2


def keeps_group(hand, move, reason):
    rank = reason.cards[0][0]
    return counts(hand)[rank] == len(reason.cards) > 1 and rank not in ranks_of(move)


def saves_best(hand, _move, _reason):
    best = max(height(hand, [card]) for card in hand.hands[hand.turn] if card[0] != "*")
    return plays(hand) and all(height(hand, play) >= best for play in plays(hand))


def weakest(hand, move, _reason):
    rest = without(hand.hands[hand.turn], move)
    return all(height(hand, [kept]) >= height(hand, [card]) for kept in rest for card in move)


TRUTHS = {
    Why.GOES_OUT: goes_out,
    Why.WAY_OUT: best_place,
    Why.BEST_PLACE: best_place,
    Why.AVOIDS_FOUL: lambda h, m, r: (
        h.turn in h.apply(r.cards)[0].table.fouled and h.turn not in h.apply(m)[0].table.fouled
    ),
    Why.AVOIDS_DEAD_END: avoids_dead_end,
    Why.UNANSWERABLE: unanswerable,
    Why.TOO_MANY_FOR_NEXT: lambda h, m, r: (
        next_has_one(h, m, r) and len(m) > 1 and not might_answer(h, m)
    ),
    Why.HIGHEST_FOR_NEXT: lambda h, m, r: (
        next_has_one(h, m, r)
        and height(h, m) == max(height(h, play) for play in plays(h))
        and might_answer(h, m) < might_answer(h, plays(h)[0])
    ),
    Why.REVOLUTION: revolution,
    Why.SKIPS: lambda h, m, r: Skipped(r.seat, h.turn) in h.apply(m)[1],
    Why.SAVES_JOKER: lambda h, m, _r: not m and {play[0][0] for play in plays(h)} == {"*"},
    Why.KEEPS_GROUP: keeps_group,
    Why.SAVES_BEST: saves_best,
    Why.SHEDS_WEAKEST: lambda h, m, r: weakest(h, m, r) and whole(h, m),
    Why.CHEAPEST: lambda h, m, _r: (
        whole(h, m) and (height(h, m), len(m)) == min((height(h, p), len(p)) for p in plays(h))
    ),
    Why.GIVES_WEAKEST: weakest,
    Why.GIVES_LONE: lambda h, m, _r: h.gift and whole(h, m),
}


@pytest.mark.parametrize("why", Why)
def test_the_reason_is_true_wherever_it_is_given(why):
    cases = samples()[why][:150]
    assert cases
    assert [case for case in cases if not TRUTHS[why](*case)] == []
    hand, move, reason = cases[0]
    advice = replace(hint(hand.view(hand.turn)), cards=move, reason=reason, sure=True)
    assert len(hint_text(hand.view(hand.turn), advice, Names(Settings())).split()) > 3


def why(hand, move):
    reason = reason_for(hand.view(hand.turn), cards(hand, move))
    return reason and reason.why


def test_one_card_is_not_too_few_while_a_lone_card_may_answer_a_group():
    assert why(linked("6 pass J 99 pass", "expert", seed="s36"), "88") is not Why.TOO_MANY_FOR_NEXT
    assert why(position("388 2 99K"), "88") is Why.TOO_MANY_FOR_NEXT
    assert why(position("388 2 99K", top_rank="single"), "88") is None


def test_the_strongest_card_is_urged_only_where_it_stops_more():
    assert why(position("359 7 KK"), "9") is Why.HIGHEST_FOR_NEXT
    assert why(position("359 Q KK"), "9") is None


def test_a_move_towards_a_forbidden_finish_is_not_praised():
    assert why(position("52 K9 QA"), "5") is Why.SHEDS_WEAKEST
    assert why(position("52 K9 QA", no_top_finish=True), "5") is None


def test_a_way_out_is_spelt_out():
    view = position("522 469J 378Q 36TK").view(0)
    assert hint_text(view, hint(view), Names(Settings())) == (
        "Play two twos. You go out next by force. If nobody answers: a five."
    )


def test_with_no_reason_a_hint_gives_the_figures_and_says_when_they_are_less_sure():
    texts = {True: [], False: []}
    for hand, _move in decisions([0, 2]):
        view = hand.view(hand.turn)
        if (advice := hint(view)).reason is None:
            texts[advice.sure].append(hint_text(view, advice, Names(Settings())))
            assert advice.sure == (view.rules.pack == 52)
    for sure, some in texts.items():
        assert some
        assert all("Points expected" in t and ("less sure" in t) != sure for t in some)
