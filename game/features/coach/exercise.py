"""What the lessons, the puzzles and the retries have in common: a set position with a goal."""

from typing import Protocol

from game.features.coach.status import CourseStatus
from game.formats.fields import read_move, split_cards
from game.rules.cards import RANKS, SUITS, Cards, as_move, in_order, pick, without
from game.rules.deal import Deal
from game.rules.hand import Hand
from game.rules.moves import Move
from game.rules.options import CLASSIC, Rules
from game.rules.pack import pack
from game.rules.titles import Titles
from game.rules.view import View
from game.table.coach import ExerciseJudge


class Exercise(ExerciseJudge, Protocol):
    """A position to play from, which judges the player's moves and makes the opponents'."""

    @property
    def start(self) -> Hand: ...

    @property
    def seat(self) -> int:
        """The player's."""
        return 0

    def status(self, view: View) -> CourseStatus: ...

    def reply(self, hand: Hand) -> tuple[Hand, Cards | None]:
        """Give an opponent's move, and the hand to make it in, whose hidden cards may differ.

        With no move, the table waits for the player to cut in.
        """
        return hand, None


def _has_suits(text: str) -> bool:
    return text != text.upper()


def set_position(
    hands: str, leader: int, titles: Titles | None = None, rules: Rules = CLASSIC
) -> Hand:
    """Deal hands written as cards or as ranks, such as ``"4c9hKh 7J 55 6Q"``."""
    named = tuple(card for text in hands.split() if _has_suits(text) for card in split_cards(text))
    left = tuple(sorted(pack(rules), key=lambda c: (RANKS.index(c.rank) + SUITS.find(c.suit)) % 4))
    left, dealt = without(left, named), []
    for text in hands.split():
        dealt.append(in_order(split_cards(text) if _has_suits(text) else _picked(text, left)))
        left = without(left, dealt[-1])
    return Hand.start(Deal(rules, tuple(dealt), leader, titles))


def _picked(ranks: str, cards: Cards) -> Cards:
    if (found := pick(ranks, cards)) is None:
        raise ValueError(f"{ranks} is not among {cards}")
    return found


def read_held(text: str, view: View) -> Move:
    """Read a move written as ``pass``, as ranks among the seat's cards, or as in a save."""
    text = text.removeprefix("pass")
    return read_move(text, view.rules) if _has_suits(text) else as_move(_picked(text, view.hand))


def played_out(hand: Hand, moves: str) -> Hand:
    """Make `moves`, which are written as `read_held` reads them."""
    for text in moves.split():
        hand = hand.apply(read_held(text, hand.view(hand.turn or 0)))[0]
    return hand
