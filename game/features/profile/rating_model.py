"""How the levels, the deal and the size of the table bear on a hand's result.

See docs/contributors/rating.md.
"""

from math import log
from typing import NamedTuple

SCALE = 400 / log(10)
"""Points of rating in one unit of log odds, as on Elo's scale."""
CENTRE = 1200
"""The rating of `casual`. A skill is the distance from it, in log odds."""
STEEPNESS = 0.045
"""A large lead is safer than the logistic curve has it, by so much of the lead's cube."""


class RatingModel(NamedTuple):
    """The fitted numbers. An advantage is what `rating.deal_advantages` gives a seat."""

    ratings: dict[str, int]
    """Each level's."""
    deal: float
    """The lead that a unit of advantage gives at four seats."""
    deal_by_seats: float
    """The power of the table's size by which the deal counts."""
    skill_by_seats: float
    """Likewise for skill. It is negative, since short hands leave fewer choices."""
    own_gain: float
    """The factor by which the player's skill counts more, for each unit of advantage."""
    rivals_gain: float
    """Likewise for the rivals' skill, for each unit of advantage that is theirs."""

    def lead_terms(self, rivals: float, seats: int, advantage: float) -> tuple[float, float]:
        """Give `weight` and `head_start`: a player's lead is `weight * skill + head_start`.

        `rivals` is their mean skill. The fit passes arrays, so this is plain arithmetic.
        """
        room = (seats / 4) ** self.skill_by_seats
        from_deal = self.deal * (seats / 4) ** self.deal_by_seats * advantage
        from_rivals = room * self.rivals_gain**-advantage * rivals
        return room * self.own_gain**advantage, from_deal - from_rivals


def log_odds(lead: float) -> float:
    """Give the log odds of finishing ahead of a rival, for a player with this lead."""
    return lead + STEEPNESS * lead**3


# `python3 -m tools.fit_rating` rewrites everything below this line.
MODEL = RatingModel(
    ratings={"beginner": 1099, "casual": 1200, "strong": 1241, "expert": 1325},
    deal=0.54,
    deal_by_seats=0.456,
    skill_by_seats=-0.328,
    own_gain=1.117,
    rivals_gain=1.083,
)
