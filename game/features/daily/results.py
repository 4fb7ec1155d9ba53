"""The daily deal: one short match, the same for everyone on a date."""

from collections.abc import Callable, Container
from datetime import date, timedelta

from game.formats.history import DayResult, Days
from game.match.players import against
from game.match.state import MatchState
from game.ports import World
from game.rules.match import Length, ScoreSheet
from game.storage.document import Document

SHEET = ScoreSheet(length=Length("hands", 3))
_PREFIX = "daily/"


_TIME_ZONES = timedelta(1)
"""A traveller's date may go back by so much."""


class Daily:
    def __init__(
        self,
        match: Document[MatchState],
        days: Document[Days],
        world: World,
        put: Callable[[MatchState], None],
    ) -> None:
        self.match, self.days, self._world, self._put = match, days, world, put

    def results(self) -> Days:
        """Load the results, and note any whose day has not come. None is ever dropped."""
        days, latest = self.days.load() or {}, self._world.today() + _TIME_ZONES
        noted = {day: r._replace(early=r.early or day > latest) for day, r in days.items()}
        if noted != days:
            self.days.save(noted)
        return noted

    def is_done(self, day: date) -> bool:
        result = self.results().get(day)
        return result is not None and not result.early

    def unfinished(self) -> date | None:
        """Give the day of the deal in play, unless that day has a result from elsewhere."""
        save = self.match.load()
        day = day_of(save) if save and not save.score_sheet.winners() else None
        return day if day and not self.is_done(day) else None

    def begin(self) -> None:
        """Begin today's deal, unless it is in play."""
        if self.unfinished() != (today := self._world.today()):
            self._put(daily_match(today))

    def record(self, save: MatchState) -> None:
        if save.score_sheet.winners() and (day := day_of(save)) and not self.is_done(day):
            result = DayResult(save.score_sheet.results, bool(save.assisted))
            self.days.save(self.results() | {day: result})


def joined_days(other: Days, days: Days) -> Days:
    """Add the results of `other`. One played on its own day stands, and else the one here."""
    true = {day: result for day, result in other.items() if not result.early}
    return other | days | true | {day: result for day, result in days.items() if not result.early}


def daily_match(day: date) -> MatchState:
    return MatchState.begin(f"{_PREFIX}{day.isoformat()}", against(("strong",) * 3), SHEET)


def day_of(save: MatchState) -> date | None:
    if not save.seed.startswith(_PREFIX):
        return None
    try:
        return date.fromisoformat(save.seed.removeprefix(_PREFIX))
    except ValueError:
        return None


def streak(days: Container[date], today: date) -> int:
    """Count the days in a row that are among `days`. Today may still be to play."""
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count
