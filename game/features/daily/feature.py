"""What the daily deal gives the shell."""

from typing import TYPE_CHECKING

from game.bots.expert import weights
from game.data import MODULES, PUZZLES
from game.features.daily.intents import DailyCommand, DailyIntent
from game.features.daily.menu import today_entry
from game.features.daily.results import DAYS, KINDS, LATE, DailyDeals, day_of
from game.formats.hand_record import HandRecord
from game.i18n.language import _
from game.match.info import MatchKind
from game.match.state import MatchState
from game.storage.profile import Profile
from game.ui.feature import Feature, MenuEntry, Overview, Pages

if TYPE_CHECKING:
    from game.ui.sharing.result import SharedResult
    from game.ui.shell import Shell
    from game.ui.table.match_view import MatchView


class DailyFeature(Feature):
    """Adds Today and the daily deal: its kinds of match, its results and its link."""

    kinds, documents, intents, links = KINDS, (DAYS,), DailyIntent, ("daily",)
    files = MODULES, weights.FILE, *PUZZLES

    def keep_result(self, profile: Profile, state: MatchState, is_new: bool) -> None:
        DailyDeals(profile).record(state, is_new)

    def menu_entries(self, profile: Profile) -> list[MenuEntry]:
        return [today_entry(profile)]

    def match_name(self, profile: Profile, state: MatchState) -> list[str]:
        from game.ui.intl import day_name

        return [_("Daily deal"), day_name(day)] if (day := day_of(state)) else []

    def past_match_name(self, profile: Profile, last: HandRecord) -> list[str]:
        from game.ui.intl import day_name

        daily, name, is_late = DailyDeals(profile), _("Daily deal"), last.kind == LATE.name
        if day := daily.day_with(last.match):
            name, is_late = _("Deal of {day}").format(day=day_name(day)), daily.results()[day].late
        return [name, *[_("Played late")] * is_late]

    def shared_result(self, profile: Profile, match: str) -> "SharedResult | None":
        from game.features.daily.words import shared_day
        from game.ui.intl import day_name

        day = DailyDeals(profile).day_with(match)
        return shared_day(profile, day, day_name(day)) if day else None

    def overview(self, profile: Profile) -> Overview:
        from game.features.daily.words import todays_status

        detail = todays_status(DailyDeals(profile), profile.world.today())
        return Overview(DailyCommand.OPEN, "see-today", "calendar", _("Today"), detail)

    def match_view(self, kind: MatchKind) -> "MatchView":
        from game.features.daily.view import DailyView

        return DailyView()

    def pages(self, shell: "Shell") -> Pages:
        from game.features.daily.actions import DailyPages

        return DailyPages(shell)


FEATURE = DailyFeature()
