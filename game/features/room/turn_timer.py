"""Moves for a person in a room who has taken longer than the host allows."""

from game import data
from game.bots.levels import DEFAULT_LEVEL, choose, files_for
from game.features.room.state import RoomRules
from game.match.pace import SPEEDS
from game.match.runner import MatchRunner
from game.ports import Clock, Timer
from game.rules.cards import PASS

GRACE = 2 * (SPEEDS["slow"].linger + SPEEDS["slow"].beat)
"""The seconds added to each turn, since a guest's table may be two moves behind."""


class TurnTimer:
    """Times one turn at a time."""

    def __init__(self, clock: Clock) -> None:
        self._deadline = Timer(clock)
        self._timed: tuple[MatchRunner, int] | None = None

    def follow(self, runner: MatchRunner, terms: RoomRules) -> None:
        """Start the time for the turn that has just begun."""
        if (timed := (runner, runner.referee.number)) != self._timed:
            self._timed = timed
            self._deadline.cancel()
            if terms.timer and (turn := runner.state.hand.turn) is not None:
                self._deadline.start(terms.timer + GRACE, lambda: _move_for(turn, runner, terms))

    def stop(self) -> None:
        self._deadline.cancel()


def _move_for(seat: int, runner: MatchRunner, terms: RoomRules) -> None:
    """Pass, or if that is not allowed, move as a bot would."""
    [update] = runner.updates_for([seat])
    level = terms.level if data.source.has(files_for(terms.level, terms.rules)) else DEFAULT_LEVEL
    move = PASS if PASS in update.view.legal_moves() else choose(level, update.view)
    runner.referee.submit(seat, update.number, move)
