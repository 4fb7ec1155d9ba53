"""What a rule says, in English. `game.i18n` translates it when it is shown."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import TypeAlias

from game.rules.cards import Card, cards_named
from game.rules.moves import Lay, Move
from game.rules.titles import Title


class Suits(str):
    """Suit letters, to be named as the pack names them."""

    __slots__ = ()


class Text:
    """A message of the catalogues, and what fills its gaps. A plural goes by the gap `n`."""

    __slots__ = ("gaps", "message", "plural")

    def __init__(self, message: str, plural: str = "") -> None:
        self.message, self.plural = message, plural
        self.gaps: dict[str, Filling] = {}

    def format(self, **gaps: "Filling") -> "Text":
        text = Text(self.message, self.plural)
        text.gaps = self.gaps | gaps
        return text


Filling: TypeAlias = int | Card | Suits | Move | Title | Text
"""A `Card` is named with its suit, and a `Move` by its rank and number."""

N_ = Nn_ = Text
"""These mark a message, or a singular and its plural, for the catalogues."""


class EventWords:
    """What is said when a rule takes effect. Any of it may hold `{name}`, the name of `seat`."""

    def __init__(
        self,
        text: Text,
        *,
        seat: int | None = None,
        to_you: Text | None = None,
        stamp: Text | None = None,
        foretold: Text | None = None,
    ) -> None:
        """Hold the words. `to_you` is for `seat` itself, `stamp` goes across the table, and
        `foretold` is said of cards that are selected but not yet laid.
        """
        self.text, self.seat, self.to_you = text, seat, to_you or text
        self.stamp, self.foretold = stamp, foretold


class Illustration:
    """An example: plays laid one after another, written as ``"4c 4h, 7d 7s"``, or given whole."""

    def __init__(self, plays: str | tuple[Move, ...], caption: Text) -> None:
        if isinstance(plays, str):
            plays = tuple(Lay(cards_named(play)) for play in plays.split(","))
        self.plays, self.caption = plays, caption


class PageSpot(Enum):
    """Where on the rules page a rule's text goes."""

    OWN_SECTION = auto()
    PASSING = auto()
    TRICKS = auto()
    GIFTS = auto()
    EXCHANGE = auto()
    LEADS = auto()


Details: TypeAlias = Iterator[Text | Illustration]
RulesPage: TypeAlias = dict[PageSpot, list[Text | Illustration]]
