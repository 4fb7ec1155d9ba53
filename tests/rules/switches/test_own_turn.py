from tests.suited import dealt, plays, then

OWN = {"own_turn": True}
HANDS = "5c 5d 9c 2c 4c, 5h 6c Kc, 7c Qc"


def test_the_owner_has_a_turn_after_everyone_else():
    hand = dealt(HANDS, "5c, pass, pass", **OWN)
    assert (hand.turn, plays(hand)) == (0, {"9c", "2c"})


def test_its_pass_ends_the_trick_and_it_leads():
    hand = dealt(HANDS, "5c, pass, pass, pass", **OWN)
    assert (hand.turn, hand.table.trick.plays) == (0, ())


def test_the_others_may_answer_what_it_adds_unless_locked_out():
    assert plays(dealt(HANDS, "5c, pass, pass, 9c", **OWN)) == {"Kc"}
    hand = dealt(HANDS, "5c, pass, pass, 9c", pass_locks=True, **OWN)
    assert (hand.turn, plays(hand)) == (0, {"2c"})


def test_there_is_none_after_a_play_that_ends_the_trick():
    assert dealt(HANDS, "2c", top_rank="closes", **OWN).table.trick.plays == ()


def test_there_is_none_for_an_owner_who_has_gone_out():
    hand = dealt("5c, 6c Kc, 7c Qc", "5c, pass, pass", **OWN)
    assert (hand.turn, hand.table.trick.plays) == (1, ())


def test_equalling_never_skips_the_owner():
    hand = dealt(HANDS, "5c, pass, pass, 5d", equal="skips", pass_locks=True, **OWN)
    assert (hand.turn, hand.table.trick.skipped, len(hand.table.trick.plays)) == (0, None, 2)
    assert dealt(HANDS, "5c, pass, pass, 5d", equal="skips", **OWN).table.trick.skipped == 1


def test_or_nothing_binds_whoever_moves_next_even_the_owner():
    hand = dealt(HANDS, "5c, pass, pass, 5d", equal="or_nothing", pass_locks=True, **OWN)
    assert (hand.turn, plays(hand)) == (0, set())
    freed = dealt(HANDS, "5c, pass, pass, 5d", equal="or_nothing", **OWN)
    assert plays(then(freed, "pass, pass")) == {"9c", "2c"}
