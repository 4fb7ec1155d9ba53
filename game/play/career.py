"""The match of a stage of the career."""

from dataclasses import replace

from game.career.stage import Stage
from game.kinds import CAREER
from game.records.save import Save
from game.storage.profile import Profile


def stage_match(stage: Stage, seed: str, face: int = 0) -> Save:
    """The first deal has a seed of its own, since the prologue gives it the second's number."""
    hand = Save.begin(f"{seed}/first", stage.players, stage.prologue).hand
    return Save(seed, stage.players, stage.match, hand, cast=stage.cast(face), stage=stage.name)


def begin_stage(profile: Profile, stage: Stage) -> None:
    save = stage_match(stage, profile.world.new_seed(), profile.settings.face)
    profile.begin(CAREER, replace(save, begun=profile.world.time()))
