"""What the expert scores on a day's deal. It is kept, since the expert takes a while to play."""

from datetime import date
from typing import NamedTuple

from game import __version__
from game.bots.expert.weights import FINGERPRINT
from game.features.daily.results import DayResult, Days, daily_match
from game.formats.codec import Format
from game.match.unattended import play_match
from game.rules.match import ScoreSheet
from game.storage.document import Document
from game.storage.notices import NoticeKind
from game.storage.profile import Profile

_BOTS = f"{__version__}/{FINGERPRINT}"
_KEPT = 100


class _StoredDays(NamedTuple):
    """The stored document: how the expert did on the days that were last asked about."""

    bots: str
    """Names the version and the weights that played."""
    days: Days


EXPERT_RESULTS = Format[_StoredDays](_StoredDays, 1)


class ExpertScores:
    """The expert's score sheet for any day."""

    def __init__(self, profile: Profile) -> None:
        unreadable = NoticeKind.HISTORY_SET_ASIDE
        self._kept = Document(
            profile.storage, "daily-expert", EXPERT_RESULTS, unreadable, profile.tell
        )

    def known(self, day: date) -> ScoreSheet | None:
        """Give it, if these bots have played that day's deal here."""
        return result.sheet if (result := self._days().get(day)) else None

    async def play(self, day: date) -> ScoreSheet:
        """Have the expert play that day's deal, and keep its result."""
        sheet = (await play_match(daily_match(day), "expert")).score_sheet
        days = self._days() | {day: DayResult(sheet.results)}
        self._kept.save(_StoredDays(_BOTS, dict([*days.items()][-_KEPT:])))
        return sheet

    def _days(self) -> Days:
        stored = self._kept.load()
        return stored.days if stored and stored.bots == _BOTS else {}
