"""Two moves of one position, set side by side: the player's own, and the one to measure it by."""

from typing import NamedTuple

from game.bots.expert.appraisal import ValuedMove
from game.features.coach.grades import Judgement
from game.rules.cards import Cards


class MovePair(NamedTuple):
    """A judged move and another. It holds only what the seat could know."""

    judgement: Judgement
    own: Cards
    """The judged move in its very cards. The judgement may hold others that play alike."""
    other: ValuedMove

    @classmethod
    def of(cls, judgement: Judgement, own: Cards) -> "MovePair":
        """Set a move that had an alternative against the best, or the best against the next."""
        if judgement.best != judgement.played:
            return cls(judgement, own, judgement.best)
        return cls(judgement, own, next(o for o in judgement.options if o != judgement.played))

    @property
    def is_own_better(self) -> bool:
        return self.other != self.judgement.best

    @property
    def better(self) -> ValuedMove:
        return self.judgement.played if self.is_own_better else self.other

    @property
    def worse(self) -> ValuedMove:
        return self.other if self.is_own_better else self.judgement.played

    @property
    def gap(self) -> float:
        """The expected points between the two moves. A point is a place."""
        return abs(self.other.points - self.judgement.played.points)
