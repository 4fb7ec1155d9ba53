from game.table.presses import DOUBLE_TAP, DoubleTapFilter, Press


def allowed(*presses, window=DOUBLE_TAP):
    taps = DoubleTapFilter(window)
    return [taps.allow(Press(time, place), name == "card") for name, time, place in presses]


def test_the_second_half_of_a_double_tap_is_dropped_whatever_it_lands_on():
    for name in ("next", "card", "replay", "share"):
        assert allowed(("next", 1, (90, 500)), (name, 1.2, (95, 508))) == [True, False]
    assert allowed(("next", 1, "Enter"), ("play", 1.2, "Enter")) == [True, False]


def test_a_tap_elsewhere_a_later_one_and_taps_on_cards_are_meant():
    first = ("play", 1, (90, 500))
    assert all(allowed(first, ("undo", 1.1, (90, 20))))
    assert all(allowed(first, ("play", 1.4, (90, 500))))
    assert all(allowed(("card", 1, (9, 9)), ("card", 1.1, (9, 9)), ("play", 1.2, (9, 9))))
    assert all(allowed(first, first, window=0))


def test_a_button_that_has_only_just_appeared_takes_no_tap():
    taps = DoubleTapFilter(DOUBLE_TAP)
    taps.surprise(5)
    assert [taps.allow(Press(time, (0, 0)), False) for time in (5.1, 5.5)] == [False, True]
