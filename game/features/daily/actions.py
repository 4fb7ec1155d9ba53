"""What the daily deal's buttons do."""

from datetime import date

from game.features.daily.intents import DailyCommand
from game.features.daily.pages import daily_page, experts_score
from game.features.daily.results import DAILY, Daily, daily_match, day_of
from game.i18n.language import _
from game.match.state import MatchState
from game.match.unattended import play_match
from game.storage.recorder import StoredMatch
from game.tasks import Progress
from game.ui.dialog import Page
from game.ui.feature import Pages
from game.ui.intl import day_name
from game.ui.pages import confirmation
from game.ui.progress import SlowContent


class DailyPages(Pages):
    """Opens the daily deal's page, and begins or continues its match."""

    def act(self, intent: DailyCommand) -> None:
        match intent:
            case DailyCommand.OPEN:
                self._open(None)
            case DailyCommand.RESULT:
                state = self.profile.match(DAILY).value
                self._open(day_of(state) if state else None)
            case DailyCommand.PLAY:
                left = Daily(self.profile).unfinished()
                if left and left != self.profile.world.today():
                    self.dialog.open(lambda: self._give_up_question(left))
                else:
                    self._play()
            case DailyCommand.FINISH:
                self.screens.sit(StoredMatch(self.profile, DAILY))

    def follow_link(self, link: dict[str, str]) -> None:
        self.screens.show_menu_behind()
        self._open(None)

    def _open(self, day: date | None) -> None:
        """Show what there is to play, and the result of `day` or else of today."""
        today = self.profile.world.today

        async def expert_plays(_progress: Progress) -> MatchState:
            return await play_match(daily_match(day or today()), "expert")

        label = _("The expert is playing your cards…")
        expert = SlowContent(self.dialog, self.clock, expert_plays, label)

        def draw() -> Page:
            shown, daily = day or today(), Daily(self.profile)
            return daily_page(daily, today(), shown, lambda: expert.drawn(shown, experts_score))

        self.dialog.open(draw)

    def _give_up_question(self, day: date) -> Page:
        lost = _("The deal of {day}, which you have not finished, will be lost.")
        return confirmation(
            _("Play today’s deal?"),
            lost.format(day=day_name(day)),
            _("Play"),
            self._play,
            refusal=_("Keep it"),
            answer_id="discard",
            forfeits=self.profile.would_forfeit(DAILY),
        )

    def _play(self) -> None:
        Daily(self.profile).begin()
        self.screens.sit(StoredMatch(self.profile, DAILY))
