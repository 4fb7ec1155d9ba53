from game.records.spelling import read_cards
from game.rules.options import CLASSIC


def test_a_joker_may_follow_another_card_with_no_space():
    assert read_cards("2c*b 10hK*", CLASSIC) == ["2c", "*b", "Th", "K", "*"]
