"""An exercise as the table knows it: by the player's view alone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from game.rules.cards import Cards
from game.rules.view import View

if TYPE_CHECKING:
    from game.features.coach.grades import Judgement
    from game.features.coach.hints import Hint


@dataclass(frozen=True, slots=True)
class Standing:
    """How an exercise is going."""

    over: bool
    flawless: bool
    """Whether the player has made no wrong move."""


@dataclass(frozen=True, slots=True)
class LessonStanding(Standing):
    topic: str
    stage: int
    """How many moves the player has made."""


@dataclass(frozen=True, slots=True)
class PuzzleStanding(Standing):
    number: int | None
    """None for the puzzle of the day."""
    difficulty: str
    theme: str


@dataclass(frozen=True, slots=True)
class RetryStanding(Standing):
    original: "Judgement"
    attempt: "Judgement | None"


class Guide(Protocol):
    def is_over(self, view: View) -> bool:
        """Tell from what everyone can see, so that any seat's view will do."""

    def standing(self, view: View) -> Standing: ...

    def hint(self, view: View) -> "Hint": ...

    def allows(self, view: View, cards: Cards) -> bool:
        """Tell whether the player may make a move that the rules allow."""
        return True
