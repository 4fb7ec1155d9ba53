"""The expert's prover, asked in the engine's own terms."""

from dataclasses import replace

from game.bots.expert import position as at
from game.bots.expert.proof import Prover
from game.bots.expert.translate import move_cards, move_number, position_of
from game.rules.cards import PASS, Cards, without
from game.rules.view import View


def after(view: View, cards: Cards) -> View:
    """Give the view once the seat to move, whichever it is, has laid `cards`."""
    return replace(view, hand=without(view.hand, cards), table=view.table.apply(cards)[0])


class Certainty:
    """Whether the seat of a view is the next to go out, however the unseen cards lie.

    Each question may take so many `steps`; one that needs more is answered no, or None.
    """

    def __init__(self, view: View, steps: int) -> None:
        self._prover, self._allowed = Prover(view.seat, len(view.table.finished), steps), steps
        self.steps_taken = 0

    def holds(self, view: View) -> bool:
        return bool(self._ask(position_of(view)))

    def after_move(self, view: View, cards: Cards) -> bool | None:
        return self._holds_after(position_of(view), view, cards)

    def way_out(self, view: View) -> Cards | None:
        """Give the first winning move in the prover's own order.

        The search from any later position is then part of this one, and fits in as many steps.
        """
        p, order = position_of(view), view.table.order
        if not self._ask(p):
            return None
        moves = (move_cards(order, move, view.hand) for move in self._prover.moves(p))
        return next(cards for cards in moves if self._holds_after(p, view, cards))

    def winning_moves(self, view: View) -> list[Cards]:
        p = position_of(view)
        return [cards for cards in view.legal_moves() if self._holds_after(p, view, cards)]

    def line(self, view: View, first: Cards) -> tuple[Cards, ...]:
        """Give a winning play and those that follow it if nobody answers."""
        plays, view = [first], after(view, first)
        while view.hand:
            if view.turn != view.seat:
                view = after(view, PASS)
                continue
            if (lead := self.way_out(view)) is None:
                return ()
            plays.append(lead)
            view = after(view, lead)
        return tuple(plays)

    def toughest(self, view: View, unseen: Cards) -> Cards:
        """Choose for the rival to move, from any of the `unseen` cards: a refutation if any."""
        p, order = position_of(view), view.table.order
        moves = [move_cards(order, move, unseen) for move in self._prover.moves(p)]
        return next((cards for cards in moves if not self._holds_after(p, view, cards)), moves[0])

    def _holds_after(self, p: list[int], view: View, cards: Cards) -> bool | None:
        at.play(p := p.copy(), move_number(view.table.order, cards))
        return self._ask(p)

    def _ask(self, p: list[int]) -> bool | None:
        self._prover.steps = self._allowed
        certain = self._prover.is_certain(p)
        self.steps_taken += self._allowed - self._prover.steps
        return certain
