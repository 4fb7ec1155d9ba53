"""The work on stored data that goes on behind play."""

from collections.abc import Callable
from contextlib import suppress

from game import data
from game.ports import Clock, StorageError, Timer
from game.storage.profile import IMPORTING, Profile

_DELAY = 1.5
"""Seconds after a start or a hand's end, by when the table has stopped moving."""


class Maintenance:
    """Moves finished hands to the archive, and finishes an import that was cut short."""

    def __init__(self, profile: Profile, clock: Clock) -> None:
        self._profile, self._clock, self._timer = profile, clock, Timer(clock)
        self._is_busy = False
        profile.history.on_change = self._schedule

    def start(self, imported: Callable[[], object]) -> None:
        """Begin. `imported` is called if an import that was cut short has now been finished."""

        async def resume() -> None:
            from game.storage.transfer import resume_import

            if await resume_import(self._profile):
                imported()

        with suppress(StorageError):
            if self._profile.storage.get(IMPORTING):
                data.source.prefetch([data.MODULES], lambda: self._clock.spawn(resume()))
        self._schedule()

    def _schedule(self) -> None:
        """Plan to tidy after a pause, in place of any earlier plan."""
        self._timer.start(_DELAY, self._begin)

    def _begin(self) -> None:
        if self._is_busy:
            self._schedule()
        else:
            self._is_busy = True
            self._clock.spawn(self._tidy())

    async def _tidy(self) -> None:
        """Move the inbox to the archive, and store what there was no room for."""
        await self._profile.history.open()
        self._profile.save_again()
        self._is_busy = False
