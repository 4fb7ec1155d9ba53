"""What the coach's buttons do: reviews, retries, the lessons and the puzzles."""

from collections.abc import Callable

from game.features.coach.course import (
    Course,
    Practice,
    PuzzleFilter,
    lesson,
    puzzle_course,
    todays_puzzle,
)
from game.features.coach.hints import is_sure
from game.features.coach.lesson import FIRST, STEPS
from game.features.coach.pages import learn as pages
from game.features.coach.pages.review import review_page
from game.features.coach.progress import summarising
from game.features.coach.retry import Retry
from game.features.coach.review import Review, reviewing
from game.formats.history import HandRecord
from game.i18n.language import _
from game.i18n.names import Names
from game.ports import Clock, Work
from game.rules.hand import Hand
from game.storage.profile import Profile
from game.tasks import Sliced, finish
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.screens import Screens


class Coach:
    def __init__(self, profile: Profile, screens: Screens, clock: Clock) -> None:
        self._profile, self._screens, self._sheet, self._clock = (
            profile,
            screens,
            screens.sheet,
            clock,
        )
        self._chosen = PuzzleFilter()
        self.actions: dict[str, Callable[[str], None]] = {
            "learn": lambda _value: self._sheet.open(
                lambda: pages.learn_page(self._chosen, profile.learnt, profile.world.today())
            ),
            "lesson": lambda preset: screens.sit(lesson(profile, preset or FIRST)),
            "todays-puzzle": lambda _value: screens.sit(todays_puzzle(profile)),
            "puzzle": lambda _value: screens.sit(puzzle_course(profile, self._chosen)),
            "practise-again": lambda _value: self._practise_again(),
            "show-answer": lambda _value: self._show_answer(),
            "next-exercise": lambda _value: self._next_exercise(),
            "puzzle-difficulty": lambda value: self._choose(difficulty=value),
            "puzzle-theme": lambda value: self._choose(theme=value),
        }

    def _practise_again(self) -> None:
        if (game := self._screens.game) and isinstance(game.recorder, Practice):
            game.recorder.restart()
            self._screens.sit(game.recorder)

    def _show_answer(self) -> None:
        self._practise_again()
        self._screens.table_commands["hint"]("")

    def _next_exercise(self) -> None:
        if (game := self._screens.game) and isinstance(course := game.recorder, Course):
            if course.advance():
                self._screens.sit(course)
            elif course.exercise is STEPS[-1]:
                self._screens.to_menu()
            else:
                self._screens.leave()

    def _choose(self, **choice: str) -> None:
        self._chosen = self._chosen._replace(**choice)
        self._sheet.refresh()

    def open_review(self, hand: Hand, names: Names, whose: str) -> None:
        """Review the play of the seat that `names` calls "you".

        `whose` says who that was, if not the player.
        """
        review: Review | None = None
        ready: list[Page] = []

        def retry(_value: str) -> None:
            if review and review.retries:
                self._screens.sit(Course(self._profile, map(Retry, review.retries)))

        def draw() -> Page:
            page = ready.pop() if ready else finish(review_page(review, names, whose))
            return page._replace(actions={"retry": retry})

        def making() -> Work[Page]:
            nonlocal review
            review = yield from reviewing(hand, names.me)
            return (yield from review_page(review, names, whose))

        def show(page: Page) -> None:
            ready.append(page)
            self._sheet.refresh()

        self._sheet.open(draw)
        Sliced(self._clock, making(), lambda: self._sheet.top is draw, show)

    def progress(self, latest: Work[dict[int, HandRecord]]) -> Node:
        """Give a section that fills itself in, for as long as it stays in the page."""
        heading, waiting = h("h3", _("Your decisions")), h("p.help")
        section = h("section.rule", heading, waiting, id="progress")
        text = _("The coach is reviewing hand {n} of {total}…")

        def filling() -> Work[None]:
            hands = [*(yield from latest).values()]
            summaries = yield from summarising(
                hands, self._profile.reviews, lambda n, of: waiting.text(text.format(n=n, total=of))
            )
            sure = all(is_sure(rules) for rules in {entry.rules for entry in hands})
            section.fill(heading, *pages.progress(summaries, sure))

        Sliced(self._clock, filling(), lambda: bool(section.element.isConnected), lambda _: None)
        return section
