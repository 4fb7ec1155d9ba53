"""What only a table of two shows: the other player's hand, face down, and the hand put aside."""

from game.i18n.felt import aside_words
from game.ui.dom import Node, h


class HeadsUpCards:
    """Draws the backs of the rival's cards in their seat, and of those that nobody was dealt."""

    def __init__(self, rival: Node, aside: int) -> None:
        self._backs, self._count = h("span.backs"), 0
        rival.add(self._backs)
        stack = h("span.face.back", aria_hidden="true")
        self.aside = h("p.aside", stack, aside_words(aside), id="aside", hidden=not aside)

    def show(self, cards: int) -> None:
        if cards != self._count:
            self._count = cards
            self._backs.fill(*(h("span.face.back") for _ in range(cards)))
