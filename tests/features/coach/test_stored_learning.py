from datetime import date

import pytest

from game.features.coach.learning import LEARNING, Learning
from game.features.coach.mistakes import MISTAKES
from game.features.coach.summaries import REVIEWS, ReviewSummaries, ReviewSummary
from game.formats.errors import FormatError
from tests.helpers import FIXTURES

SOLVED = frozenset({"2* 8Q 3* 572"})


def fixture(name):
    return (FIXTURES / f"{name}.json").read_text()


def test_version_1_opens_whole():
    assert LEARNING.format.read(fixture("learning-v1")) == Learning(True, SOLVED)
    coach, hands = REVIEWS.format.read(fixture("reviews-v1"))
    assert (coach, [*hands.values()]) == ("", [(14, 731, ()), (9, 0, ())])


def test_version_2_opens_whole_and_is_stored_again_with_nothing_lost():
    learnt = LEARNING.format.read(fixture("learning-v2"))
    summaries = REVIEWS.format.read(fixture("reviews-v2"))
    presets, days = {"daifugo", "oros"}, {date(2027, 1, 14), date(2027, 1, 15)}
    assert learnt == Learning(True, SOLVED, 0, ("888* 369 4T 9*",), presets, days)
    assert summaries.coach == "00bba8df/2"
    assert summaries.hands["1800000001aB3x"] == ReviewSummary(14, 731)
    assert LEARNING.format.read(LEARNING.format.write(learnt)) == learnt
    assert REVIEWS.format.read(REVIEWS.format.write(summaries)) == summaries


def test_the_newest_versions_open_whole_and_are_written_as_they_were():
    assert LEARNING.format.read(fixture("learning-v3")).skipped == (
        (date(2027, 1, 15), "22* 6 68J* 8T"),
    )
    summaries = REVIEWS.format.read(fixture("reviews-v4")).hands.values()
    assert [summary.clear for summary in summaries] == [((17, "r", 412),), ()]
    assert [one[1:] for one in MISTAKES.format.read(fixture("mistakes-v1"))] == [
        (date(2027, 1, 15), None, 3, date(2027, 2, 5)),
        (date(2027, 2, 4), date(2027, 2, 6), 0, None),
    ]
    for name, kind in (
        ("learning-v3", LEARNING),
        ("reviews-v4", REVIEWS),
        ("mistakes-v1", MISTAKES),
    ):
        assert kind.format.write(kind.format.read(fixture(name))) == fixture(name).strip()


@pytest.mark.parametrize("day", ['"2027-02-30"', '"today"', "7"])
def test_a_day_that_is_no_date_is_refused(day):
    with pytest.raises(FormatError, match="days"):
        LEARNING.format.read(fixture("learning-v2").replace('"2027-01-14"', day))


def test_the_summaries_of_two_coaches_are_not_mixed():
    old, new = {"a": ReviewSummary(1, 2)}, {"b": ReviewSummary(3, 4)}
    assert REVIEWS.join(ReviewSummaries("x", old), ReviewSummaries("x", new)) == ("x", old | new)
    assert REVIEWS.join(ReviewSummaries("x", old), ReviewSummaries("y", new)) == ("y", new)
