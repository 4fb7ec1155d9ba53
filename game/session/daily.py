"""The daily deal: one short match, the same for everyone on a date."""

from datetime import date, timedelta

from game.records.history import Days
from game.records.save import Save
from game.rules.match import Length, Match

SHEET = Match(length=Length("hands", 3))
_PREFIX = "daily/"


def daily_match(day: date) -> Save:
    return Save.begin(f"{_PREFIX}{day.isoformat()}", ("strong",) * 3, SHEET)


def day_of(save: Save) -> date | None:
    if not save.seed.startswith(_PREFIX):
        return None
    try:
        return date.fromisoformat(save.seed.removeprefix(_PREFIX))
    except ValueError:
        return None


def streak(days: Days, today: date) -> int:
    """Count the days in a row with a finished daily deal. Today's may still be to play."""
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count
