import pytest

from tests.suited import answers, ends_trick, trick

RULES = {"eight_closes": True, "wild": "twos", "runs": "higher"}


@pytest.mark.parametrize("moves", ["8s", "4d, 8s", "8s 8h", "8s 2c", "7d-8d-9d", "6d-7d-*"])
def test_a_play_that_shows_an_eight_ends_the_trick(moves):
    assert ends_trick(moves, **RULES)
    assert not ends_trick(moves, **RULES | {"eight_closes": False})


@pytest.mark.parametrize("moves", ["7s", "4d, 9s", "*-6d-7d"])
def test_no_other_does(moves):
    assert not ends_trick(moves, **RULES)


def test_its_owner_leads():
    assert trick("4d, 8s", **RULES).turn == 1


def test_an_eight_must_still_beat_the_last_play():
    assert answers("9d", "8s", **RULES) == set()


def test_four_eights_also_make_a_revolution():
    table = trick("8c 8d 8h 8s", revolution=True, **RULES).table
    assert (table.trick.plays, table.reversed) == ((), True)
