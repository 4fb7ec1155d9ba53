"""The room before a deal, and the page about it that opens during a match."""

from typing import NamedTuple

from game.features.room import words
from game.features.room.pages.company import company
from game.features.room.pages.entrance import frame
from game.features.room.pages.intents import GuestCommand, HostCommand, LockRoom
from game.features.room.pages.notices import RoomNotice
from game.features.room.spoken_code import in_groups
from game.features.room.state import MOST_PEOPLE, Room
from game.i18n.language import _
from game.match.players import MOST_SEATS, people
from game.table.scene import Phase
from game.ui import browser
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import CopyText, Navigate, SendText
from game.ui.qr import qr_code
from game.ui.widgets import button, toggle


class Invitation:
    """The link to the room, its QR code and its spoken code. It is kept, being slow to draw."""

    def __init__(self, link: str) -> None:
        self.link = link
        box = h("input", id="invite", value=link, readonly=True, aria_label=_("Invitation link"))
        send = (
            button(SendText("invite"), _("Send…"), id="send-invite") if browser.can_send() else None
        )
        self._code = h("b", id="room-code")
        self._spoken = h("p.spoken", _("Or, under “I have a code”:"), " ", self._code)
        self._television = h("p.television", _("On a television, choose “Just watch”."))
        self._node = h(
            "section.invitation",
            qr_code(link),
            h("p", _("Friends scan this, or open the link.")),
            box,
            h("div.actions", button(CopyText("invite"), _("Copy"), id="copy-invite"), send),
            self._spoken,
            self._television,
            h("p.help", id="invite-status", role="status", data_status_of="invite"),
        )

    def drawn(self, room: Room, you: str) -> Node:
        is_watched = any(member.watches for member in room.present)
        self._television.set(hidden=you != room.host or is_watched)
        self._code.text(in_groups(room.code))
        self._spoken.set(hidden=not room.code)
        return self._node


class NameForm:
    """The box for a name. It is kept, so that what is typed outlasts any redrawing."""

    def __init__(self, label: str) -> None:
        self.box = h("input", id="other-name", autocomplete="off", enterkeyhint="done")
        self.node = h(
            "form.other-person",
            h("label.field", label, self.box),
            h("button.button", _("Done"), id="person-named"),
            data_submit=tie(GuestCommand.PERSON_NAMED),
        )


class Lobby(NamedTuple):
    """Draws the room, as one device sees it."""

    room: Room
    you: str
    invitation: Invitation
    notice: RoomNotice
    name_form: NameForm | None

    @property
    def _is_hosting(self) -> bool:
        return self.you == self.room.host

    def screen(self) -> list[Node]:
        room, hosting, notice = self.room, self._is_hosting, self.notice
        if hosting:
            # On a phone the list of seats lies below this button, which stays in sight.
            friends = [m.name for m in room.seated() if m and m.device != self.you]
            named = _("with {names}").format(names=", ".join(friends))
            counted = _("with {n} friends").format(n=len(friends))
            with_ = (
                h("small", counted if friends[words.MOST_NAMED :] else named) if friends else None
            )
            onward = button(HostCommand.DEAL, _("Deal"), with_, kind="primary.large", id="start")
            onward.set(disabled=not people(room.seats))
        else:
            onward = h("p.awaiting", _("Waiting for {name} to deal…").format(name=room.host_name))
        seats = [company(room, self.you), self._another_person()]
        if hosting and room.grows and len(room.seats) < MOST_SEATS:
            seats.insert(0, h("p.help", _("Seats are added as friends arrive, up to twelve.")))
        if (said := words.second_pack(room.next_terms)) and said != notice.text:
            seats.insert(0, h("p.help", said, id="second-pack"))
        status = h("div.trouble", h("p", notice.text) if notice.text else None, *notice.buttons())
        status.set(data_calm=not notice.is_trouble)
        return frame(
            _("Your room") if hosting else _("{name}’s room").format(name=room.host_name),
            status.set(id="room-status", role="status"),
            h("div.panel", self.invitation.drawn(room, self.you), self._terms()),
            h("div.panel", *seats, h("div.onward", onward), *self._ways_out()),
        )

    def page(self, phase: Phase | None) -> Page:
        """Draw the page about the room, over a table that is in `phase`."""
        between = {
            Phase.HAND_OVER: (
                HostCommand.END_MATCH,
                _("End the match with this score"),
                "end-match",
            ),
            Phase.MATCH_OVER: (HostCommand.TO_THE_LOBBY, _("Back to the lobby"), "to-lobby"),
        }
        onward = between.get(phase) if phase and self._is_hosting else None
        parts = (
            h("section.rule", h("h3", _("Tonight")), company(self.room, self.you)),
            self._another_person(),
            self._terms(),
            button(*onward[:2], id=onward[2]) if onward else None,
            button(Navigate.MENU, _("Menu"), id="room-menu"),
            self.invitation.drawn(self.room, self.you),
            *self._ways_out(),
        )
        return Page(_("The room"), [part for part in parts if part])

    def _terms(self) -> Node:
        heading, rest = words.terms_lines(self.room)
        later = h("span.help", _("From the next deal:")) if self.room.planned else None
        change = button(HostCommand.CHANGE_RULES, _("Change"), id="change-terms")
        rules = button(GuestCommand.RULES, _("How to play"), id="open-rules")
        return h(
            "section.terms",
            h("p", later, h("b", heading), h("span.help", rest), id="terms"),
            h(
                "div.actions",
                change if self._is_hosting else None,
                None if self.room.playing else rules,
            ),
        )

    def _another_person(self) -> Node | None:
        if self.name_form:
            return self.name_form.node
        add = button(GuestCommand.ADD_PERSON, _("Add someone on this device"), id="add-person")
        return add if len(self.room.present) < MOST_PEOPLE else None

    def _ways_out(self) -> list[Node]:
        if not self._is_hosting:
            return [button(GuestCommand.LEAVE, _("Leave the room"), kind="quiet", id="leave-room")]
        return [
            toggle("room-locked", _("Lock the room"), self.room.locked, make=LockRoom),
            button(GuestCommand.LEAVE, _("End the room"), kind="quiet", id="leave-room"),
        ]
