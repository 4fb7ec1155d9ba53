"""The table that is never stored or counted: a hand played again, or a course of exercises."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.coach.exercise import Exercise
from game.coach.lesson import STEPS
from game.coach.puzzles import Attempt, Puzzle, puzzles
from game.ports import MemoryStorage
from game.records.learning import Learning
from game.records.save import Save, read_save, write_save
from game.rules.hand import Hand
from game.rules.match import Length, Match
from game.rules.turned import UNTURNED, Turned
from game.storage.document import Document
from game.storage.notices import Topic


class PuzzleFilter(NamedTuple):
    """Empty text means any."""

    difficulty: str = ""
    theme: str = ""

    def puzzles(self) -> list[Puzzle]:
        near = (puzzle for puzzle in puzzles() if self.difficulty in ("", puzzle.difficulty))
        return [puzzle for puzzle in near if self.theme in ("", puzzle.theme)]


class Practice:
    """One visit to the practice table. A visit begun from it leaves it as it stands."""

    def __init__(self, learning: Document[Learning], turned: Turned = UNTURNED) -> None:
        codec = (partial(read_save, known_levels=LEVELS), write_save)
        self.slot = Document(MemoryStorage(), "practice", codec, Topic.MATCH_SET_ASIDE, print)
        self._learning = learning
        self._start: Save | None = None
        self._course: list[Exercise] = []
        """The exercises still to do, from the present one."""
        self._total = 0
        self.turned = turned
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

    def begin(self, hand: Hand, levels: tuple[str, ...]) -> "Practice":
        """`levels` are those of the opponents."""
        self._deal(hand, levels)
        return self

    def begin_course(self, exercises: Iterable[Exercise], done: int = 0) -> "Practice":
        self._course = list(exercises)
        self._total = len(self._course)
        del self._course[:done]
        self._deal_exercise()
        return self

    def begin_lesson(self) -> "Practice":
        """Go on from the step where an unfinished lesson was left."""
        return self.begin_course(STEPS, min(self.learnt.step, len(STEPS) - 1))

    def begin_puzzles(self, chosen: PuzzleFilter) -> "Practice":
        """Go through the unsolved ones, those hinted at last; or through them all again."""
        learnt, every = self.learnt, chosen.puzzles()
        left = [puzzle for puzzle in every if puzzle.position not in learnt.puzzles]
        queue = {position: at for at, position in enumerate(learnt.hinted)}
        left.sort(key=lambda puzzle: queue.get(puzzle.position, -1))
        return self.begin_course(map(Attempt, left or every))

    def advance(self) -> bool:
        """Set up the next exercise, unless this was the last."""
        if len(self._course) < 2:
            return False
        del self._course[0]
        if self.exercise in STEPS:
            self._learn(Learning(step=self.step[0] - 1))
        self._deal_exercise()
        return True

    def restart(self) -> Document[Save]:
        """Go back to the start. A hint that has been seen stays seen."""
        if self._start and self.slot.value:
            self.slot.save(replace(self._start, assisted=self.slot.value.assisted))
        return self.slot

    def note_hint(self) -> None:
        if isinstance(self.exercise, Attempt):
            learnt, position = self.learnt, self.exercise.puzzle.position
            others = tuple(other for other in learnt.hinted if other != position)
            self._learning.save(learnt._replace(hinted=(*others, position)))

    def record(self, save: Save) -> None:
        """Note the end of the lesson, or a puzzle solved with no hint."""
        exercise = self.exercise
        if exercise is STEPS[-1]:
            self._learn(Learning(lesson=True))
        elif isinstance(exercise, Attempt) and save.hand.table.finished[0] == 0:
            solved = frozenset(() if save.is_assisted else (exercise.puzzle.position,))
            self._learn(Learning(puzzles=solved))

    def _learn(self, more: Learning) -> None:
        self._learning.save(self.learnt.joined(more))

    def _deal_exercise(self) -> None:
        hand = self._course[0].start
        self._deal(hand, ("expert",) * (len(hand.hands) - 1))

    def _deal(self, hand: Hand, levels: tuple[str, ...]) -> None:
        self._start = Save("", levels, Match(hand.deal.rules, Length("endless")), hand)
        self.slot.save(self._start)
