"""What holds under every combination of switches, at every size of table."""

import random

from hypothesis import given, settings

from game.rules.options import CLASSIC
from game.rules.pack import pack
from game.rules.reasons import latest_trick
from tests.strategies import any_rules, positions, seeds
from tools.random_play import random_hand, random_rules, reshuffled


@settings(max_examples=300)
@given(any_rules, seeds)
def test_cards_are_conserved_and_every_hand_ends(rules, seed):
    for moves, hand in enumerate(random_hand(rules, seed)):
        laid = [card for move in hand.table.moves for card in move.cards]
        assert sorted(laid + [card for cards in hand.hands for card in cards]) == sorted(
            pack(rules)
        )
        assert hand.table.sizes == tuple(map(len, hand.hands))
        assert hand.turn is None or hand.hands[hand.turn]
        assert moves <= 4 + len(pack(rules)) * rules.players
    assert sorted(hand.table.finished) == list(range(rules.players))


@given(positions(), seeds)
def test_reshuffling_the_hidden_cards_does_not_change_a_view(hand, seed):
    seat = seed % len(hand.hands)
    assert reshuffled(hand, seat, random.Random(seed)).view(seat) == hand.view(seat)


def test_the_reshuffle_really_moves_cards():
    hand = list(random_hand(CLASSIC, 1))[10]
    assert reshuffled(hand, 0, random.Random(1)).hands[1:] != hand.hands[1:]


@given(positions())
def test_the_unseen_cards_are_those_in_the_other_hands(hand):
    others = [card[0] for seat, cards in enumerate(hand.hands) if seat for card in cards]
    assert hand.view(0).unseen() == {rank: others.count(rank) for rank in hand.table.order}


def test_the_latest_trick_is_told_again_as_it_happened():
    for seed in range(60):
        *_, last = random_hand(random_rules(random.Random(seed)), seed)
        happened, is_over = [], False
        for hand, events in last.timeline()[len(last.gifts) + 1 :]:
            happened = [events] if is_over else [*happened, events]
            is_over = not hand.table.trick.plays
            assert latest_trick(hand.table) == happened
