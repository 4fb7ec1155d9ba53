"""A play: the cards of one move."""


class Play(tuple[str, ...]):
    """Cards laid or given together. With none, it is a pass."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        """The rank that its cards share."""
        return self[0][0]
