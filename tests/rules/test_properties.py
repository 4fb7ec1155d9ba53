"""What holds under every combination of switches, at every size of table."""

import random
from itertools import combinations, permutations

from hypothesis import given, settings

from game.rules.cards import JOKER, as_move, in_order
from game.rules.options import CLASSIC
from game.rules.pack import pack, put_aside
from game.rules.ranking import ranking
from game.rules.reasons import latest_trick
from game.rules.shapes import SUITED_CARDS, likeness, run_of
from tests.strategies import any_rules, positions, seeds
from tools.random_play import random_hand, random_rules, reshuffled


def is_bankrupt(hand):
    table, seat = hand.table, hand.table.president
    laid = sum(len(move.cards) for move in table.moves if move.seat == seat)
    return table.rules.bankruptcy and seat in table.fouled and laid < table.dealt[seat]


def never_dealt(hand):
    return sorted(set(pack(hand.deal.rules)).difference(*hand.deal.hands))


@settings(max_examples=120)
@given(any_rules, seeds)
def test_cards_are_conserved_and_every_hand_ends(rules, seed):
    put_away, before = [], None
    for moves, hand in enumerate(random_hand(rules, seed)):
        laid = [card for move in hand.table.moves for card in move.cards]
        if is_bankrupt(hand) and not put_away:
            put_away = list(before.hands[hand.table.president])
        held, before = [card for cards in hand.hands for card in cards], hand
        assert sorted(laid + held + put_away + never_dealt(hand)) == sorted(pack(rules))
        assert len(never_dealt(hand)) == hand.table.aside == put_aside(rules)
        assert hand.table.sizes == tuple(map(len, hand.hands))
        assert hand.turn is None or hand.hands[hand.turn]
        assert moves <= 4 + len(pack(rules)) * (rules.players + rules.own_turn)
    assert sorted(hand.table.finished) == list(range(rules.players))


@settings(max_examples=100)
@given(positions(), seeds)
def test_reshuffling_the_hidden_cards_does_not_change_a_view(hand, seed):
    seat = seed % len(hand.hands)
    assert reshuffled(hand, seat, random.Random(seed)).view(seat) == hand.view(seat)


def test_the_reshuffle_really_moves_cards():
    hand = list(random_hand(CLASSIC, 1))[10]
    assert reshuffled(hand, 0, random.Random(1)).hands[1:] != hand.hands[1:]


@given(positions())
def test_the_unseen_cards_are_those_in_the_other_hands_or_put_away(hand):
    others = [card[0] for seat, cards in enumerate(hand.hands) if seat for card in cards]
    others += [card[0] for card in never_dealt(hand)]
    if is_bankrupt(hand):
        solvent = [step for step, _ in hand.timeline() if not is_bankrupt(step)][-1]
        others += [card[0] for card in solvent.hands[hand.table.president]]
    assert hand.view(0).unseen() == {rank: others.count(rank) for rank in hand.table.order}


def test_the_latest_trick_is_told_again_as_it_happened(stride):
    for seed in range(0, 60, stride):
        *_, last = random_hand(random_rules(random.Random(seed)), seed)
        happened, is_over = [], False
        for hand, events in last.timeline()[len(last.gifts) + 1 :]:
            happened = [events] if is_over else [*happened, events]
            is_over = not hand.table.trick.plays
            assert latest_trick(hand.table) == happened


def every_way_to_lay(cards, ranks):
    """Try every subset as a group, and its jokers in every place of a run."""
    for size in range(len(cards) + 1):
        for some in combinations(cards, size):
            yield as_move(some)
            real = sorted((c for c in some if c[0] != JOKER), key=lambda c: ranks.index(c[0]))
            jokers = [card for card in some if card[0] == JOKER]
            for places in permutations(range(size), len(jokers)):
                run = real.copy()
                for place, joker in sorted(zip(places, jokers, strict=True)):
                    run.insert(place, joker)
                yield from filter(None, [run_of(tuple(run), ranks)])


@settings(max_examples=40)
@given(positions(), seeds)
def test_the_moves_listed_are_those_that_are_not_refused(hand, seed):
    rng, table, rules = random.Random(seed), hand.table, hand.deal.rules
    # Few cards, but of the kinds that combine: a stretch of a suit, one rank, and wild cards.
    ranks = ranking(rules)
    stretch = ranks[(start := rng.randrange(len(ranks) - 4)) : start + 4]
    suit = rng.choice(table.trick.suits or "cdsh")
    likely = [
        c for c in pack(rules) if c[0] in stretch[1] + "2*" or c.face in (r + suit for r in stretch)
    ]
    cards = as_move(tuple(rng.sample(likely, min(7, len(likely)))))
    allowed = [play for play in every_way_to_lay(cards, ranks) if not table.objection(play)]
    for every_suit, apart in ((True, SUITED_CARDS), (False, rules.shapes.apart)):
        shapes = rules.shapes._replace(apart=apart)
        listed = [likeness(shapes, move) for move in table.legal_moves(cards, every_suit)]
        assert sorted(listed) == sorted({likeness(shapes, play) for play in allowed})


@settings(max_examples=40)
@given(positions(), seeds)
def test_the_kinds_of_answer_are_those_of_the_moves_listed(hand, seed):
    table, cards = hand.table, pack(hand.deal.rules)
    some = in_order(random.Random(seed).sample(cards, 16))
    legal = [m for m in table.legal_moves(some) if 0 < len(m) <= table.sizes[table.turn]]
    kinds = [*table.kinds_of_answer(some)]
    assert {(type(m), m.shows) for m in kinds} == {(type(m), m.shows) for m in legal}
    assert not any(map(table.objection, kinds))


@settings(max_examples=30)
@given(any_rules, seeds)
def test_turns_go_round_and_the_order_is_restored_between_tricks(rules, seed):
    for hand in random_hand(rules, seed):
        table, trick = hand.table, hand.table.trick
        assert table.order == ranking(rules, table.reversed)
        if not trick.plays:
            assert (trick.flipped, trick.suits, trick.locked) == (False, "", ())
            continue
        in_turn = (*table.holders_after(trick.owner), trick.owner)
        assert list(trick.waiting) == [seat for seat in in_turn if seat in trick.waiting]
        assert not set(trick.waiting) & set(trick.locked)
        assert len(trick.suits) in (0, len(trick.top))
