"""Counting the top cards: which groups the unseen cards can still beat."""

from game.rules.cards import JOKER, Cards, grouped
from game.rules.switches import four_closes, top_rank
from game.rules.trick import Move
from game.rules.view import View


class Count:
    def __init__(self, view: View) -> None:
        self._view = view
        self._unseen = view.unseen()
        sizes = [view.table.sizes[seat] for seat in view.table.holders_after(view.seat)]
        self.longest, self.shortest = max(sizes), min(sizes)

    def is_winner(self, group: Cards) -> bool:
        """Tell whether a lead of `group` should hold. Unseen jokers are left to luck."""
        rules, order = self._view.rules, self._view.table.order
        rank, size = group[0][0], len(group)
        if rank == JOKER or size > self.longest or top_rank.closes(rules, order, group):
            return True
        if four_closes.closes(rules, (Move(self._view.seat, group),)):
            return True
        # Three or four unseen cards of a rank are seldom all in one hand.
        needed = size if size < 3 else 4
        answers = sum(self._unseen[r] >= needed for r in order[order.index(rank) + 1 : -1])
        return answers <= (0 if size < 3 else size)

    def losers(self, cards: Cards) -> int:
        """Count the groups among `cards` that will need a lead, or luck, to get away."""
        return sum(not self.is_winner(group) for group in grouped(cards).values())

    def winners(self, cards: Cards) -> int:
        """Count the tricks that `cards` should take: one a group, and one a joker."""
        groups = grouped(cards).items()
        return sum(len(g) if rank == JOKER else self.is_winner(g) for rank, g in groups)
