"""A play: the cards of one move."""

from game.rules.cards import Card


class Play(tuple[Card, ...]):
    """Cards laid or given together. With none, it is a pass."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        """The rank that its cards share."""
        return self[0][0]
