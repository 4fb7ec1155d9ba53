from datetime import date

import pytest

from game.features.coach.learning import (
    Learning,
    Summaries,
    Summary,
    read_learning,
    read_summaries,
    write_learning,
    write_summaries,
)
from game.formats.errors import FormatError
from tests.helpers import FIXTURES

SOLVED = frozenset({"2* 8Q 3* 572"})
LEARNING, REVIEWS = ((FIXTURES / f"{name}-v2.json").read_text() for name in ("learning", "reviews"))


def test_version_1_opens_whole():
    assert read_learning((FIXTURES / "learning-v1.json").read_text()) == Learning(True, SOLVED)
    coach, hands = read_summaries((FIXTURES / "reviews-v1.json").read_text())
    assert (coach, list(hands.values())) == ("", [Summary(14, 731, "sp"), Summary(9, 0, "")])


def test_version_2_opens_whole_and_is_what_is_written():
    learnt, summaries = read_learning(LEARNING), read_summaries(REVIEWS)
    presets, days = {"daifugo", "oros"}, {date(2027, 1, 14), date(2027, 1, 15)}
    assert learnt == Learning(True, SOLVED, 0, ("888* 369 4T 9*",), presets, days)
    assert (summaries.coach, summaries.hands["1800000001aB3x"]) == ("00bba8df/2", (14, 731, "cr"))
    assert (write_learning(learnt), write_summaries(summaries)) == (LEARNING[:-1], REVIEWS[:-1])


@pytest.mark.parametrize("day", ['"2027-02-30"', '"today"', "7"])
def test_a_day_that_is_no_date_is_refused(day):
    with pytest.raises(FormatError, match="days"):
        read_learning(LEARNING.replace('"2027-01-14"', day))


def test_the_summaries_of_two_coaches_are_not_mixed():
    old, new = {"a": Summary(1, 2, "")}, {"b": Summary(3, 4, "")}
    assert Summaries("x", old).joined(Summaries("x", new)) == ("x", old | new)
    assert Summaries("x", old).joined(Summaries("y", new)) == ("y", new)
