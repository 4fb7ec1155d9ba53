"""How one person did against the bots, hand by hand: what a challenge sets out to beat."""

from typing import NamedTuple

from game.rules.match import ScoreSheet
from game.rules.titles import points


class ChallengeScore(NamedTuple):
    name: str
    places: tuple[int, ...]
    """From 0, in each hand."""
    assisted: bool = False

    @classmethod
    def on(cls, sheet: ScoreSheet, name: str = "", assisted: bool = False) -> "ChallengeScore":
        """Read seat 0's off a score sheet."""
        return cls(name, tuple(order.index(0) for order in sheet.results), assisted)

    def score(self, players: int, hands: int | None = None) -> int:
        """Add up the points of the first `hands`, or of all."""
        return sum(points(place, players) for place in self.places[:hands])
