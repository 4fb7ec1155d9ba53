"""A mistake from a review, to be played again before the answer is shown."""

from dataclasses import dataclass

from game.features.coach.exercise import Exercise
from game.features.coach.grades import judge
from game.features.coach.hints import Hint
from game.features.coach.review import ReviewedMove
from game.features.coach.status import RetryStatus
from game.rules.cards import PASS, Cards
from game.rules.hand import Hand
from game.rules.view import View


@dataclass(frozen=True)
class Retry(Exercise):
    """Puts the player back before a mistake, and judges the move made this time."""

    turn: ReviewedMove

    @property
    def start(self) -> Hand:
        return self.turn.before

    @property
    def seat(self) -> int:
        return self.turn.judgement.view.seat

    def is_over(self, view: View) -> bool:
        return view.move_count > len(self.start.moves)

    def status(self, view: View) -> RetryStatus:
        original, attempt = self.turn.judgement, None
        if self.is_over(view):
            attempt = judge(original.view, self._answer(view))
        return RetryStatus(bool(attempt), not (attempt and attempt.grade), original, attempt)

    def hint(self, view: View) -> Hint:
        return self.turn.judgement.hint()

    def _answer(self, view: View) -> Cards:
        """Give the move just made. If it is a rival's, the player has let a cut go."""
        if self.start.gift:
            return view.gave
        last = view.table.moves[-1]
        return last.cards if last.seat == self.seat else PASS
