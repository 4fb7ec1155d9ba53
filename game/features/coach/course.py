"""Tables that are never stored or counted: a hand played again, or a course of exercises."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from game.features.coach.exercise import Exercise
from game.features.coach.kinds import EXERCISE, PRACTICE
from game.features.coach.learning import LEARNING, Learning
from game.features.coach.lesson import FIRST, LESSONS, STEPS, LessonStep
from game.features.coach.mistake_search import still_holds, turn_of
from game.features.coach.mistakes import SavedMistake
from game.features.coach.puzzles import Puzzle, PuzzleAttempt, puzzle_of, puzzles
from game.features.coach.saved_retry import SavedMistakeRetry
from game.features.coach.status import CourseStatus
from game.local import ExerciseRecorder
from game.match.faces import line_up
from game.match.info import TitleNames
from game.match.players import Players, against
from game.match.recorder import Recorder
from game.match.state import MatchState
from game.rules.cards import PASS, Cards
from game.rules.hand import Hand
from game.rules.match import Length, ScoreSheet
from game.rules.view import View
from game.storage.profile import Profile
from game.table.coach import Advice, Clue

_NEW_PUZZLES = 2
"""So many come between two that were skipped on an earlier day."""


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
        automatic: frozenset[int] = frozenset(),
    ) -> None:
        sheet = ScoreSheet(hand.deal.rules, Length("endless"))
        self._start = MatchState(
            "", players, sheet, hand, titles=titles, in_character=in_character, automatic=automatic
        )
        self._state = self._start

    def load(self) -> MatchState:
        return self._state

    def record(self, state: MatchState) -> bool:
        self._state = state
        return True

    def restart(self) -> None:
        """Go back to the start. A hint that has been seen stays seen."""
        self._state = replace(self._start, assisted=self._state.assisted)


class _CourseScript:
    """Runs one go at an exercise, and adds to its status where in its course it comes."""

    def __init__(self, exercise: Exercise, step: tuple[int, int]) -> None:
        self._exercise, self._step = exercise, step
        self._is_cut_declined = False

    def status(self, view: View) -> CourseStatus:
        return replace(self._exercise.status(view), step=self._step)

    def is_over(self, view: View) -> bool:
        return self._exercise.is_over(view)

    def hint(self, view: View) -> Advice:
        return self._exercise.hint(view)

    def hints(self, view: View) -> Sequence[Advice | Clue]:
        return self._exercise.hints(view)

    def let_cut_go(self) -> None:
        self._is_cut_declined = True

    def allows(self, view: View, cards: Cards) -> bool:
        return self._exercise.allows(view, cards)

    def reply(self, hand: Hand) -> tuple[Hand, Cards | None]:
        return (hand, PASS) if self._is_cut_declined else self._exercise.reply(hand)


class Course(Practice, ExerciseRecorder):
    """Sets exercises one after another, and stores how the player does at them."""

    kind = EXERCISE

    def __init__(self, profile: Profile, exercises: Iterable[Exercise], done: int = 0) -> None:
        self._profile, self._exercises, self._done = profile, list(exercises), done
        self._skipped: list[Exercise] = []
        self._set_up()

    @property
    def exercise(self) -> Exercise:
        return self._exercises[self._done]

    @property
    def script(self) -> _CourseScript:
        return _CourseScript(self.exercise, (self._done + 1, len(self._exercises)))

    def advance(self) -> bool:
        """Set up the next exercise, unless this was the last."""
        if self._done + 1 == len(self._exercises):
            return False
        self._done += 1
        if self.exercise in STEPS:
            self._learn(Learning(step=self._done))
        self._set_up()
        return True

    def skip(self) -> bool:
        """Put this exercise last, unless it was skipped before, and set up the next, if any."""
        if isinstance(exercise := self.exercise, PuzzleAttempt) and not exercise.day:
            self._learn(
                Learning(skipped=((self._profile.world.today(), exercise.puzzle.position),))
            )
        if exercise in self._skipped or exercise is self._exercises[-1]:
            return self.advance()
        self._skipped.append(exercise)
        self._exercises.append(self._exercises.pop(self._done))
        self._set_up()
        return True

    def record(self, state: MatchState) -> bool:
        """Keep the state, and store what it means for the puzzle, the mistake or the lesson."""
        exercise, view = self.exercise, state.hand.view(self.exercise.seat)
        if isinstance(exercise, PuzzleAttempt):
            position, learnt = exercise.puzzle.position, self._profile.get(LEARNING)
            if state.is_assisted and not self._state.is_assisted:
                others = tuple(other for other in learnt.hinted if other != position)
                self._profile.document(LEARNING).save(learnt._replace(hinted=(*others, position)))
            elif not state.is_assisted and view.table.finished[:1] == (view.seat,):
                days = frozenset({exercise.day} if exercise.day else ())
                self._learn(Learning(puzzles=frozenset({position}), days=days))
        elif isinstance(exercise, SavedMistakeRetry):
            if state.is_assisted or exercise.is_over(view):
                exercise.keep_answer(not state.is_assisted and exercise.status(view).flawless)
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


def puzzle_course(profile: Profile, chosen: PuzzleFilter, first: Puzzle | None = None) -> Course:
    """Begin the unsolved puzzles, or all again if none is left, from `first` if it is among them.

    Those skipped on an earlier day are mixed in. Those hinted at, or skipped today, come last.
    """
    learnt, every, today = profile.get(LEARNING), chosen.puzzles(), profile.world.today()
    left = {p.position: p for p in every if p.position not in learnt.puzzles}
    skipped = [(day, left.pop(position)) for day, position in learnt.skipped if position in left]
    hinted = [left.pop(position) for position in learnt.hinted if position in left]
    new, back = [*left.values()], [puzzle for day, puzzle in skipped if day != today]
    rounds = zip_longest(*(new[at::_NEW_PUZZLES] for at in range(_NEW_PUZZLES)), back)
    mixed = [puzzle for some in rounds for puzzle in some if puzzle]
    order = mixed + hinted + [puzzle for day, puzzle in skipped if day == today]
    return Course(profile, map(PuzzleAttempt, sorted(order or every, key=lambda p: p != first)))


def mistake_course(profile: Profile, mistakes: Iterable[SavedMistake]) -> Course | None:
    """Begin those of the player's own mistakes that the coach still calls so, if there are any."""
    turns = ((turn_of(one.code), one) for one in mistakes if still_holds(profile, one))
    exercises = [SavedMistakeRetry(turn, one, profile) for turn, one in turns if turn]
    return Course(profile, exercises) if exercises else None
