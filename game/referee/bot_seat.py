"""A bot at a seat: it hears its own updates, takes its time, and submits its move."""

from collections.abc import Callable

from game.pace import Pace
from game.ports import Clock, Timer
from game.rules.cards import Cards
from game.rules.events import Gave
from game.rules.play import Play
from game.rules.update import Requests, Update
from game.rules.view import View

_EARLY = 0.7
"""It moves before the table is ready to show the move, so a hard choice takes no longer to see."""


class BotSeat:
    def __init__(
        self,
        decide: Callable[[View], Cards | None],
        requests: Requests,
        clock: Clock,
        pace: Callable[[], Pace],
        people: tuple[int, ...],
    ) -> None:
        """`decide` gives None to make no move."""
        self._decide, self._requests, self._pace, self._people = decide, requests, pace, people
        self._timer = Timer(clock)
        self._asked: Update | None = None

    def receive(self, update: Update) -> None:
        self.stop()
        if update.view.turn != update.view.seat:
            return
        self._asked, pace, last = update, self._pace(), next(iter(update.events), None)
        after_a_bot = isinstance(last, Gave) and last.seat not in self._people
        if not update.view.gift:
            self._timer.start(pace.after(update.events) * _EARLY, self._move)
        elif pace.leaving and not after_a_bot:
            self._timer.start(pace.leaving * _EARLY, self._move)
        else:
            self._move()

    def hurry(self) -> None:
        if self._asked:
            self._timer.start(0, self._move)

    def stop(self) -> None:
        self._timer.cancel()
        self._asked = None

    def _move(self) -> None:
        update, self._asked = self._asked, None
        if update and (cards := self._decide(update.view)) is not None:
            self._requests.submit(update.view.seat, update.number, Play(cards))
