"""One match of the career: its table, its goal and its stars."""

from enum import Enum, auto
from itertools import groupby
from math import ceil
from typing import NamedTuple

from game.records.faces import FACES, Cast
from game.records.players import Players, against
from game.rules.match import Length, Match
from game.rules.options import PRESETS

_TOP = (0.36, 0.17)
"""For a second star and a third: how far down the table the player's mean place may be."""


class Goal(Enum):
    CROWN = auto()
    TWO_RUNNING = auto()
    THREE_RUNNING = auto()
    NEVER_LAST = auto()
    TOP_HALF = auto()
    OUTSCORE = auto()
    """The rival at seat 1."""
    WIN = auto()


class Start(Enum):
    EQUAL = auto()
    FIRST = auto()
    LAST = auto()


_REIGNS = {Goal.CROWN: 1, Goal.TWO_RUNNING: 2, Goal.THREE_RUNNING: 3}


class Stage(NamedTuple):
    name: str
    """What is stored, so it never changes."""
    preset: str
    levels: tuple[str, ...]
    rivals: Cast
    hands: int
    goal: Goal
    start: Start = Start.EQUAL

    @property
    def players(self) -> Players:
        return against(self.levels)

    @property
    def match(self) -> Match:
        rules = PRESETS[self.preset].with_changes({"players": len(self.players)})
        return Match(rules, Length("hands", self.hands))

    @property
    def prologue(self) -> Match:
        """A sheet whose next hand has the titles with which this stage begins."""
        others = range(1, len(self.players))
        orders = {Start.FIRST: (0, *others), Start.LAST: (*others, 0)}
        return self.match.after(orders[self.start]) if self.start in orders else self.match

    def cast(self, own: int) -> Cast:
        """A rival with the player's `own` face is stood in for."""
        spare = next(face for face in range(FACES) if face not in (own, *self.rivals))
        return own, *(spare if face == own else face for face in self.rivals)

    @property
    def marks(self) -> tuple[int, ...]:
        """The points that earn the second star and the third."""
        seats = len(self.players)
        return tuple(ceil(self.hands * (seats - top * (seats - 1))) for top in _TOP)

    def verdict(self, sheet: Match) -> bool | None:
        """Tell whether the goal is reached or missed, if the hands so far have settled that."""
        places = [order.index(0) for order in sheet.results]
        left, (mine, *theirs) = self.hands - len(places), sheet.scores()
        if needed := _REIGNS.get(self.goal):
            if _longest_reign(places) >= needed:
                return True
            return None if _longest_reign(places + [0] * left) >= needed else False
        if self.goal is Goal.NEVER_LAST and len(theirs) in places:
            return False
        if left:
            return None
        ahead = sum(score > mine for score in theirs)
        return {
            Goal.NEVER_LAST: True,
            Goal.TOP_HALF: 2 * ahead < len(theirs),
            Goal.OUTSCORE: mine > theirs[0],
            Goal.WIN: not ahead,
        }[self.goal]

    def stars(self, sheet: Match) -> int:
        """None until the last hand is over, and none without the goal."""
        if len(sheet.results) < self.hands or not self.verdict(sheet):
            return 0
        return 1 + sum(sheet.scores()[0] >= mark for mark in self.marks)


def _longest_reign(places: list[int]) -> int:
    return max((len([*run]) for place, run in groupby(places) if place == 0), default=0)
