"""One match of the career: its table, its goal and its stars."""

from enum import Enum, auto
from itertools import accumulate, groupby, permutations
from math import ceil
from operator import sub
from typing import NamedTuple

from game.match.faces import FACES, line_up
from game.match.players import Players, against
from game.rules.match import Length, ScoreSheet
from game.rules.options import PRESETS

_TOP = (0.36, 0.17)
"""For a second star and a third: how far down the table the player's mean place may be."""


class Goal(Enum):
    """What the player must do to clear a stage."""

    CROWN = auto()
    """Win a hand."""
    TWO_RUNNING = auto()
    THREE_RUNNING = auto()
    NEVER_LAST = auto()
    TOP_HALF = auto()
    OUTSCORE = auto()
    """End with more points than the rival at seat 1."""
    WIN = auto()


class Start(Enum):
    """The title that the player has in a stage's first hand: none, the best or the worst."""

    EQUAL = auto()
    FIRST = auto()
    LAST = auto()


_REIGNS = {Goal.CROWN: 1, Goal.TWO_RUNNING: 2, Goal.THREE_RUNNING: 3}


class Stage(NamedTuple):
    """The opponents, rules, length and goal of one match of the career."""

    name: str
    """The key under which its stars are stored, so it never changes."""
    preset: str
    levels: tuple[str, ...]
    rivals: tuple[str, ...]
    """The opponents' faces, in the order of `levels`."""
    hands: int
    goal: Goal
    start: Start = Start.EQUAL

    @property
    def seats(self) -> int:
        return len(self.levels) + 1

    def players(self, own_face: str = FACES[0]) -> Players:
        """Seat the player and the rivals. One who has the player's face is replaced."""
        spare = line_up(own_face, *self.rivals)[len({own_face, *self.rivals})]
        faces = (spare if face == own_face else face for face in self.rivals)
        return against(self.levels, faces=(own_face, *faces))

    @property
    def sheet(self) -> ScoreSheet:
        """The empty score sheet of its match."""
        rules = PRESETS[self.preset].for_players(self.seats)
        return ScoreSheet(rules, Length("hands", self.hands))

    @property
    def first_deal_sheet(self) -> ScoreSheet:
        """A sheet whose next hand has the titles with which this stage begins."""
        others = range(1, self.seats)
        orders = {Start.FIRST: (0, *others), Start.LAST: (*others, 0)}
        return self.sheet.after(orders[self.start]) if self.start in orders else self.sheet

    @property
    def marks(self) -> tuple[int, ...]:
        """The points that earn the second star and the third."""
        seats = self.seats
        return tuple(ceil(self.hands * (seats - top * (seats - 1))) for top in _TOP)

    def verdict(self, sheet: ScoreSheet) -> bool | None:
        """Tell whether the goal is reached or missed, if the hands so far have settled that."""
        places = [order.index(0) for order in sheet.results]
        left, (mine, *theirs) = self.hands - len(places), sheet.scores()
        if needed := _REIGNS.get(self.goal):
            if _longest_reign(places) >= needed:
                return True
            return None if _longest_reign(places + [0] * left) >= needed else False
        if self.goal is Goal.NEVER_LAST:
            return False if len(theirs) in places else None if left else True
        if self.goal is Goal.OUTSCORE:
            lead, swing = mine - theirs[0], left * len(theirs)
            return True if lead > swing else False if lead + swing <= 0 else None
        may_be_ahead = (len(theirs) - 1) // 2 if self.goal is Goal.TOP_HALF else 0
        seats, best_first = len(theirs) + 1, sorted(theirs, reverse=True)
        # At best the player wins every hand, and those who must not pass share the last places.
        if not _can_share([mine + left * seats - s for s in best_first[may_be_ahead:]], left):
            return False
        # At worst the player loses every hand, and those who must pass share the first places.
        spare = [s + left * seats - mine - 1 for s in best_first[: may_be_ahead + 1]]
        return None if _can_share(spare, left) else True

    def stars(self, sheet: ScoreSheet) -> int:
        """Count the stars won so far: none without the goal, and none can be lost again."""
        if not self.verdict(sheet):
            return 0
        return 1 + sum(sheet.scores()[0] >= mark for mark in self.marks)


def _can_share(limits: list[int], hands: int) -> bool:
    """Tell whether seats can take 1, 2, 3… points in each of `hands`, all within their limits."""
    limits = sorted(limits)
    if any(total < hands * n * (n + 1) // 2 for n, total in enumerate(accumulate(limits), 1)):
        return False
    if hands <= 1:
        return all(limit >= hands * points for points, limit in enumerate(limits, 1))
    shares = permutations(range(1, len(limits) + 1))
    return any(_can_share([*map(sub, limits, share)], hands - 1) for share in shares)


def _longest_reign(places: list[int]) -> int:
    return max((len([*run]) for place, run in groupby(places) if place == 0), default=0)
