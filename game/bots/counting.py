"""Counting the top cards: which plays the unseen cards can still beat."""

from collections import Counter
from functools import cached_property

from game.bots.trumps import is_trump
from game.rules import judge
from game.rules.cards import PASS, Card, ranks_of
from game.rules.moves import Move, Run
from game.rules.ranking import ranking
from game.rules.shapes import Shapes, runs
from game.rules.table import Table
from game.rules.trick import SeatMove, Trick
from game.rules.view import View


class CardCount:
    """Judges from the unseen cards whether a play should take its trick."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._unseen = view.unseen_cards()
        self._by_rank = Counter(ranks_of(self._unseen))
        self.order = view.table.order_after(PASS)
        """The ranking of the tricks to come, whatever a jack has done to this one."""
        sizes = [view.table.sizes[seat] for seat in view.table.holders_after(view.seat)]
        self.longest, self.shortest, self._rivals = max(sizes), min(sizes), len(sizes)
        self._winners: dict[Move, bool] = {}

    def is_winner(self, play: Move) -> bool:
        """Tell whether a lead of `play` should hold. Unseen jokers are left to luck."""
        if play not in self._winners:
            self._winners[play] = self._leads_and_holds(play)
        return self._winners[play]

    def takes_trick(self, play: Move, after: Table) -> bool:
        """Tell whether the answer `play`, which leaves the table as `after`, should hold."""
        trick = after.trick
        if not trick.plays or trick.waiting == (self._view.seat,):
            return True
        if not (trick.flipped or trick.suits):
            return self.is_winner(play)
        ranks = Counter(card.rank for card in self._unseen if card.suit in (trick.suits or card))
        return self._holds(play, after.order, ranks)

    def _leads_and_holds(self, play: Move) -> bool:
        rules, order = self._view.rules, self.order
        if judge.closing(rules, order, (SeatMove(self._view.seat, play),)):
            return True
        if judge.flipping(rules, play):
            order = ranking(rules, not self._view.table.revolted)
        return self._holds(play, order, self._by_rank)

    def _holds(self, play: Move, order: str, unseen: Counter[str]) -> bool:
        rules, size = self._view.rules, len(play)
        if size > self.longest:
            return True
        if isinstance(play, Run):
            return self._run_holds(play, order)
        can_grow = rules.larger == "any" and size < min(3, self.longest)
        if can_grow and any(count > size for count in self._by_rank.values()):
            return False
        # Three cards of a rank are seldom in one hand, unless nearly all of the rank are unseen.
        needed = size if size < 3 else 3 * rules.packs + 1
        if size > 1 and is_trump(rules, Card("2c")) and self._by_rank["2"] > 1:
            needed -= 1
        answers = sum(unseen[r] >= needed for r in order[order.index(play.rank) + 1 : -1])
        return answers <= (0 if size < 3 else size)

    def _run_holds(self, run: Run, order: str) -> bool:
        """Tell whether a run should hold. An answer needs all its cards to lie in one hand."""
        seat, rules = self._view.seat, self._view.rules
        trick = Trick((seat,), (SeatMove(seat, run),))
        alike = (other for other in self._unseen_runs if len(other) == len(run))
        answers = sum(not judge.objection(rules, order, trick, other) for other in alike)
        together: int = self._rivals ** (len(run) - 1)
        return 3 * answers <= together

    @cached_property
    def _unseen_runs(self) -> list[Move]:
        return [run for run, _ in runs(Shapes(), ranking(self._view.rules), self._unseen)]
