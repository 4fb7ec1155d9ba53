"""Recognises the daily deals among hands from before 3.0, which recorded no kind of match."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache

from game.features.daily.results import SHEET, daily_match
from game.formats.errors import FormatError
from game.formats.hand_code import read_deal
from game.formats.hand_record import HandRecord
from game.rules.deal import Deal

_DAYS_LATE = range(-1, 8)
"""How long after its day a first hand may have ended. A clock may be a day ahead of UTC."""


def day_dealt(hand: HandRecord) -> date | None:
    """Give the day whose deal began with these cards, if an older release stored them."""
    if hand.predates_v3 and hand.level == "strong" and hand.rules == SHEET.rules:
        with suppress(FormatError):
            if not (deal := read_deal(hand.code)).titles:
                ended = datetime.fromtimestamp(hand.time, UTC).date()
                days = (ended - timedelta(late) for late in _DAYS_LATE)
                return next((day for day in days if _first_deal(day) == deal), None)
    return None


@cache
def _first_deal(day: date) -> Deal:
    return daily_match(day).hand.deal
