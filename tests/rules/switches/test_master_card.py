import pytest

from tests.suited import answers, dealt, ends_trick, owed

every_card = pytest.mark.parametrize("card", ["2d", "Ad", "3d"])


@every_card
@pytest.mark.parametrize("top", ["2s", "Kc Kh Ks", "9c-Tc-Jc", "*", "* *"])
def test_alone_it_answers_any_play_and_ends_the_trick(card, top):
    rules = {"master_card": card, "runs": "above", "wild": "jokers"}
    assert answers(top, f"{card} {card[0]}h", **rules) == {card}
    assert ends_trick(f"{top}, {card}", **rules)


@every_card
def test_it_ends_the_trick_as_a_lead_too(card):
    assert ends_trick(card, master_card=card)
    assert not ends_trick(f"{card[0]}h", master_card=card)


def test_among_other_cards_it_is_ordinary():
    assert answers("Kc Kh", "3d 3h", master_card="3d") == {"3d"}
    assert answers("3d 3h", "4c 4h", master_card="3d") == {"4c 4h"}
    assert not ends_trick("3d-4d-5d", master_card="3d", runs="above")


def test_a_seat_bound_to_equal_may_not_lay_it():
    assert answers("9c, 9h", "2d", master_card="2d", equal="or_nothing") == set()


def test_in_the_exchange_it_ranks_just_below_the_jokers():
    rules = {"titles": (0, 1, 2), "master_card": "3d"}
    assert owed(dealt("5c, 6c, 3d Ac 2h *", **rules)) == "3d *"
    assert owed(dealt("5c, 6c, 3d * *", **rules)) == "* *"


def test_a_bot_is_offered_it_beside_the_others_of_its_rank():
    hand = dealt("2c 2d 2h, 5c, 6c", master_card="2d")
    assert [move for move in hand.view(0).legal_moves() if len(move) == 1] == [("2c",), ("2d",)]
