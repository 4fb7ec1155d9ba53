"""Today's button on the first screen, which says how the day's deal and puzzle stand."""

from game.features.coach.learning import LEARNING
from game.features.daily.intents import DailyCommand
from game.features.daily.results import KINDS, DailyDeals, streak_words
from game.i18n.language import _, ngettext
from game.storage.profile import Profile
from game.ui.feature import MenuEntry


def today_entry(profile: Profile) -> MenuEntry:
    today, daily = profile.world.today(), DailyDeals(profile)
    is_played, is_solved = daily.is_done(today), today in profile.get(LEARNING).days
    is_begun, days = any(map(daily.unfinished, KINDS)), daily.streak()
    run = ngettext("{n} day", "{n} days", days).format(n=days) if days else ""
    deal = _("Today’s deal is done") if is_played else _("Today’s deal is waiting")
    puzzle = _("Today’s puzzle is solved") if is_solved else _("Today’s puzzle is waiting")
    return MenuEntry(
        DailyCommand.OPEN,
        "open-daily",
        "check" if is_played and is_solved and not is_begun else "calendar",
        _("Today"),
        _("In progress") if is_begun else run,
        is_due=not is_played,
        tooltip=" · ".join((deal, puzzle, *[streak_words(days)] * bool(days))),
    )
