"""Practice and exercises, as the table and its results show them."""

from game.features.coach.intents import CoachCommand
from game.features.coach.pages.moment import position_answered
from game.features.coach.status import (
    CourseStatus,
    PuzzleStatus,
    RetryStatus,
    SavedMistakeStatus,
)
from game.features.coach.words.exercises import exercise_words
from game.i18n.language import _
from game.i18n.names import Names
from game.rules.titles import Title
from game.table.scene import Scene
from game.ui.dom import Node, h
from game.ui.intents import Intent
from game.ui.table import result
from game.ui.table.match_view import MatchView
from game.ui.widgets import avatar, button


def _try_again() -> Node:
    return button(CoachCommand.RESTART, _("Try again"), kind="primary", id="next")


class PracticeView(MatchView):
    """Shows a hand that is played again and not counted."""

    def headings(self, scene: Scene, names: Names) -> tuple[str, str]:
        return _("Practice"), _("Not counted")

    def hand_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        return result.hand_panel(heading, scene, names, onward=_try_again())

    def onward(self) -> Intent:
        return CoachCommand.RESTART


class ExerciseView(MatchView):
    """Shows the task of a lesson, a puzzle or a mistake, and how it went."""

    restart = CoachCommand.RESTART

    def headings(self, scene: Scene, names: Names) -> tuple[str, str]:
        words = exercise_words(scene, names)
        return words.heading, words.subheading

    def task(self, scene: Scene, names: Names) -> str:
        return exercise_words(scene, names).task

    def shows_unseen_cards(self, scene: Scene) -> bool:
        return isinstance(scene.exercise, PuzzleStatus | SavedMistakeStatus)

    def skip(self, scene: Scene) -> Intent | None:
        status = scene.exercise
        is_one_of_many = isinstance(status, PuzzleStatus) and status.number
        is_offered = is_one_of_many or isinstance(status, SavedMistakeStatus)
        return CoachCommand.SKIP_EXERCISE if is_offered else None

    def headline(self, scene: Scene, names: Names) -> str:
        return exercise_words(scene, names).verdict

    def spoken_result(self, scene: Scene, names: Names) -> str:
        words = exercise_words(scene, names)
        return f"{words.moral} {words.outlook}".strip()

    def hand_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        status = scene.exercise
        if isinstance(status, CourseStatus) and status.flawless:
            label = _("Finish") if status.step[0] == status.step[1] else _("Next")
            hat = Title.PRESIDENT
            actions = [button(CoachCommand.NEXT_EXERCISE, label, kind="primary", id="next")]
        else:
            hat = Title.VAGABOND
            is_puzzle = isinstance(status, PuzzleStatus)
            in_steps = is_puzzle or isinstance(status, SavedMistakeStatus)
            hint = _("Hint") if in_steps else _("Show me")
            skip = CoachCommand.SKIP_EXERCISE if is_puzzle else CoachCommand.NEXT_EXERCISE
            actions = [
                button(CoachCommand.RESTART_WITH_HINT, hint, id="show-answer"),
                button(skip, _("Skip it"), id="skip-exercise"),
                _try_again(),
            ]
        if isinstance(status, RetryStatus) and status.attempt:
            picture = position_answered(status.attempt, names)
        else:
            picture = avatar(names.face(scene.view.seat), hat)
        words = exercise_words(scene, names)
        said = h("p", words.moral), h("p.help", words.outlook) if words.outlook else None
        return h("div.panel.exercise-result", picture, heading, *said, h("div.actions", *actions))

    def onward(self) -> Intent:
        return CoachCommand.NEXT_EXERCISE
