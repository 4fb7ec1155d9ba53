"""The chance that a play goes unanswered, by putting the unseen cards to the engine."""

from math import comb

from game.rules import judge
from game.rules.cards import Cards, grouped
from game.rules.moves import Lay, Move, Run
from game.rules.table import Table
from game.rules.trick import SeatMove, Trick
from game.rules.view import View

_KEENNESS = 0.6
"""How much an answer counts, since its holder may well keep it back."""
_RUN_HOLDS = 0.9
"""Few hands can answer a run."""


class Odds:
    """Estimates, for one seat, the chance that nobody answers a play."""

    def __init__(self, view: View) -> None:
        self._seat, self._rules = view.seat, view.rules
        unseen = view.unseen_cards()
        sizes = [view.table.sizes[seat] for seat in view.table.holders_after(view.seat)]
        self._groups = [
            (Lay(cards[:size]), _expected(cards, size, sizes, len(unseen)))
            for cards in grouped(unseen).values()
            for size in range(1, min(len(cards), max(sizes)) + 1)
        ]
        self._leads: dict[tuple[str, Cards, str], float] = {}

    def as_lead(self, play: Move, order: str) -> float:
        """Give the chance that a lead of `play` takes the trick."""
        key = play.shows, play if len(play) == 1 else (), order
        if key not in self._leads:
            trick = Trick((self._seat,), (SeatMove(self._seat, play),))
            closes = judge.closing(self._rules, order, trick.plays)
            self._leads[key] = 1 if closes else self._unanswered(order, trick)
        return self._leads[key]

    def of_leading_next(self, after: Table, move: Move) -> float:
        """Give the chance of leading the next trick, once `move` has left the table as `after`."""
        if not after.trick.plays or after.trick.waiting == (self._seat,):
            return after.turn == self._seat
        if not move:
            return 0
        # Only the next seat is ever bound, and a lock leaves about one answer in four.
        trick = after.trick._replace(bound=False, suits="")
        return self._unanswered(after.order, trick, 0.25 if after.trick.suits else 1)

    def _unanswered(self, order: str, trick: Trick, share: float = 1) -> float:
        if isinstance(trick.top, Run):
            return _RUN_HOLDS
        chance, sizes = 1.0, (1, len(trick.top), len(trick.top) + 1)
        for group, expected in self._groups:
            if len(group) in sizes and not judge.objection(self._rules, order, trick, group):
                chance /= 1 + _KEENNESS * share * expected
        return chance


def _expected(cards: Cards, size: int, sizes: list[int], unseen: int) -> float:
    """Count the groups of `size` among `cards` that are expected to lie in one hand."""
    return comb(len(cards), size) * sum([comb(held, size) for held in sizes]) / comb(unseen, size)
