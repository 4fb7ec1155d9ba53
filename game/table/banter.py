"""Each seat's mood, and when a bot makes a remark. Both follow from what all can see."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.events import Ending, Event, Events, Gave, Skipped, TrickEnded, WentOut
from game.rules.titles import Titles
from game.table.occasions import Occasion, occasion_of
from game.table.scene import Scene

NEARLY_OUT = 2


class Mood(Enum):
    """The expression on a seat's face."""

    GLAD = "glad"
    CROSS = "cross"
    WORRIED = "worried"
    SAD = "sad"


class BanterCue(Enum):
    """What a bot remarks on: coming first, a showy play, a setback, or giving its best cards."""

    CAME_FIRST = auto()
    BIG_PLAY = auto()
    SETBACK = auto()
    GAVE_BEST = auto()


_ONE_IN = {
    BanterCue.CAME_FIRST: 2,
    BanterCue.BIG_PLAY: 3,
    BanterCue.SETBACK: 4,
    BanterCue.GAVE_BEST: 3,
}
"""How seldom each cue is taken up. Together they make about one line a hand."""


class BanterLine(NamedTuple):
    """A remark to be made: by which seat, and on what."""

    seat: int
    cue: BanterCue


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
    return Mood.WORRIED if fewest <= NEARLY_OUT < max(table.sizes) == table.sizes[seat] else None


def banter(scene: Scene, events: Events) -> BanterLine | None:
    """Give the one line, if any, that `events` draw from a bot. An exercise is left in peace."""
    tick = scene.number + len(scene.view.table.moves)
    for event in () if scene.exercise else events:
        line = _cue(scene, event)
        if line and scene.match.players[line.seat].level and not tick % _ONE_IN[line.cue]:
            return line
    return None


def _cue(scene: Scene, event: Event) -> BanterLine | None:
    titles = scene.view.titles
    match event, occasion_of(scene, event):
        case WentOut(seat, 0), _ if titles and not scene.match.players[seat].level:
            return BanterLine(titles.index(0), BanterCue.SETBACK)
        case _, (Occasion.CROWN, seat):
            return BanterLine(seat, BanterCue.CAME_FIRST)
        case _, (Occasion.REVOLUTION | Occasion.CUT, seat):
            return BanterLine(seat, BanterCue.BIG_PLAY)
        case TrickEnded(seat, _, Ending.JOKER | Ending.FOUR), _:
            return BanterLine(seat, BanterCue.BIG_PLAY)
        case (Skipped(seat), _) | (_, (Occasion.FALL, seat)) if scene.view.turn is not None:
            return BanterLine(seat, BanterCue.SETBACK)
        case Gave(seat), _ if titles and titles[seat] == len(titles) - 1:
            return BanterLine(seat, BanterCue.GAVE_BEST)
    return None


def _is_president(titles: Titles | None, seat: int) -> bool:
    return titles is not None and titles[seat] == 0
