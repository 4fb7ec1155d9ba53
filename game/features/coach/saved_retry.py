"""A mistake from one of the player's past hands, set as an exercise."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.features.coach.mistakes import (
    MISTAKES,
    SavedMistake,
    as_stored,
    days_to_next,
    with_change,
)
from game.features.coach.retry import Retry
from game.features.coach.status import SavedMistakeStatus
from game.features.coach.words.clues import in_steps, mistake_clue
from game.rules.view import View
from game.storage.profile import Profile
from game.table.coach import Advice, Clue


@dataclass(frozen=True)
class SavedMistakeRetry(Retry):
    """A retry that does not tell what was played, and whose answer sets when it comes back."""

    mistake: SavedMistake
    profile: Profile

    def status(self, view: View) -> SavedMistakeStatus:
        now, today = super().status(view), self.profile.world.today()
        age = max((today - self.mistake.made).days, 0)
        wait = days_to_next([as_stored(self.profile.get(MISTAKES), self.mistake)], today)
        return SavedMistakeStatus(now.over, now.flawless, now.original, now.attempt, age, wait)

    def hints(self, view: View) -> Sequence[Advice | Clue]:
        kind = self.turn.judgement.mistake
        return in_steps(mistake_clue(kind), self.hint(view)) if kind else (self.hint(view),)

    def keep_answer(self, well: bool) -> None:
        """Store how it was answered."""
        stored = self.profile.get(MISTAKES)
        answered = as_stored(stored, self.mistake).answered(well, self.profile.world.today())
        self.profile.document(MISTAKES).save(with_change(stored, answered))
