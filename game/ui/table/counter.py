"""The optional count of the cards that the player has not seen yet."""

from game.i18n.cards import index, rank_name
from game.i18n.language import _
from game.rules.view import View
from game.ui.dom import h


class Counter:
    def __init__(self) -> None:
        self.node = h("div.counter", id="unseen", role="img")
        self._shown: list[tuple[str, int]] = []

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
