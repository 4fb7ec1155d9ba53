"""Counts days in a row."""

from collections.abc import Collection, Container
from datetime import date, timedelta
from itertools import groupby


def streak(days: Container[date], today: date) -> int:
    """Count the days in a row that are among `days`. Today may still be to play."""
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count


def longest_streak(days: Collection[date]) -> int:
    runs = groupby(day.toordinal() - at for at, day in enumerate(sorted(days)))
    return max((len([*run]) for _start, run in runs), default=0)
