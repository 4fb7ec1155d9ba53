"""The referee's updates, shown in order and at the player's pace.

It may be behind the referee, who never waits for it. Nothing here changes the game.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.match.pace import Pace
from game.ports import Clock, Timer
from game.rules.events import Events, Gave, TrickEnded
from game.rules.moves import Cut
from game.rules.update import Update
from game.rules.view import View


class TableUpdate(NamedTuple):
    """One position, as each person at this device was told it."""

    updates: dict[int, Update]

    @property
    def common(self) -> Update:
        """Any one of them, for what all are told alike."""
        return next(iter(self.updates.values()))

    @property
    def is_before_play(self) -> bool:
        """Whether it follows a deal, a gift or an undo, and not a play or a pass."""
        return all(isinstance(event, Gave) for event in self.common.events)

    @property
    def is_a_cut(self) -> bool:
        return any(isinstance(move.cards, Cut) for move in self.common.view.table.moves[-1:])


class Timeline:
    """Queues the updates, and shows each once the one before has had its time."""

    def __init__(
        self,
        clock: Clock,
        pace: Callable[[], Pace],
        is_over: Callable[[View], bool],
        show: Callable[[TableUpdate, Events], None],
    ) -> None:
        self._pace, self._is_over, self._show = pace, is_over, show
        self._timer = Timer(clock)
        self._ahead: deque[TableUpdate] = deque()
        self._now: TableUpdate | None = None
        self._held = self._acting = False
        self.number = 0
        """That of the latest update, shown or not."""
        self.lingering = False
        """Whether the trick that has just ended is still on the table."""

    @property
    def has_caught_up(self) -> bool:
        return not self._ahead and not self.lingering

    @property
    def backlog(self) -> int:
        return len(self._ahead)

    def add(self, update: TableUpdate) -> None:
        """Queue an update. One that no move led to, as after an undo, replaces the whole queue.

        A cut waits for no pause, since the player may be about to move.
        """
        if not update.common.events:
            self._ahead.clear()
        elif update.is_a_cut and self.has_caught_up:
            self._timer.cancel()
        self._ahead.append(update)
        self.number = update.common.number
        self._advance()

    def hold(self, held: bool) -> None:
        """Show nothing new while the table cannot be seen."""
        self._held = held
        self._advance()

    def after(self, seconds: float, act: Callable[[], object]) -> None:
        """Show what comes of the player's own `act` after `seconds`, whatever wait was running."""
        self._acting = True
        act()
        self._acting = False
        if self._ahead or not self.lingering:
            self._wait(seconds)
            self._advance()

    def jump_to_end(self) -> None:
        self._timer.cancel()
        if self._ahead:
            self._now = self._ahead.pop()
        self._ahead.clear()
        self._clear_table(0)

    def stop(self) -> None:
        self._timer.cancel()
        self._held = True

    def _advance(self) -> None:
        while self._ahead and not (self._held or self._acting or self._timer.is_running):
            self._show_next()

    def _show_next(self) -> None:
        """Show the next update. A deal and the gifts that follow it are shown as one."""
        update = self._ahead.popleft()
        events = update.common.events
        while update.is_before_play and self._ahead and self._ahead[0].is_before_play:
            update = self._ahead.popleft()
            events += update.common.events
        pace, view, self._now = self._pace(), update.common.view, update
        ended = bool(events) and (isinstance(events[-1], TrickEnded) or self._is_over(view))
        self.lingering = ended and pace.linger > 0
        if self.lingering:
            self._timer.start(pace.linger, lambda: self._clear_table(self._pace().beat))
        else:
            self._wait(0 if view.gift else pace.before_move(events, view.table))
        self._show(update, events)

    def _clear_table(self, seconds: float) -> None:
        self.lingering = False
        self._wait(seconds)
        if self._now:
            self._show(self._now, ())
        self._advance()

    def _wait(self, seconds: float) -> None:
        self._timer.cancel()
        if seconds:
            self._timer.start(seconds, self._advance)
