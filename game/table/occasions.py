"""The few events of a match that get an animation, and whose they are."""

from enum import Enum
from typing import NamedTuple

from game.rules.events import Event, Events, HandEnded, Invoked, Revolted, WentOut
from game.table.scene import Phase, Scene


class Occasion(Enum):
    """What is marked: first place, last place, a revolution, a cut, or a match won."""

    CROWN = "crown"
    FALL = "fall"
    REVOLUTION = "revolution"
    CUT = "cut"
    VICTORY = "victory"


class Celebration(NamedTuple):
    """An occasion, and the seat that it is about."""

    occasion: Occasion
    seat: int


def occasion_of(scene: Scene, event: Event) -> Celebration | None:
    match event:
        case WentOut(seat, 0):
            return Celebration(Occasion.CROWN, seat)
        case WentOut(seat, None):
            return Celebration(Occasion.FALL, seat)
        case HandEnded(order) if not scene.view.table.fouled:
            return Celebration(Occasion.FALL, order[-1])
        case Revolted(seat):
            return Celebration(Occasion.REVOLUTION, seat)
        case Invoked(seat, "cut_in"):
            return Celebration(Occasion.CUT, seat)
        case Invoked(seat, "bankruptcy"):
            return Celebration(Occasion.FALL, seat)
        case _:
            return None


def celebrations(scene: Scene, events: Events) -> list[Celebration]:
    """List the celebrations that `events` call for."""
    return [one for event in events if (one := occasion_of(scene, event))]


def outcome(scene: Scene) -> Occasion | None:
    """Say how a result feels to the people here. Of several, one always has cause to cheer."""
    if scene.exercise or not (scene.here and scene.phase.is_result):
        return None
    here, order = scene.here, scene.view.table.finished
    if scene.phase is Phase.MATCH_OVER:
        scores = scene.sheet.scores()
        is_last = scene.match.kind.goal or all(scores[seat] == min(scores) for seat in here)
        return Occasion.VICTORY if scene.is_won else Occasion.FALL if is_last else None
    return Occasion.CROWN if order[0] in here else Occasion.FALL if here == order[-1:] else None
