"""The lessons and puzzles done, and the coach's summaries of past hands (docs/formats.md)."""

import re
from datetime import date
from typing import NamedTuple

from game.formats import fields
from game.formats.errors import Cause, FormatError

VERSION = 2
_LINE = re.compile(r"([0-9A-Za-z]{1,20}) ([0-9]{1,3}) ([0-9]{1,6}) ([a-z]{0,99})")


class Learning(NamedTuple):
    lesson: bool = False
    puzzles: frozenset[str] = frozenset()
    """The positions of those solved."""
    step: int = 0
    """How many steps of an unfinished lesson are done."""
    hinted: tuple[str, ...] = ()
    """The positions of the puzzles in which a hint was taken, the latest last."""
    presets: frozenset[str] = frozenset()
    """Those whose own lesson is finished."""
    days: frozenset[date] = frozenset()
    """Those on which the puzzle of the day was solved."""

    @property
    def lessons(self) -> tuple[object, ...]:
        """How far all the lessons have got."""
        return self.lesson, self.step, self.presets

    def joined(self, other: "Learning") -> "Learning":
        lesson, solved = self.lesson or other.lesson, self.puzzles | other.puzzles
        hinted = tuple(p for p in dict.fromkeys(self.hinted + other.hinted) if p not in solved)
        step = 0 if lesson else max(self.step, other.step)
        presets, days = self.presets | other.presets, self.days | other.days
        return Learning(lesson, solved, step, hinted, presets, days)


def write_learning(learning: Learning) -> str:
    sets = {
        name: sorted(map(str, getattr(learning, name))) for name in ("puzzles", "presets", "days")
    }
    return fields.write_document(VERSION, learning._asdict() | sets)


def read_learning(text: str) -> Learning:
    unwritten = {"step": 0, "hinted": [], "presets": [], "days": []}
    document = unwritten | fields.read_document(text, VERSION)
    try:
        days = frozenset(map(date.fromisoformat, fields.list_of(document, "days", str)))
    except ValueError:
        raise FormatError(Cause.DAMAGED, field="days") from None
    return Learning(
        fields.field(document, "lesson", bool),
        frozenset(fields.list_of(document, "puzzles", str)),
        fields.one_of(fields.field(document, "step", int), range(100), "step"),
        fields.list_of(document, "hinted", str),
        frozenset(fields.list_of(document, "presets", str)),
        days,
    )


class Summary(NamedTuple):
    decisions: int
    thousandths: int
    """The points lost in all."""
    faults: str
    """A letter for each mistake."""


class Summaries(NamedTuple):
    coach: str
    """Names the weights and the grading that made them. Version 1 names none."""
    hands: dict[str, Summary]

    def joined(self, later: "Summaries") -> "Summaries":
        """Two coaches' figures are never mixed."""
        return (
            later._replace(hands=self.hands | later.hands) if self.coach == later.coach else later
        )


def write_summaries(summaries: Summaries) -> str:
    lines = [" ".join(map(str, (key, *summary))) for key, summary in summaries.hands.items()]
    return fields.write_document(VERSION, {"coach": summaries.coach, "hands": lines})


def read_summaries(text: str) -> Summaries:
    document, hands = {"coach": ""} | fields.read_document(text, VERSION), {}
    for line in fields.list_of(document, "hands", str):
        if (found := _LINE.fullmatch(line)) is None:
            raise FormatError(Cause.DAMAGED, field="reviews")
        hands[found[1]] = Summary(int(found[2]), int(found[3]), found[4])
    return Summaries(fields.field(document, "coach", str), hands)
