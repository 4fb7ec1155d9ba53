"""The archive's index: all that the statistics need of each hand, in one character."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.formats import fields
from game.formats.hand_code import rule_digits, rules_spelt
from game.formats.history import HandRecord
from game.match.players import MOST_SEATS
from game.rules.options import Rules

VERSION = 1
PAGE = 200
"""The hands on each page of the archive but the last."""
_FIRST_MARK = 0xE000
"""From here on, every number is a character."""
_SORT = re.compile("([a-z]{1,12}) ([01]) ([0-9A-Za-z]*)")


class Sort(NamedTuple):
    """What hands can be filtered by."""

    level: str
    assisted: bool
    digits: str

    @property
    def rules(self) -> Rules:
        return rules_spelt(self.digits)


@dataclass
class Index:
    sorts: dict[Sort, int] = field(default_factory=dict)
    """Each with its number, in that order."""
    marks: str = ""
    """For each hand, oldest first, its sort and place."""
    ends: list[int] = field(default_factory=list)
    """The time of each page's last hand."""
    stamp: str = ""
    """Names the latest import."""

    def keep(self, pages: int) -> None:
        self.marks, self.ends = self.marks[: pages * PAGE], self.ends[:pages]

    def add_page(self, entries: Iterable[HandRecord]) -> None:
        marks = ""
        for entry in entries:
            sort = Sort(entry.level, entry.assisted, rule_digits(entry.code))
            marks += _mark(self.sorts.setdefault(sort, len(self.sorts)), entry.place)
        self.marks += marks
        self.ends.append(entry.time)

    def sort_at(self, position: int) -> Sort:
        return [*self.sorts][(ord(self.marks[position]) - _FIRST_MARK) // MOST_SEATS]

    def places(self, takes: Callable[[Sort], bool], other: str = "") -> str:
        """Give a digit for the place in each hand that is taken, and `other` for the rest."""
        table: dict[int, str] = {}
        for sort, number in self.sorts.items():
            digits = map(str, range(MOST_SEATS)) if takes(sort) else [other] * MOST_SEATS
            table |= enumerate(digits, ord(_mark(number, 0)))
        return self.marks.translate(table)

    def latest(self, takes: Callable[[Sort], bool], count: int) -> list[int]:
        """Give the positions of the latest hands that are taken, oldest first."""
        last = len(self.marks) - 1
        found = zip(range(count), re.finditer("[^ ]", self.places(takes, " ")[::-1]), strict=False)
        return sorted(last - digit.start() for _, digit in found)


def _mark(sort: int, place: int) -> str:
    return chr(_FIRST_MARK + sort * MOST_SEATS + place)


def write_index(index: Index) -> str:
    sorts = [f"{level} {assisted:d} {digits}" for level, assisted, digits in index.sorts]
    return fields.write_document(VERSION, vars(index) | {"sorts": sorts})


def read_index(text: str) -> Index:
    document, sorts = fields.read_document(text, VERSION), dict[Sort, int]()
    for line in fields.list_of(document, "sorts", str):
        found = _SORT.fullmatch(line)
        fields.require(found is not None and bool(rules_spelt(found[3])), "sorts")
        level, assisted, digits = line.split(" ")
        sorts.setdefault(Sort(level, assisted == "1", digits), len(sorts))
    marks, ends = fields.field(document, "marks", str), fields.list_of(document, "ends", int)
    known = f"[{_mark(0, 0)}-{_mark(len(sorts), -1)}]*" if sorts else ""
    fields.require(bool(re.fullmatch(known, marks)), "marks")
    fields.require(len(ends) == -(-len(marks) // PAGE), "ends")
    return Index(sorts, marks, [*ends], fields.field(document, "stamp", str))
