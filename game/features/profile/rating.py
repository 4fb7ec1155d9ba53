"""A rating on Elo's scale, from the share of rivals beaten in each hand.

It is the rating at which `rating_model.py` expects the shares that the player took. Its interval is
a sandwich one (Papke and Wooldridge, 1996), which assumes nothing of how places are spread.
See docs/contributors/rating.md.
"""

from collections.abc import Sequence
from math import log, sqrt, tanh
from typing import NamedTuple

from game.bots.expert.appraisal import expected_points
from game.bots.expert.network import shipped
from game.bots.expert.translate import position_of
from game.bots.known_rules import covers
from game.bots.levels import LEVELS
from game.estimate import Estimate, Z
from game.features.profile.rating_model import CENTRE, MODEL, SCALE, STEEPNESS, log_odds
from game.formats.hand_record import HandRecord
from game.rules.hand import Hand

EARLIER_RATINGS = {"beginner": 1140, "strong": 1265}
"""The ratings of the levels that were stronger before version 3, for the hands played then."""
FEWEST_HANDS = 10
_DOUBT = 0.03
"""Added to a forecast's chances both ways, so that a sure win has finite odds."""
_PRIOR_WEIGHT, _PRIOR_SPREAD = 0.1, 0.2
"""As if there were half a hand at the centre, and three of usual spread: all wins look unsure."""
_MOST_STEPS, _LONGEST_STEP = 100, 0.5
_CHART_POINTS = 16


class RatedHand(NamedTuple):
    """What one hand says of the player's strength."""

    share: float
    """Of the rivals, those who finished behind the player."""
    weight: float
    """How much skill counted in it."""
    head_start: float
    """The lead that `casual` would have had, with this deal and these rivals."""
    predates_v3: bool = False
    """Whether it was played before version 3."""


def deal_advantages(opening: Hand) -> list[float]:
    """Give each seat's forecast at the first lead, in log odds, less the mean of the others'.

    A forecast is the share of its rivals that the network expects the seat to beat. Titles come
    into it through the exchange and the lead, and no move of the play does. Under rules that the
    expert does not know, the deal is not allowed for.
    """
    seats = len(opening.hands)
    if not covers(LEVELS["expert"].knows, opening.deal.rules):
        return [0] * seats
    points = (expected_points(position_of(opening.view(s)), s, shipped()) for s in range(seats))
    shares = ((one - 1) / (seats - 1) for one in points)
    odds = [log((share + _DOUBT) / (1 - share + _DOUBT)) for share in shares]
    return [own - (sum(odds) - own) / (seats - 1) for own in odds]


def levels_of(hand: HandRecord) -> list[str]:
    """List the rivals' levels, or none unless all are known."""
    levels = [player.level for player in hand.players[1:]]
    return levels if all(level in MODEL.ratings for level in levels) else []


def rated_hand(
    place: int, levels: Sequence[str], advantage: float, predates_v3: bool = False
) -> RatedHand:
    """Rate a place against bots of `levels`, from a deal that gave the player this advantage."""
    ratings = MODEL.ratings | EARLIER_RATINGS if predates_v3 else MODEL.ratings
    rivals = (sum(ratings[level] for level in levels) / len(levels) - CENTRE) / SCALE
    weight, head_start = MODEL.lead_terms(rivals, len(levels) + 1, advantage)
    return RatedHand(1 - place / len(levels), weight, head_start, predates_v3)


def expected_share(lead: float) -> float:
    """Give the share of their rivals that a player with this lead should beat."""
    return (1 + tanh(log_odds(lead) / 2)) / 2


def rate(hands: Sequence[RatedHand]) -> Estimate:
    """Fit the rating and its interval to `hands`, by Newton's method."""
    skill = 0.0
    for _ in range(_MOST_STEPS):
        surplus, slope, spread = -_PRIOR_WEIGHT * skill, _PRIOR_WEIGHT, _PRIOR_SPREAD
        for share, weight, head_start, _predates_v3 in hands:
            expected = expected_share(lead := weight * skill + head_start)
            surplus += (miss := weight * (share - expected))
            slope += weight * weight * expected * (1 - expected) * (1 + 3 * STEEPNESS * lead * lead)
            spread += miss * miss
        skill += max(-_LONGEST_STEP, min(surplus / slope, _LONGEST_STEP))
        if abs(surplus / slope) < 1e-4:
            break
    rating, error = CENTRE + SCALE * skill, SCALE * Z * sqrt(spread) / slope
    return Estimate(rating, rating - error, rating + error)


def progression(hands: Sequence[RatedHand]) -> list[tuple[int, Estimate]]:
    """Give the rating as it stood after evenly spaced numbers of `hands`, and after all."""
    counts = range(len(hands), FEWEST_HANDS - 1, -max(len(hands) // _CHART_POINTS, 1))
    return [(count, rate(hands[:count])) for count in reversed(counts)]
