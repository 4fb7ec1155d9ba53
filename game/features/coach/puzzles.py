"""Positions where the player goes out first by force. `tools.puzzles` writes their files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from typing import NamedTuple

from game import data
from game.features.coach.exercise import Exercise, played_out, set_position
from game.features.coach.hints import Hint, hint, way_out
from game.features.coach.ideas import idea_of
from game.features.coach.solver import EndgameSolver
from game.features.coach.status import PuzzleStatus
from game.features.coach.words.clues import idea_clue, in_steps, no_way_clue, pass_then
from game.rules.cards import Cards, in_order, without
from game.rules.hand import Hand
from game.rules.options import CLASSIC, Value
from game.rules.pack import draw
from game.rules.view import View
from game.table.coach import Advice, Clue

FILE, RULE_FILE = data.PUZZLES
DIFFICULTIES = ("easy", "medium", "hard")
THEMES = ("control", "bait", "split", "wait", "joker")
RULE_THEMES: dict[str, Value] = {
    "wild": "jokers",
    "runs": "higher",
    "suit_lock": True,
    "eight_closes": True,
    "spade_three": True,
    "master_card": "2d",
    "cut_in": True,
    "jack_reverses": True,
    "larger": "any",
    "threes": "top",
}
"""A puzzle with one of these themes is played under Classic and that one rule, and turns on it."""
STEPS = 50_000


class Puzzle(NamedTuple):
    """A line of a puzzle file."""

    position: str
    """Any rule, the four hands, and any play to beat, from the last seat: ``55K2 9 QQ 34A7 7``,
    or ``runs: 4c5c6cKh 9d Qc 7s``.

    Progress is stored under this text. Which opponent holds which card is of no account.
    """
    difficulty: str
    theme: str


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """List the Classic puzzles from the easiest, and then the others likewise."""
    lines = b"".join(map(data.source.read, (FILE, RULE_FILE))).decode().splitlines()
    return tuple(Puzzle(*line.rsplit(" ", 2)) for line in lines)


def puzzle_of(day: date) -> Puzzle:
    """Give the day's puzzle. It is never easy, and each comes once before any comes again."""
    some = (puzzle for puzzle in puzzles() if puzzle.difficulty != DIFFICULTIES[0])
    shuffled = sorted(some, key=lambda puzzle: draw(puzzle.position))
    return shuffled[day.toordinal() % len(shuffled)]


def start_of(position: str) -> Hand:
    """Set up a puzzle's `position`."""
    rule, _colon, cards = position.rpartition(": ")
    rules = CLASSIC.with_changes({rule: RULE_THEMES[rule]} if rule else {})
    hands, opening = " ".join(cards.split()[:4]), " ".join(cards.split()[4:])
    return played_out(set_position(hands, 3 if opening else 0, rules=rules), opening)


@dataclass(frozen=True)
class PuzzleAttempt(Exercise):
    """A puzzle in play. The opponents hold whichever unseen cards trouble the player most."""

    puzzle: Puzzle
    day: date | None = None
    """The day whose puzzle it is, if it was opened as that."""

    @cached_property
    def start(self) -> Hand:
        return start_of(self.puzzle.position)

    @cached_property
    def _solver(self) -> EndgameSolver:
        return EndgameSolver(self.start.view(0), STEPS)

    def is_over(self, view: View) -> bool:
        return bool(view.table.finished)

    def status(self, view: View) -> PuzzleStatus:
        over, flawless = self.is_over(view), self._solver.holds(view)
        _position, difficulty, theme = self.puzzle
        number = None if self.day else puzzles().index(self.puzzle) + 1
        return PuzzleStatus(over, flawless, number, difficulty, theme)

    def hint(self, view: View) -> Hint:
        move = self._solver.way_out(view)
        return hint(view) if move is None else way_out(view, move, self._solver)

    def hints(self, view: View) -> Sequence[Advice | Clue]:
        """Give the idea, then the move, then the whole line if there is more to it."""
        if (move := self._solver.way_out(view)) is None:
            return (no_way_clue(),)
        idea, whole = idea_clue(idea_of(view, move)), self.hint(view)
        if len(move) == len(view.hand):
            return in_steps(idea, whole)
        line = whole if move else pass_then(self._solver.line_against_toughest(view))
        return in_steps(idea, Hint(move), line)

    def reply(self, hand: Hand) -> tuple[Hand, Cards | None]:
        """Make the opponent's toughest move, or wait while the player has a cut that wins."""
        view = hand.view(0)
        if (cut := view.cut()) and self._solver.after_move(view, cut):
            return hand, None
        cards = self._solver.toughest(view)
        return _redealt(hand, cards), cards


def _redealt(hand: Hand, cards: Cards) -> Hand:
    """Share the unseen cards out again, so that the seat to move holds `cards`."""
    unseen = in_order(card for held in hand.hands[1:] for card in held)
    loose, dealt = without(unseen, cards), [hand.deal.hands[0]]
    for seat in range(1, len(hand.hands)):
        now = cards if seat == hand.turn else ()
        wanted = len(hand.hands[seat]) - len(now)
        laid = without(hand.deal.hands[seat], hand.hands[seat])
        dealt.append(in_order((*laid, *now, *loose[:wanted])))
        loose = loose[wanted:]
    return replace(hand, deal=replace(hand.deal, hands=tuple(dealt))).timeline()[-1][0]
