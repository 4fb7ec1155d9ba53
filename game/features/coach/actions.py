"""What the coach's buttons do: the question at the table, the lessons and the puzzles."""

from collections.abc import Callable, Iterable

from game.features.coach.bookmark import bookmark, bookmarked
from game.features.coach.course import (
    Course,
    Practice,
    PuzzleFilter,
    lesson,
    mistake_course,
    puzzle_course,
    todays_puzzle,
)
from game.features.coach.intents import (
    ChooseDifficulty,
    ChooseTheme,
    CoachCommand,
    CoachIntent,
    PractiseMistakes,
    SolvePuzzles,
    TakeLesson,
)
from game.features.coach.learning import LEARNING
from game.features.coach.lesson import STEPS
from game.features.coach.mistakes import MISTAKES, SavedMistake, due_on
from game.features.coach.pages import learn
from game.features.coach.pages.decision import open_why_not
from game.features.coach.pages.mistakes import MistakesOffer
from game.features.coach.pages.progress import habit_page
from game.ui.address import change_query
from game.ui.dialog import Page
from game.ui.feature import Pages
from game.ui.intents import AskCoach


class CoachPages(Pages):
    """Opens the page of lessons and puzzles, and begins, restarts and moves between exercises."""

    _chosen = _solving = PuzzleFilter()
    """The puzzles chosen on the page, and those last begun."""

    def act(self, intent: CoachIntent) -> None:
        profile, screens = self.profile, self.screens
        match intent:
            case CoachCommand.LEARN:
                self._open_learn_page()
            case CoachCommand.HABIT:
                self.dialog.open(lambda: habit_page(self.shell))
            case TakeLesson(preset):
                self._sit(lesson(profile, preset))
            case CoachCommand.TODAYS_PUZZLE:
                self._sit(todays_puzzle(profile))
            case SolvePuzzles(theme, difficulty):
                self._solving = PuzzleFilter(difficulty, theme)
                self._sit(puzzle_course(profile, self._solving))
            case CoachCommand.OWN_MISTAKES:
                self._practise(due_on(profile.get(MISTAKES), profile.world.today()))
            case PractiseMistakes(mistakes):
                self._practise(mistakes)
            case CoachCommand.RESTART:
                self._restart()
            case CoachCommand.RESTART_WITH_HINT:
                self._restart()
                if screens.table:
                    screens.table.hint()
            case CoachCommand.NEXT_EXERCISE:
                self._move_on(Course.advance)
            case CoachCommand.SKIP_EXERCISE:
                self._move_on(Course.skip)
            case AskCoach():
                open_why_not(self.shell)
            case ChooseDifficulty(name):
                self._choose(difficulty=name)
            case ChooseTheme(name):
                self._choose(theme=name)

    def follow_link(self, link: dict[str, str]) -> None:
        course, self._solving = bookmarked(self.profile, link["exercise"])
        if course:
            self._sit(course)
        else:
            self.screens.to_menu()

    def _sit(self, course: Course) -> None:
        change_query(exercise=bookmark(course, self._solving))
        self.screens.sit(course)

    def _open_learn_page(self) -> None:
        profile, mistakes = self.profile, MistakesOffer(self.shell, learn.mistakes_section)

        def draw() -> Page:
            learnt, today = profile.get(LEARNING), profile.world.today()
            return learn.learn_page(self._chosen, learnt, today, mistakes.drawn())

        self.dialog.open(draw)

    def _practise(self, mistakes: Iterable[SavedMistake]) -> None:
        if course := mistake_course(self.profile, mistakes):
            self._sit(course)
        else:
            self.dialog.refresh()

    def _restart(self) -> None:
        if (local := self.screens.local) and isinstance(local.recorder, Practice):
            local.recorder.restart()
            self.screens.sit(local.recorder)

    def _move_on(self, step: Callable[[Course], bool]) -> None:
        if (local := self.screens.local) and isinstance(course := local.recorder, Course):
            if step(course):
                self._sit(course)
            elif course.exercise is STEPS[-1]:
                self.screens.to_menu()
            else:
                self.screens.leave()

    def _choose(self, **choice: str) -> None:
        self._chosen = self._chosen._replace(**choice)
        self.dialog.refresh()
