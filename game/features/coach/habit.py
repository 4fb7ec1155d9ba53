"""The one habit that the player should work on, and its exercises."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from game.features.coach.grades import MistakeKind
from game.features.coach.mistake_search import mistakes_in
from game.features.coach.mistakes import MISTAKES, SavedMistakes, as_stored
from game.features.coach.summaries import ReviewSummary
from game.formats.hand_record import HandRecord
from game.storage.profile import Profile
from game.tasks import pause

HANDS = 30
"""A habit is looked for in so many of the latest hands, so that one which is mended goes."""
FEWEST_HANDS = 5
_FEWEST_TIMES = 2
_EXERCISES = 5
_THEMES = {
    MistakeKind.PLAYED: "wait",
    MistakeKind.TOO_HIGH: "bait",
    MistakeKind.TOO_LOW: "control",
    MistakeKind.KEPT_WHOLE: "split",
    MistakeKind.MISSED_CUT: "cut_in",
    MistakeKind.BROKE_RUN: "runs",
}


class Habit(NamedTuple):
    """A kind of clear mistake, and how many times it was made."""

    kind: MistakeKind
    times: int

    @property
    def theme(self) -> str:
        """That of the puzzles which teach the opposite, or empty if no one theme does."""
        return _THEMES.get(self.kind, "")


def habit_in(hands: Mapping[HandRecord, ReviewSummary]) -> Habit | None:
    """Find the kind of clear mistake that has cost most, of those made more than once."""
    times, cost = Counter[str](), Counter[str]()
    for record, summary in hands.items():
        for mistake in summary.clear:
            times[mistake.kind] += 1
            # More points are at stake at a larger table.
            cost[mistake.kind] += mistake.thousandths // (record.rules.players - 1)
    repeated = (kind for kind in MistakeKind if times[kind.value] >= _FEWEST_TIMES)
    worst = max(repeated, key=lambda kind: cost[kind.value], default=None)
    return worst and Habit(worst, times[worst.value])


async def exercises_for(
    habit: Habit, hands: Mapping[HandRecord, ReviewSummary], profile: Profile
) -> SavedMistakes:
    """Give the latest mistakes of that kind, due or not, unless retired or tried today."""
    stored, today, exercises = profile.get(MISTAKES), profile.world.today(), {}
    for record, summary in reversed([*hands.items()]):
        alike = (one for one in summary.clear if one.kind == habit.kind.value)
        for found in mistakes_in(record, alike, profile.world):
            if (mistake := as_stored(stored, found)).due and mistake.tried != today:
                exercises[mistake.code] = mistake
        if len(exercises) >= _EXERCISES:
            break
        await pause()
    return (*exercises.values(),)[:_EXERCISES]
