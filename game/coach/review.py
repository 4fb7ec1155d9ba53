"""A hand as the coach sees it from one seat. Only that seat's views are ever looked at."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from game.bots.expert.appraisal import expected_points
from game.bots.expert.network import shipped
from game.bots.expert.translate import position_of
from game.coach.grades import Judgement, judge
from game.rules.hand import Hand
from game.rules.titles import points


class Turn(NamedTuple):
    before: Hand
    """Kept so that the position can be played again."""
    judgement: Judgement


@dataclass(frozen=True, slots=True)
class Review:
    """`par`, `deal`, `play` and `luck` add up to `outcome`."""

    par: float
    opening: float
    """The points expected before the seat's first move."""
    turns: tuple[Turn, ...]
    result: int | None
    """The points won, if the record goes that far."""

    @property
    def decisions(self) -> list[Turn]:
        return [turn for turn in self.turns if not turn.judgement.is_forced]

    @property
    def mistakes(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.judgement.grade]

    @property
    def forecasts(self) -> list[float]:
        """List the points expected at the deal and after each of the seat's moves."""
        return [self.opening, *(turn.judgement.played.points for turn in self.turns)]

    @property
    def outcome(self) -> float:
        return self.forecasts[-1] if self.result is None else self.result

    @property
    def deal(self) -> float:
        return self.opening - self.par

    @property
    def play(self) -> float:
        return -sum(turn.judgement.loss for turn in self.turns)

    @property
    def luck(self) -> float:
        return self.outcome - self.opening - self.play


def reviewing(record: Hand, seat: int = 0) -> Generator[None, None, Review]:
    """Review a hand, yielding after each move so that the work can be spread over frames."""
    hand, players = Hand.start(record.deal), record.deal.rules.players
    turns: list[Turn] = []
    opening = None
    for move in record.moves:
        if hand.turn == seat and not (hand.gift and hand.gift.forced):
            turns.append(Turn(hand, judge(hand.view(seat), move)))
        if opening is None and turns:
            opening = turns[0].judgement.best.points
        elif opening is None and not hand.gift:
            opening = expected_points(position_of(hand.view(seat)), seat, shipped())
        hand = hand.apply(move)[0]
        yield
    par, order = (players + 1) / 2, hand.table.finished
    result = points(order.index(seat), players) if seat in order else None
    return Review(par, par if opening is None else opening, tuple(turns), result)


def review(record: Hand, seat: int = 0) -> Review:
    work = reviewing(record, seat)
    while True:
        try:
            next(work)
        except StopIteration as end:
            finished: Review = end.value
            return finished
