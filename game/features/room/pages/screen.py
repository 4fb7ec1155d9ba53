"""A room as a screen of the game: its door, and the ways in and out."""

import re

from pyscript import document, window

from game.bots.levels import LEVELS
from game.features.history.replay import Replay
from game.features.room.messages import GuestStatus
from game.features.room.openings import room_after, room_as_in_the_menu, stored_room
from game.features.room.pages import entrance as door
from game.features.room.pages.actions import room_actions
from game.features.room.pages.connection import Connection
from game.features.room.pages.inside import RoomView
from game.features.room.room_fields import room_name
from game.features.room.state import Room, RoomRules
from game.features.room.stored import GuestState, HostState, visit_document
from game.features.room.words import Obstacle
from game.formats.errors import FormatError
from game.formats.links import INVITE, MATCH_PARAMETERS, read_table_link
from game.i18n.language import _
from game.match.typed_names import tidy_name
from game.ports import Clock
from game.rules.update import Update
from game.storage.notices import Notice, NoticeKind
from game.storage.profile import AS_GUEST, AS_HOST, Profile
from game.ui.address import change_query, set_fragment
from game.ui.browser import when_settled
from game.ui.dom import BODY_DATA, Js, h, listen, redraw
from game.ui.screens import Screen, Screens


class RoomScreen(Screen):
    def __init__(self, script: Js, profile: Profile, screens: Screens, clock: Clock) -> None:
        self._script, self._profile, self._screens, self._clock = script, profile, screens, clock
        self._node = h("div.poster.room", id="room")
        self._inside: RoomView | None = None
        self._wanted: Room | str = ""
        """What the door leads to: a room to open, or the secret of one to enter."""
        self._obstacle: Obstacle | None = None
        self._opening, self._problem = False, ""
        self.actions = self._door_actions = {
            "room-name": lambda name: profile.change(name=tidy_name(name)),
            "room-face": lambda face: profile.change(face=int(face)),
            "join": lambda _value: self._join(),
            "rejoin": lambda _value: self._rejoin(),
            "host-anew": lambda _value: self._host_anew(),
            "carry-on": lambda _value: self._carry_on(),
            "give-up": lambda _value: self._leave(),
            "reload": lambda _value: window.location.reload(),
            "go-secure": lambda _value: setattr(window.location, "protocol", "https:"),
        }
        listen(document, "visibilitychange", self._woke)

    # The ways in

    def resume_or_host(self) -> None:
        if not (self._inside or self._resume(AS_HOST) or self._resume(AS_GUEST)):
            self._wanted, self._obstacle = room_as_in_the_menu(self._profile.settings), None
        self._screens.sit(self)

    def host_by_link(self, link: dict[str, str]) -> None:
        try:
            match, level = read_table_link(link, LEVELS)
        except FormatError as error:
            self._profile.tell(Notice(NoticeKind.BAD_LINK, error))
            self._screens.to_menu()
            return
        if not (self._inside and self._inside.line.host):
            self._disconnect()
            if not self._resume(AS_HOST):
                self._wanted = Room.empty(RoomRules(match.rules, match.length, level))
        self._screens.sit(self)

    def invited(self, text: str) -> None:
        found = re.match(f"{INVITE}([0-9a-f]{{32}})", text.lower())
        secret = found[1] if found else ""
        if not (self._inside and self._inside.line.guest.visit.secret == secret):
            self._disconnect()
            self._wanted, self._obstacle = secret, None if secret else Obstacle.DAMAGED
            if secret and not self._resume(AS_HOST, secret):
                self._resume(AS_GUEST, secret)
        self._screens.sit(self)

    def _resume(self, key: str, secret: str = "") -> bool:
        found = stored_room(self._profile, key, secret) if window.isSecureContext else None
        if found:
            self._connect(*found)
        return bool(found)

    def _join(self) -> None:
        settings, wanted, script = self._profile.settings, self._wanted, self._script
        self._problem = "" if settings.name else _("Type a name, so that the others know you.")
        if self._opening or self._problem:
            self.redraw()
            return

        def connect(identity: str, secret: str) -> None:
            visit = GuestState(
                secret,
                identity,
                room_name(settings.name),
                settings.face,
                self._profile.world.time(),
            )
            visit_document(self._profile, AS_GUEST).erase()
            self._connect(visit, None if isinstance(wanted, str) else HostState(identity, wanted))
            self.come_up()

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
        profile, screens = self._profile, self._screens
        line = Connection(
            self._script,
            profile,
            self._clock,
            lambda: screens.painter.pace,
            visit,
            hosting,
            self._changed,
        )
        self._inside, self._opening, self._obstacle = (
            RoomView(line, screens, self._clock),
            False,
            None,
        )
        inner = room_actions(line, profile, screens, self._leave)
        self.actions = {**self._door_actions, **self._inside.actions, **inner}

    def _rejoin(self) -> None:
        if self._inside:
            self.invited(INVITE + self._disconnect())

    # The ways out

    def _disconnect(self, ended: bool = False) -> str:
        """Hang up, keeping whatever is stored, and give the room's secret."""
        inside, self._inside, self.actions = self._inside, None, self._door_actions
        if inside is None:
            return ""
        if self._screens.place is self:
            inside.step_aside()
        inside.line.close(ended)
        document.body.removeAttribute("data-link")
        return inside.line.guest.visit.secret

    def _quit(self) -> None:
        """Leave for good: a guest gives up the seat, and a host ends the room."""
        if self._inside and not (line := self._inside.line).is_elsewhere:
            if line.host:
                line.host.end()
            line.guest.leave()
        self._disconnect(ended=True)

    def _leave(self) -> None:
        self._quit()
        self._screens.to_menu()

    def _host_anew(self) -> None:
        self._quit()
        self._wanted, self._obstacle = room_as_in_the_menu(self._profile.settings), None
        self._screens.sit(self)

    def _carry_on(self) -> None:
        last = self._inside.line.guest.remembered if self._inside else None
        if last and last.room and last.update:
            # The old room stays stored, and so does its score, until the new one is open.
            self._disconnect()
            self._wanted = room_after(last.room, last.update.score_sheet)
            self._screens.sit(self)

    # The screen

    def come_up(self) -> None:
        if self._screens.place is not self:
            return
        line = self._inside and self._inside.line
        if line:
            line.guest.be_present(True)
        secret = line.guest.visit.secret if line else self._wanted
        hosting = bool(line.host) if line else isinstance(secret, Room)
        if hosting:
            change_query(seed=None, host="")
        else:
            change_query(**dict.fromkeys(MATCH_PARAMETERS))
        if hosting or secret:
            set_fragment("" if hosting else f"{INVITE}{secret}")
        self._changed(None)

    def step_aside(self) -> None:
        if self._inside:
            self._inside.step_aside()
            self._inside.line.guest.be_present(False)

    def redraw(self) -> None:
        obstacle, state = self._obstacle if window.isSecureContext else Obstacle.INSECURE, "lobby"
        if self._inside:
            parts, state = self._inside.page()
        elif obstacle:
            parts = door.obstacle_page(obstacle, can_carry_on=False)
        else:
            parts = door.door(self._profile.settings, isinstance(self._wanted, Room), self._problem)
        redraw(self._node, *parts)
        self._screens.put(None if self._node.element.isConnected else self._node, state)

    def replay(self) -> Replay | None:
        return self._inside.replay() if self._inside else None

    def _changed(self, update: Update | None) -> None:
        if inside := self._inside:
            BODY_DATA.link = "up" if inside.line.link and not inside.line.is_closed else "down"
            if inside.line.guest.status in (GuestStatus.ENDED, GuestStatus.REMOVED):
                inside.line.guest.forget()
                inside.line.close()
        if self._screens.place is self and not (inside and inside.show_table(update)):
            self.redraw()

    def _woke(self, _event: Js) -> None:
        if self._inside and not document.hidden:
            self._inside.line.woke()
