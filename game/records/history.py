"""Finished hands and daily results, as stored (docs/formats.md)."""

import re
from datetime import date
from typing import Any, NamedTuple

from game.records import fields
from game.records.code import checked, rules_of, version_of
from game.records.errors import Cause, FormatError
from game.records.faces import Cast, is_cast
from game.records.fields import read_seats, write_seats
from game.rules.options import Rules

VERSION = 2
"""A page has the version of its newest line."""
DAYS_VERSION = 1
_LINE = re.compile(
    r"([0-9]{1,11}) ([0-9]) ([01]) ([a-z]{1,12}) ([12][0-9A-Za-z]{7,})(?: ([0-9]{3,8}))?"
)


class Entry(NamedTuple):
    """A finished hand of a match, with what the statistics need kept beside its code."""

    time: int
    """Seconds since 1970."""
    place: int
    assisted: bool
    level: str
    """The opponents' level, "mixed", or "friends"."""
    code: str
    cast: Cast = ()

    @property
    def version(self) -> int:
        return VERSION if self.cast else version_of(self.code)

    @property
    def rules(self) -> Rules:
        return rules_of(self.code)

    def line(self) -> str:
        words = f"{self.time} {self.place} {self.assisted:d} {self.level} {self.code}"
        return f"{words} {write_seats(self.cast)}" if self.cast else words


def read_entry(line: str) -> Entry:
    if (found := _LINE.fullmatch(line)) is None:
        raise FormatError(Cause.DAMAGED, field="history")
    cast = tuple(map(int, found[6] or ""))
    entry = Entry(int(found[1]), int(found[2]), found[3] == "1", found[4], found[5], cast)
    players = entry.rules.players
    fields.require(entry.place < players and (not cast or is_cast(cast, players)), "history")
    return entry


def read_entries(document: dict[str, Any], thorough: bool = False) -> tuple[Entry, ...]:
    """`thorough` also checks each code's checksum, for entries that come from outside."""
    entries = tuple(map(read_entry, fields.list_of(document, "hands", str)))
    try:
        fields.require(not thorough or all(checked(e.code) == e.code for e in entries), "history")
    except FormatError:
        raise FormatError(Cause.DAMAGED, field="history") from None
    return entries


def write_page(entries: tuple[Entry, ...]) -> str:
    version = max((entry.version for entry in entries), default=1)
    return fields.write_document(version, {"hands": [entry.line() for entry in entries]})


def read_page(text: str) -> tuple[Entry, ...]:
    return read_entries(fields.read_document(text, VERSION))


class DayResult(NamedTuple):
    results: tuple[tuple[int, ...], ...]
    assisted: bool
    early: bool = False
    """Whether it was seen before its day had come, and so was played by a wrong clock."""


Days = dict[date, DayResult]


def write_days(days: Days) -> str:
    written = {
        day.isoformat(): {"results": [*map(write_seats, results)], "assisted": assisted}
        | ({"early": True} if early else {})
        for day, (results, assisted, early) in sorted(days.items())
    }
    return fields.write_document(DAYS_VERSION, {"days": written})


def read_days(text: str) -> Days:
    days = {}
    for name, day in fields.field(fields.read_document(text, DAYS_VERSION), "days", dict).items():
        orders = fields.list_of(fields.typed(day, dict, "days"), "results", str)
        results = tuple(read_seats(order, 4, "days") for order in orders)
        assisted = fields.field(day, "assisted", bool)
        try:
            days[date.fromisoformat(name)] = DayResult(results, assisted, day.get("early") is True)
        except ValueError:
            raise FormatError(Cause.DAMAGED, field="days") from None
    return days
