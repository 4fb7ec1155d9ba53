"""The career's stages in order, and the stars that each outfit needs."""

from typing import NamedTuple

from game.features.career.stage import Goal, Stage, Start
from game.features.career.stars import Stars
from game.match.faces import OUTFITS

_LEVELS = {"b": "beginner", "c": "casual", "s": "strong", "e": "expert"}
IN_A_DISTRICT = 4
PRICES = dict(zip(OUTFITS, (3, 10, 20, 32, 45), strict=True))
"""The stars that each outfit needs. They are never spent."""


def _stage(
    name: str, preset: str, table: str, hands: int, goal: Goal, start: Start = Start.EQUAL
) -> Stage:
    seats = [seat.split(":") for seat in table.split()]
    levels = tuple(_LEVELS[level] for _, level in seats)
    return Stage(name, preset, levels, tuple(face for face, _ in seats), hands, goal, start)


_EIGHT = "fox:c duck:c bull:s koala:c cat:c rabbit:c panda:c"
_IN_ORDER = (
    _stage("bench", "classic", "duck:b koala:b rabbit:c", 3, Goal.TOP_HALF),
    _stage("doorway", "classic", "cat:b duck:c", 3, Goal.CROWN),
    _stage("bridge", "classic", "bear:b rabbit:c cat:c", 5, Goal.CROWN, Start.LAST),
    _stage("tavern", "culo", "bull:c koala:c duck:b", 3, Goal.NEVER_LAST),
    _stage("stall", "culo", "bull:c rabbit:b panda:c cat:b", 3, Goal.OUTSCORE),
    _stage("docks", "scum", "bear:c duck:c fox:c", 4, Goal.CROWN),
    _stage("canteen", "scum", "bear:c cat:c koala:c duck:c rabbit:b", 4, Goal.TOP_HALF, Start.LAST),
    _stage("bakery", "french", "rabbit:c cat:c panda:c", 4, Goal.TWO_RUNNING, Start.FIRST),
    _stage("cafe", "french", "cat:c duck:c owl:c koala:b", 3, Goal.WIN),
    _stage("circus", "wild", "rabbit:s bear:c bull:c", 4, Goal.OUTSCORE),
    _stage("ballroom", "wild", "fox:c panda:c cat:c owl:c duck:c bull:c", 4, Goal.TOP_HALF),
    _stage("bank", "oros", "owl:c fox:c panda:c", 4, Goal.CROWN, Start.LAST),
    _stage("debate", "french-cut", "fox:c duck:s bull:c", 4, Goal.WIN),
    _stage("mandate", "classic", "panda:c fox:s koala:c", 5, Goal.THREE_RUNNING, Start.FIRST),
    _stage("exchange", "tycoon", "owl:s bear:c cat:c", 3, Goal.WIN),
    _stage("assembly", "classic", _EIGHT, 3, Goal.WIN),
    _stage("plot", "tycoon", "fox:s bull:s cat:s", 3, Goal.TOP_HALF, Start.FIRST),
    _stage("garden", "daifugo", "panda:e koala:s rabbit:s", 4, Goal.OUTSCORE),
    _stage("stairs", "daifugo", "owl:e bear:s panda:e bull:s", 4, Goal.CROWN, Start.LAST),
    _stage("throne", "classic", "lion:e fox:e owl:e", 5, Goal.WIN),
)
STAGES = {stage.name: stage for stage in _IN_ORDER}


def total(stars: Stars) -> int:
    """Count the stars won at the stages that this release knows."""
    return sum(stars.get(name, 0) for name in STAGES)


def next_stage(stars: Stars) -> Stage | None:
    """Give the first stage that is not cleared. Those after it are closed."""
    return next((stage for stage in _IN_ORDER if stage.name not in stars), None)


def is_open(stage: Stage, stars: Stars) -> bool:
    return stage.name in stars or stage == next_stage(stars)


def introduces(stage: Stage) -> bool:
    """Tell whether no earlier stage is played under its preset."""
    return stage == next(other for other in _IN_ORDER if other.preset == stage.preset)


def stage_after(stage: Stage) -> Stage | None:
    return next(iter(_IN_ORDER[_IN_ORDER.index(stage) + 1 :]), None)


class Unlocked(NamedTuple):
    """What some stars have opened."""

    outfits: tuple[str, ...] = ()
    district: int | None = None


def unlocked(before: Stars, after: Stars) -> Unlocked:
    """Tell what there is to wear, and which district is reached, with `after` and not `before`."""
    outfits = (name for name, price in PRICES.items() if total(before) < price <= total(after))
    was, now = (district_of(next_stage(stars) or _IN_ORDER[-1]) for stars in (before, after))
    return Unlocked(tuple(outfits), now if now > was else None)


def district_of(stage: Stage) -> int:
    return _IN_ORDER.index(stage) // IN_A_DISTRICT
