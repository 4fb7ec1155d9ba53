"""Runs a match: its referee and its bots, with the people reached through a transport."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.bots.levels import choose, choose_in_style, cuts, files_for, warm_up
from game.match.bot_seat import BotSeat
from game.match.faces import style_of
from game.match.info import MatchKind
from game.match.pace import Pace
from game.match.players import people
from game.match.referee import Referee
from game.match.state import MatchState
from game.ports import Clock
from game.rules.cards import Cards
from game.rules.hand import Hand
from game.rules.match import ScoreSheet
from game.rules.moves import Move
from game.rules.update import Requests, Update
from game.rules.view import ONLOOKER, View


class Transport(Protocol):
    """Carries updates to the people: to a table in this page, or to the devices of a room."""

    @property
    def pace(self) -> Pace:
        """How fast they want the bots to move."""

    def deliver(self) -> None:
        """Give each device `MatchRunner.updates_for` the seats that it shows."""


class Script(Protocol):
    """Moves that are written beforehand, in place of the bots' own."""

    def is_over(self, view: View) -> bool: ...

    def reply(self, hand: Hand) -> tuple[Hand, Cards | None]:
        """Give an opponent's move, and the hand to make it in, whose hidden cards may differ.

        With no move, the table waits for the player to cut in.
        """


def decider(state: MatchState, seat: int) -> Callable[[View, ScoreSheet], Move]:
    """Give the function by which the bot at `seat` chooses its moves."""
    player = state.players[seat]
    if state.in_character:
        return partial(choose_in_style, player.level, style_of(player.face))
    return partial(choose, player.level)


class MatchRunner:
    """Joins a match's referee, its bots and a transport. Every match at a table runs on one."""

    def __init__(
        self,
        state: MatchState,
        kind: MatchKind,
        record: Callable[[MatchState], bool],
        transport: Transport,
        clock: Clock,
        script: Script | None = None,
        number: int = 0,
    ) -> None:
        """Set the match up. `record` hears of each state first, and may refuse it."""
        self.referee = Referee(state, kind, record, number)
        self.info = state.info(kind)
        self._transport, self._clock, self._script = transport, clock, script
        self._updates: dict[int, Update] = {}
        self._is_running = True
        self._bots = {
            seat: self._bot(player.level, decider(state, seat), self.referee.requests)
            for seat, player in enumerate(state.players)
            if player.level
        }

    @property
    def state(self) -> MatchState:
        return self.referee.state

    def start(self) -> None:
        warm_up(self.state.levels)
        self.referee.start([self._receive] * len(self.state.players))

    def stop(self) -> None:
        self._is_running = False
        for bot in self._bots.values():
            bot.stop()

    def updates_for(self, seats: Collection[int]) -> Sequence[Update]:
        """Give what a device that shows `seats` may know. With none, it is what all can see."""
        if seats:
            return [self._updates[seat] for seat in seats]
        some = self._updates[0]
        return [replace(some, view=some.view.face_down(ONLOOKER), can_undo=False, can_redo=False)]

    def stand_in(self, seat: int, level: str | None) -> None:
        """Let a bot of `level` play for the person at `seat`, or with None give the seat back."""
        if bot := self._bots.pop(seat, None):
            bot.stop()
        if level:
            requests = self.referee.requests._replace(submit=self.referee.submit_for)
            self._bots[seat] = bot = self._bot(level, partial(choose, level), requests)
            if seat in self._updates:
                bot.receive(self._updates[seat])

    def hurry(self) -> None:
        """Have the bots make the move that they are waiting to make."""
        for bot in self._bots.values():
            bot.hurry()

    def _bot(
        self, level: str, decide: Callable[[View, ScoreSheet], Move], requests: Requests
    ) -> BotSeat:
        script, state = self._script, self.state
        return BotSeat(
            partial(self._scripted, script) if script else decide,
            (lambda _view: None) if script else partial(cuts, level),
            requests,
            self._clock,
            self._pace,
            people(state.players),
            files_for(level),
        )

    def _pace(self) -> Pace:
        """Give the bots' pace. Only where nobody else looks on may it follow a person's cards."""
        pace, (seat, *others) = self._transport.pace, people(self.state.players)
        if others or self.info.kind.is_remote:
            return pace
        view = self._updates[seat].view
        return replace(pace, is_raced=view.turn == seat or bool(view.cut()))

    def _scripted(self, script: Script, view: View, _sheet: ScoreSheet) -> Cards | None:
        if script.is_over(view):
            return None
        hand, cards = script.reply(self.state.hand)
        self.referee.redeal(hand)
        return cards

    def _receive(self, update: Update) -> None:
        """Once every seat has its update, tell the people, and then the bots."""
        self._updates[update.view.seat] = update
        if update.view.seat == len(self.state.players) - 1:
            self._transport.deliver()
            for seat, bot in [*self._bots.items()]:
                if self._is_running:
                    bot.receive(self._updates[seat])
