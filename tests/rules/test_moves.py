"""Cards and moves have types of their own, with room for a second pack."""

import copy
import pickle
from itertools import permutations

import pytest

from game.rules.cards import PASS, Card, as_move, cards_named, grouped, in_order, pick, without
from game.rules.deal import Deal
from game.rules.errors import Objection
from game.rules.hand import Hand
from game.rules.moves import Cut, Give, Lay, Pass, Run
from game.rules.options import Rules
from tests.helpers import position
from tests.suited import dealt


@pytest.mark.parametrize(
    ("name", "parts"), [("Th", ("T", "h", 1)), ("2c2", ("2", "c", 2)), ("*b", ("*", "b", 1))]
)
def test_a_card_has_a_rank_a_suit_and_a_copy(name, parts):
    card = Card(name)
    assert (card.rank, card.suit, card.copy) == parts
    assert card is copy.deepcopy(card) is pickle.loads(pickle.dumps(card))


@pytest.mark.parametrize("name", ["", "T", "*", "1c", "Tx", "Tr", "*c", "th", "Th1", "Th3", "Th22"])
def test_what_names_no_card_is_refused(name):
    with pytest.raises(ValueError, match="not a card"):
        Card(name)


def test_two_copies_of_a_card_sort_and_group_together_and_are_told_apart():
    cards = in_order(cards_named("8c 7h2 7c2 7h"))
    assert cards == ("7c2", "7h", "7h2", "8c")
    assert grouped(cards)["7"] == pick("777", cards) == cards[:3]
    assert without(cards, cards_named("7h")) == ("7c2", "7h2", "8c")


def test_two_copies_make_a_pair_and_one_copy_laid_twice_does_not():
    hands = tuple(map(cards_named, ("7h 7h2 9c", "8c 8c2 Kc", "3c 4c")))
    hand = Hand.start(Deal(Rules(players=3), hands, 0))
    assert hand.view(0).objection(cards_named("7h 7h")) is Objection.NOT_HELD
    assert hand.apply(Lay(cards_named("7h2")))[0].hands[0] == ("7h", "9c")
    hand, _ = hand.apply(Lay(cards_named("7h 7h2")))
    assert hand.view(1).legal_moves() == (("8c", "8c2"), PASS)


def test_a_hand_records_each_move_as_its_kind():
    moves = "Kc Ac, 3c 3d, 4c-5c-6c, pass, pass, 7c, !1 7d 7s 7h"
    hands = "3c 3d 4c 5c 6c 7c, 7d 7s 7h 9c, 8c Kc Ac"
    hand = dealt(hands, moves, titles=(0, 1, 2), runs="above", cut_in=True)
    assert [*map(type, hand.moves)] == [Give, Give, Run, Pass, Pass, Lay, Cut]


def test_the_same_cards_are_a_gift_in_the_exchange_and_a_play_after_it():
    giving, playing = position("345 678 9TJ", titles=(2, 1, 0)), position("345 678 9TJ")
    cards = cards_named("5c 4c")
    assert type(giving.view(0).move_with(cards)) is Give
    assert type(playing.view(0).move_with(cards[:1])) is Lay
    assert type(playing.view(0).move_with(())) is Pass


def test_a_cut_or_a_run_is_not_the_group_of_the_same_cards():
    cards = cards_named("7c 7d")
    for one, other in permutations((Lay(cards), Cut(cards), Run.showing("78", cards)), 2):
        assert (one == other, one != other) == (False, True)
    assert as_move(Cut(cards[::-1])) == Cut(cards) != as_move(cards)
