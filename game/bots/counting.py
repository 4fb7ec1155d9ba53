"""Counting the top cards: which groups the unseen cards can still beat."""

from game.rules.cards import JOKER, Cards, groups_in
from game.rules.judge import closing
from game.rules.play import Play
from game.rules.trick import Move
from game.rules.view import View


class Count:
    def __init__(self, view: View) -> None:
        self._view = view
        self._unseen = view.unseen()
        sizes = [view.table.sizes[seat] for seat in view.table.holders_after(view.seat)]
        self.longest, self.shortest = max(sizes), min(sizes)
        self._winners: dict[Play, bool] = {}

    def is_winner(self, group: Play) -> bool:
        """Tell whether a lead of `group` should hold. Unseen jokers are left to luck."""
        if group not in self._winners:
            self._winners[group] = self._holds(group)
        return self._winners[group]

    def _holds(self, group: Play) -> bool:
        rules, order = self._view.rules, self._view.table.order
        rank, size = group.rank, len(group)
        if size > self.longest or closing(rules, order, (Move(self._view.seat, group),)):
            return True
        # Three or four unseen cards of a rank are seldom all in one hand.
        needed = size if size < 3 else 4
        answers = sum(self._unseen[r] >= needed for r in order[order.index(rank) + 1 : -1])
        return answers <= (0 if size < 3 else size)

    def losers(self, cards: Cards) -> int:
        """Count the groups among `cards` that will need a lead, or luck, to get away."""
        return sum(not self.is_winner(group) for group in groups_in(cards))

    def winners(self, cards: Cards) -> int:
        """Count the tricks that `cards` should take: one a group, and one a joker."""
        return sum(len(g) if g.rank == JOKER else self.is_winner(g) for g in groups_in(cards))
