from collections import Counter

from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.rules.options import CLASSIC
from game.rules.pack import dealt, pack, shuffled


def test_the_pack_is_52_cards_and_two_jokers():
    assert len(set(pack(CLASSIC))) == 54
    assert Counter(card[0] for card in pack(CLASSIC))["*"] == 2


def test_the_two_seats_after_the_dealer_hold_fourteen():
    assert [len(hand) for hand in dealt(CLASSIC, 2, "x")] == [14, 13, 13, 14]


def test_the_deal_moves_one_seat_each_hand():
    match, firsts = ScoreSheet(), []
    for _ in range(5):
        sizes = [len(hand) for hand in next_deal(match, "x").hands]
        firsts.append(next(s for s in range(4) if sizes[s] == 14 and sizes[s - 1] == 13))
        match = match.after((0, 1, 2, 3))
    assert firsts == [(firsts[0] + n) % 4 for n in range(5)]


def test_the_first_dealer_is_drawn_at_random():
    leaders = Counter(next_deal(ScoreSheet(), str(seed)).leader for seed in range(400))
    assert all(70 < leaders[seat] < 130 for seat in range(4))


def test_a_seed_deals_the_same_cards_in_every_release():
    assert "".join(next_deal(ScoreSheet(), "president").hands[0]) == "3d5d7c8c9d9sTdTsJsQdKdAd2c*b"


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return (
        sum((n - expected) ** 2 for n in counts.values()) / expected
        + (cells - len(counts)) * expected
    )


def test_every_card_is_equally_likely_in_every_place():
    orders = (shuffled(pack(CLASSIC), str(seed)) for seed in range(2000))
    counts = Counter(pair for order in orders for pair in enumerate(order))
    # The mean is 54 * 53 = 2862 and the deviation 76: allow four deviations.
    assert 2558 < chi_squared(counts, 54 * 54) < 3166


def test_every_order_of_a_few_cards_is_equally_likely():
    counts = Counter(shuffled(("3c", "4c", "5c", "6c"), str(seed)) for seed in range(12_000))
    # With 23 degrees of freedom, 49.7 is passed once in a thousand.
    assert chi_squared(counts, 24) < 49.7
