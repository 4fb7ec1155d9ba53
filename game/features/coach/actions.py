"""What the coach's buttons do: reviews, retries, the lessons and the puzzles."""

from collections.abc import Awaitable, Callable

from game.features.coach.course import (
    Course,
    Practice,
    PuzzleFilter,
    lesson,
    puzzle_course,
    todays_puzzle,
)
from game.features.coach.hints import is_sure
from game.features.coach.intents import (
    ChooseDifficulty,
    ChooseTheme,
    CoachCommand,
    CoachIntent,
    TakeLesson,
)
from game.features.coach.learning import LEARNING, REVIEWS
from game.features.coach.lesson import STEPS
from game.features.coach.pages import learn
from game.features.coach.pages.review import review_page, waiting_page
from game.features.coach.progress import summarise
from game.features.coach.retry import Retry
from game.features.coach.review import review_hand
from game.formats.hand_record import HandRecord
from game.i18n.language import _
from game.i18n.names import Names
from game.rules.hand import Hand
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.feature import Pages
from game.ui.intents import Confirm
from game.ui.shell import Shell


class CoachPages(Pages):
    """Opens the Learn page, and begins, restarts and moves between exercises."""

    _chosen = PuzzleFilter()

    def act(self, intent: CoachIntent) -> None:
        profile, screens = self.profile, self.screens
        match intent:
            case CoachCommand.LEARN:
                self.dialog.open(self._learn_page)
            case TakeLesson(preset):
                screens.sit(lesson(profile, preset))
            case CoachCommand.TODAYS_PUZZLE:
                screens.sit(todays_puzzle(profile))
            case CoachCommand.PUZZLES:
                screens.sit(puzzle_course(profile, self._chosen))
            case CoachCommand.RESTART:
                self._restart()
            case CoachCommand.SHOW_ANSWER:
                self._restart()
                if screens.table:
                    screens.table.hint()
            case CoachCommand.NEXT_EXERCISE:
                self._next_exercise()
            case ChooseDifficulty(name):
                self._choose(difficulty=name)
            case ChooseTheme(name):
                self._choose(theme=name)

    def _learn_page(self) -> Page:
        return learn.learn_page(
            self._chosen, self.profile.get(LEARNING), self.profile.world.today()
        )

    def _restart(self) -> None:
        if (local := self.screens.local) and isinstance(local.recorder, Practice):
            local.recorder.restart()
            self.screens.sit(local.recorder)

    def _next_exercise(self) -> None:
        if (local := self.screens.local) and isinstance(course := local.recorder, Course):
            if course.advance():
                self.screens.sit(course)
            elif course.exercise is STEPS[-1]:
                self.screens.to_menu()
            else:
                self.screens.leave()

    def _choose(self, **choice: str) -> None:
        self._chosen = self._chosen._replace(**choice)
        self.dialog.refresh()


def open_review(shell: Shell, hand: Hand, names: Names, whose: str) -> None:
    """Review the play of the seat that `names` calls "you". `whose` says who, if not the player."""
    dialog, page = shell.screens.dialog, waiting_page()

    def draw() -> Page:
        return page

    async def make() -> None:
        nonlocal page
        review = await review_hand(hand, names.me)

        def retry(intent: Confirm) -> None:
            shell.screens.sit(Course(shell.profile, map(Retry, review.retries)))

        page = (await review_page(review, names, whose))._replace(handler=retry)
        dialog.refresh()

    dialog.open(draw)
    shell.clock.spawn(make(), lambda: dialog.top is draw)


def progress_section(shell: Shell, latest: Callable[[], Awaitable[list[HandRecord]]]) -> Node:
    """Give a section on the player's decisions, which fills itself in while it is in the page."""
    heading, waiting = h("h3", _("Your decisions")), h("p.help")
    section = h("section.rule", heading, waiting, id="progress")
    text = _("The coach is reviewing hand {n} of {total}…")

    async def fill() -> None:
        hands, kept = await latest(), shell.profile.document(REVIEWS)
        summaries = await summarise(
            hands, kept, lambda n, of: waiting.text(text.format(n=n, total=of))
        )
        sure = all(is_sure(rules) for rules in {hand.rules for hand in hands})
        section.fill(heading, *learn.progress(summaries, sure))

    shell.clock.spawn(fill(), lambda: bool(section.element.isConnected))
    return section
