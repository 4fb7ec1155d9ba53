"""A match played in this page: the runner's transport is the table itself."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Protocol

from game.match.pace import Pace
from game.match.players import people
from game.match.recorder import Recorder
from game.match.runner import MatchRunner, Script
from game.match.state import MatchState
from game.ports import Clock
from game.table.coach import ExerciseJudge
from game.table.live import Display, LiveTable


class ExerciseScript(ExerciseJudge, Script, Protocol):
    """An exercise: it plays the opponents, and judges the player."""


class ExerciseRecorder(Recorder):
    """The recorder of a table at which an exercise is set."""

    @property
    @abstractmethod
    def script(self) -> ExerciseScript: ...


class LocalMatch:
    """Runs a match whose people are all at this device, and shows it on a `LiveTable`."""

    def __init__(
        self,
        recorder: Recorder,
        state: MatchState,
        clock: Clock,
        display: Display,
        moved_elsewhere: Callable[[], None],
    ) -> None:
        """Set the match up. `moved_elsewhere` is called if another tab has played it on."""
        self.recorder, self._moved_elsewhere = recorder, moved_elsewhere
        self._here = people(state.players)
        exercise = recorder.script if isinstance(recorder, ExerciseRecorder) else None
        self.runner = runner = MatchRunner(
            state, recorder.kind, self._record, self, clock, exercise
        )
        self.table = LiveTable(
            runner.info,
            self._here,
            runner.referee.requests,
            runner.referee.submit_for,
            clock,
            display,
            recorder,
            exercise,
            runner.hurry,
        )

    @property
    def state(self) -> MatchState:
        return self.runner.state

    @property
    def pace(self) -> Pace:
        return self.table.pace

    def deliver(self) -> None:
        """Hand the table the updates of the people's seats."""
        self.table.receive(self.runner.updates_for(self._here))

    def start(self) -> None:
        self.table.after(0, self.runner.start)

    def stop(self) -> None:
        self.table.stop()
        self.runner.stop()

    def _record(self, state: MatchState) -> bool:
        if not (recorded := self.recorder.record(state)):
            self.stop()
            self._moved_elsewhere()
        return recorded
