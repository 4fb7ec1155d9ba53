"""The lessons and puzzles done, and the coach's summaries of past hands.

See docs/contributors/formats.md.
"""

import re
from datetime import date
from typing import Annotated, NamedTuple

from game.formats.codec import Format, Json
from game.i18n.language import _
from game.storage.parts import Mergeable


class Learning(NamedTuple):
    """How far the player has got with the lessons and the puzzles."""

    lesson: bool = False
    """Whether the first lesson is finished."""
    puzzles: frozenset[str] = frozenset()
    """The positions of the puzzles solved."""
    step: Annotated[int, range(100)] = 0
    """How many steps of an unfinished lesson are done."""
    hinted: tuple[str, ...] = ()
    """The positions of the puzzles in which a hint was taken, the latest last."""
    presets: frozenset[str] = frozenset()
    """The presets whose own lesson is finished."""
    days: frozenset[date] = frozenset()
    """The days on which the puzzle of the day was solved."""
    skipped: tuple[tuple[date, str], ...] = ()
    """The day on which each unsolved puzzle was last skipped, and its position, in that order."""

    @property
    def lessons(self) -> tuple[object, ...]:
        """How far all the lessons have got."""
        return self.lesson, self.step, self.presets

    def joined(self, other: "Learning") -> "Learning":
        lesson, solved = self.lesson or other.lesson, self.puzzles | other.puzzles
        hinted = tuple(p for p in dict.fromkeys(self.hinted + other.hinted) if p not in solved)
        step = 0 if lesson else max(self.step, other.step)
        presets, days = self.presets | other.presets, self.days | other.days
        last = {p: day for day, p in sorted(self.skipped + other.skipped) if p not in solved}
        skipped = tuple(sorted((day, p) for p, day in last.items()))
        return Learning(lesson, solved, step, hinted, presets, days, skipped)


class _LearningDocument(Mergeable[Learning]):
    key, format, empty = "learning", Format[Learning](Learning, 3), Learning()

    def join(self, one: Learning, other: Learning) -> Learning:
        return one.joined(other)

    def changes(self, here: Learning, imported: Learning, joined: Learning) -> list[str]:
        counted = (
            (len(joined.puzzles - here.puzzles), _("Solved puzzles added: {n}")),
            (len(joined.days - here.days), _("Puzzles of the day added: {n}")),
        )
        lessons = [_("Your progress in the lesson is brought in.")] * (
            joined.lessons != here.lessons
        )
        return [*(text.format(n=n) for n, text in counted if n), *lessons]


class MistakeSummary(NamedTuple):
    """A mistake that is more than a slip, and was surely the player's own choice."""

    move: int
    """How many moves of the hand came before it."""
    kind: Annotated[str, re.compile("[a-z]")]
    thousandths: int
    """The points that it lost."""


class ReviewSummary(NamedTuple):
    """What a review found in one hand."""

    decisions: int
    thousandths: int
    """The points lost in all."""
    faults: Annotated[str, re.compile("[a-z]{0,99}")]
    """A letter for each mistake."""
    clear: tuple[MistakeSummary, ...] = ()
    """Versions up to 3 have none, but they name an older coach and so are never used."""


class ReviewSummaries(NamedTuple):
    """The summaries of past hands, by each record's `cache_key`."""

    coach: str
    """Names the weights and the grading that made them. Version 1 names none."""
    hands: dict[str, ReviewSummary]


def _from_version_2(document: Json) -> Json:
    """Split up each hand, which up to version 2 was a line of four words."""
    lines = (line.split(" ") for line in document["hands"])
    hands = {
        key: {"decisions": int(decisions), "thousandths": int(lost), "faults": faults}
        for key, decisions, lost, faults in lines
    }
    return {"coach": document.get("coach", ""), "hands": hands}


class _ReviewsDocument(Mergeable[ReviewSummaries]):
    key, empty, is_backed_up = "reviews", ReviewSummaries("", {}), False
    format = Format[ReviewSummaries](ReviewSummaries, 4, {2: _from_version_2})

    def join(self, one: ReviewSummaries, other: ReviewSummaries) -> ReviewSummaries:
        """Join the figures of one coach. Of two coaches', those of `other` are kept."""
        return other._replace(hands=one.hands | other.hands) if one.coach == other.coach else other


LEARNING, REVIEWS = _LearningDocument(), _ReviewsDocument()
