import pytest

from game.rules.exchange import gifts_due
from game.rules.match import ScoreSheet
from game.rules.options import Rules
from game.rules.titles import title


@pytest.mark.parametrize(
    ("players", "titles", "gifts"),
    [
        (3, "president citizen vagabond", [(2, 0, 2)]),
        (4, "president minister worker vagabond", [(3, 0, 2), (2, 1, 1)]),
        (5, "president minister citizen worker vagabond", [(4, 0, 2), (3, 1, 1)]),
        (6, "president minister citizen citizen worker vagabond", [(5, 0, 2), (4, 1, 1)]),
        (7, f"president minister {'citizen ' * 3} worker vagabond", [(6, 0, 2), (5, 1, 1)]),
        (8, f"president minister {'citizen ' * 4} worker vagabond", [(7, 0, 2), (6, 1, 1)]),
    ],
)
def test_titles_points_and_gifts_at_each_size(players, titles, gifts):
    order, rules = tuple(range(players)), Rules(players=players)
    assert [title(place, players).value for place in order] == titles.split()
    assert ScoreSheet(rules).after(order).scores() == tuple(range(players, 0, -1))
    assert [(g.seat, g.to, g.count) for g in gifts_due(rules, order) if g.forced] == gifts
