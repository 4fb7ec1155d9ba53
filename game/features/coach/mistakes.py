"""The player's own mistakes that are kept as exercises, and when each is due.

See docs/players/coach.md.
"""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated, NamedTuple, TypeAlias

from game.formats.codec import Format
from game.i18n.language import _
from game.storage.parts import Mergeable

GAPS = (2, 5, 14)
"""The days to wait for each try, by the streak of right answers. One more retires it."""
MOST_A_DAY = 10
"""No more are offered on one day."""
MOST_OPEN = 30
"""Beyond this, the oldest that were never tried make way for new ones."""
MOST_KEPT = 100
"""Only so many of the latest are stored, retired ones included."""


class SavedMistake(NamedTuple):
    """A mistake from one of the player's hands, and how its practice is going."""

    code: Annotated[str, re.compile("[12][0-9A-Za-z]{7,3999}")]
    """The hand, with the player at seat 0. Its last move is the mistake, or one that ended the
    player's chance to cut."""
    made: date
    due: date | None = None
    """None once it is retired."""
    streak: Annotated[int, range(len(GAPS) + 1)] = 0
    """How many times running it was answered well when due."""
    tried: date | None = None

    @classmethod
    def new(cls, code: str, made: date) -> "SavedMistake":
        return cls(code, made, made + timedelta(GAPS[0]))

    def is_due(self, today: date) -> bool:
        """Tell whether it is to be tried today. One put far off by a wrong clock is."""
        return self.due is not None and not 0 < (self.due - today).days <= max(GAPS) + 1

    def answered(self, well: bool, today: date) -> "SavedMistake":
        """Set the next try. Only a day's first answer counts, and a good one only when due."""
        if self.tried == today or self.due is None:
            return self
        if not well:
            return self._replace(due=today + timedelta(1), streak=0, tried=today)
        if not self.is_due(today):
            return self._replace(tried=today)
        streak = min(self.streak + 1, len(GAPS))
        due = today + timedelta(GAPS[streak]) if streak < len(GAPS) else None
        return self._replace(due=due, streak=streak, tried=today)


SavedMistakes: TypeAlias = tuple[SavedMistake, ...]
"""The oldest comes first."""


def _latest(mistakes: Iterable[SavedMistake]) -> SavedMistakes:
    return tuple(sorted(mistakes, key=lambda one: (one.made, one.code))[-MOST_KEPT:])


def with_change(mistakes: SavedMistakes, changed: SavedMistake) -> SavedMistakes:
    """Put `changed` in place of the mistake with its code, or else add it."""
    return _latest([*(one for one in mistakes if one.code != changed.code), changed])


def with_new(mistakes: SavedMistakes, found: Iterable[SavedMistake]) -> SavedMistakes:
    """Add those of `found` that are not known, and keep to `MOST_OPEN`."""
    every = _latest(({one.code: one for one in (*found, *mistakes)}).values())
    excess = max(sum(one.due is not None for one in every) - MOST_OPEN, 0)
    dropped = [one for one in every if one.due and not one.tried][:excess]
    return tuple(one for one in every if one not in dropped)


def as_stored(mistakes: SavedMistakes, mistake: SavedMistake) -> SavedMistake:
    """Give what `mistakes` hold under the code of `mistake`, or else that itself."""
    return next((one for one in mistakes if one.code == mistake.code), mistake)


def due_on(mistakes: SavedMistakes, today: date) -> list[SavedMistake]:
    """List what is left to try today: those begun before new ones, and then the longest due."""
    room = max(MOST_A_DAY - sum(one.tried == today for one in mistakes), 0)
    due = (one for one in mistakes if one.is_due(today))
    return sorted(due, key=lambda one: (not one.tried, one.due or today))[:room]


def days_to_next(mistakes: Iterable[SavedMistake], today: date) -> int | None:
    """Count the days until another is offered after today's, unless all are retired."""
    waits = (1 if one.is_due(today) else (one.due - today).days for one in mistakes if one.due)
    return min(waits, default=None)


class _MistakesDocument(Mergeable[SavedMistakes]):
    key, empty = "mistakes", ()
    format = Format[SavedMistakes](SavedMistakes, 1, key="mistakes")

    def join(self, one: SavedMistakes, other: SavedMistakes) -> SavedMistakes:
        """Keep each mistake as it was tried last. On one day, a wrong answer prevails."""

        def recency(mistake: SavedMistake) -> tuple[date, int, date]:
            return mistake.tried or date.min, -mistake.streak, mistake.due or date.max

        made = {each.code: each.made for each in sorted(one + other, key=lambda each: each.made)}
        last = {each.code: each for each in sorted(one + other, key=recency)}
        return _latest(each._replace(made=made[code]) for code, each in last.items())

    def changes(
        self, here: SavedMistakes, imported: SavedMistakes, joined: SavedMistakes
    ) -> list[str]:
        count = len({*joined} - {*here})
        return [_("Mistakes to practise, added or updated: {n}").format(n=count)] * bool(count)


MISTAKES = _MistakesDocument()
