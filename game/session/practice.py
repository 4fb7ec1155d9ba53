"""The table that is never stored or counted: a hand played again, or a course of exercises."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.exercise import Exercise
from game.coach.lesson import STEPS
from game.coach.puzzles import Attempt, Puzzle, puzzles
from game.records.learning import Learning
from game.records.save import Save
from game.rules.hand import Hand
from game.rules.match import Length, Match
from game.rules.turned import UNTURNED, Turned
from game.session.slot import Slot


class PuzzleFilter(NamedTuple):
    """Empty text means any."""

    difficulty: str = ""
    theme: str = ""

    def puzzles(self) -> list[Puzzle]:
        near = (puzzle for puzzle in puzzles() if self.difficulty in ("", puzzle.difficulty))
        return [puzzle for puzzle in near if self.theme in ("", puzzle.theme)]


class Practice:
    def __init__(self, slot: Slot[Save], learning: Slot[Learning]) -> None:
        self.slot, self._learning = slot, learning
        self._start: Save | None = None
        self._course: list[Exercise] = []
        """The exercises still to do, from the present one."""
        self._total = 0
        self.turned = UNTURNED
        """The player may be in another's seat, and the rest then keep their faces and names."""

    @property
    def exercise(self) -> Exercise | None:
        return self._course[0] if self._course else None

    @property
    def step(self) -> tuple[int, int]:
        """The present exercise's number, from 1, and how many there are."""
        return self._total - len(self._course) + 1, self._total

    @property
    def learnt(self) -> Learning:
        return self._learning.load() or Learning()

    def begin(self, hand: Hand, levels: tuple[str, ...], turned: Turned = UNTURNED) -> Slot[Save]:
        self._course, self._total, self.turned = [], 0, turned
        return self._deal(hand, levels)

    def begin_course(self, exercises: Iterable[Exercise], turned: Turned = UNTURNED) -> Slot[Save]:
        self._course, self.turned = list(exercises), turned
        self._total = len(self._course)
        return self._deal_exercise()

    def begin_lesson(self) -> Slot[Save]:
        """Go on from the step where an unfinished lesson was left."""
        if self.exercise in STEPS and not self.learnt.lesson:
            return self._deal_exercise()
        return self.begin_course(STEPS)

    def begin_puzzles(self, chosen: PuzzleFilter) -> Slot[Save]:
        """Go through the unsolved ones, or through them all again if none is left."""
        solved, every = self.learnt.puzzles, chosen.puzzles()
        left = [puzzle for puzzle in every if puzzle.position not in solved]
        return self.begin_course(map(Attempt, left or every))

    def advance(self) -> bool:
        """Set up the next exercise, unless this was the last."""
        if len(self._course) < 2:
            return False
        del self._course[0]
        self._deal_exercise()
        return True

    def restart(self) -> Slot[Save]:
        if self._start:
            self.slot.save(self._start)
        return self.slot

    def record(self, save: Save) -> None:
        """Note the end of the lesson, or a puzzle solved with no hint."""
        exercise, learnt = self.exercise, self.learnt
        if exercise is STEPS[-1]:
            self._learning.save(learnt._replace(lesson=True))
        elif isinstance(exercise, Attempt) and save.hand.table.finished[0] == 0:
            solved = frozenset(() if save.is_assisted else (exercise.puzzle.position,))
            self._learning.save(learnt.joined(Learning(puzzles=solved)))

    def _deal_exercise(self) -> Slot[Save]:
        hand = self._course[0].start
        return self._deal(hand, ("expert",) * len(hand.hands))

    def _deal(self, hand: Hand, levels: tuple[str, ...]) -> Slot[Save]:
        sheet = Match(hand.deal.rules, Length("endless"))
        self._start = Save("", levels[: len(hand.hands) - 1], sheet, hand)
        return self.restart()
