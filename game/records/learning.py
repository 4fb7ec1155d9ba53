"""The lesson and puzzles done, and the coach's summaries of past hands (docs/formats.md)."""

import re
from typing import NamedTuple

from game.records import fields
from game.records.errors import Cause, FormatError

VERSION = 1
_LINE = re.compile(r"([0-9A-Za-z]{1,20}) ([0-9]{1,3}) ([0-9]{1,6}) ([a-z]{0,99})")


class Learning(NamedTuple):
    lesson: bool = False
    puzzles: frozenset[str] = frozenset()
    """The positions of those solved."""

    def joined(self, other: "Learning") -> "Learning":
        return Learning(self.lesson or other.lesson, self.puzzles | other.puzzles)


def write_learning(learning: Learning) -> str:
    document = {"lesson": learning.lesson, "puzzles": sorted(learning.puzzles)}
    return fields.write_document(VERSION, document)


def read_learning(text: str) -> Learning:
    document = fields.read_document(text, VERSION)
    solved = frozenset(fields.list_of(document, "puzzles", str))
    return Learning(fields.field(document, "lesson", bool), solved)


class Summary(NamedTuple):
    decisions: int
    thousandths: int
    """The points lost in all."""
    faults: str
    """A letter for each mistake."""


Summaries = dict[str, Summary]


def write_summaries(summaries: Summaries) -> str:
    lines = [" ".join(map(str, (key, *summary))) for key, summary in summaries.items()]
    return fields.write_document(VERSION, {"hands": lines})


def read_summaries(text: str) -> Summaries:
    summaries = {}
    for line in fields.list_of(fields.read_document(text, VERSION), "hands", str):
        if (found := _LINE.fullmatch(line)) is None:
            raise FormatError(Cause.DAMAGED, field="reviews")
        summaries[found[1]] = Summary(int(found[2]), int(found[3]), found[4])
    return summaries
