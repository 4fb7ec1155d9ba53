"""The list of who is in a room, with what this device may do about each of them."""

from game.features.room import words
from game.features.room.messages import MemberRequest
from game.features.room.pages.intents import (
    AskAbout,
    MakeHost,
    MoveOneSeatOn,
    RemoveMember,
    StandIn,
)
from game.features.room.state import Member, Room
from game.formats.settings import Settings
from game.i18n.language import _, pgettext
from game.i18n.names import Names, level_name, point_count
from game.match.players import Player
from game.ui.dom import Node, h
from game.ui.intents import Intent
from game.ui.widgets import avatar, button, icon


def company(room: Room, you: str) -> Node:
    """List the seats, then those who are waiting for one, the watchers, and those who left."""
    others = [member for member in room.members if member.player not in room.seats]
    others.sort(key=lambda member: (member.gone, member.watches))
    names = Names(Settings(), (*room.seats, *(member.player for member in others)))
    level = _("Bot: {level}").format(level=level_name(room.terms.level))
    rows = [
        _member(room, member, you)
        if member
        else _row(player, names.seat(seat), _carried(room, player.id), level).set(data_bot=True)
        for seat, (member, player) in enumerate(zip(room.seated(), room.seats, strict=True))
    ]
    rows += [_member(room, member, you) for member in others]
    return h("ol.company", *rows, id="company", aria_label=_("Seats"))


def _carried(room: Room, id_: str) -> str:
    score = None if room.playing else dict(room.scores).get(id_)
    return "" if score is None else _("This match: {points}").format(points=point_count(score))


def _member(room: Room, member: Member, you: str) -> Node:
    is_here = member.device == you and not member.gone
    notes = (
        _("Host") if member in room.members_at(room.host)[:1] else "",
        _("You") if is_here and member == room.members_at(you)[0] else "",
        "" if member.gone else words.sharing(room, member),
        words.evening(member) if member.was_dealt else "",
        _carried(room, member.id),
        "" if member.gone else words.seat_status(room, member),
        words.presence(member),
    )
    row = _row(member.player, member.name, *notes).set(data_away=member.away or member.gone)
    if member.gone:
        return row
    controls = _own_controls(room, member) if is_here else _guest_controls(room, member)
    if you == room.host:
        controls += _host_controls(room, member)
    return row.set(data_guest=member.name).add(h("span.controls", *controls))


def _control(room: Room, member: Member, intent: Intent, kind: str) -> Node:
    """Draw a button with a picture and a word. Its full name says whom it is about."""
    picture, word, name = {
        "drop": ("close", pgettext("person", "Take off"), _("Take {name} off this device")),
        "watch": ("eye", pgettext("person", "Watch"), _("Just watch")),
        "nudge": ("bell", pgettext("person", "Nudge"), _("Nudge {name}")),
        "move-on": ("chevron", pgettext("person", "Move"), _("Move {name} one seat on")),
        "stand-in-list": ("robot", pgettext("person", "Bot plays"), _("Let a bot play for {name}")),
        "hand-over": ("key", pgettext("person", "Make host"), _("Make {name} the host")),
        "ask-to-remove": ("close", _("Remove"), _("Remove {name}")),
    }[kind]
    name, id_ = name.format(name=member.name), f"{kind}-{room.members.index(member)}"
    # Someone who speaks to their device says the word that they see.
    spoken = name if name.startswith(f"{word} ") else f"{word}. {name}"
    return button(intent, icon(picture), word, kind="labelled", id=id_, title=name).set(
        aria_label=spoken
    )


def _own_controls(room: Room, member: Member) -> list[Node]:
    if member != room.members_at(member.device)[0]:
        return [_control(room, member, AskAbout(MemberRequest.DROP_PERSON, member.id), "drop")]
    if member.watches:
        id_ = f"sit-{room.members.index(member)}"
        return [button(AskAbout(MemberRequest.SIT, member.id), _("Ask for a seat"), id=id_)]
    return [_control(room, member, AskAbout(MemberRequest.WATCH, member.id), "watch")]


def _guest_controls(room: Room, member: Member) -> list[Node]:
    if not room.playing or member.stood_in or member.player not in room.seats:
        return []
    return [_control(room, member, AskAbout(MemberRequest.NUDGE, member.id), "nudge")]


def _host_controls(room: Room, member: Member) -> list[Node]:
    is_seated, is_guest = member.player in room.seats, member.device != room.host
    is_owner = member == room.members_at(member.device)[0]
    offers = (
        (is_seated and not room.playing, MoveOneSeatOn(member.id), "move-on"),
        (is_seated and room.playing and not member.stood_in, StandIn(member.id), "stand-in-list"),
        (is_guest and is_owner and not member.away, MakeHost(member.id), "hand-over"),
        (is_guest, RemoveMember(member.id), "ask-to-remove"),
    )
    return [_control(room, member, intent, kind) for is_due, intent, kind in offers if is_due]


def _row(player: Player, name: str, *notes: str) -> Node:
    label = h("span.label", h("b", name), h("span.help", " · ".join(filter(None, notes))))
    return h("li", avatar(player.face, outfit=player.outfit), label)
