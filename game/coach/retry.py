"""A mistake from a review, to be played again before the answer is shown."""

from dataclasses import dataclass

from game.coach.exercise import Exercise, Standing
from game.coach.grades import Judgement, judge
from game.coach.hints import Hint
from game.coach.review import Turn
from game.rules.hand import Hand


@dataclass(frozen=True, slots=True)
class RetryStanding(Standing):
    original: Judgement
    attempt: Judgement | None


@dataclass(frozen=True)
class Retry(Exercise):
    turn: Turn

    @property
    def start(self) -> Hand:
        return self.turn.before

    def standing(self, hand: Hand) -> RetryStanding:
        original, made = self.turn.judgement, hand.moves[len(self.start.moves) :]
        attempt = judge(original.view, made[0]) if made else None
        return RetryStanding(bool(made), not (attempt and attempt.grade), original, attempt)

    def hint(self, hand: Hand) -> Hint:
        return self.turn.judgement.hint()
