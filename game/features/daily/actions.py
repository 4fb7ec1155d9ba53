"""What the buttons of Today and of the daily deal do."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from game.features.coach.course import Course
from game.features.coach.learning import LEARNING
from game.features.coach.pages.mistakes import MistakesOffer
from game.features.coach.puzzles import PuzzleAttempt, puzzle_of
from game.features.daily.expert import ExpertScores
from game.features.daily.intents import (
    DailyCommand,
    DailyIntent,
    OpenDay,
    PlayDeal,
    ShareDay,
    ShowMonth,
    SolvePuzzle,
)
from game.features.daily.pages import DayPages, experts_score, mistakes_task
from game.features.daily.results import DailyDeals, day_of
from game.features.daily.words import shared_day
from game.i18n.language import _
from game.rules.match import ScoreSheet
from game.storage.recorder import StoredMatch
from game.tasks import Progress
from game.ui.dialog import Page
from game.ui.dom import Node
from game.ui.feature import Pages
from game.ui.intl import day_name
from game.ui.overviews import overviews
from game.ui.pages import confirmation
from game.ui.progress import SlowContent
from game.ui.sharing.panel import ResultPanel


class DailyPages(Pages):
    """Opens Today and the earlier days, and begins their deals and puzzles."""

    _month: date | None = None
    """The first day of the calendar's month, unless that is the present one."""

    def act(self, intent: DailyIntent) -> None:
        profile = self.profile
        match intent:
            case DailyCommand.OPEN:
                self._open(None)
            case DailyCommand.RESULT:
                self._open(day_of(local.state) if (local := self.screens.local) else None)
            case OpenDay(day):
                self._open_day(day)
            case PlayDeal(day, is_late):
                daily = DailyDeals(profile)
                # Since the page was drawn, midnight may have passed, or another tab have played.
                if daily.has_result(day) or daily.would_be_late(day) != is_late:
                    self.dialog.refresh()
                else:
                    self._ask_to_play(day)
            case SolvePuzzle(day):
                # Only on its own day does a puzzle count for that day.
                counts_for = day if day == profile.world.today() else None
                self.screens.sit(Course(profile, [PuzzleAttempt(puzzle_of(day), counts_for)]))
            case ShareDay(day):
                result = shared_day(profile, day, day_name(day))
                self.dialog.open(ResultPanel(result, self.clock).page)
            case ShowMonth(day):
                self._month = day
                self.dialog.refresh()

    def follow_link(self, link: dict[str, str]) -> None:
        day = None
        with suppress(ValueError):
            day = date.fromisoformat(link["daily"])
        self.screens.show_menu_behind()
        self._open(day)

    def _open(self, day: date | None) -> None:
        """Open Today, and over it the page of `day` if that is an earlier one."""
        today = self.profile.world.today
        earlier = day if day and date(2000, 1, 1) <= day < today() else None
        self._month, pages = earlier and earlier.replace(day=1), self._pages_of(today)
        mistakes = MistakesOffer(self.shell, mistakes_task)

        def draw() -> Page:
            elsewhere = overviews(self.shell, but=DailyCommand.OPEN)
            month = self._month or today().replace(day=1)
            return pages().of_today(month, mistakes.drawn(), elsewhere)

        self.dialog.open(draw)
        if earlier:
            self._open_day(earlier)

    def _open_day(self, day: date) -> None:
        pages = self._pages_of(lambda: day)
        self.dialog.open(lambda: pages().of_day(day))

    def _pages_of(self, shown: Callable[[], date]) -> Callable[[], DayPages]:
        """Give what reads the profile afresh for each drawing, but has the expert play once."""
        profile, scores = self.profile, ExpertScores(self.profile)

        async def expert_plays(_progress: Progress) -> ScoreSheet:
            return await scores.play(shown())

        def expert() -> list[Node]:
            known = scores.known(shown())
            return experts_score(known) if known else playing.drawn(shown(), experts_score)

        label = _("The expert is playing your cards…")
        playing = SlowContent(self.dialog, self.clock, expert_plays, label)
        return lambda: DayPages(
            DailyDeals(profile), profile.get(LEARNING), profile.world.today(), expert
        )

    def _ask_to_play(self, day: date) -> None:
        """Play the deal of `day`, asking first if an unfinished one would be lost."""
        daily = DailyDeals(self.profile)
        left = daily.unfinished(kind := daily.kind_for(day))

        def play() -> None:
            self.screens.sit(StoredMatch(self.profile, daily.begin(day)))

        def question(lost: date) -> Page:
            text = _("The deal of {day}, which you have not finished, will be lost.")
            if lost == daily.carried_over() and daily.streak():
                text += " " + _("Your streak will end.")
            return confirmation(
                _("Start another deal?"),
                text.format(day=day_name(lost)),
                _("Play"),
                play,
                answer_id="discard",
                forfeits=self.profile.would_forfeit(kind),
            )

        if left and left != day:
            self.dialog.open(lambda: question(left))
        else:
            play()
