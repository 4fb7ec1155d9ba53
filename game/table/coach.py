"""What the table asks of the coach and of an exercise. They are shown only the player's view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.data import Files
from game.i18n.names import Names
from game.rules.cards import Cards
from game.rules.view import View


class Advice(Protocol):
    """A move that is recommended."""

    @property
    def cards(self) -> Cards: ...

    def words(self, view: View, names: Names) -> str: ...


@dataclass(frozen=True, slots=True)
class Clue:
    """A hint that names no move."""

    words: Callable[[View, Names], str]


class Coach(Protocol):
    """Gives hints, and finds bad mistakes for the tutor."""

    files: Files
    """What must have been downloaded before it can be asked."""

    def hint(self, view: View) -> Advice: ...

    def objection(self, view: View, cards: Cards) -> Callable[[Names], str] | None:
        """Give the words for what is wrong with a move, if it is a bad mistake."""

    def likeness(self, view: View, cards: Cards) -> object:
        """Give what two moves share if the choice between them cannot matter."""


@dataclass(frozen=True, slots=True)
class ExerciseStatus:
    """How an exercise is going."""

    over: bool
    flawless: bool
    """Whether the player has made no wrong move."""

    @property
    def suggests_gift(self) -> bool:
        """Whether a free gift begins with the lowest cards selected, which may be the answer."""
        return False

    @property
    def asks_about_cut(self) -> bool:
        """Whether a cut out of turn is the player's to make or to turn down."""
        return False


class ExerciseJudge(Protocol):
    """Judges the player in an exercise."""

    def is_over(self, view: View) -> bool:
        """Tell whether the exercise has ended. Any seat's view will do."""

    def status(self, view: View) -> ExerciseStatus: ...

    def hint(self, view: View) -> Advice: ...

    def hints(self, view: View) -> Sequence[Advice | Clue]:
        """List what each request for a hint gives in turn. The last is then repeated."""
        return (self.hint(view),)

    def let_cut_go(self) -> None:
        """Hear that the player turns down the cut that the status asks about."""
        return

    def allows(self, view: View, cards: Cards) -> bool:
        """Tell whether the player may make a move that the rules allow."""
        return True
