"""The match of a challenge that the player has accepted."""

from game.match.info import OWN, MatchInfo, MatchKind
from game.match.state import MatchState
from game.rules.match import ScoreSheet
from game.storage.profile import Profile


def _is_beaten(match: MatchInfo, sheet: ScoreSheet) -> bool:
    rival = match.rival
    return rival is not None and sheet.scores()[0] > rival.score(sheet.rules.players)


CHALLENGE = MatchKind("challenge", "challenge-match", goal=_is_beaten)


def current_challenge(profile: Profile) -> MatchState | None:
    """Give the challenge for the menu. A finished one stays until the player begins a match."""
    state, own = profile.match(CHALLENGE).load(), profile.match(OWN).load()
    return None if state and own and state.is_over and own.begun > state.begun else state
