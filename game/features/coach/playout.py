"""Plays two moves on from one position, on the cards as they really lay.

The expert plays every seat of both lines, and each seat is given only its own view. Nothing here
bears on a grade.
"""

from typing import NamedTuple

from game.bots.levels import choose, cuts
from game.features.coach.pairs import MovePair
from game.features.coach.weighing import weigh
from game.rules.events import Events, Gave, TrickEnded
from game.rules.hand import Hand
from game.rules.moves import Cut, Move
from game.rules.trick import SeatMove
from game.rules.view import View
from game.tasks import pause

_LEVEL = "expert"
"""The coach's figures expect this play all round."""


class ShownTrick(NamedTuple):
    """One trick of a line, or the gift with which the line begins."""

    moves: tuple[SeatMove, ...]
    """The plays, and the seat's own passes where it had a choice."""
    chosen: int | None
    """Which of them is the move that the line is about."""
    events: Events
    after: View

    @property
    def leader(self) -> int | None:
        """The seat that leads next, if the trick was played to its end."""
        return last.leader if isinstance(last := self.events[-1], TrickEnded) else None


class PlayedLine:
    """What follows one move, trick by trick, until the seat's place is known."""

    def __init__(self, before: Hand, seat: int, move: Move) -> None:
        self.hand, self.move, self._seat = before, move, seat
        self.tricks: list[ShownTrick] = []
        self._cut_let_go = None if move or not before.view(seat).cut() else before.table.trick.plays
        """The plays on which the seat turns down a cut, which would otherwise stay open to it."""

    @property
    def place(self) -> int | None:
        """The seat's place, from 0, once the tricks played so far settle it."""
        table, seat = self.hand.table, self._seat
        if seat in table.fouled:
            return len(table.sizes) - 1 - table.fouled.index(seat)
        return table.finished.index(seat) if seat in table.finished else None

    def step(self, at: int) -> ShownTrick:
        """Give a trick that has been played, or the last if the line has ended sooner."""
        return self.tricks[min(at, len(self.tricks) - 1)]

    async def play_trick(self) -> None:
        """Play to the end of the trick, pausing before each move."""
        moves, events = list(self.hand.table.trick.plays[-1:]), list[Events]()
        chosen = None if self.tricks else len(moves)
        if chosen is not None:
            moves.append(SeatMove(self._seat, self.move))
            if self.move or self.hand.turn == self._seat:
                events.append(self._make(self.move))
        while self.place is None and not (events and self._ends_a_step(events[-1])):
            await pause()
            seat, move = await self._next_move()
            has_choice = seat == self._seat and self.hand.view(seat).has_choice
            if (move or has_choice) and not self.hand.gift:
                moves.append(SeatMove(seat, move))
            events.append(self._make(move))
        after = self.hand.view(self._seat)
        self.tricks.append(ShownTrick(tuple(moves), chosen, sum(events, ()), after))

    def _ends_a_step(self, events: Events) -> bool:
        last = events[-1]
        return isinstance(last, TrickEnded) or (isinstance(last, Gave) and last.seat == self._seat)

    def _make(self, move: Move) -> Events:
        self.hand, events = self.hand.apply(move)
        return events

    async def _next_move(self) -> SeatMove:
        """Choose who moves, and how. As the coach assumes, the seat wins the race for its cuts."""
        hand, own = self.hand, self.hand.view(self._seat)
        if own.cut() and hand.table.trick.plays != self._cut_let_go:
            advised = weigh(own)[0].cards
            if isinstance(advised, Cut):
                return SeatMove(own.seat, advised)
            await pause()
        for seat in dict.fromkeys(cut.seat for cut in hand.cuts() if cut.seat != own.seat):
            if cut := cuts(_LEVEL, hand.view(seat)):
                return SeatMove(seat, cut)
            await pause()
        assert hand.turn is not None
        if hand.turn == own.seat and own.has_choice and not own.gift:
            return SeatMove(own.seat, _advised_play(own))
        return SeatMove(hand.turn, choose(_LEVEL, hand.view(hand.turn)))


def _advised_play(view: View) -> Move:
    """Play as the hints do, which search further than the expert and so keep their promises."""
    return next(option.cards for option in weigh(view) if not isinstance(option.cards, Cut))


class Playout:
    """The lines of a pair's two moves, played in step."""

    def __init__(self, before: Hand, pair: MovePair) -> None:
        view, self.before, self.pair = pair.judgement.view, before, pair
        moves = (pair.own, pair.other.cards)
        self.lines = [PlayedLine(before, view.seat, view.move_with(move)) for move in moves]
        self.length = 0
        """How many steps can be shown so far."""

    @property
    def is_complete(self) -> bool:
        return all(line.place is not None for line in self.lines)

    @property
    def gain(self) -> int | None:
        """How many places higher the better move ends on this deal, once both have ended."""
        own, other = (line.place for line in self.lines)
        if own is None or other is None:
            return None
        return other - own if self.pair.is_own_better else own - other

    def step(self, at: int) -> list[ShownTrick]:
        return [line.step(at) for line in self.lines]

    async def extend(self) -> None:
        """Play one more trick of each line that has not ended."""
        for line in self.lines:
            if line.place is None:
                await line.play_trick()
        self.length += 1
