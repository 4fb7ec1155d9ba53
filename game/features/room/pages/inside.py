"""The screen of someone who has asked to come in: the lobby or the table, or why neither."""

from game.features.history.replay import Replay
from game.features.room import words
from game.features.room.guest_table import GuestTable
from game.features.room.messages import GuestStatus
from game.features.room.pages import entrance as door
from game.features.room.pages import lobby
from game.features.room.pages.connection import Connection
from game.features.room.pages.overlay import RoomOverlay
from game.features.room.state import HOST
from game.features.room.words import Obstacle
from game.formats.links import INVITE
from game.i18n.language import _, current
from game.ports import Clock
from game.rules.update import Update
from game.table.scene import Phase, Scene
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Node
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
    def __init__(self, line: Connection, screens: Screens, clock: Clock) -> None:
        self.line, self._guest, self._screens = line, line.guest, screens
        self._chair = GuestTable(line.guest, clock, screens.painter)
        self._marks = RoomOverlay(
            clock, screens.painter.narrator.say, lambda: screens.painter.buzz(80)
        )
        self._invitations: dict[str, lobby.Invitation] = {}
        self._listed: object = None
        self.actions = {
            "room-page": lambda _value: screens.sheet.open(self._room_page),
            "tray": lambda _value: self._marks.toggle_tray(),
            "react": self._react,
            "again": lambda _value: self._go_on(),
        }

    @property
    def obstacle(self) -> Obstacle | None:
        line, guest = self.line, self._guest
        if line.is_elsewhere:
            return Obstacle.OTHER_TAB
        if guest.status in _OBSTACLES:
            return _OBSTACLES[guest.status]
        if line.door == "ended" and (guest.told is None or guest.host_is_away):
            return Obstacle.ENDED
        if guest.told or not (line.link or line.door == "damaged"):
            return None
        if line.door == "unknown" or guest.host_is_away:
            return Obstacle.HOST_AWAY if guest.remembered else Obstacle.UNKNOWN
        return Obstacle.DAMAGED if line.door == "damaged" else None

    def show_table(self, update: Update | None) -> bool:
        """Bring the table up to date, and tell whether there is one to show."""
        screens, chair = self._screens, self._chair
        if self.obstacle:
            self.step_aside()
        elif chair.is_outdated:
            self.step_aside()
            screens.painter.dress = self._dress
            chair.sit()
            screens.use_table(chair.table)
        elif update:
            chair.show(update)
        elif chair.table and (screen := screens.painter.screen):
            self._dress(screen, chair.table.scene)
        self._refresh_sheet()
        return chair.table is not None

    def step_aside(self) -> None:
        self._chair.rise()
        self._marks.forget()
        self._screens.painter.dress = lambda _screen, _scene: None
        self._screens.use_table(None)

    def page(self) -> tuple[list[Node], str]:
        """Give what stands in place of a table, and the page's state."""
        guest, told = self._guest, self._guest.told
        last = guest.remembered
        known = last and last.room
        if obstacle := self.obstacle:
            lost = obstacle is Obstacle.HOST_AWAY and bool(last and last.update)
            return door.obstacle_page(obstacle, can_carry_on=lost), "lobby"
        state = "waiting" if known and known.playing else "lobby"
        if told and told.room:
            return lobby.lobby(told.room, told.you, self._invitation(), self._trouble()), state
        return door.wait(self._trouble() or _("Looking for the room…")), state

    def replay(self) -> Replay | None:
        table, hand = self._chair.table, self._guest.finished_hand()
        if not (table and hand and hand.table == table.scene.view.table):
            return None
        set_up = table.scene.set_up
        replay = Replay(hand, True, players=set_up.players)
        replay.owner = replay.me = replay.seat = set_up.here[0]
        replay.faces = set_up.faces
        return replay

    def _trouble(self) -> str:
        if self.line.link is False:
            return words.no_relay()
        return _("The host is away. Waiting for them…") if self._guest.host_is_away else ""

    def _invitation(self) -> lobby.Invitation:
        if current() not in self._invitations:
            link = f"{browser.link('').removesuffix('?')}#{INVITE}{self._guest.visit.secret}"
            self._invitations[current()] = lobby.Invitation(link)
        return self._invitations[current()]

    def _dress(self, screen: TableScreen, scene: Scene) -> None:
        if (told := self._guest.told) and told.room:
            self._marks.show(screen, scene, told.room, told.you, self._trouble())

    def _room_page(self) -> Page:
        told, table = self._guest.told, self._chair.table
        if not (told and told.room):
            return Page(_("The room"), [])
        over = table is not None and table.scene.phase is Phase.MATCH_OVER
        deserted = self._guest.host_is_away and told.you != HOST and bool(told.update)
        return lobby.room_page(told.room, told.you, self._invitation(), over, deserted)

    def _refresh_sheet(self) -> None:
        """Only a change of company does, or a list would be drawn anew under a finger."""
        sheet, told = self._screens.sheet, self._guest.told
        listed = (told and told.room, self._guest.host_is_away)
        if listed != self._listed and (sheet.top == self._room_page or not self._chair.table):
            sheet.refresh()
        self._listed = listed

    def _react(self, reaction: str) -> None:
        self._marks.toggle_tray()
        self._guest.call(reaction=reaction)

    def _go_on(self) -> None:
        if self._chair.table:
            self._chair.table.next_hand()
