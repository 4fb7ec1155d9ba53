import pytest

from tests.suited import answers, then, trick

RUN = "7c-8c-9c-Tc-Jc-Qc"


@pytest.mark.parametrize("least", [0, 4, 5])
@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_a_run_of_at_least_that_length_reverses_the_order_without_revolution(least, length):
    hand = trick(RUN[: 3 * length - 1], runs="above", run_revolution=least)
    assert hand.table.reversed == (0 < least <= length)


def test_the_order_is_reversed_at_once_and_outlasts_the_trick():
    rules = {"runs": "above", "run_revolution": 4}
    assert answers("7c-8c-9c-Tc", "3h 4h 5h 6h Jh Qh Kh Ah", **rules) == {"3h-4h-5h-6h"}
    table = then(trick("7c-8c-9c-Tc", **rules), "pass, pass, pass").table
    assert (table.trick.plays, table.reversed) == ((), True)


def test_a_second_one_restores_the_order():
    assert not trick("7c-8c-9c-Tc, 3h-4h-5h-6h", runs="above", run_revolution=4).table.reversed


def test_it_does_not_make_a_revolution_of_a_group():
    assert not trick("7c 7d 7h 7s", runs="above", run_revolution=4).table.reversed
