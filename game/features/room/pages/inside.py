"""The screen of someone who has asked to come in: the lobby or the table, or why neither."""

from collections.abc import Callable, Sequence

from game.features.room import words
from game.features.room.guest_table import GuestTable
from game.features.room.messages import GuestStatus
from game.features.room.pages import entrance, lobby
from game.features.room.pages.connection import Connection
from game.features.room.pages.intents import GuestCommand, React
from game.features.room.pages.overlay import RoomOverlay
from game.features.room.state import HOST
from game.features.room.words import Obstacle
from game.formats.hand_record import HandRecord
from game.formats.links import INVITE
from game.formats.settings import Settings
from game.i18n.language import _, current
from game.i18n.names import Names
from game.ports import Clock
from game.rules.update import Update
from game.table.scene import Phase, Scene
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Node
from game.ui.intents import Rematch
from game.ui.pages import confirmation, rules_page
from game.ui.screens import Screens
from game.ui.table.screen import TableScreen

_OBSTACLES = {
    GuestStatus.FULL: Obstacle.FULL,
    GuestStatus.LOCKED: Obstacle.LOCKED,
    GuestStatus.REMOVED: Obstacle.REMOVED,
    GuestStatus.ENDED: Obstacle.ENDED,
    GuestStatus.OTHER_VERSION: Obstacle.OTHER_VERSION,
}


class RoomView:
    """Chooses between the table, the lobby and an obstacle, and handles a guest's buttons."""

    def __init__(
        self, connection: Connection, screens: Screens, clock: Clock, leave: Callable[[], None]
    ) -> None:
        self.connection, self._guest, self._screens = connection, connection.guest, screens
        self._table = GuestTable(connection.guest, clock, screens.painter)
        self._overlay = RoomOverlay(
            clock, screens.painter.narrator.say, lambda: screens.painter.buzz(80)
        )
        self._invitations: dict[str, lobby.Invitation] = {}
        self._listed: object = None
        self._leave = leave

    def act(self, intent: GuestCommand | React | Rematch) -> None:
        dialog, told = self._screens.dialog, self._guest.told
        match intent:
            case GuestCommand.ROOM_PAGE:
                dialog.open(self._room_page)
            case GuestCommand.REACTIONS:
                self._overlay.toggle_tray()
            case React(reaction):
                self._overlay.toggle_tray()
                self._guest.call(reaction=reaction)
            case GuestCommand.RULES:
                if told and (room := told.room):
                    terms, names = room.terms, Names(Settings(), titles=room.terms.titles)
                    dialog.open(lambda: rules_page(terms.rules, terms.length, names))
            case GuestCommand.LEAVE:
                dialog.open(self._leave_question)
            case Rematch():
                if self._table.table:
                    self._table.table.next_hand()

    def _leave_question(self) -> Page:
        if self.connection.host:
            said = _("End the room?"), _("The match stops for everyone."), _("End the room")
        else:
            said = _("Leave the room?"), _("A bot takes your seat."), _("Leave the room")
        return confirmation(*said, self._leave)

    @property
    def obstacle(self) -> Obstacle | None:
        connection, guest = self.connection, self._guest
        if connection.is_elsewhere:
            return Obstacle.OTHER_TAB
        if guest.status in _OBSTACLES:
            return _OBSTACLES[guest.status]
        if connection.answer == "ended" and (guest.told is None or guest.host_is_away):
            return Obstacle.ENDED
        if guest.told or not (connection.link or connection.answer == "damaged"):
            return None
        if connection.answer == "unknown" or guest.host_is_away:
            return Obstacle.HOST_AWAY if guest.remembered else Obstacle.UNKNOWN
        return Obstacle.DAMAGED if connection.answer == "damaged" else None

    def show_table(self, updates: Sequence[Update]) -> bool:
        """Bring the table up to date, and tell whether there is one to show."""
        screens, guest_table = self._screens, self._table
        if self.obstacle:
            self.hide()
        elif guest_table.is_outdated:
            self.hide()
            screens.painter.decorate = self._decorate
            guest_table.put_up()
            screens.use_table(guest_table.table)
        elif updates:
            guest_table.show(updates)
        elif guest_table.table and (screen := screens.painter.screen):
            self._decorate(screen, guest_table.table.scene)
        self._refresh_dialog()
        return guest_table.table is not None

    def hide(self) -> None:
        self._table.take_down()
        self._overlay.forget()
        self._screens.painter.decorate = lambda _screen, _scene: None
        self._screens.use_table(None)

    def page(self) -> tuple[list[Node], str]:
        """Give what stands in place of a table, and the page's state."""
        guest, told = self._guest, self._guest.told
        last = guest.remembered
        known = last and last.room
        if obstacle := self.obstacle:
            lost = obstacle is Obstacle.HOST_AWAY and bool(last and last.update)
            return entrance.obstacle_page(obstacle, can_carry_on=lost), "lobby"
        state = "waiting" if known and known.playing else "lobby"
        if told and told.room:
            return lobby.lobby(told.room, told.you, self._invitation(), self._trouble()), state
        return entrance.wait(self._trouble() or _("Looking for the room…")), state

    def last_hand(self) -> HandRecord | None:
        """Give the record of the hand whose result is on show."""
        table = self._table.table
        return self._guest.last_hand() if table and table.scene.phase.is_result else None

    def _trouble(self) -> str:
        if self.connection.link is False:
            return words.no_relay()
        return _("The host is away. Waiting for them…") if self._guest.host_is_away else ""

    def _invitation(self) -> lobby.Invitation:
        if current() not in self._invitations:
            link = f"{browser.link('').removesuffix('?')}#{INVITE}{self._guest.visit.secret}"
            self._invitations[current()] = lobby.Invitation(link)
        return self._invitations[current()]

    def _decorate(self, screen: TableScreen, scene: Scene) -> None:
        if (told := self._guest.told) and told.room:
            self._overlay.show(screen, scene, told.room, told.you, self._trouble())

    def _room_page(self) -> Page:
        told, table = self._guest.told, self._table.table
        if not (told and told.room):
            return Page(_("The room"), [])
        over = table is not None and table.scene.phase is Phase.MATCH_OVER
        deserted = self._guest.host_is_away and told.you != HOST and bool(told.update)
        return lobby.room_page(told.room, told.you, self._invitation(), over, deserted)

    def _refresh_dialog(self) -> None:
        """Redraw it only on a change of company, or a list would be drawn anew under a finger."""
        dialog, told = self._screens.dialog, self._guest.told
        listed = (told and told.room, self._guest.host_is_away)
        if listed != self._listed and (dialog.top == self._room_page or not self._table.table):
            dialog.refresh()
        self._listed = listed
