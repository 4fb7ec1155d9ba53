"""The coach's kinds of match, its stored documents and the files that it needs."""

from typing import TYPE_CHECKING

from game.bots.expert import weights
from game.data import MODULES, PUZZLES
from game.features.coach.intents import CoachIntent
from game.features.coach.kinds import EXERCISE, PRACTICE
from game.features.coach.learning import LEARNING
from game.features.coach.mistakes import MISTAKES
from game.features.coach.summaries import REVIEWS
from game.features.coach.table_coach import TableCoach
from game.match.info import MatchKind
from game.ui.feature import Feature, Pages

if TYPE_CHECKING:
    from game.ui.shell import Shell
    from game.ui.table.match_view import MatchView


class CoachFeature(Feature):
    """Adds hints, the tutor, reviews, lessons and puzzles to the game."""

    kinds, documents, intents = (PRACTICE, EXERCISE), (LEARNING, MISTAKES, REVIEWS), CoachIntent
    files, links = (MODULES, weights.FILE, *PUZZLES), ("exercise",)

    def start(self, shell: "Shell") -> None:
        shell.screens.painter.coach = TableCoach()

    def match_view(self, kind: MatchKind) -> "MatchView":
        from game.features.coach.view import ExerciseView, PracticeView

        return ExerciseView() if kind is EXERCISE else PracticeView()

    def pages(self, shell: "Shell") -> Pages:
        from game.features.coach.actions import CoachPages

        return CoachPages(shell)


FEATURE = CoachFeature()
