"""A guest's table: the same live table as in solo play, fed by the host's updates."""

from dataclasses import replace

from game.features.room.guest import Guest, Positions
from game.match.info import MatchInfo
from game.ports import Clock
from game.rules.cards import Cards
from game.table.live import Display, LiveTable


class GuestTable:
    """Builds the table anew whenever the match, its players or this device's seats change."""

    def __init__(self, guest: Guest, clock: Clock, display: Display) -> None:
        self._guest, self._clock, self._display = guest, clock, display
        self.table: LiveTable | None = None
        self._built_for: tuple[MatchInfo, tuple[int, ...]] | None = None
        self._gift: dict[Cards, Cards] = {}

    @property
    def is_outdated(self) -> bool:
        return self._wanted() != self._built_for

    def put_up(self) -> None:
        """Put up the table as it now stands, if a match is being played."""
        self.take_down()
        self._built_for, told = self._wanted(), self._guest.told
        if self._built_for and told:
            guest, display = self._guest, self._display
            self.table = LiveTable(
                *self._built_for,
                guest.requests,
                guest.submit_for,
                self._clock,
                display,
                self,
                None,
                lambda: None,
            )
            self.table.receive([replace(update, events=()) for update in told.updates])

    def take_down(self) -> None:
        if self.table:
            self.table.stop()
        self.table = self._built_for = None

    def show(self, positions: Positions) -> None:
        for updates in positions:
            if self.table:
                self.table.receive(updates)

    def keep_gift(self, hand: Cards, chosen: Cards) -> None:
        self._gift = {hand: chosen}

    def kept_gift(self, hand: Cards) -> Cards:
        return self._gift.get(hand, ())

    def _wanted(self) -> tuple[MatchInfo, tuple[int, ...]] | None:
        told = self._guest.told
        if not (told and told.room and told.updates):
            return None
        return told.room.match, told.room.seats_at(told.you)
