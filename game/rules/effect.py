"""The questions that the engine puts to the rules in force. With no answer, Classic holds."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from game.rules.cards import Card, Cards
from game.rules.errors import Objection
from game.rules.events import Ending, Events, Invoked
from game.rules.play import Play
from game.rules.titles import Titles
from game.rules.trick import Move, Trick
from game.rules.words import Text

if TYPE_CHECKING:
    from game.rules.view import View

P = ParamSpec("P")
R = TypeVar("R")


class Effect:
    """What one value of a rule does. It overrides only the hooks that concern it.

    `order` is always the ranking in force before the play, weakest first.
    """

    def pack(self, cards: Cards) -> Cards:
        return cards

    def ranks(self, ranks: str) -> str:
        """Reorder the ranks below the joker, weakest first."""
        return ranks

    def leader(self, hands: tuple[Cards, ...], titles: Titles | None) -> int | None:
        return None

    def forgets_titles(self, hands_played: int) -> bool:
        return False

    def objects(self, order: str, trick: Trick, play: Play) -> Objection | None:
        """Forbid a lead or an answer, whatever another rule allows."""
        return None

    def allows(self, order: str, trick: Trick, play: Play) -> bool:
        """Let `play` answer the last one, although Classic would not."""
        return False

    def reverses(self, play: Play) -> bool:
        return False

    def closes(self, order: str, plays: tuple[Move, ...]) -> Ending | Invoked | None:
        """Say why the last of `plays` ends the trick, if it does."""
        return None

    def after_play(self, trick: Trick) -> tuple[Trick, Events]:
        """Change who may answer the last play of `trick`, and how."""
        return trick, ()

    def locks(self, trick: Trick) -> bool:
        """Tell whether a pass now keeps the seat out until the trick ends."""
        return False

    def forbids_finish(self, order: str, play: Play) -> bool:
        return False

    def task(self, view: "View", weakest: Play) -> Text | None:
        """Tell a seat what it must do to `{play}`, the last play, given its weakest answer."""
        return None

    def no_answer(self, view: "View", objection: Objection) -> Text | None:
        """Say, with no full stop, why a seat can only pass on `{play}`."""
        return None

    def refusal(self, view: "View", card: Card, objection: Objection) -> Text | None:
        """Say why `card` cannot go."""
        return None


class Hooks(dict[Any, Any]):
    """For each hook, such as `Effect.closes`, its overrides among the effects in force."""

    def __init__(self, effects: Iterable[Effect]) -> None:
        self._effects = tuple(effects)

    def __missing__(self, hook: Callable[..., object]) -> object:
        methods = (getattr(effect, hook.__name__) for effect in self._effects)
        return self.setdefault(hook, tuple([m for m in methods if m.__func__ is not hook]))

    if TYPE_CHECKING:

        def __getitem__(
            self, hook: Callable[Concatenate[Effect, P], R]
        ) -> tuple[Callable[P, R], ...]: ...
