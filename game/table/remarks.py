"""What the coach has to say about the move that the player is about to make.

Its reasoning is imported when first asked for, since a first hand begins without it.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from game.bots.levels import files_for
from game.features.coach.facts import identity
from game.features.coach.guide import Guide
from game.rules.cards import Cards
from game.rules.view import View

if TYPE_CHECKING:
    from game.features.coach.flaws import Flaw
    from game.features.coach.hints import Hint


@dataclass(frozen=True, slots=True)
class TutorWarning:
    """The tutor has stopped a move. Making it again in that position goes through."""

    cards: Cards
    flaw: "Flaw | None"


@dataclass(frozen=True, slots=True)
class OffScript:
    """The lesson asks for another move."""


Remark: TypeAlias = "Hint | TutorWarning | OffScript | None"


def coach_files(view: View) -> tuple[Path, ...]:
    """List what a hint or the tutor needs to have been downloaded."""
    return files_for("expert", view.rules)


class Coaching:
    """Hints, and the tutor or the lesson holding a move back."""

    def __init__(self, guide: Guide | None) -> None:
        self._guide = guide
        self._held: set[tuple[View, object]] = set()

    def hint(self, view: View) -> "Hint":
        from game.features.coach.hints import hint

        return self._guide.hint(view) if self._guide else hint(view)

    def objection(self, view: View, cards: Cards, tutor: bool) -> TutorWarning | OffScript | None:
        """Say why a legal move is held back. The tutor holds each once, or its like."""
        if self._guide:
            return None if self._guide.allows(view, cards) else OffScript()
        if not tutor or not view.has_choice:
            return None
        from game.features.coach.grades import Grade, judge

        attempt, judgement = (view, identity(view, cards)), judge(view, cards)
        if attempt in self._held or judgement.grade is not Grade.BAD_MISTAKE:
            return None
        self._held.add(attempt)
        return TutorWarning(cards, judgement.flaw)
