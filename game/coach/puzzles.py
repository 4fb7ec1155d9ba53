"""Positions where the player goes out first by force. `tools.puzzles` writes their file."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from game.coach.certainty import Certainty
from game.coach.exercise import Exercise, played_out, set_position
from game.coach.guide import PuzzleStanding
from game.coach.hints import Hint, hint, way_out
from game.data import read_data
from game.rules.cards import Cards, in_order, without
from game.rules.hand import Hand
from game.rules.view import View

FILE = Path(__file__).with_name("puzzles.txt")
DIFFICULTIES = ("easy", "medium", "hard")
THEMES = ("control", "bait", "split", "wait", "joker")
STEPS = 50_000


class Puzzle(NamedTuple):
    position: str
    """The four hands, then any play to beat, from the last seat: ``55K2 9 QQ 34A7 7``.

    Progress is stored under this text. Which opponent holds which card is of no account.
    """
    difficulty: str
    theme: str


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """List them from the easiest."""
    lines = read_data(FILE).decode().splitlines()
    return tuple(Puzzle(*line.rsplit(" ", 2)) for line in lines)


def start_of(position: str) -> Hand:
    words = position.split()
    opening = " ".join(words[4:])
    return played_out(set_position(" ".join(words[:4]), 3 if opening else 0), opening)


@dataclass(frozen=True)
class Attempt(Exercise):
    """The opponents hold whichever of the unseen cards trouble the player most."""

    puzzle: Puzzle

    @cached_property
    def start(self) -> Hand:
        return start_of(self.puzzle.position)

    @cached_property
    def _certainty(self) -> Certainty:
        return Certainty(self.start.view(0), STEPS)

    def is_over(self, view: View) -> bool:
        return bool(view.table.finished)

    def standing(self, view: View) -> PuzzleStanding:
        over, flawless = self.is_over(view), self._certainty.holds(view)
        _position, difficulty, theme = self.puzzle
        return PuzzleStanding(over, flawless, puzzles().index(self.puzzle) + 1, difficulty, theme)

    def hint(self, view: View) -> Hint:
        move = self._certainty.way_out(view)
        return hint(view) if move is None else way_out(view, move, self._certainty)

    def reply(self, hand: Hand) -> tuple[Hand, Cards]:
        unseen = in_order(card for cards in hand.hands[1:] for card in cards)
        cards = self._certainty.toughest(hand.view(0))
        return _redealt(hand, cards, unseen), cards


def _redealt(hand: Hand, cards: Cards, unseen: Cards) -> Hand:
    """Share the unseen cards out again, so that the seat to move holds `cards`."""
    loose, dealt = without(unseen, cards), [hand.deal.hands[0]]
    for seat in range(1, len(hand.hands)):
        now = cards if seat == hand.turn else ()
        wanted = len(hand.hands[seat]) - len(now)
        laid = without(hand.deal.hands[seat], hand.hands[seat])
        dealt.append(in_order((*laid, *now, *loose[:wanted])))
        loose = loose[wanted:]
    return replace(hand, deal=replace(hand.deal, hands=tuple(dealt))).timeline()[-1][0]
