"""A hand sorted as a player sorts it: into the groups and runs that it means to lay."""

from game.bots.counting import CardCount
from game.bots.traps import revolts_badly
from game.bots.trumps import is_trump, trumps_in
from game.rules.cards import Cards, groups_in, without
from game.rules.moves import Lay, Move, Run
from game.rules.ranking import ranking
from game.rules.shapes import runs
from game.rules.view import View


class HandPlan:
    """Splits a seat's cards into `plays`, and counts its winners and losers."""

    def __init__(self, view: View) -> None:
        rules = self._rules = view.rules
        self.count = CardCount(view)
        found = runs(rules.shapes, ranking(rules), view.hand) if rules.shapes.runs else ()
        self._runs = [r for r, _ in found if len(r.stand_ins) <= 1 and not revolts_badly(view, r)]
        self._sorted: dict[Cards, list[Move]] = {}
        self.plays = self._sort(view.hand)

    def losers(self, cards: Cards) -> int:
        """Count the plays among `cards` that will need a lead, or luck, to get away."""
        return sum(map(self.is_loser, self._sort(cards)))

    def winners(self, cards: Cards) -> int:
        """Count the tricks that `cards` should take: one a group, and one a trump."""
        return sum(map(self._tricks, self._sort(cards)))

    def is_loser(self, play: Move) -> bool:
        """Tell whether `play` is likely to be beaten. A wild card is never a loser."""
        return not self.count.is_winner(play) and trumps_in(self._rules, play) < len(play)

    def _tricks(self, play: Move) -> int:
        """Count the tricks that `play` should take. A run can keep the lead, but seldom win it."""
        if isinstance(play, Run):
            return 0
        return len(play) if is_trump(self._rules, play[0]) else self.count.is_winner(play)

    def _sort(self, cards: Cards) -> list[Move]:
        """Take out the run that helps most, for as long as one helps."""
        if cards not in self._sorted:
            held = set(cards)
            ways = [self._groups(cards)]
            ways += [[r, *self._groups(without(cards, r))] for r in self._runs if held >= set(r)]
            best = min(ways, key=self._burden) if len(ways) > 1 else ways[0]
            if best is not ways[0]:
                best = [best[0], *self._sort(without(cards, best[0]))]
            self._sorted[cards] = best
        return self._sorted[cards]

    def _groups(self, cards: Cards) -> list[Move]:
        masters = tuple([card for card in cards if card.face == self._rules.master_card])
        return [*groups_in(without(cards, masters)), *(Lay([card]) for card in masters)]

    def _burden(self, plays: list[Move]) -> int:
        """Score how hard `plays` are to shed. Even a losing run is easier than a low group."""
        return sum(
            1 + self.is_loser(play)
            if isinstance(play, Run)
            else 4 * self.is_loser(play) - 3 * self._tricks(play)
            for play in plays
        )
