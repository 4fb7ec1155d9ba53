"""What the coach has to say about the move that the player is about to make."""

from collections.abc import Container
from dataclasses import dataclass
from typing import TypeAlias

from game.coach.exercise import Exercise
from game.coach.grades import Fault, Grade, judge
from game.coach.hints import Hint
from game.referee.undo import is_decision
from game.rules.cards import Cards, in_order, ranks_of
from game.rules.hand import Hand


@dataclass(frozen=True, slots=True)
class Doubt:
    """The tutor has stopped a move. Making it again in that position goes through."""

    cards: Cards
    fault: Fault
    loss: float


@dataclass(frozen=True, slots=True)
class OffScript:
    """The lesson asks for another move."""


Remark: TypeAlias = Hint | Doubt | OffScript | None
Attempt: TypeAlias = tuple[Hand, str]


def attempt(hand: Hand, cards: Cards) -> Attempt:
    """Identify a move in its position, whatever its suits."""
    return hand, ranks_of(in_order(cards))


def objection(
    hand: Hand, cards: Cards, exercise: Exercise | None, tutor: bool, held: Container[Attempt]
) -> Doubt | OffScript | None:
    """Say why a legal move is held back. The tutor lets by what it has `held` before."""
    if exercise:
        return None if exercise.allows(hand, cards) else OffScript()
    if not tutor or attempt(hand, cards) in held or not is_decision(hand, 0):
        return None
    judgement = judge(hand.view(0), cards)
    fault = judgement.fault if judgement.grade is Grade.BAD_MISTAKE else None
    return Doubt(cards, fault, judgement.loss) if fault else None
