"""What the coach or a lesson has to say about the move that the player is about to make."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from game.i18n.names import Names
from game.rules.cards import Cards
from game.rules.view import View
from game.table.coach import Advice, Clue, Coach, ExerciseJudge


class TutorWarning(NamedTuple):
    """The tutor has stopped a move. Making it again in that position goes through."""

    cards: Cards
    words: Callable[[Names], str]


class OffScript:
    """The lesson asks for another move."""


Remark: TypeAlias = Advice | Clue | TutorWarning | OffScript | None


class Coaching:
    """Gives hints, and lets the tutor or the lesson hold a move back."""

    def __init__(self, coach: Coach, judge: ExerciseJudge | None) -> None:
        self._coach, self._judge = coach, judge
        self._held: set[tuple[View, object]] = set()
        self._hints_given = Counter[View]()

    def hint(self, view: View) -> Advice | Clue:
        """Give the coach's hint, or the next of an exercise's hints in this position."""
        if self._judge is None:
            return self._coach.hint(view)
        self._hints_given[view] += 1
        return self._judge.hints(view)[: self._hints_given[view]][-1]

    def objection(self, view: View, cards: Cards, tutor: bool) -> TutorWarning | OffScript | None:
        """Say why a legal move is held back. The tutor holds each once, or its like."""
        if self._judge:
            return None if self._judge.allows(view, cards) else OffScript()
        if not tutor or not view.has_choice:
            return None
        move = view, self._coach.likeness(view, cards)
        if move in self._held or (words := self._coach.objection(view, cards)) is None:
            return None
        self._held.add(move)
        return TutorWarning(cards, words)
