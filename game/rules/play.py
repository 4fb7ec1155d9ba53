"""A play: the cards of one move."""

from collections.abc import Iterable
from typing import Self


class Play(tuple[str, ...]):
    """Cards laid or given together. With none, it is a pass. A group's wild cards come last."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        """The rank of a group, or that with which a run starts."""
        return self[0][0]

    @property
    def shows(self) -> str:
        """For each card, the rank that it is or stands for."""
        return self[0][0] * len(self)

    @property
    def stand_ins(self) -> tuple[str, ...]:
        """The wild cards that stand for another rank."""
        return tuple([c for c, rank in zip(self, self.shows, strict=True) if c[0] != rank])


class _Special(Play):
    """Never equal to a plain play, since the same cards may make both."""

    __slots__ = ()
    __hash__ = Play.__hash__

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"{type(self).__name__}({' '.join(self)})"


class Cut(_Special):
    """The rest of a rank, laid in turn or out of it."""

    __slots__ = ()


class Run(_Special):
    """Consecutive cards of a suit in the pack's order, each joker in its place."""

    shows: str = ""

    @classmethod
    def showing(cls, shows: str, cards: Iterable[str]) -> Self:
        run = cls(cards)
        run.shows = shows
        return run

    @property
    def rank(self) -> str:
        return self.shows[0]

    @property
    def suit(self) -> str:
        return next(card[1] for card in self if card[0] != "*")
