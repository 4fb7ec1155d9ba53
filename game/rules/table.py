"""The play of a hand as everyone sees it.

A `Table` holds no hidden card, so it can be handed to any seat, and a bot can try a move on it.
"""

from dataclasses import dataclass, replace

from game.rules import judge
from game.rules.cards import JOKER, Cards
from game.rules.errors import IllegalMoveError, Objection
from game.rules.events import (
    Ending,
    Events,
    HandEnded,
    Passed,
    Played,
    Revolted,
    TrickEnded,
    WentOut,
)
from game.rules.options import Rules
from game.rules.ranking import ranking
from game.rules.switches import equal, four_closes, no_top_finish, pass_locks, revolution, top_rank
from game.rules.trick import Move, Trick


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    dealt: tuple[int, ...]
    """How many cards each seat has at the first lead."""
    sizes: tuple[int, ...]
    order: str
    """The ranking in force, weakest first."""
    trick: Trick
    last_trick: Trick | None = None
    moves: tuple[Move, ...] = ()
    finished: tuple[int, ...] = ()
    """The seats whose place is known, best first; all of them once the hand is over."""
    fouled: tuple[int, ...] = ()
    """The seats that went out on a forbidden card, earliest first."""
    absent: Cards = ()
    """The cards known to be in no hand from the start, as in a position set up part-way."""

    @classmethod
    def opening(cls, rules: Rules, sizes: tuple[int, ...], leader: int) -> "Table":
        return cls(rules, sizes, sizes, ranking(rules), Trick(waiting=(leader,)))

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the hand is over."""
        return self.trick.waiting[0] if self.trick.waiting else None

    @property
    def reversed(self) -> bool:
        return self.order != ranking(self.rules)

    def holders_after(self, seat: int) -> tuple[int, ...]:
        """List the other seats that hold cards, clockwise from `seat`."""
        seats = (*range(seat + 1, len(self.sizes)), *range(seat))
        return tuple([other for other in seats if self.sizes[other]])

    def objection(self, cards: Cards) -> Objection | None:
        return judge.objection(self.rules, self.order, self.trick, cards)

    def legal_moves(self, hand: Cards) -> tuple[Cards, ...]:
        return judge.legal_moves(self.rules, self.order, self.trick, hand)

    def apply(self, cards: Cards) -> tuple["Table", Events]:
        """Lay `cards`, or pass with none, for the seat to move. Raises IllegalMoveError."""
        if objection := self.objection(cards):
            raise IllegalMoveError(objection)
        move = Move(self.trick.waiting[0], cards)
        return self._lay(move) if cards else self._pass(move)

    def _pass(self, move: Move) -> tuple["Table", Events]:
        old, locks = self.trick, pass_locks.locks(self.rules, self.trick)
        locked = (*old.locked, move.seat) if locks else old.locked
        trick = Trick(old.waiting[1:], old.plays, (*old.passed, move.seat), old.skipped, locked)
        table = replace(self, trick=trick, moves=(*self.moves, move))
        return table._move_on(Ending.PASSES, (Passed(move.seat, locks),))

    def _lay(self, move: Move) -> tuple["Table", Events]:
        seat, cards = move
        sizes = (*self.sizes[:seat], self.sizes[seat] - len(cards), *self.sizes[seat + 1 :])
        order = self.order
        events: Events = (Played(seat, cards),)
        if revolution.reverses(self.rules, cards):
            order = ranking(self.rules, not self.reversed)
            events += (Revolted(seat, not self.reversed),)

        plays, locked = (*self.trick.plays, move), self.trick.locked
        closing = self._closing(plays)
        waiting = () if closing else tuple([s for s in self.holders_after(seat) if s not in locked])
        trick, effects = equal.after_play(self.rules, Trick(waiting, plays, locked=locked))
        table = replace(self, sizes=sizes, order=order, trick=trick, moves=(*self.moves, move))

        if not sizes[seat]:
            if no_top_finish.forbids(self.rules, self.order, cards[0][0]):
                table = replace(table, fouled=(*self.fouled, seat))
                events += (WentOut(seat, None),)
            else:
                table = replace(table, finished=(*self.finished, seat))
                events += (WentOut(seat, len(self.finished)),)
            if len(left := table.holders_after(seat)) == 1:
                places = (*table.finished, *left, *table.fouled[::-1])
                table = replace(table, finished=places, trick=Trick((), plays))
                return table, (*events, HandEnded(places))
        return table._move_on(closing or Ending.PASSES, events + effects)

    def _closing(self, plays: tuple[Move, ...]) -> Ending | None:
        cards = plays[-1].cards
        if cards[0][0] == JOKER:
            return Ending.JOKER
        if top_rank.closes(self.rules, self.order, cards):
            return Ending.TOP_RANK
        return Ending.FOUR if four_closes.closes(self.rules, plays) else None

    def _move_on(self, ending: Ending, events: Events) -> tuple["Table", Events]:
        """Open the next trick if nobody is left to answer this one."""
        if self.trick.waiting:
            return self, events
        winner = self.trick.plays[-1].seat
        leader = winner if self.sizes[winner] else self.holders_after(winner)[0]
        table = replace(self, trick=Trick(waiting=(leader,)), last_trick=self.trick)
        return table, (*events, TrickEnded(winner, leader, ending))
