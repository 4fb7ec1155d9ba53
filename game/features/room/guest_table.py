"""A guest's place at the table: the same live table as in solo play, fed by the host's updates."""

from dataclasses import replace

from game.features.room.guest import Guest
from game.match.kinds import ROOM
from game.match.players import Sharing
from game.ports import Clock
from game.rules.cards import Cards
from game.rules.update import Update
from game.table.live import Display, LiveTable
from game.table.scene import SetUp


class GuestTable:
    """It builds the table anew whenever the match, the company or the guest's seat is another."""

    def __init__(self, guest: Guest, clock: Clock, page: Display) -> None:
        self._guest, self._clock, self._page = guest, clock, page
        self.table: LiveTable | None = None
        self._built_for: tuple[int, SetUp] | None = None
        self._gift: dict[Cards, Cards] = {}

    @property
    def is_outdated(self) -> bool:
        return self._wanted() != self._built_for

    def sit(self) -> None:
        """Put up the table as it now stands, if the guest has a seat at one."""
        self.rise()
        self._built_for, told = self._wanted(), self._guest.told
        if self._built_for and told and told.update:
            set_up, requests = self._built_for[1], self._guest.requests
            self.table = LiveTable(
                set_up, requests, self._clock, self._page, self, None, lambda: None
            )
            self.table.receive(replace(told.update, events=()))

    def rise(self) -> None:
        if self.table:
            self.table.stop()
        self.table = self._built_for = None

    def show(self, update: Update) -> None:
        if self.table:
            self.table.receive(update)

    def keep_gift(self, hand: Cards, chosen: Cards) -> None:
        self._gift = {hand: chosen}

    def kept_gift(self, hand: Cards) -> Cards:
        return self._gift.get(hand, ())

    def _wanted(self) -> tuple[int, SetUp] | None:
        told = self._guest.told
        if not (told and told.room and told.update):
            return None
        room, here = told.room, (told.update.view.seat,)
        helps = room.terms.helps
        return room.matches, SetUp(
            ROOM, room.players, Sharing(helps), helps, here, faces=room.faces
        )
