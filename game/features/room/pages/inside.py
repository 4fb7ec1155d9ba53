"""The screen of someone who has asked to come in: the lobby or the table, or why neither."""

from collections.abc import Callable

from game.features.room.guest import Positions
from game.features.room.guest_table import GuestTable
from game.features.room.messages import GuestRequest, GuestStatus, MemberRequest
from game.features.room.news import RoomNews
from game.features.room.pages import entrance, notices
from game.features.room.pages.connection import Connection
from game.features.room.pages.intents import AskAbout, GuestCommand, React
from game.features.room.pages.lobby import Invitation, Lobby, NameForm
from game.features.room.pages.overlay import RoomOverlay
from game.features.room.state import Room, room_name
from game.features.room.words import Obstacle
from game.formats.hand_record import HandRecord, hand_id
from game.formats.links import INVITE
from game.formats.settings import Settings
from game.i18n.language import _, current, listed
from game.i18n.names import Names
from game.match.typed_names import tidy_name
from game.ports import Clock
from game.storage.profile import Profile
from game.table.scene import Scene
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Node, focus_on
from game.ui.intents import Rematch
from game.ui.pages import confirmation, rules_page
from game.ui.screens import Screens
from game.ui.table.screen import TableScreen

_OBSTACLES = {
    GuestStatus.CLAIMING: Obstacle.CLAIMING,
    GuestStatus.REPLACED: Obstacle.REPLACED,
    GuestStatus.FULL: Obstacle.FULL,
    GuestStatus.LOCKED: Obstacle.LOCKED,
    GuestStatus.REMOVED: Obstacle.REMOVED,
    GuestStatus.ENDED: Obstacle.ENDED,
    GuestStatus.OTHER_VERSION: Obstacle.OTHER_VERSION,
}


class RoomView:
    """Chooses between the table, the lobby and an obstacle, and handles a guest's buttons."""

    def __init__(
        self,
        connection: Connection,
        profile: Profile,
        screens: Screens,
        clock: Clock,
        changed: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self.connection, self.participant = connection, connection.participant
        self._guest, self._profile, self._screens = connection.guest, profile, screens
        self._changed, self._leave = changed, leave
        self._table = GuestTable(connection.guest, clock, screens.painter)
        self._overlay = RoomOverlay(self.participant, screens.painter, clock, changed)
        self._invitations: dict[str, Invitation] = {}
        self._name_form: NameForm | None = None
        self._named = ""
        """The watcher whom the name being typed is for, or empty for another person."""
        self._news = RoomNews(connection.guest, clock, changed)
        self._listed: object = None

    @property
    def room(self) -> Room | None:
        return self._guest.told.room if self._guest.told else None

    def act(self, intent: GuestCommand | React | AskAbout | Rematch) -> None:
        dialog = self._screens.dialog
        match intent:
            case GuestCommand.ROOM_PAGE:
                dialog.open(self._room_page)
            case GuestCommand.REACTIONS:
                self._overlay.toggle_tray()
            case React(reaction):
                self._overlay.toggle_tray()
                self._guest.call(reaction=reaction)
            case GuestCommand.RULES:
                if room := self.room:
                    terms, names = room.terms, Names(Settings(), titles=room.terms.titles)
                    dialog.open(lambda: rules_page(terms.rules, terms.length, names))
            case GuestCommand.LEAVE:
                dialog.open(self._leave_question)
            case GuestCommand.CARRY_ON:
                self.participant.carry_on()
            case GuestCommand.ADD_PERSON:
                self._ask_for_a_name(_("Their name"), "")
            case GuestCommand.PERSON_NAMED:
                self._take_the_name()
            case AskAbout(kind, member):
                if kind == MemberRequest.SIT and not self._profile.settings.name:
                    self._ask_for_a_name(_("Your name"), member)
                else:
                    self._guest.ask(GuestRequest(kind, member=member))
            case Rematch():
                if self._table.table:
                    self._table.table.next_hand()

    def _ask_for_a_name(self, label: str, member: str) -> None:
        self._name_form, self._named = NameForm(label), member
        if self._table.table and not self._screens.dialog.is_open:
            self._screens.dialog.open(self._room_page)
        self._changed()
        focus_on("other-name")

    def _take_the_name(self) -> None:
        form, self._name_form = self._name_form, None
        if form and (name := room_name(tidy_name(form.box.element.value))):
            kind = MemberRequest.SIT if self._named else MemberRequest.ADD_PERSON
            self._guest.ask(GuestRequest(kind, member=self._named, name=name))
            if self._named:
                self._profile.change(name=name)
        self._changed()
        focus_on("add-person")

    def _leave_question(self) -> Page:
        if self.participant.is_hosting:
            text = _("The match stops for everyone. To let them play on, make another the host.")
            return confirmation(_("End the room?"), text, _("End the room"), self._leave)
        text = _("Your score is kept. If you come back, the host can give you your place again.")
        here = self.room.members_at(self._guest.device) if self.room else []
        if len(here) > 1:
            text = _(
                "Everyone on this device leaves: {names}. Your scores are kept, "
                "and if you come back the host can give you your places again."
            ).format(names=listed([member.name for member in here]))
        return confirmation(_("Leave the room?"), text, _("Leave the room"), self._leave)

    @property
    def obstacle(self) -> Obstacle | None:
        connection, participant, guest = self.connection, self.participant, self._guest
        if connection.is_elsewhere or connection.is_damaged:
            return Obstacle.OTHER_TAB if connection.is_elsewhere else Obstacle.DAMAGED
        if participant.has_ended or participant.is_other_version:
            return Obstacle.ENDED if participant.has_ended else Obstacle.OTHER_VERSION
        if guest.status in _OBSTACLES:
            return _OBSTACLES[guest.status]
        if guest.told or participant.is_hosting or not participant.link:
            return None
        if guest.host_is_away or (connection.is_unanswered and not participant.has_heard_a_beacon):
            return Obstacle.HOST_AWAY if guest.remembered else Obstacle.UNKNOWN
        return None

    def follow_the_news(self) -> None:
        """Note what has changed in the room that deserves a line, and call anyone nudged here."""
        if self._news.follow(self.room):
            self._screens.painter.call_the_player()

    def show_table(self, positions: Positions) -> bool:
        """Bring the table up to date, and tell whether there is one to show."""
        screens, guest_table = self._screens, self._table
        if self.obstacle:
            self.hide()
        elif guest_table.is_outdated:
            self.hide()
            screens.painter.decorate = self._decorate
            guest_table.put_up()
            screens.use_table(guest_table.table)
        else:
            guest_table.show(positions)
            if guest_table.table and (screen := screens.painter.screen) and not positions:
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
        if obstacle := self.obstacle:
            can_carry_on = obstacle is Obstacle.HOST_AWAY and self.participant.can_carry_on
            return entrance.obstacle_page(obstacle, can_carry_on), "lobby"
        if room := self.room:
            return self._lobby(room).screen(), "waiting" if room.playing else "lobby"
        last, trouble = self._guest.remembered, notices.trouble(self.participant)
        state = "waiting" if last and last.room and last.room.playing else "lobby"
        return entrance.wait(trouble.text if trouble else _("Looking for the room…")), state

    def last_hand(self) -> HandRecord | None:
        """Give the record of the hand whose result is on show."""
        table, hand = self._table.table, self._guest.visit.hand
        if not (table and hand and table.scene.phase.is_result):
            return None
        return hand if hand.id == hand_id(table.scene.match.id, table.scene.number - 1) else None

    def _lobby(self, room: Room) -> Lobby:
        notice = notices.most_pressing(self.participant, room, self._news.line)
        return Lobby(room, self._guest.device, self._invitation(), notice, self._name_form)

    def _invitation(self) -> Invitation:
        if current() not in self._invitations:
            link = f"{browser.link('').removesuffix('?')}#{INVITE}{self._guest.visit.secret}"
            self._invitations[current()] = Invitation(link)
        return self._invitations[current()]

    def _decorate(self, screen: TableScreen, scene: Scene) -> None:
        if (room := self.room) and room.seats == scene.match.players:
            self._overlay.show(screen, scene, room, self._invitation().link, self._news.line)
            self._refresh_dialog()

    def _room_page(self) -> Page:
        room, table = self.room, self._table.table
        if not (room and room.playing):
            return Page(_("The room"), [])
        return self._lobby(room).page(table.scene.phase if table else None)

    def _refresh_dialog(self) -> None:
        """Redraw it only on a change of company, or a list would be drawn anew under a finger."""
        dialog, room, table = self._screens.dialog, self.room, self._table.table
        latest = self._guest.told.update if self._guest.told else None
        listed = (
            room,
            self._name_form,
            table and table.scene.phase.is_result,
            latest and latest.sheet,
        )
        if dialog.top == self._room_page and not table:
            dialog.close()
        elif listed != self._listed and (dialog.top == self._room_page or not table):
            dialog.refresh()
        self._listed = listed
