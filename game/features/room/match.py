"""The match in a room: the referee, the bots at empty or deserted seats, and the turn timer."""

from collections.abc import Callable
from functools import partial

from game import data
from game.bots.levels import DEFAULT_LEVEL, choose, cuts, files_for, warm_up
from game.features.room.state import Room
from game.match.bot_seat import BotSeat
from game.match.kinds import ROOM
from game.match.pace import SPEEDS, Pace
from game.match.players import people
from game.match.referee import Referee
from game.match.state import MatchState
from game.ports import Clock, Timer
from game.rules.cards import PASS, as_move
from game.rules.update import Update

GRACE = 2 * (SPEEDS["slow"].linger + SPEEDS["slow"].beat)
"""A table is at most two moves behind, and a player's time runs from when it shows their turn."""


class RoomMatch:
    def __init__(
        self,
        save: MatchState,
        number: int,
        room: Callable[[], Room],
        clock: Clock,
        pace: Callable[[], Pace],
        moved: Callable[[], None],
    ) -> None:
        """`moved` is called whenever every seat has a new update."""
        self.referee = referee = Referee(save, ROOM, lambda _save: True, number)
        self.updates: dict[int, Update] = {}
        self._room, self._moved = room, moved
        self._deadline = Timer(clock)
        self._timed: int | None = None
        decide, cut = partial(choose, room().terms.level), partial(cuts, room().terms.level)
        self._files = files_for(room().terms.level, save.match.rules)
        self._bots = [
            BotSeat(decide, cut, referee.requests, clock, pace, people(save.players), self._files)
            for _player in save.players
        ]
        self._stopped = False

    def start(self) -> None:
        warm_up([self._room().terms.level], self.referee.save.hand.deal.rules)
        self.referee.start([self._receive] * len(self._bots))

    def stop(self) -> None:
        self._stopped = True
        self._deadline.cancel()
        for bot in self._bots:
            bot.stop()

    def seat_changed(self, seat: int) -> None:
        """Start or stop the bot at a seat, after someone has been stood in for or come back."""
        member = self._room().seated()[seat]
        if member is None or member.stood_in:
            self._bots[seat].receive(self.updates[seat])
        else:
            self._bots[seat].stop()

    def _receive(self, update: Update) -> None:
        self.updates[update.view.seat] = update
        if update.view.seat == len(self._bots) - 1:
            self._moved()
            if not self._stopped:
                self._time(update)
                for seat in range(len(self._bots)):
                    self.seat_changed(seat)

    def _time(self, update: Update) -> None:
        if update.number == self._timed:
            return
        self._timed, allowed = update.number, self._room().terms.timer
        self._deadline.cancel()
        if allowed and (turn := update.view.turn) is not None:
            self._deadline.start(allowed + GRACE, lambda: self._time_out(turn))

    def _time_out(self, seat: int) -> None:
        """Pass for someone who has taken too long, or if they may not, move as a bot would."""
        update = self.updates[seat]
        view = update.view
        level = self._room().terms.level if data.source.has(self._files) else DEFAULT_LEVEL
        cards = PASS if PASS in view.legal_moves() else choose(level, view)
        self.referee.submit(seat, update.number, as_move(cards))
