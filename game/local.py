"""A match under way: its referee, joined to the recorder, the bots and the table."""

from collections.abc import Callable
from functools import partial

from game.bots.levels import choose, choose_in_style, cuts, files_for, warm_up
from game.bots.styles import style_of
from game.features.career.stages import STAGES
from game.features.coach.exercise import Exercise
from game.match.bot_seat import BotSeat
from game.match.players import people
from game.match.referee import Referee
from game.match.state import MatchState
from game.ports import Clock
from game.rules.cards import Cards
from game.rules.match import ScoreSheet
from game.rules.moves import Move
from game.rules.view import View
from game.storage.recorder import Recorder
from game.table.live import Display, LiveTable
from game.table.scene import SetUp


def decider(save: MatchState, seat: int) -> Callable[[View, ScoreSheet], Move]:
    level = save.players[seat].level
    if save.cast:
        return partial(choose_in_style, level, style_of(save.cast[seat]))
    return partial(choose, level)


class LocalMatch:
    def __init__(
        self,
        recorder: Recorder,
        save: MatchState,
        clock: Clock,
        page: Display,
        moved_elsewhere: Callable[[], None],
    ) -> None:
        """`moved_elsewhere` is called if another tab turns out to have played this match on."""
        self.recorder, self._moved_elsewhere = recorder, moved_elsewhere
        self.referee = referee = Referee(save, recorder.kind, self._record)
        exercise, step = recorder.exercise, recorder.step
        set_up = SetUp(
            recorder.kind,
            save.players,
            save.sharing,
            save.allows_help,
            people(save.players),
            step,
            save.rival,
            save.cast,
            STAGES.get(save.stage),
        )
        self.table = table = LiveTable(
            set_up, referee.requests, clock, page, recorder, exercise, self._hurry
        )
        self._bots = {
            seat: BotSeat(
                partial(self._reply, exercise) if exercise else decider(save, seat),
                (lambda _view: None) if exercise else partial(cuts, player.level),
                referee.requests,
                clock,
                lambda: table.pace,
                people(save.players),
                files_for(player.level, save.match.rules),
            )
            for seat, player in enumerate(save.players)
            if player.level
        }

    @property
    def save(self) -> MatchState:
        return self.referee.save

    def start(self) -> None:
        warm_up(self.save.levels, self.save.hand.deal.rules)
        seats = (self._bots.get(seat, self.table) for seat in range(len(self.save.players)))
        self.table.after(0, lambda: self.referee.start([seat.receive for seat in seats]))

    def stop(self) -> None:
        self.table.stop()
        for bot in self._bots.values():
            bot.stop()

    def _record(self, save: MatchState) -> bool:
        if not (recorded := self.recorder.record(save)):
            self.stop()
            self._moved_elsewhere()
        return recorded

    def _hurry(self) -> None:
        for bot in self._bots.values():
            bot.hurry()

    def _reply(self, exercise: Exercise, view: View, _sheet: ScoreSheet) -> Cards | None:
        """An exercise's opponents follow its script, which may share their cards out again."""
        if exercise.is_over(view):
            return None
        hand, cards = exercise.reply(self.save.hand)
        self.referee.redeal(hand)
        return cards
