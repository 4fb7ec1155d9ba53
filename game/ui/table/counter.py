"""The optional count of the cards that the player has not seen yet."""

from game.i18n.cards import exact_name, index, rank_name
from game.i18n.language import _
from game.rules.ranking import weakest_first
from game.rules.view import View
from game.ui.dom import h
from game.ui.widgets import face


class CardCounter:
    def __init__(self) -> None:
        self.node = h("div.counter", id="unseen", role="img")
        self._shown: object = None

    def show_cards(self, view: View) -> None:
        """Show the cards themselves, for a puzzle in which their suits matter."""
        cards = weakest_first(view.unseen_cards(), view.table.order)[::-1]
        if cards != self._shown:
            self._shown, spoken = cards, exact_name(cards, view.rules) if cards else ""
            self.node.fill(h("div", *(face(card, view.rules) for card in cards))).set(
                aria_label=_("Cards still unseen: {counts}").format(counts=spoken),
                title=_("Cards still unseen"),
                data_caption=_("They hold"),
            )

    def show(self, view: View, wanted: bool) -> None:
        self.node.set(hidden=not wanted)
        if not wanted:
            return
        rules = view.rules
        counts = list(view.unseen().items())[::-1][0 if rules.jokers else 1 :]
        if counts == self._shown:
            return
        self._shown = counts
        cells = (
            h("span", h("b", index(rank, rules)), str(left), data_rank=rank, data_left=left)
            for rank, left in counts
        )
        spoken = ", ".join(f"{rank_name(rank, rules)} {left}" for rank, left in counts)
        self.node.fill(*cells).set(
            aria_label=_("Cards still unseen: {counts}").format(counts=spoken),
            title=_("Cards still unseen"),
        )
