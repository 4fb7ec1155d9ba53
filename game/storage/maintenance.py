"""The work on stored data that goes on behind play."""

from collections.abc import Callable
from contextlib import suppress

from game import data
from game.ports import Clock, StorageError, Timer
from game.storage.profile import IMPORTING, Profile
from game.tasks import Sliced

_LULL = 1.5
"""Seconds after a start or a hand's end, by when the table has stopped moving."""


class Maintenance:
    def __init__(self, profile: Profile, clock: Clock) -> None:
        self._profile, self._clock, self._timer = profile, clock, Timer(clock)
        self._is_busy = False
        profile.history.on_change = self._wake

    def start(self, imported: Callable[[], object]) -> None:
        """`imported` is called if an import that was cut short has now been finished."""

        def resume() -> None:
            from game.storage.transfer import resuming

            work = resuming(self._profile)
            Sliced(self._clock, work, lambda: True, lambda done: done and imported())

        with suppress(StorageError):
            if self._profile.storage.get(IMPORTING):
                data.source.prefetch([data.MODULES], resume)
        self._wake()

    def _wake(self) -> None:
        self._timer.start(_LULL, self._tidy)

    def _tidy(self) -> None:
        if self._is_busy:
            self._wake()
        else:
            self._is_busy = True
            Sliced(self._clock, self._profile.history.tidying(), lambda: True, self._rest)

    def _rest(self, _result: None) -> None:
        self._is_busy = False
        self._profile.save_again()
