"""A hand as the coach sees it from one seat. Only that seat's views are ever looked at."""

from dataclasses import dataclass
from typing import NamedTuple

from game.bots.expert.appraisal import expected_points
from game.bots.expert.network import shipped
from game.bots.expert.player import can_appraise
from game.bots.expert.translate import position_of
from game.features.coach.grades import Judgement, judge
from game.features.coach.pairs import MovePair
from game.rules.cards import PASS
from game.rules.hand import Hand
from game.rules.moves import Cut
from game.rules.titles import points
from game.tasks import pause

_HALVING = 1 / 3
"""The points lost, for each rival, that halve the accuracy."""


class ReviewedMove(NamedTuple):
    """One of the seat's moves, and what the coach makes of it."""

    before: Hand
    """Kept so that the position can be played again."""
    judgement: Judgement


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's play of a hand, judged. `par`, `deal`, `play` and `rest` add up to `outcome`."""

    par: float
    opening: float
    """The points expected before the seat's first move."""
    turns: tuple[ReviewedMove, ...]
    result: int | None
    """The points won, if the record goes that far."""
    record: Hand
    is_weighed: bool = True
    """Whether the coach knows the rules. If not, there are no turns and only `result` is true."""
    automatic: frozenset[int] = frozenset()
    """Which of the hand's moves were made for this seat, and so are not graded."""

    @property
    def place(self) -> int | None:
        """The seat's place, from 0, once the hand is over and so no card is a secret."""
        if self.result is None or self.record.turn is not None:
            return None
        return len(self.record.hands) - self.result

    def number_of(self, turn: ReviewedMove) -> int:
        """Number one of the seat's moves from 1, counting the forced ones."""
        return [one.before.moves for one in self.turns].index(turn.before.moves) + 1

    def pair(self, turn: ReviewedMove) -> MovePair:
        """Set the move made at a decision, in its very cards, against the one to measure it by."""
        move = self.record.moves[len(turn.before.moves)]
        is_own = turn.before.mover(move) == turn.judgement.view.seat
        return MovePair.of(turn.judgement, move if is_own else PASS)

    @property
    def choices(self) -> list[ReviewedMove]:
        """List the turns at which there was more than one move, whoever chose it."""
        return [turn for turn in self.turns if not turn.judgement.is_forced]

    @property
    def decisions(self) -> list[ReviewedMove]:
        """List the choices that the player made. Only these are graded."""
        return [turn for turn in self.choices if len(turn.before.moves) not in self.automatic]

    @property
    def mistakes(self) -> list[ReviewedMove]:
        return [turn for turn in self.decisions if turn.judgement.grade]

    @property
    def retries(self) -> list[ReviewedMove]:
        """List the mistakes worth another try. Out of turn there was only one other choice."""
        return [turn for turn in self.mistakes if turn.before.turn == turn.judgement.view.seat]

    @property
    def halving(self) -> float:
        """The points lost that halve the accuracy."""
        return _HALVING * 2 * (self.par - 1)

    @property
    def accuracy(self) -> int:
        """From 0 to 100, which a hand with a mistake never reaches."""
        figure: float = 100 * 2 ** (self.play / self.halving)
        return min(round(figure), 99 if self.mistakes else 100)

    @property
    def moment(self) -> MovePair | None:
        """Give the worst mistake, or else the move that did most better than the next choice."""
        if mistakes := self.mistakes:
            return self.pair(max(mistakes, key=lambda t: (t.judgement.loss, t.judgement.grade)))
        moments = []
        for turn in self.decisions:
            judgement = turn.judgement
            if worse := [o for o in judgement.options if o.points < judgement.played.points]:
                moments.append(self.pair(turn)._replace(other=max(worse, key=lambda o: o.points)))
        return max(moments, key=lambda moment: moment.gap, default=None)

    @property
    def forecasts(self) -> list[float]:
        """List the points expected at the deal and after each of the seat's moves."""
        return [self.opening, *(turn.judgement.played.points for turn in self.turns)]

    @property
    def outcome(self) -> float:
        """The points won, or those expected if the hand is not over."""
        return self.forecasts[-1] if self.result is None else self.result

    @property
    def deal(self) -> float:
        """The points that the cards dealt were worth above par."""
        return self.opening - self.par

    @property
    def play(self) -> float:
        """The points that the seat's moves lost, as a negative number."""
        return -sum(turn.judgement.loss for turn in self.decisions)

    @property
    def rest(self) -> float:
        """How the unseen cards lay, the moves that the player did not choose, and any error."""
        return self.outcome - self.opening - self.play


async def review_hand(
    record: Hand, seat: int = 0, automatic: frozenset[int] = frozenset(), with_friends: bool = False
) -> Review:
    """Review a hand, pausing after each move so that the work can be spread over frames.

    Only a bot waits for a cut, so one that went by is not judged in a hand `with_friends`.
    """
    hand, players = Hand.start(record.deal), record.deal.rules.players
    turns: list[ReviewedMove] = []
    opening, is_weighed = None, can_appraise(record.deal.rules)
    for move in record.moves if is_weighed else ():
        before, hand = hand, hand.apply(move)[0]
        if before.mover(move) != seat:
            automatic -= {len(before.moves)}
            if not with_friends and _lets_cut_go(seat, before, hand, turns):
                turns.append(ReviewedMove(before, judge(before.view(seat), PASS)))
        elif not (before.gift and before.gift.forced):
            turns.append(ReviewedMove(before, judge(before.view(seat), move)))
        if opening is None and turns:
            opening = turns[0].judgement.best.points
        elif opening is None and not before.gift:
            opening = expected_points(position_of(before.view(seat)), seat, shipped())
        await pause()
    par, order = (players + 1) / 2, record.table.finished
    result = points(order.index(seat), players) if seat in order else None
    opening = par if opening is None else opening
    return Review(par, opening, tuple(turns), result, record, is_weighed, automatic)


def _lets_cut_go(seat: int, before: Hand, after: Hand, turns: list[ReviewedMove]) -> bool:
    """Tell whether another's move ended the seat's chance to cut. A rival's cut leaves no time."""
    if not before.view(seat).cut() or after.view(seat).cut() or isinstance(after.moves[-1], Cut):
        return False
    # A pass leaves the cut open. If that pass was blamed already, once is enough.
    return not (seat in before.table.trick.passed and turns[-1].judgement.grade)
