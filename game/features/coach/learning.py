"""The lessons and puzzles done, as stored (docs/contributors/formats.md)."""

from datetime import date
from typing import Annotated, NamedTuple

from game.formats.codec import Format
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


LEARNING = _LearningDocument()
