"""The match of a stage of the career."""

from dataclasses import replace

from game.features.career.stage import Stage
from game.match.kinds import CAREER
from game.match.state import MatchState
from game.storage.profile import Profile


def stage_match(stage: Stage, seed: str, face: int = 0) -> MatchState:
    """The first deal has a seed of its own, since the prologue gives it the second's number."""
    hand = MatchState.begin(f"{seed}/first", stage.players, stage.prologue).hand
    return MatchState(
        seed, stage.players, stage.match, hand, cast=stage.cast(face), stage=stage.name
    )


def begin_stage(profile: Profile, stage: Stage) -> None:
    save = stage_match(stage, profile.world.new_seed(), profile.settings.face)
    profile.begin(CAREER, replace(save, begun=profile.world.time()))
