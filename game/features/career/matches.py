"""The match of a stage of the career."""

from game.features.career.stage import Stage
from game.features.career.stages import STAGES
from game.match.faces import FACES
from game.match.info import MatchInfo, MatchKind
from game.match.state import MatchState
from game.rules.match import ScoreSheet
from game.storage.profile import Profile


def _is_cleared(match: MatchInfo, sheet: ScoreSheet) -> bool:
    return match.stage in STAGES and STAGES[match.stage].stars(sheet) > 0


CAREER = MatchKind("career", "career-match", allows_undo=False, allows_help=False, goal=_is_cleared)


def stage_match(stage: Stage, seed: str, face: str = FACES[0]) -> MatchState:
    """Make a stage's match.

    Its first deal has its own seed, since one that begins with titles is dealt as a second hand.
    """
    players = stage.players(face)
    hand = MatchState.begin(f"{seed}/first", players, stage.first_deal_sheet).hand
    return MatchState(seed, players, stage.sheet, hand, in_character=True, stage=stage.name)


def begin_stage(profile: Profile, stage: Stage) -> None:
    """Replace the career's stored match with a new try at `stage`."""
    profile.begin(CAREER, stage_match(stage, profile.world.new_seed(), profile.settings.face))
