"""The daily deal: one short match, the same for everyone on a date, and its stored results."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from typing import Annotated, NamedTuple, TypeAlias

from game.formats.codec import Format, Json
from game.formats.fields import each_seat_once, old_seats
from game.i18n.language import _, ngettext
from game.match.faces import FACES, line_up
from game.match.ids import id_from
from game.match.info import MatchKind
from game.match.players import Players, against
from game.match.state import MatchState
from game.ports import World
from game.rules.match import Length, ScoreSheet
from game.storage.parts import Mergeable
from game.storage.profile import Profile
from game.streaks import streak

DAILY = MatchKind("daily", "daily-match")
LATE = MatchKind("late-daily", "late-daily-match")
"""A deal begun after its day. It has a slot of its own, so that a backup keeps it late."""
KINDS = DAILY, LATE
SHEET = ScoreSheet(length=Length("hands", 3))
_PREFIX = "daily/"
_TIME_ZONE_SLACK = timedelta(1)
"""A traveller's date may go back by so much."""
_GRACE = timedelta(1)
"""A deal begun on its day is still on time if it is finished so much later."""
_MUCH_TO_LOSE = 3


class DayResult(NamedTuple):
    """How a day's deal went: the order in which the seats finished each hand."""

    results: tuple[Annotated[tuple[int, ...], lambda order: each_seat_once(order, 4, "days")], ...]
    assisted: bool = False
    early: bool = False
    """Whether it was seen before its day had come, and so was played by a wrong clock."""
    time: int = 0
    """When it was finished, in seconds since 1970; 0 if an older version stored it."""
    late: bool = False
    """Whether it was played after its day, and so is no part of a streak."""

    @property
    def sheet(self) -> ScoreSheet:
        return replace(SHEET, results=self.results)


Days: TypeAlias = dict[date, DayResult]


def _with_early_marked(days: Days, today: date) -> Days:
    """Mark the results of days that have not come."""
    return {
        day: r._replace(early=r.early or day > today + _TIME_ZONE_SLACK) for day, r in days.items()
    }


def _from_version_1(document: Json) -> Json:
    days = document["days"].items()
    return {"days": {day: r | {"results": [*map(old_seats, r["results"])]} for day, r in days}}


class _DaysDocument(Mergeable[Days]):
    """The document of the daily results."""

    key, empty = "daily", Days()
    format = Format[Days](Days, 2, {1: _from_version_1}, key="days")

    def join(self, one: Days, other: Days) -> Days:
        """Keep one result a day: one on time before one late, and then the first finished."""

        def first(day: date) -> DayResult:
            results = (days[day] for days in (one, other) if day in days)
            return min(results, key=lambda result: (result.early, result.late, result.time, result))

        return {day: first(day) for day in sorted(one.keys() | other.keys())}

    def as_imported(self, value: Days, world: World) -> Days:
        return _with_early_marked(value, world.today())

    def changes(self, here: Days, imported: Days, joined: Days) -> list[str]:
        def differ(one: DayResult, other: DayResult) -> bool:
            return one != other._replace(early=one.early, time=one.time)

        twice = [day for day in here.keys() & imported if differ(here[day], imported[day])]
        replaced = sum(differ(joined[day], here[day]) for day in twice)
        # A result that was marked as early here counts from now on, if its day has come.
        due = sum(
            joined[day] != old == joined[day]._replace(early=True) for day, old in here.items()
        )
        counted = (
            (len(joined) - len(here) + due, _("Daily results added: {n}")),
            (replaced, _("Days played on both devices, whose result here is replaced: {n}")),
            (len(twice) - replaced, _("Days played on both devices, whose result here stays: {n}")),
        )
        return [text.format(n=n) for n, text in counted if n]

    def has_result(self, value: Days, kind: MatchKind, state: MatchState) -> bool:
        day = day_of(state) if kind in KINDS else None
        return day in value and not value[day].early

    def is_much_to_lose(self, value: Days) -> bool:
        return len(value) >= _MUCH_TO_LOSE


DAYS = _DaysDocument()


class DailyDeals:
    """The daily deals of one profile."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._world = profile, profile.world

    def results(self) -> Days:
        """Load the results, and mark any whose day has not come. None is ever dropped."""
        days = self._profile.get(DAYS)
        if (marked := _with_early_marked(days, self._world.today())) != days:
            self._profile.document(DAYS).save(marked)
        return marked

    def is_done(self, day: date) -> bool:
        """Tell whether `day` has a result that was not played ahead of its time."""
        result = self.results().get(day)
        return result is not None and not result.early

    def has_result(self, day: date) -> bool:
        """Tell whether `day` is not to be played again. Once it is past, an early result stands."""
        return self.is_done(day) if day >= self._world.today() else day in self.results()

    def day_with(self, match: str) -> date | None:
        """Give the day whose deal is the match with that id, if it has a result."""
        return next((day for day in self.results() if _match_id(day) == match), None)

    def on_time(self) -> set[date]:
        """Give the days that count towards a streak."""
        return {day for day, result in self.results().items() if not result.late}

    def streak(self) -> int:
        """Count the days in a row. Yesterday's deal does not end them while it can be finished."""
        return streak(self.on_time(), self.carried_over() or self._world.today())

    def carried_over(self) -> date | None:
        """Give yesterday, if its deal can still be finished on time and today's is to play."""
        day, today = self.unfinished(), self._world.today()
        is_open = day and day < today and not self.would_be_late(day)
        return day if is_open and not self.is_done(today) else None

    def unfinished(self, kind: MatchKind = DAILY) -> date | None:
        """Give the day of the deal in a slot, unless that day has a result from elsewhere."""
        state = self._profile.unfinished(kind)
        day = day_of(state) if state else None
        return day if day and not self.is_done(day) else None

    def kind_for(self, day: date) -> MatchKind:
        """Give the slot in which `day` is being played, or else the one in which it would be."""
        begun = (kind for kind in KINDS if self.unfinished(kind) == day)
        return next(begun, DAILY if day == self._world.today() else LATE)

    def would_be_late(self, day: date) -> bool:
        """Tell whether the deal of `day` would be marked late, if it were finished now."""
        return self.kind_for(day) is LATE or self._world.today() > day + _GRACE

    def begin(self, day: date | None = None) -> MatchKind:
        """Begin the deal of `day` or else of today, unless it is in play, and give its slot."""
        day = day or self._world.today()
        if self.unfinished(kind := self.kind_for(day)) != day:
            state = daily_match(day, self._profile.settings.face)
            # After a try by a wrong clock, this is another match, whose hands count as well.
            self._profile.begin(kind, replace(state, id="") if day in self.results() else state)
        return kind

    def record(self, state: MatchState, is_new: bool) -> None:
        """Store the result of a finished deal. An old one never replaces what its day has."""
        if state.is_over and (day := day_of(state)) and (is_new or day not in self.results()):
            is_overdue = is_new and self._world.today() > day + _GRACE
            late = is_overdue or state == self._profile.match(LATE).value
            result = DayResult(state.score_sheet.results, bool(state.assisted), late=late)
            self._profile.add(DAYS, {day: result._replace(time=self._world.time())})


def daily_match(day: date, face: str = FACES[0]) -> MatchState:
    """Set up the deal of a day. It has one id on every device, so that it counts once."""
    return MatchState.begin(_seed(day), daily_players(face), SHEET, id=_match_id(day))


def daily_players(face: str) -> Players:
    return against(("strong",) * 3, faces=line_up(face))


def _seed(day: date) -> str:
    return f"{_PREFIX}{day.isoformat()}"


@cache
def _match_id(day: date) -> str:
    return id_from(_seed(day))


def day_of(state: MatchState) -> date | None:
    """Give the day whose deal a match is, if it is one."""
    if not (isinstance(state.seed, str) and state.seed.startswith(_PREFIX)):
        return None
    try:
        return date.fromisoformat(state.seed.removeprefix(_PREFIX))
    except ValueError:
        return None


def streak_words(days: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", days).format(n=days)


def first_day(days: Days, today: date) -> date:
    """Give how far back the calendar goes: a year, or to the first result."""
    return min([today - timedelta(365), *days])
