"""What the lesson, the puzzles and the retries have in common: a set position with a goal."""

from typing import Protocol

from game.coach.guide import Guide
from game.rules.cards import RANKS, SUITS, Cards, pick, without
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.options import CLASSIC
from game.rules.pack import pack
from game.rules.titles import Titles


class Exercise(Guide, Protocol):
    """The player takes the seat that is to move at the start."""

    @property
    def start(self) -> Hand: ...

    def reply(self, hand: Hand) -> tuple[Hand, Cards]:
        """Give an opponent's move, and the hand to make it in, whose hidden cards may differ."""
        return hand, ()


def set_position(hands: str, leader: int, titles: Titles | None = None) -> Hand:
    """Deal Classic hands written as ranks, such as ``"49K 7J 55 6Q"``, in varied suits."""
    left = tuple(sorted(pack(CLASSIC), key=lambda c: (RANKS.index(c[0]) + SUITS.find(c[1])) % 4))
    dealt = []
    for ranks in hands.split():
        dealt.append(held(ranks, left))
        left = without(left, dealt[-1])
    return Hand.start(Deal(CLASSIC, tuple(dealt), leader, titles))


def held(ranks: str, cards: Cards) -> Cards:
    """Find a move, written as ranks or ``pass``, among `cards`."""
    if (found := pick(ranks.removeprefix("pass"), cards)) is None:
        raise ValueError(f"{ranks} is not among {cards}")
    return found


def played_out(hand: Hand, moves: str) -> Hand:
    for ranks in moves.split():
        hand = hand.apply(held(ranks, hand.hands[hand.turn or 0]))[0]
    return hand
