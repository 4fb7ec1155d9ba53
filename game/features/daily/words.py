"""The words of the daily deal, and what is shared of a day's result."""

from datetime import date

from game.features.daily.results import LATE, DailyDeals, daily_players, streak_words
from game.i18n.language import _
from game.i18n.names import Names
from game.match.info import MatchKind
from game.storage.profile import Profile
from game.streaks import streak
from game.ui.sharing.result import SharedResult, result_on


def kind_name(kind: MatchKind) -> str:
    return _("Daily deal, late") if kind is LATE else _("Daily deal")


def todays_status(daily: DailyDeals, today: date) -> str:
    """Say in a few words what Today has in store."""
    return streak_words(daily.streak()) if daily.is_done(today) else _("Today’s deal is waiting")


def shared_day(profile: Profile, day: date, day_name: str) -> SharedResult:
    """Give a day's result to share. A late one says so, and has no streak."""
    daily, settings = DailyDeals(profile), profile.settings
    played, names = daily.results()[day], Names(settings, daily_players(settings.face))
    when = _("Played late") if played.late else streak_words(streak(daily.on_time(), day))
    return result_on(played.sheet, names, (_("Daily deal"), day_name))._replace(
        remarks=(*[_("Assisted")] * played.assisted, when),
        query="daily" if day == profile.world.today() else f"daily={day.isoformat()}",
    )
