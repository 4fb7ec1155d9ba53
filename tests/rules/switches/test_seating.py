import pytest

from game.rules.deal import next_deal
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.options import Rules
from tests.suited import dealt

RESULT = (2, 0, 4, 3, 1)


def first_round(match):
    """List the seats as they move in the first trick, if nobody answers."""
    hand = Hand.start(next_deal(match, "x"))
    leader = hand.table.turn
    table, _ = hand.table.apply(hand.hands[leader][:1])
    return leader, *table.trick.waiting


@pytest.mark.parametrize(("leads", "expected"), [("first", RESULT), ("last", (1, 2, 0, 4, 3))])
def test_play_runs_from_the_president_down_to_the_last(leads, expected):
    rules = Rules(players=5, seating="by_title", later_leads=leads)
    assert first_round(ScoreSheet(rules).after((0, 1, 2, 3, 4)).after(RESULT)) == expected


def test_nobody_moves_before_the_first_hand_or_without_the_rule():
    assert next_deal(ScoreSheet(Rules(seating="by_title")), "x").circle == ()
    assert first_round(ScoreSheet(Rules(players=5)).after(RESULT)) == (1, 2, 3, 4, 0)


def test_the_seats_change_even_when_titles_are_forgotten():
    match = ScoreSheet(
        Rules(players=5, seating="by_title", exchange_limit=1), results=(RESULT,) * 2
    )
    deal = next_deal(match, "x")
    assert (deal.titles, deal.circle) == (None, RESULT)


def test_a_seat_gets_the_same_cards_in_any_chair_but_for_the_last_short_round():
    fixed, moved = (
        next_deal(ScoreSheet(Rules(players=5, seating=seating)).after(RESULT), "x").hands
        for seating in ("fixed", "by_title")
    )
    assert [len(moved[seat]) for seat in RESULT] == [*map(len, fixed)]
    assert min(len({*one} & {*other}) for one, other in zip(fixed, moved, strict=True)) == 54 // 5


def test_skips_and_inherited_leads_follow_the_new_order():
    hands, circle = "5c, 6c 7c, 5d 8c, 9c Tc", (0, 2, 1, 3)
    assert dealt(hands, "5c, 5d", circle=circle, equal="skips").table.trick.skipped == 1
    assert dealt(hands, "5c, pass, pass, pass", circle=circle).turn == 2
