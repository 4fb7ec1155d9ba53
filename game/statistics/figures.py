"""The figures of a set of hands, each with its 95% interval."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, TypeVar

from game.records.history import Entry
from game.records.players import FRIENDS
from game.rules.options import preset_of
from game.statistics.estimate import Estimate, Z

T = TypeVar("T")

_TREND_POINTS, _LEAST_IN_A_POINT = 12, 5
HOUSE = "house"


class Filter(NamedTuple):
    """Points depend on the number of players, so that is never mixed. Empty text means any."""

    players: int = 4
    level: str = ""
    rules: str = ""
    assisted: bool = False

    def _takes(self, level: str) -> bool:
        """Hands among friends say nothing of how one does against bots."""
        return level == self.level if self.level else level != FRIENDS

    def of(self, entries: Sequence[Entry]) -> list[Entry]:
        near = [e for e in entries if e.assisted == self.assisted and self._takes(e.level)]
        kinds = {entry.rules for entry in near}
        wanted = {
            rules
            for rules in kinds
            if rules.players == self.players and self.rules in ("", preset_of(rules) or HOUSE)
        }
        return [entry for entry in near if entry.rules in wanted]


def mean_points(entries: Sequence[Entry], players: int) -> Estimate:
    """Two hands' worth of the spread of random play is mixed in, or three wins would look sure."""
    points, count = [players - entry.place for entry in entries], len(entries)
    mean = sum(points) / count
    squares = sum((p - mean) ** 2 for p in points) + 2 * (players**2 - 1) / 12
    error = Z * sqrt(squares / (count + 1) / count)
    return Estimate(mean, max(mean - error, 1), min(mean + error, players))


def place_shares(entries: Sequence[Entry], players: int) -> list[Estimate]:
    """Give how often each place came, with Wilson's interval."""
    places, count, shares = [entry.place for entry in entries], len(entries), []
    for place in range(players):
        share = places.count(place) / count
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


def trend(entries: Sequence[Entry], players: int) -> list[tuple[int, Estimate]]:
    return in_runs(entries, lambda run: mean_points(run, players))
