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
    step: int = 0
    """How many steps of an unfinished lesson are done."""
    hinted: tuple[str, ...] = ()
    """The positions of the puzzles in which a hint was taken, the latest last."""

    def joined(self, other: "Learning") -> "Learning":
        lesson, solved = self.lesson or other.lesson, self.puzzles | other.puzzles
        hinted = tuple(p for p in dict.fromkeys(self.hinted + other.hinted) if p not in solved)
        return Learning(lesson, solved, 0 if lesson else max(self.step, other.step), hinted)


def write_learning(learning: Learning) -> str:
    document = learning._asdict() | {"puzzles": sorted(learning.puzzles)}
    return fields.write_document(VERSION, document)


def read_learning(text: str) -> Learning:
    document = {"step": 0, "hinted": []} | fields.read_document(text, VERSION)
    return Learning(
        fields.field(document, "lesson", bool),
        frozenset(fields.list_of(document, "puzzles", str)),
        fields.one_of(fields.field(document, "step", int), range(100), "step"),
        fields.list_of(document, "hinted", str),
    )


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
