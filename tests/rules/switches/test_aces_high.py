from tests.helpers import legal, position


def test_the_two_is_lowest_and_the_ace_highest():
    assert legal(position("3K 2A 5 6", "K", aces_high=True)) == ["A", "pass"]


def test_so_it_is_in_the_exchange():
    hand = position("345 678 9TJ KA2", titles=(0, 1, 2, 3), aces_high=True)
    assert hand.gift.default(hand.deal.rules, hand.hands[3]) == ("Kc", "Ac")


def test_a_revolution_puts_the_two_on_top():
    hand = position("37777 4 5 6", "7777", aces_high=True, revolution=True)
    assert hand.table.order == "AKQJT98765432*"
