"""A room as a screen of the game: its entrance, and the ways in and out."""

import re
from collections.abc import Sequence

from pyscript import document, window

from game.data import ROOM
from game.features.room.feature import AS_GUEST, AS_HOST
from game.features.room.intents import OpenRoom
from game.features.room.messages import GuestStatus
from game.features.room.openings import room_after, room_as_in_the_menu, stored_room
from game.features.room.pages import entrance
from game.features.room.pages.connection import Connection
from game.features.room.pages.host_controls import HostControls
from game.features.room.pages.inside import RoomView
from game.features.room.pages.intents import EntranceCommand
from game.features.room.state import Room, RoomRules, room_name
from game.features.room.stored import GuestState, HostState, visit_document
from game.features.room.words import Obstacle
from game.formats.errors import FormatError
from game.formats.hand_record import HandRecord
from game.formats.links import INVITE, MATCH_PARAMETERS, read_table_link
from game.i18n.language import _
from game.match.players import Player
from game.match.typed_names import tidy_name
from game.rules.update import Update
from game.storage.notices import Notice, NoticeKind
from game.ui.address import change_query, set_fragment
from game.ui.browser import when_settled
from game.ui.dom import BODY_DATA, Js, h, listen, redraw
from game.ui.feature import Pages
from game.ui.intents import Handler, TypeSetting
from game.ui.screens import Screen
from game.ui.shell import Shell


class RoomScreen(Pages, Screen):
    """Opens, resumes and leaves rooms, and shows the entrance while there is none."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._script = window.presidente.file(ROOM.name).script
        self._node = h("div.poster.room", id="room")
        self._inside: RoomView | None = None
        self._wanted: Room | str = ""
        """What the entrance leads to: a room to open, or the secret of one to enter."""
        self._obstacle: Obstacle | None = None
        self._opening, self._problem = False, ""
        listen(document, "visibilitychange", self._woke)

    @property
    def handlers(self) -> list[Handler]:
        if (inside := self._inside) is None:
            return [self._act_at_the_entrance, self._name_typed]
        host = inside.connection.host
        hosting = [HostControls(host, self.profile, self.screens).act] if host else []
        return [self._act_at_the_entrance, inside.act, *hosting]

    def _name_typed(self, intent: TypeSetting) -> None:
        self.profile.change(name=tidy_name(intent.text))

    def _act_at_the_entrance(self, intent: EntranceCommand) -> None:
        match intent:
            case EntranceCommand.JOIN:
                self._join()
            case EntranceCommand.REJOIN:
                self._rejoin()
            case EntranceCommand.HOST_ANEW:
                self._host_anew()
            case EntranceCommand.CARRY_ON:
                self._carry_on()
            case EntranceCommand.GIVE_UP:
                self._leave()
            case EntranceCommand.RELOAD:
                window.location.reload()
            case EntranceCommand.GO_SECURE:
                window.location.protocol = "https:"

    # The ways in

    def follow_link(self, link: dict[str, str]) -> None:
        if "room" in link:
            self._follow_invitation(link["room"])
        else:
            self._host_by_link(link)

    def act(self, intent: OpenRoom) -> None:
        if not (self._inside or self._resume(AS_HOST) or self._resume(AS_GUEST)):
            self._wanted, self._obstacle = room_as_in_the_menu(self.profile.settings), None
        self.screens.sit(self)

    def _host_by_link(self, link: dict[str, str]) -> None:
        try:
            match, level = read_table_link(link)
        except FormatError as error:
            self.profile.tell(Notice(NoticeKind.BAD_LINK, error))
            self.screens.to_menu()
            return
        if not (self._inside and self._inside.connection.host):
            self._disconnect()
            if not self._resume(AS_HOST):
                self._wanted = Room.empty(
                    RoomRules(
                        match.rules,
                        match.length,
                        level,
                        titles=self.profile.settings.titles_under(match.rules),
                    )
                )
        self.screens.sit(self)

    def _follow_invitation(self, text: str) -> None:
        found = re.match(f"{INVITE}([0-9a-f]{{32}})", text.lower())
        secret = found[1] if found else ""
        if not (self._inside and self._inside.connection.guest.visit.secret == secret):
            self._disconnect()
            self._wanted, self._obstacle = secret, None if secret else Obstacle.DAMAGED
            if secret and not self._resume(AS_HOST, secret):
                self._resume(AS_GUEST, secret)
        self.screens.sit(self)

    def _resume(self, key: str, secret: str = "") -> bool:
        found = stored_room(self.profile, key, secret) if window.isSecureContext else None
        if found:
            self._connect(*found)
        return bool(found)

    def _join(self) -> None:
        settings, wanted, script = self.profile.settings, self._wanted, self._script
        self._problem = "" if settings.name else _("Type a name, so that the others know you.")
        if self._opening or self._problem:
            self.redraw()
            return

        def connect(identity: str, secret: str) -> None:
            player = Player(self.profile.own_id(), room_name(settings.name), settings.face)
            visit = GuestState(secret, identity, player, self.profile.world.time())
            visit_document(self.profile, AS_GUEST).erase()
            self._connect(visit, None if isinstance(wanted, str) else HostState(identity, wanted))
            self.show()

        def keyed(_done: bool, identity: str) -> None:
            if isinstance(wanted, str):
                connect(identity, wanted)
            else:
                when_settled(
                    script.secretOf(identity), lambda _done, found: connect(identity, found)
                )

        self._opening = True
        when_settled(script.newIdentity(), keyed)

    def _connect(self, visit: GuestState, hosting: HostState | None) -> None:
        profile, screens = self.profile, self.screens
        connection = Connection(
            self._script,
            profile,
            self.clock,
            lambda: screens.painter.pace,
            visit,
            hosting,
            self._changed,
        )
        self._inside = RoomView(connection, screens, self.clock, self._leave)
        self._opening, self._obstacle = False, None

    def _rejoin(self) -> None:
        if self._inside:
            self._follow_invitation(INVITE + self._disconnect())

    # The ways out

    def _disconnect(self, ended: bool = False) -> str:
        """Close the connection, keeping whatever is stored, and give the room's secret."""
        inside, self._inside = self._inside, None
        if inside is None:
            return ""
        if self.screens.screen is self:
            inside.hide()
        inside.connection.close(ended)
        document.body.removeAttribute("data-link")
        return inside.connection.guest.visit.secret

    def _quit(self) -> None:
        """Leave for good: a guest gives up the seat, and a host ends the room."""
        if self._inside and not (connection := self._inside.connection).is_elsewhere:
            if connection.host:
                connection.host.end()
            connection.guest.leave()
        self._disconnect(ended=True)

    def _leave(self) -> None:
        self._quit()
        self.screens.to_menu()

    def _host_anew(self) -> None:
        self._quit()
        self._wanted, self._obstacle = room_as_in_the_menu(self.profile.settings), None
        self.screens.sit(self)

    def _carry_on(self) -> None:
        last = self._inside.connection.guest.remembered if self._inside else None
        if last and last.room and last.update:
            # The old room stays stored, and so does its score, until the new one is open.
            self._disconnect()
            self._wanted = room_after(last.room, last.update.score_sheet)
            self.screens.sit(self)

    # The screen

    def show(self) -> None:
        if self.screens.screen is not self:
            return
        connection = self._inside and self._inside.connection
        if connection:
            connection.guest.be_present(True)
        secret = connection.guest.visit.secret if connection else self._wanted
        hosting = bool(connection.host) if connection else isinstance(secret, Room)
        if hosting:
            change_query(seed=None, host="")
        else:
            change_query(**dict.fromkeys(MATCH_PARAMETERS))
        if hosting or secret:
            set_fragment("" if hosting else f"{INVITE}{secret}")
        self._changed(())

    def hide(self) -> None:
        if self._inside:
            self._inside.hide()
            self._inside.connection.guest.be_present(False)

    def redraw(self) -> None:
        obstacle, state = self._obstacle if window.isSecureContext else Obstacle.INSECURE, "lobby"
        if self._inside:
            parts, state = self._inside.page()
        elif obstacle:
            parts = entrance.obstacle_page(obstacle, can_carry_on=False)
        else:
            parts = entrance.name_page(
                self.profile.settings, isinstance(self._wanted, Room), self._problem
            )
        redraw(self._node, *parts)
        self.screens.put(None if self._node.element.isConnected else self._node, state)

    def last_hand(self) -> HandRecord | None:
        return self._inside.last_hand() if self._inside else None

    def _changed(self, updates: Sequence[Update]) -> None:
        if inside := self._inside:
            BODY_DATA.link = (
                "up" if inside.connection.link and not inside.connection.is_closed else "down"
            )
            if inside.connection.guest.status in (GuestStatus.ENDED, GuestStatus.REMOVED):
                inside.connection.guest.forget()
                inside.connection.close()
        if self.screens.screen is self and not (inside and inside.show_table(updates)):
            self.redraw()

    def _woke(self, _event: Js) -> None:
        if self._inside and not document.hidden:
            self._inside.connection.woke()
