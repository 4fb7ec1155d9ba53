"""Moves for a person in a room who has taken longer than the host allows."""

from math import ceil

from game import data
from game.bots.levels import DEFAULT_LEVEL, choose, files_for
from game.features.room.state import Room, RoomRules
from game.match.pace import SPEEDS
from game.match.runner import MatchRunner
from game.ports import Clock, Timer
from game.rules.cards import PASS
from game.rules.events import TrickEnded
from game.rules.update import Update

_SLOW = SPEEDS["slow"]
LONGEST_GRACE = ceil(2 * (_SLOW.linger + _SLOW.beat))
"""The most seconds added to a turn, since a guest's table may be two moves behind."""
_AFTER_A_RELOAD = 10
"""The fewest seconds that a turn has left once the host is back."""


class TurnTimer:
    """Counts one turn down, second by second, so that a page that is suspended counts nothing."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._second = clock, Timer(clock)
        self._slow_table_free = 0.0
        """When a table at the slowest pace can show another move."""
        self._timed: tuple[int, int] | None = None
        self._resumed: dict[int, int] = {}
        self.left: int | None = None
        self.is_paused = True

    def resume(self, number: int, left: int) -> None:
        """Say how long the turn with that number had left before a reload."""
        self._resumed = {number: max(left, _AFTER_A_RELOAD)}

    def follow(self, runner: MatchRunner, room: Room) -> None:
        """Start the time, if a person's turn has just begun or the limit has just changed."""
        turn, number, limit = runner.state.hand.turn, runner.referee.number, room.terms.timer

        def count() -> None:
            self.left = (self.left or 0) - (not self.is_paused)
            if self.left > 0:
                self._second.start(1, count)
            elif turn is not None:
                _move_for(turn, runner, room.terms)

        if (number, limit) != self._timed:
            is_new_move = not self._timed or self._timed[0] != number
            grace = self._lag(*runner.updates_for(())) if is_new_move else 0
            self.stop()
            self._timed = number, limit
            if limit and turn is not None and not room.seats[turn].level:
                self.left = min(self._resumed.pop(number, limit + grace), limit + grace)
                self._second.start(1, count)

    def _lag(self, update: Update) -> int:
        """Take in a move, and give the seconds until the slowest table shows whose turn it is."""
        now, events = self._clock.now(), update.events
        behind = min(max(self._slow_table_free - now, 0), LONGEST_GRACE)
        self._slow_table_free = now + behind + _SLOW.after(events, update.view.table)
        has_ended = any(isinstance(event, TrickEnded) for event in events)
        return min(ceil(behind + _SLOW.linger * has_ended), LONGEST_GRACE)

    def stop(self) -> None:
        self._second.cancel()
        self._timed = self.left = None


def _move_for(seat: int, runner: MatchRunner, terms: RoomRules) -> None:
    """Pass, or if that is not allowed, move as a bot would."""
    [update] = runner.updates_for([seat])
    level = terms.level if data.source.has(files_for(terms.level)) else DEFAULT_LEVEL
    move = PASS if PASS in update.view.legal_moves() else choose(level, update.view)
    runner.referee.submit_for(seat, update.number, move)
