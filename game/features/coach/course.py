"""Tables that are never stored or counted: a hand played again, or a course of exercises."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.features.coach.exercise import Exercise
from game.features.coach.kinds import EXERCISE, PRACTICE
from game.features.coach.learning import LEARNING, Learning
from game.features.coach.lesson import FIRST, LESSONS, STEPS, LessonStep
from game.features.coach.puzzles import Puzzle, PuzzleAttempt, puzzle_of, puzzles
from game.features.coach.standings import CourseStanding
from game.local import ExerciseRecorder
from game.match.faces import line_up
from game.match.info import TitleNames
from game.match.players import Players, against
from game.match.recorder import Recorder
from game.match.state import MatchState
from game.rules.cards import Cards
from game.rules.hand import Hand
from game.rules.match import Length, ScoreSheet
from game.rules.view import View
from game.storage.profile import Profile
from game.table.guide import Advice


class PuzzleFilter(NamedTuple):
    """The difficulty and theme of the puzzles that the player wants. Empty text means any."""

    difficulty: str = ""
    theme: str = ""

    def puzzles(self) -> list[Puzzle]:
        near = (puzzle for puzzle in puzzles() if self.difficulty in ("", puzzle.difficulty))
        return [puzzle for puzzle in near if self.theme in ("", puzzle.theme)]


class Practice(Recorder):
    """Records one hand, for only as long as this object lasts."""

    kind = PRACTICE

    def __init__(
        self,
        hand: Hand,
        players: Players,
        titles: TitleNames = TitleNames(),
        in_character: bool = False,
    ) -> None:
        sheet = ScoreSheet(hand.deal.rules, Length("endless"))
        self._start = MatchState("", players, sheet, hand, titles=titles, in_character=in_character)
        self._state = self._start

    def load(self) -> MatchState:
        return self._state

    def record(self, state: MatchState) -> bool:
        self._state = state
        return True

    def restart(self) -> None:
        """Go back to the start. A hint that has been seen stays seen."""
        self._state = replace(self._start, assisted=self._state.assisted)


class _Numbered:
    """An exercise whose standing says where in its course it comes."""

    def __init__(self, exercise: Exercise, step: tuple[int, int]) -> None:
        self._exercise, self._step = exercise, step

    def standing(self, view: View) -> CourseStanding:
        return replace(self._exercise.standing(view), step=self._step)

    def is_over(self, view: View) -> bool:
        return self._exercise.is_over(view)

    def hint(self, view: View) -> Advice:
        return self._exercise.hint(view)

    def allows(self, view: View, cards: Cards) -> bool:
        return self._exercise.allows(view, cards)

    def reply(self, hand: Hand) -> tuple[Hand, Cards | None]:
        return self._exercise.reply(hand)


class Course(Practice, ExerciseRecorder):
    """Sets exercises one after another, and stores which lessons and puzzles are done."""

    kind = EXERCISE

    def __init__(self, profile: Profile, exercises: Iterable[Exercise], done: int = 0) -> None:
        self._profile, self._exercises, self._done = profile, list(exercises), done
        self._set_up()

    @property
    def exercise(self) -> Exercise:
        return self._exercises[self._done]

    @property
    def script(self) -> _Numbered:
        return _Numbered(self.exercise, (self._done + 1, len(self._exercises)))

    def advance(self) -> bool:
        """Set up the next exercise, unless this was the last."""
        if self._done + 1 == len(self._exercises):
            return False
        self._done += 1
        if self.exercise in STEPS:
            self._learn(Learning(step=self._done))
        self._set_up()
        return True

    def record(self, state: MatchState) -> bool:
        """Keep the state, and store a puzzle as solved or hinted at, or a lesson as finished."""
        exercise, view = self.exercise, state.hand.view(self.exercise.seat)
        if isinstance(exercise, PuzzleAttempt):
            position, learnt = exercise.puzzle.position, self._profile.get(LEARNING)
            if state.is_assisted and not self._state.is_assisted:
                others = tuple(other for other in learnt.hinted if other != position)
                self._profile.document(LEARNING).save(learnt._replace(hinted=(*others, position)))
            elif not state.is_assisted and view.table.finished[:1] == (view.seat,):
                days = frozenset({exercise.day} if exercise.day else ())
                self._learn(Learning(puzzles=frozenset({position}), days=days))
        elif isinstance(exercise, LessonStep) and exercise.ends_lesson(view):
            done = Learning(presets=frozenset({exercise.preset}))
            self._learn(Learning(lesson=True) if exercise.preset == FIRST else done)
        return super().record(state)

    def _learn(self, more: Learning) -> None:
        self._profile.add(LEARNING, more)

    def _set_up(self) -> None:
        hand, faces = self.exercise.start, line_up(self._profile.settings.face)
        experts = ("expert",) * (len(hand.hands) - 1)
        super().__init__(hand, against(experts, self.exercise.seat, faces))


def lesson(profile: Profile, preset: str = FIRST) -> Course:
    """Begin a preset's lesson. The first lesson goes on from the step where it was left."""
    done = min(profile.get(LEARNING).step, len(STEPS) - 1) if preset == FIRST else 0
    return Course(profile, LESSONS[preset], done)


def todays_puzzle(profile: Profile) -> Course:
    today = profile.world.today()
    return Course(profile, [PuzzleAttempt(puzzle_of(today), today)])


def puzzle_course(profile: Profile, chosen: PuzzleFilter) -> Course:
    """Begin the unsolved puzzles, those hinted at last; or all again, if none is left."""
    learnt, every = profile.get(LEARNING), chosen.puzzles()
    left = [puzzle for puzzle in every if puzzle.position not in learnt.puzzles]
    queue = {position: at for at, position in enumerate(learnt.hinted)}
    left.sort(key=lambda puzzle: queue.get(puzzle.position, -1))
    return Course(profile, map(PuzzleAttempt, left or every))
