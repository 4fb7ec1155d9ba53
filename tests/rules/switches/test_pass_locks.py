from tests.helpers import position


def test_a_pass_keeps_you_out_until_the_trick_ends():
    assert position("34J 5K 67Q 89", "3 pass 6 8 J", pass_locks=True).turn == 2


def test_the_next_trick_lets_you_back_in():
    assert position("34 5K 67 89", "3 pass pass pass 4", pass_locks=True).turn == 1


def test_being_skipped_does_not_lock():
    hand = position("35 45 6K 9A", "5 5 9 pass pass", pass_locks=True, equal="skips")
    assert (hand.turn, hand.table.trick.top) == (2, ("9c",))


def test_a_pass_under_or_nothing_does_not_lock_but_gives_no_turn_unless_someone_plays():
    rules = {"pass_locks": True, "equal": "or_nothing"}
    assert position("35 45 6K 9A", "5 5 pass 9 pass pass", **rules).turn == 2
    assert position("35 45 6K 9A", "5 5 pass pass pass", **rules).table.trick.plays == ()
