"""Decides when to say why the rating is not the one that an earlier release showed."""

from game.features.profile.explained import EXPLAINED
from game.features.profile.rating import FEWEST_HANDS, RatedHand
from game.storage.profile import Profile


def explain_once(profile: Profile, hands: list[RatedHand]) -> bool:
    """Tell whether a player who had a rating then is still to be told, and note that they are."""
    had_rating = sum(hand.predates_v3 for hand in hands) >= FEWEST_HANDS
    if not had_rating or profile.get(EXPLAINED):
        return False
    profile.add(EXPLAINED, True)
    return True
