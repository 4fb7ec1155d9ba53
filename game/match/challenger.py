"""How one person did against the bots, hand by hand: what a challenge sets out to beat."""

from typing import NamedTuple

from game.match.ids import Id
from game.match.players import Name
from game.rules.match import ScoreSheet
from game.rules.titles import points


class ChallengeScore(NamedTuple):
    """The places that one person took against the bots."""

    name: Name
    places: tuple[int, ...]
    """From 0, in each hand."""
    assisted: bool = False
    player: Id = ""
    """The person's id. Older links have none."""

    @classmethod
    def on(cls, sheet: ScoreSheet) -> "ChallengeScore":
        """Read seat 0's places off a score sheet."""
        return cls("", tuple(order.index(0) for order in sheet.results))

    def score(self, players: int, hands: int | None = None) -> int:
        """Add up the points of the first `hands`, or of all."""
        return sum(points(place, players) for place in self.places[:hands])
