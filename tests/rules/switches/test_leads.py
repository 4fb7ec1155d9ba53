import pytest

from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.rules.options import CLASSIC, Rules
from game.rules.pack import dealt

RESULT = (2, 0, 3, 1)


def test_the_seat_after_the_dealer_leads_a_hand_without_titles():
    for seed in "abcdef":
        deal = next_deal(ScoreSheet(), seed)
        assert deal.hands == dealt(CLASSIC, (deal.leader - 1) % 4, f"{seed}/0")


@pytest.mark.parametrize("card", ["3c", "Qh", "3d"])
def test_or_whoever_holds_the_chosen_card(card):
    for seed in "abcdef":
        deal = next_deal(ScoreSheet(Rules(first_lead=card, pack=40)), seed)
        assert card in deal.hands[deal.leader]


def test_with_titles_the_last_place_leads_or_else_the_first():
    assert next_deal(ScoreSheet(Rules(first_lead="3c")).after(RESULT), "x").leader == 1
    assert next_deal(ScoreSheet(Rules(later_leads="first")).after(RESULT), "x").leader == 2
