"""Proves that a seat can go out next by force, with the expert's prover."""

from dataclasses import replace

from game.bots.expert import position as at
from game.bots.expert.proof import Prover
from game.bots.expert.translate import move_cards, move_number, order_of, position_of
from game.rules.cards import PASS, Cards, without
from game.rules.moves import Cut
from game.rules.view import View


def after(view: View, cards: Cards) -> View:
    """Give the view after `cards`: this seat's cut, or else the move of whoever is to play."""
    seat = view.seat if isinstance(cards, Cut) else None
    return replace(view, hand=without(view.hand, cards), table=view.table.apply(cards, seat)[0])


class EndgameSolver:
    """Tells whether the seat of a view is the next to go out, however the unseen cards lie.

    Each question may take so many `steps`; one that needs more is answered no, or None.
    """

    def __init__(self, view: View, steps: int) -> None:
        self._prover, self._allowed = Prover(view.seat, len(view.table.finished), steps), steps
        self.steps_taken = 0

    def holds(self, view: View) -> bool:
        """Tell whether the seat is proved to go out next from this position."""
        return bool(self._ask(position_of(view)))

    def after_move(self, view: View, cards: Cards) -> bool | None:
        """Tell whether it is after one of its choices, or give None if that is not settled."""
        p = position_of(view)
        if not cards and view.turn != view.seat:
            p[at.MISSING] = 0
            return self._ask(p)
        return self._holds_after(p, view, cards)

    def way_out(self, view: View) -> Cards | None:
        """Give the first winning move in the prover's own order.

        The search from any later position is then part of this one, and fits in as many steps.
        """
        if view.turn != view.seat:
            return cut if (cut := view.cut()) and self.after_move(view, cut) else None
        p = position_of(view)
        if not self._ask(p):
            return None
        moves = (move_cards(view, p, move) for move in self._prover.moves(p))
        return next(cards for cards in moves if self._holds_after(p, view, cards))

    def winning_moves(self, view: View) -> list[Cards]:
        return [cards for cards in view.choices() if self.after_move(view, cards)]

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
        return tuple(filter(None, plays))

    def line_against_toughest(self, view: View) -> tuple[Cards, ...]:
        """Give the seat's winning plays from here, if each rival makes its `toughest` move."""
        plays = []
        while not view.table.finished:
            if (move := self.way_out(view)) is not None:
                plays.append(move)
                view = after(view, move)
            else:
                view = replace(view, table=view.table.apply(self.toughest(view))[0])
        return tuple(filter(None, plays))

    def toughest(self, view: View) -> Cards:
        """Choose the next rival's move from the unseen cards: one that stops the seat, if any."""
        p = position_of(view)
        moves = [move_cards(view, p, move) for move in self._prover.moves(p)]
        return next((cards for cards in moves if not self._holds_after(p, view, cards)), moves[0])

    def _holds_after(self, p: list[int], view: View, cards: Cards) -> bool | None:
        seat = view.seat if isinstance(cards, Cut) else p[at.TURN]
        move = move_number(order_of(view.rules, p), cards, seat)
        at.play(p := p.copy(), move)
        return self._ask(p)

    def _ask(self, p: list[int]) -> bool | None:
        self._prover.steps = self._allowed
        certain = self._prover.is_certain(p)
        self.steps_taken += self._allowed - self._prover.steps
        return certain
