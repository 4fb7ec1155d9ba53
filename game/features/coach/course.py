"""The table that is never stored or counted: a hand played again, or a course of exercises."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.features.coach.exercise import Exercise
from game.features.coach.learning import Learning
from game.features.coach.lesson import FIRST, LESSONS, STEPS, LessonStep
from game.features.coach.puzzles import Puzzle, PuzzleAttempt, puzzle_of, puzzles
from game.match.faces import Cast
from game.match.kinds import EXERCISE, PRACTICE, MatchKind
from game.match.players import Players, against
from game.match.state import MatchState
from game.rules.hand import Hand
from game.rules.match import Length, ScoreSheet
from game.storage.profile import Profile
from game.storage.recorder import Recorder


class PuzzleFilter(NamedTuple):
    """Empty text means any."""

    difficulty: str = ""
    theme: str = ""

    def puzzles(self) -> list[Puzzle]:
        near = (puzzle for puzzle in puzzles() if self.difficulty in ("", puzzle.difficulty))
        return [puzzle for puzzle in near if self.theme in ("", puzzle.theme)]


class Practice(Recorder):
    """One hand, kept only for as long as this object is."""

    def __init__(self, hand: Hand, players: Players, cast: Cast = ()) -> None:
        self._deal(hand, players, cast)

    @property
    def kind(self) -> MatchKind:
        return PRACTICE

    def load(self) -> MatchState:
        return self._save

    def record(self, save: MatchState) -> bool:
        self._save = save
        return True

    def restart(self) -> None:
        """Go back to the start. A hint that has been seen stays seen."""
        self._save = replace(self._start, assisted=self._save.assisted)

    def _deal(self, hand: Hand, players: Players, cast: Cast = ()) -> None:
        sheet = ScoreSheet(hand.deal.rules, Length("endless"))
        self._start = self._save = MatchState("", players, sheet, hand, cast=cast)


class Course(Practice):
    """Exercises, one after another. What the player has learnt from them is stored."""

    def __init__(self, profile: Profile, exercises: Iterable[Exercise], done: int = 0) -> None:
        self._profile, self._exercises, self._done = profile, list(exercises), done
        super().__init__(*self._set_up())

    @property
    def kind(self) -> MatchKind:
        return EXERCISE

    @property
    def exercise(self) -> Exercise:
        return self._exercises[self._done]

    @property
    def step(self) -> tuple[int, int]:
        return self._done + 1, len(self._exercises)

    def advance(self) -> bool:
        """Set up the next exercise, unless this was the last."""
        if self._done + 1 == len(self._exercises):
            return False
        self._done += 1
        if self.exercise in STEPS:
            self._learn(Learning(step=self._done))
        self._deal(*self._set_up())
        return True

    def record(self, save: MatchState) -> bool:
        exercise, view = self.exercise, save.hand.view(self.exercise.seat)
        if isinstance(exercise, PuzzleAttempt):
            position, learnt = exercise.puzzle.position, self._profile.learnt
            if save.is_assisted and not self._save.is_assisted:
                others = tuple(other for other in learnt.hinted if other != position)
                self._profile.learning.save(learnt._replace(hinted=(*others, position)))
            elif not save.is_assisted and view.table.finished[:1] == (view.seat,):
                days = frozenset({exercise.day} if exercise.day else ())
                self._learn(Learning(puzzles=frozenset({position}), days=days))
        elif isinstance(exercise, LessonStep) and exercise.ends_lesson(view):
            done = Learning(presets=frozenset({exercise.preset}))
            self._learn(Learning(lesson=True) if exercise.preset == FIRST else done)
        return super().record(save)

    def _learn(self, more: Learning) -> None:
        self._profile.learning.save(self._profile.learnt.joined(more))

    def _set_up(self) -> tuple[Hand, Players]:
        hand = self.exercise.start
        return hand, against(("expert",) * (len(hand.hands) - 1), self.exercise.seat)


def lesson(profile: Profile, preset: str = FIRST) -> Course:
    """The first lesson goes on from the step where it was left. The others are short."""
    done = min(profile.learnt.step, len(STEPS) - 1) if preset == FIRST else 0
    return Course(profile, LESSONS[preset], done)


def todays_puzzle(profile: Profile) -> Course:
    today = profile.world.today()
    return Course(profile, [PuzzleAttempt(puzzle_of(today), today)])


def puzzle_course(profile: Profile, chosen: PuzzleFilter) -> Course:
    """Go through the unsolved ones, those hinted at last; or through them all again."""
    learnt, every = profile.learnt, chosen.puzzles()
    left = [puzzle for puzzle in every if puzzle.position not in learnt.puzzles]
    queue = {position: at for at, position in enumerate(learnt.hinted)}
    left.sort(key=lambda puzzle: queue.get(puzzle.position, -1))
    return Course(profile, map(PuzzleAttempt, left or every))
