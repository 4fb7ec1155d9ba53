"""The room before a deal, and the page about it that opens during a match."""

from game.features.room import words
from game.features.room.pages.entrance import carry_on_button, frame
from game.features.room.pages.intents import (
    GuestCommand,
    HostCommand,
    LockRoom,
    MoveOneSeatOn,
    RemoveMember,
    StandIn,
)
from game.features.room.state import HOST, Member, Room
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import Names, level_name, point_count
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import CopyText, Intent, Navigate, SendText
from game.ui.qr import qr_code
from game.ui.widgets import avatar, button, icon_button, toggle


class Invitation:
    """The link to the room and its QR code. It is kept, since the code is slow to draw."""

    def __init__(self, link: str) -> None:
        box = h("input", id="invite", value=link, readonly=True, aria_label=_("Invitation link"))
        send = (
            button(SendText("invite"), _("Send…"), id="send-invite") if browser.can_send() else None
        )
        self.node = h(
            "section.invitation",
            qr_code(link),
            h("p", _("Friends scan this, or open the link.")),
            box,
            h("div.actions", button(CopyText("invite"), _("Copy"), id="copy-invite"), send),
            h("p.help", id="invite-status", role="status", data_status_of="invite"),
        )


def lobby(room: Room, you: str, invitation: Invitation, trouble: str) -> list[Node]:
    hosting = you == HOST
    heading, rest = words.terms_lines(room.terms)
    terms = h(
        "section.terms",
        h("p", h("b", heading), h("span.help", rest), id="terms"),
        h(
            "div.actions",
            button(HostCommand.CHANGE_RULES, _("Change"), id="change-terms") if hosting else None,
            button(GuestCommand.RULES, _("How to play"), id="open-rules"),
        ),
    )
    if hosting:
        # On a phone the list of seats lies below this button, which stays in sight.
        friends = ", ".join(member.name for member in room.members if member.device != HOST)
        company = h("small", _("with {names}").format(names=friends)) if friends else None
        onward = button(HostCommand.DEAL, _("Deal"), company, kind="primary.large", id="start")
    else:
        waiting = _("A hand is being played. You will take a bot’s seat at the next deal.")
        onward = h("p.awaiting", waiting if room.playing else _("Waiting for the host to deal…"))
    seats = [_seats(room, you)]
    if hosting and room.grows and not room.is_full:
        seats.insert(0, h("p.help", _("Seats are added as friends arrive, up to eight.")))
    return frame(
        _("Your room") if hosting else _("{name}’s room").format(name=room.members[0].name),
        h("p.trouble", trouble, id="room-status", role="status"),
        h("div.panel", invitation.node, terms),
        h("div.panel", *seats, h("div.onward", onward), *_ways_out(room, you)),
    )


def room_page(room: Room, you: str, invitation: Invitation, over: bool, deserted: bool) -> Page:
    """List the company during a match. `over` says that it is, `deserted` that the host left."""
    again = (
        button(HostCommand.TO_THE_LOBBY, _("Change rules or seats"), id="to-lobby")
        if over and you == HOST
        else None
    )
    parts = (
        h("section.rule", h("h3", _("Tonight")), _seats(room, you)),
        carry_on_button() if deserted else again,
        button(Navigate.MENU, _("Menu"), id="room-menu"),
        invitation.node,
        *_ways_out(room, you),
    )
    return Page(_("The room"), [part for part in parts if part])


def _ways_out(room: Room, you: str) -> list[Node]:
    if you != HOST:
        return [button(GuestCommand.LEAVE, _("Leave the room"), kind="quiet", id="leave-room")]
    return [
        toggle("room-locked", _("Lock the room"), room.locked, make=LockRoom),
        button(GuestCommand.LEAVE, _("End the room"), kind="quiet", id="leave-room"),
    ]


def _seats(room: Room, you: str) -> Node:
    waiting = [member for member in room.members if member.player not in room.seats]
    names = Names(Settings(), (*room.seats, *(member.player for member in waiting)))
    scores, rows = room.opening_sheet.scores(), []
    for seat, (member, player) in enumerate(zip(room.seated(), room.seats, strict=True)):
        carried = ""
        if room.carried.results and not room.playing:
            was = "".join(room.carried.names[seat : seat + 1])
            carried = " · ".join(filter(None, (was, point_count(scores[seat]))))
        if member:
            rows.append(_member(room, member, you, carried))
        else:
            bot = _("Bot: {level}").format(level=level_name(room.terms.level))
            rows.append(_row(player.face, names.seat(seat), carried, bot).set(data_bot=True))
    late = _("Sits down at the next deal")
    rows += [_member(room, m, you, late) for m in waiting]
    return h("ol.company", *rows, id="company", aria_label=_("Seats"))


def _member(room: Room, member: Member, you: str, remark: str) -> Node:
    notes = (
        _("Host") if member.device == HOST else "",
        _("You") if member.device == you else "",
        words.evening(member) if room.matches else "",
    )
    row = _row(member.player.face, member.name, *notes, remark, words.absence(member))
    row.set(data_guest=member.name, data_away=member.away)
    if you != HOST:
        return row

    def control(intent: Intent, id_: str, picture: str, label: str) -> Node:
        named = label.format(name=member.name)
        return icon_button(intent, picture, named, id=f"{id_}-{member.device}")

    if member.away and not member.stood_in and room.playing and member.player in room.seats:
        row.add(stand_in_button(member, "list"))
    if not room.playing:
        row.add(
            control(MoveOneSeatOn(member.id), "move-on", "chevron", _("Move {name} one seat on"))
        )
    return (
        row.add(control(RemoveMember(member.id), "ask-to-remove", "close", _("Remove {name}")))
        if member.device != HOST
        else row
    )


def stand_in_button(member: Member, where: str) -> Node:
    return button(StandIn(member.id), _("Let a bot play"), id=f"stand-in-{where}-{member.device}")


def _row(face: str, name: str, *notes: str) -> Node:
    label = h("span.label", h("b", name), h("span.help", " · ".join(filter(None, notes))))
    return h("li", avatar(face), label)
