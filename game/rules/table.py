"""The play of a hand as everyone sees it.

A `Table` holds no hidden card, so it can be handed to any seat, and a bot can try a move on it.
"""

from dataclasses import dataclass, replace

from game.rules import judge
from game.rules.cards import Cards
from game.rules.effect import Effect
from game.rules.errors import IllegalMoveError, Objection
from game.rules.events import (
    Ending,
    Events,
    HandEnded,
    Invoked,
    Passed,
    Played,
    Revolted,
    TrickEnded,
    WentOut,
)
from game.rules.options import Rules
from game.rules.play import Play
from game.rules.ranking import ranking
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
        return judge.objection(self.rules, self.order, self.trick, Play(cards))

    def legal_moves(self, hand: Cards) -> tuple[Play, ...]:
        return judge.legal_moves(self.rules, self.order, self.trick, hand)

    def order_after(self, play: Play) -> str:
        if play and judge.reverses(self.rules, play):
            return ranking(self.rules, not self.reversed)
        return self.order

    def apply(self, cards: Cards) -> tuple["Table", Events]:
        """Lay `cards`, or pass with none, for the seat to move. Raises IllegalMoveError."""
        play = Play(cards)
        if objection := judge.objection(self.rules, self.order, self.trick, play):
            raise IllegalMoveError(objection)
        move = Move(self.trick.waiting[0], play)
        return self._lay(move) if play else self._pass(move)

    def _pass(self, move: Move) -> tuple["Table", Events]:
        old, locks = self.trick, judge.pass_locks(self.rules, self.trick)
        locked = (*old.locked, move.seat) if locks else old.locked
        trick = Trick(old.waiting[1:], old.plays, (*old.passed, move.seat), old.skipped, locked)
        table = self._with(move, trick, self.sizes, self.order)
        return table._move_on(Ending.PASSES, (Passed(move.seat, locks),))

    def _lay(self, move: Move) -> tuple["Table", Events]:
        seat, play = move
        sizes = (*self.sizes[:seat], self.sizes[seat] - len(play), *self.sizes[seat + 1 :])
        events: Events = (Played(seat, play),)
        if (order := self.order_after(play)) != self.order:
            events += (Revolted(seat, not self.reversed),)
        trick, ending, effects = self._trick_after(move)
        table = self._with(move, trick, sizes, order)

        if not sizes[seat]:
            if judge.forbids_finish(self.rules, self.order, play):
                table = replace(table, fouled=(*self.fouled, seat))
                events += (WentOut(seat, None),)
            else:
                table = replace(table, finished=(*self.finished, seat))
                events += (WentOut(seat, len(self.finished)),)
            if len(left := table.holders_after(seat)) == 1:
                places = (*table.finished, *left, *table.fouled[::-1])
                table = replace(table, finished=places, trick=Trick((), trick.plays))
                return table, (*events, HandEnded(places))
        return table._move_on(ending, events + effects)

    def _with(self, move: Move, trick: Trick, sizes: tuple[int, ...], order: str) -> "Table":
        """Every move comes this way, and `replace` takes twice as long."""
        kept = self.finished, self.fouled, self.absent
        moves = (*self.moves, move)
        return Table(self.rules, self.dealt, sizes, order, trick, self.last_trick, moves, *kept)

    def _trick_after(self, move: Move) -> tuple[Trick, Ending, Events]:
        """Give the trick with `move` on it, why it would end there, and what the rules did."""
        plays, locked = (*self.trick.plays, move), self.trick.locked
        closing = judge.closing(self.rules, self.order, plays)
        if isinstance(closing, Invoked):
            return Trick((), plays, locked=locked), Ending.RULE, (closing,)
        if closing:
            return Trick((), plays, locked=locked), closing, ()
        waiting = tuple([seat for seat in self.holders_after(move.seat) if seat not in locked])
        trick = Trick(waiting, plays, locked=locked)
        events: Events = ()
        for after_play in self.rules.hooks[Effect.after_play]:
            trick, caused = after_play(trick)
            events += caused
        return trick, Ending.PASSES, events

    def _move_on(self, ending: Ending, events: Events) -> tuple["Table", Events]:
        """Open the next trick if nobody is left to answer this one."""
        if self.trick.waiting:
            return self, events
        winner = self.trick.plays[-1].seat
        leader = winner if self.sizes[winner] else self.holders_after(winner)[0]
        table = replace(self, trick=Trick(waiting=(leader,)), last_trick=self.trick)
        return table, (*events, TrickEnded(winner, leader, ending))
