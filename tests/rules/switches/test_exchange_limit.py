import pytest

from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.rules.options import Rules


@pytest.mark.parametrize(("limit", "pattern"), [(0, "-xxxxxx"), (1, "-x-x-x-"), (2, "-xx-xx-")])
def test_titles_are_forgotten_for_one_hand_but_points_stay(limit, pattern):
    match, seen = ScoreSheet(Rules(exchange_limit=limit)), ""
    for _ in pattern:
        seen += "x" if next_deal(match, "s").titles else "-"
        match = match.after((0, 1, 2, 3))
    assert seen == pattern
    assert match.scores()[0] == 4 * len(pattern)
