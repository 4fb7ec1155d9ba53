"""The one line that a room shows over its table or lobby: the most pressing, with its buttons."""

from collections.abc import Iterator
from typing import NamedTuple

from game.features.room import words
from game.features.room.messages import MemberRequest
from game.features.room.pages.intents import (
    AnswerClaim,
    AskAbout,
    EntranceCommand,
    GuestCommand,
    HostCommand,
    StandIn,
)
from game.features.room.participant import Participant
from game.features.room.seating import left_out, with_seats_for_all
from game.features.room.state import Member, Room
from game.i18n.language import _, listed, ngettext
from game.table.scene import Phase, Scene
from game.ui.dom import Node
from game.ui.intents import Intent
from game.ui.widgets import button


class RoomNotice(NamedTuple):
    """A sentence, and for each of its buttons the intent, the label and the id."""

    text: str = ""
    offers: tuple[tuple[Intent, str, str], ...] = ()
    is_trouble: bool = False

    def buttons(self) -> list[Node]:
        return [button(intent, label, id=id_) for intent, label, id_ in self.offers]


def trouble(participant: Participant) -> RoomNotice | None:
    """Say that the relays or the host cannot be heard, if so."""
    if participant.link is False:
        test = EntranceCommand.TEST_RELAYS, _("Test the connection"), "test-now"
        return RoomNotice(words.no_relay(), (test,))
    if participant.can_carry_on:
        text = _("The host is away. You can carry on with the same score and a new deal.")
        return RoomNotice(text, ((GuestCommand.CARRY_ON, _("Carry on as the host"), "carry-on"),))
    is_away = participant.guest.host_is_away and not participant.is_hosting
    return RoomNotice(_("The host is away. Waiting for them…")) if is_away else None


def most_pressing(
    participant: Participant,
    room: Room,
    news: str,
    scene: Scene | None = None,
    is_slow: bool = False,
) -> RoomNotice:
    """Choose the notice. `is_slow` says that the table has stood still for a while."""
    if notice := trouble(participant):
        return notice._replace(is_trouble=True)
    return next(_all(participant, room, news, scene, is_slow), RoomNotice())


def _all(
    participant: Participant, room: Room, news: str, scene: Scene | None, is_slow: bool
) -> Iterator[RoomNotice]:
    you, host = participant.guest.device, participant.host
    for device, member in host.claims.items() if host else ():
        yield RoomNotice(
            _("{name} is back, in another browser.").format(name=member.name),
            (
                (AnswerClaim(device, True), _("Give the seat"), "give-seat"),
                (AnswerClaim(device, False), _("Someone else"), "someone-else"),
            ),
        )
    for member in room.members_at(room.successor):
        yield RoomNotice(_("Handing the room over to {name}…").format(name=member.name))
    for member in room.members_at(you) if scene else ():
        if member.stood_in:
            resume = AskAbout(MemberRequest.RESUME, member.id), _("I am back"), "resume"
            yield RoomNotice(words.absence(member), (resume,))
    if news:
        yield RoomNotice(news)
    if scene:
        yield from _of_the_wait(room, you, scene, is_slow)
    is_between_hands = scene is None or scene.phase.is_result
    if host and is_between_hands and not room.terms.rotates and (unseated := left_out(room)):
        yield _no_seat(room, unseated)
    if scene and scene.phase is Phase.HAND_OVER and (new := words.new_seats(room, scene.sheet)):
        yield RoomNotice(new)
    if scene and scene.phase.is_result and (rotation := words.rotation(room, scene.sheet)):
        yield RoomNotice(rotation)
    if room.is_unsaved and is_between_hands:
        yield RoomNotice(
            _("The host’s storage is full. If their page closes, one of you can carry on.")
        )
    if scene and scene.phase is Phase.MATCH_OVER and room.matches > 1:
        best = sorted((m for m in room.members if m.was_dealt), key=lambda m: -m.points)
        scores = ", ".join(f"{member.name} {member.points}" for member in best)
        yield RoomNotice(_("Tonight: {scores}").format(scores=scores))
    if scene and scene.here:
        yield RoomNotice(words.waits(room, room.members_at(you)))


def _of_the_wait(room: Room, you: str, scene: Scene, is_slow: bool) -> Iterator[RoomNotice]:
    """Name whoever is holding the table up, with what can be done about it."""
    is_hosting, seated = you == room.host, room.seated()
    if scene.phase.is_result:
        others = [member for member in room.awaited() if member.device != you]
        has_asked = len(others) == len(room.awaited())
        deal = HostCommand.DEAL, _("Deal now"), "deal-now"
        if has_asked and (is_hosting or (is_slow and others)):
            nudge = [_nudge(member) for member in others[:1]]
            yield RoomNotice(
                "" if scene.here else words.waiting_for(room), (*nudge, *[deal] * is_hosting)
            )
    for member in seated:
        if member and member.away and not member.stood_in:
            nudge = [_nudge(member)] * (member.device == room.host)
            offers = [_stand_in(member)] if is_hosting else nudge
            yield RoomNotice(words.absence(member), tuple(offers))
    slow = seated[scene.turn] if is_slow and scene.turn is not None else None
    if slow and slow.device != you and not slow.stood_in:
        yield RoomNotice("", (_nudge(slow), *[_stand_in(slow)] * is_hosting))


def _nudge(member: Member) -> tuple[Intent, str, str]:
    return (
        AskAbout(MemberRequest.NUDGE, member.id),
        _("Nudge {name}").format(name=member.name),
        "nudge",
    )


def _stand_in(member: Member) -> tuple[Intent, str, str]:
    return StandIn(member.id), _("Let a bot play"), "stand-in"


def _no_seat(room: Room, members: list[Member]) -> RoomNotice:
    """Name those who are left out, and offer the host a larger table or turns at this one."""
    added = with_seats_for_all(room).rules.players - room.next_terms.rules.players
    more = ngettext("Add {n} seat", "Add {n} seats", added).format(n=added)
    add = HostCommand.ADD_SEATS, more, "add-seats"
    rotate = HostCommand.ROTATE, _("Last place gives up its seat"), "rotate"
    text = _("No seat for {names}.").format(names=listed([member.name for member in members]))
    return RoomNotice(text, (add, rotate) if added else (rotate,))
