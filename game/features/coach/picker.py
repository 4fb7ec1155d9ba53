"""Picks any move of a position, with the same taps as at the table, to ask the coach about it."""

from game.features.coach.grades import judge
from game.features.coach.pairs import MovePair
from game.rules.cards import PASS, Card, Cards, in_order
from game.rules.errors import Objection
from game.rules.moves import Move
from game.rules.view import View
from game.table import selection
from game.table.options import cuts_with, offered
from game.table.selection import Selection


class MovePicker:
    """Holds the cards that are selected in one view, and the move that they make."""

    def __init__(self, view: View, move: Cards | None = None) -> None:
        self.view, self.selection, self._passes = view, Selection(move or ()), move == PASS
        self.refused: tuple[Card, Objection] | None = None
        """The card just tapped in vain, and why."""
        cut = view.cut()
        cutting = [card for card in view.hand if cut and card.rank == cut.rank]
        self.usable = frozenset((*selection.playable(view), *cutting))
        """The cards that are part of some move."""

    @property
    def move(self) -> Move | None:
        """The legal move that is picked, if one is. Out of turn, a pass lets the cut go."""
        cards, gift = self.selection.cards, self.view.gift
        if self._passes:
            return PASS
        return self.view.move_with(cards) if len(cards) >= (gift.count if gift else 1) else None

    def pair(self) -> MovePair | None:
        """Set the move picked against another, if one is picked and any other differs from it."""
        if (move := self.move) is None or (judgement := judge(self.view, move)).is_forced:
            return None
        return MovePair.of(judgement, move)

    @property
    def can_pass(self) -> bool:
        return bool(self.view.table.trick.plays)

    @property
    def options(self) -> tuple[Move, ...]:
        """The plays that hold the cards tapped, to choose among."""
        return () if self.view.gift else offered(self.view, self.selection.tapped)

    def tap(self, card: Card) -> None:
        view, now = self.view, self.selection
        if view.gift:
            self._select(self._for_gift(card, view.gift.count))
            return
        in_turn = view.turn == view.seat
        refusal = selection.refusal(view, card) if in_turn else None
        if in_turn and not refusal:
            self._select(selection.after_tap(view, now, card))
        elif card in self.usable:
            self._select(Selection(() if card in now.cards else cuts_with(view, (card,))[0]))
        elif refusal:
            self.refused = card, refusal

    def choose(self, option: int) -> None:
        """Select one of `options`."""
        self._select(Selection(self.options[option], self.selection.tapped))

    def toggle_pass(self) -> None:
        self._select(Selection(), passes=self.can_pass and not self._passes)

    def _for_gift(self, card: Card, count: int) -> Selection:
        """Toggle `card`. One too many takes the place of the earliest tapped."""
        before = self.selection.tapped or self.selection.cards
        others = tuple([other for other in before if other != card])
        tapped = others if card in before else (*others, card)[-count:]
        return Selection(in_order(tapped), tapped)

    def _select(self, now: Selection, passes: bool = False) -> None:
        self.selection, self._passes, self.refused = now, passes, None
