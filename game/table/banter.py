"""The face that each seat pulls, and when a rival speaks. Both follow from what all can see."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.events import Ending, Event, Events, Gave, Skipped, TrickEnded, WentOut
from game.rules.titles import Titles
from game.table.occasions import Occasion, occasion_of
from game.table.scene import Scene

_NEARLY_OUT = 2


class Mood(Enum):
    GLAD = "glad"
    CROSS = "cross"
    WORRIED = "worried"
    SAD = "sad"


class Cue(Enum):
    CROWNED = auto()
    FLOURISH = auto()
    STUNG = auto()
    TAXED = auto()


_ONE_IN = {Cue.CROWNED: 2, Cue.FLOURISH: 3, Cue.STUNG: 4, Cue.TAXED: 3}
"""How seldom each cue is taken up. Together they make about one line a hand."""


class Line(NamedTuple):
    seat: int
    cue: Cue


def mood(scene: Scene, seat: int) -> Mood | None:
    table, titles = scene.view.table, scene.view.titles
    if seat in table.fouled or (scene.view.turn is None and table.finished[-1:] == (seat,)):
        return Mood.SAD
    if not table.sizes[seat]:
        return Mood.GLAD if table.finished[:1] == (seat,) else None
    if scene.lingering and scene.trick.owner == seat:
        return Mood.GLAD
    if scene.trick.skipped == seat or (table.finished and _is_president(titles, seat)):
        return Mood.CROSS
    fewest = min(size for size in table.sizes if size)
    return Mood.WORRIED if fewest <= _NEARLY_OUT < max(table.sizes) == table.sizes[seat] else None


def banter(scene: Scene, events: Events) -> Line | None:
    """Give the one line, if any, that `events` draw from a bot. An exercise is left in peace."""
    moment = scene.number + len(scene.view.table.moves)
    for event in () if scene.standing else events:
        line = _cue(scene, event)
        if line and scene.set_up.players[line.seat].level and not moment % _ONE_IN[line.cue]:
            return line
    return None


def _cue(scene: Scene, event: Event) -> Line | None:
    titles = scene.view.titles
    match event, occasion_of(scene, event):
        case WentOut(seat, 0), _ if titles and not scene.set_up.players[seat].level:
            return Line(titles.index(0), Cue.STUNG)
        case _, (Occasion.CROWN, seat):
            return Line(seat, Cue.CROWNED)
        case _, (Occasion.REVOLUTION | Occasion.CUT, seat):
            return Line(seat, Cue.FLOURISH)
        case TrickEnded(seat, _, Ending.JOKER | Ending.FOUR), _:
            return Line(seat, Cue.FLOURISH)
        case (Skipped(seat), _) | (_, (Occasion.FALL, seat)) if scene.view.turn is not None:
            return Line(seat, Cue.STUNG)
        case Gave(seat), _ if titles and titles[seat] == len(titles) - 1:
            return Line(seat, Cue.TAXED)
    return None


def _is_president(titles: Titles | None, seat: int) -> bool:
    return titles is not None and titles[seat] == 0
