"""The figures of a set of hands, each with its 95% interval. `places` has a digit for each hand."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from game.estimate import Estimate, Z
from game.formats.index import Sort
from game.match.players import FRIENDS
from game.rules.options import preset_of

T = TypeVar("T")

_TREND_POINTS, _LEAST_IN_A_POINT = 12, 5
HOUSE = "house"


class HandFilter(NamedTuple):
    """Points depend on the number of players, so that is never mixed. Empty text means any."""

    players: int = 4
    level: str = ""
    rules: str = ""
    assisted: bool = False

    def takes(self, sort: Sort) -> bool:
        """Hands among friends say nothing of how one does against bots."""
        level = sort.level == self.level if self.level else sort.level != FRIENDS
        if not level or sort.assisted != self.assisted or sort.rules.players != self.players:
            return False
        return not self.rules or self.rules == (preset_of(sort.rules) or HOUSE)


def mean_points(places: Sequence[str], players: int) -> Estimate:
    """Two hands' worth of the spread of random play is mixed in, or three wins would look sure."""
    times = {players - place: places.count(str(place)) for place in range(players)}
    count = len(places)
    mean = sum(points * n for points, n in times.items()) / count
    squares = sum(n * (points - mean) ** 2 for points, n in times.items()) + (players**2 - 1) / 6
    error = Z * sqrt(squares / (count + 1) / count)
    return Estimate(mean, max(mean - error, 1), min(mean + error, players))


def place_shares(places: str, players: int) -> list[Estimate]:
    """Give how often each place came, with Wilson's interval."""
    count, shares = len(places), []
    for place in range(players):
        share = places.count(str(place)) / count
        centre = (share * count + Z**2 / 2) / (count + Z**2)
        error = Z * sqrt(count * share * (1 - share) + Z**2 / 4) / (count + Z**2)
        shares.append(Estimate(share, max(centre - error, 0), min(centre + error, 1)))
    return shares


def in_runs(
    hands: Sequence[T], measure: Callable[[Sequence[T]], Estimate]
) -> list[tuple[int, Estimate]]:
    """Cut the hands into equal runs, and give each one's last hand number and its measure."""
    runs = min(len(hands) // _LEAST_IN_A_POINT, _TREND_POINTS)
    ends = [len(hands) * (run + 1) // runs for run in range(runs)]
    return [(b, measure(hands[a:b])) for a, b in zip([0, *ends], ends, strict=False)]


def trend(places: str, players: int) -> list[tuple[int, Estimate]]:
    return in_runs(places, lambda run: mean_points(run, players))
