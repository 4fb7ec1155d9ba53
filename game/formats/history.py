"""Finished hands and daily results, as stored (docs/formats.md)."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.formats import fields
from game.formats.errors import Cause, FormatError
from game.formats.facts import Facts, read_facts, write_facts
from game.formats.fields import read_seats, write_seats
from game.formats.hand_code import checked, rules_of, version_of
from game.match.faces import Cast, is_cast
from game.rules.options import Rules

VERSION = 3
"""A page has the version of its newest line."""
DAYS_VERSION = 1
RATED = 500
"""The rating rests on so many of the latest hands, so no more forfeits are kept."""
_LINE = re.compile(
    r"([0-9]{1,11}) ([0-9]) ([01]) ([a-z]{1,12}) ([12][0-9A-Za-z]{7,})"
    r"(?: ([0-9]{3,8}))?(?: (\{.*))?"
)


class HandRecord(NamedTuple):
    """A finished hand of a match, with what the statistics need kept beside its code."""

    time: int
    """Seconds since 1970."""
    place: int
    assisted: bool
    level: str
    """The opponents' level, "mixed", or "friends"."""
    code: str
    cast: Cast = ()
    facts: Facts | None = None

    @property
    def version(self) -> int:
        return VERSION if self.facts else 2 if self.cast else version_of(self.code)

    @property
    def rules(self) -> Rules:
        return rules_of(self.code)

    @property
    def key(self) -> str:
        """A short name, for what is worked out from it."""
        return f"{self.time}{self.code[-4:]}"

    def line(self) -> str:
        words = f"{self.time} {self.place} {self.assisted:d} {self.level} {self.code}"
        more = write_seats(self.cast), self.facts and write_facts(self.facts)
        return " ".join(filter(None, (words, *more)))


def read_entry(line: str) -> HandRecord:
    if (found := _LINE.fullmatch(line)) is None:
        raise FormatError(Cause.DAMAGED, field="history")
    cast = tuple(map(int, found[6] or ""))
    place, players = int(found[2]), rules_of(found[5]).players
    fields.require(place < players and (not cast or is_cast(cast, players)), "history")
    facts = read_facts(found[7], players) if found[7] else None
    return HandRecord(int(found[1]), place, found[3] == "1", found[4], found[5], cast, facts)


def read_foreign_entry(line: object) -> HandRecord:
    """Also check the code's checksum, as for whatever comes from outside."""
    entry = read_entry(fields.typed(line, str, "hands"))
    try:
        fields.require(checked(entry.code) == entry.code, "history")
    except FormatError:
        raise FormatError(Cause.DAMAGED, field="history") from None
    return entry


def write_page(entries: Sequence[HandRecord]) -> str:
    version = max((entry.version for entry in entries), default=1)
    return fields.write_document(version, {"hands": [entry.line() for entry in entries]})


def read_page(text: str) -> tuple[HandRecord, ...]:
    return tuple(map(read_entry, fields.list_of(fields.read_document(text, VERSION), "hands", str)))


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
