"""What a room says of itself, and of what stands in the way."""

from enum import Enum, auto

from game.features.room.seating import reseated
from game.features.room.state import UNKNOWN_HOST, Member, Room, RoomRules
from game.formats.settings import Settings
from game.i18n.language import _, listed, ngettext
from game.i18n.names import Names, length_name, level_name, point_count
from game.i18n.switches import rule_tags, rules_name
from game.rules.match import ScoreSheet
from game.rules.titles import Title

MOST_NAMED = 3
"""More people than this are counted on a button, and not named."""


class Obstacle(Enum):
    """Why a player is not in the room."""

    INSECURE = auto()
    DAMAGED = auto()
    UNKNOWN = auto()
    FULL = auto()
    LOCKED = auto()
    REMOVED = auto()
    ENDED = auto()
    OTHER_VERSION = auto()
    OTHER_TAB = auto()
    HOST_AWAY = auto()
    CLAIMING = auto()
    REPLACED = auto()


def obstacle_words(obstacle: Obstacle) -> tuple[str, str]:
    """Give a heading, and what the player can do."""
    return {
        Obstacle.INSECURE: (
            _("Rooms need HTTPS"),
            _("This page cannot encrypt your cards. Open it at an address that begins with https."),
        ),
        Obstacle.DAMAGED: (
            _("This invitation is damaged"),
            _("Part of the link is missing or changed. Ask for it again, and copy all of it."),
        ),
        Obstacle.UNKNOWN: (
            _("The host will be back"),
            _(
                "They may be in another app, sending the link. "
                "Stay here, and you will be let in as soon as they return to the game."
            ),
        ),
        Obstacle.FULL: (
            _("The room is full"),
            _("Stay here, and you will be let in if someone leaves."),
        ),
        Obstacle.LOCKED: (
            _("The room is locked"),
            _("Ask the host to unlock it. Stay here, and you will then be let in."),
        ),
        Obstacle.REMOVED: (
            _("The host has removed you"),
            _("The hands that you finished are in My games."),
        ),
        Obstacle.ENDED: (
            _("The room has ended"),
            _("The host has closed it. The hands that you finished are in My games."),
        ),
        Obstacle.OTHER_VERSION: (
            _("The host has another version"),
            _("Both of you should reload, and take the update if one is offered."),
        ),
        Obstacle.OTHER_TAB: (
            _("Open in another tab"),
            _("This room has moved to another tab. You can bring it back here."),
        ),
        Obstacle.HOST_AWAY: (
            _("The host is away"),
            _("You will be seated again as soon as they are back."),
        ),
        Obstacle.CLAIMING: (
            _("Welcome back"),
            _("Someone with your name was here before. The host is asked to give you their place."),
        ),
        Obstacle.REPLACED: (
            _("You are playing elsewhere"),
            _("Your seat has gone to another browser. You can ask for it back."),
        ),
    }[obstacle]


def reaction_words(reaction: str) -> tuple[str, str]:
    """Give its picture and its name."""
    return {
        "clap": ("👏", _("Well played")),
        "laugh": ("😂", _("Ha ha")),
        "gasp": ("😮", _("Wow")),
        "ouch": ("😭", _("Ouch")),
        "luck": ("🤞", _("Good luck")),
        "thanks": ("🙏", _("Thanks")),
    }[reaction]


def timer_name(seconds: int) -> str:
    return _("{n} seconds a turn").format(n=seconds) if seconds else _("No limit")


def terms_lines(room: Room) -> tuple[str, str]:
    """Describe the next deal's terms: the rules and the length, and then the rest."""
    terms, has_bots = room.next_terms, any(player.level for player in reseated(room).seats)
    rest = [*rule_tags(terms.rules)]
    rest += [_("Bots: {level}").format(level=level_name(terms.level))] * has_bots
    rest += [_("Hints, undo and counter allowed")] * terms.helps
    rest += [timer_name(terms.timer)] * bool(terms.timer)
    rest += [_("Last place gives up its seat")] * terms.rotates
    return f"{rules_name(terms.rules)} · {length_name(terms.length)}", " · ".join(rest)


def second_pack(terms: RoomRules) -> str:
    """Say that the number of seats has brought a second pack, which the host did not choose."""
    is_added = terms.chosen and terms.chosen.packs < terms.rules.packs
    return _("From nine players, two packs are shuffled together.") if is_added else ""


def no_relay() -> str:
    return _("No relay can be reached. Trying again…")


def absence(member: Member) -> str:
    """Say that a member is not playing, and why."""
    said = _("A bot is playing for {name}.") if member.stood_in else _("{name} is away.")
    return said.format(name=member.name)


def presence(member: Member) -> str:
    """Say beside a member's name that they are not playing, or nothing if they are."""
    if member.gone:
        return _("Has left")
    return _("A bot is playing") if member.stood_in else _("Away") if member.away else ""


def waiting_for(room: Room) -> str:
    names = [member.name for member in room.awaited()]
    if len(names) > MOST_NAMED:
        return _("Waiting for {n} players…").format(n=len(names))
    return _("Waiting for {names}…").format(names=listed(names)) if names else ""


def evening(member: Member) -> str:
    """Give a member's points and wins over all the room's matches."""
    won = ngettext("{n} match won", "{n} matches won", member.wins).format(n=member.wins)
    return " · ".join((point_count(member.points), *[won] * bool(member.wins)))


def seat_status(room: Room, member: Member) -> str:
    """Say what becomes of a member who has no seat, or is giving it up."""
    if member.watches:
        is_seated = room.seat_of(member.id) is not None
        return _("Watches from the next deal") if is_seated else _("Watching")
    if member not in room.waiting:
        return ""
    is_seated_next = reseated(room).seat_of(member.id) is not None
    return _("Sits down at the next deal") if is_seated_next else _("Waiting for a seat")


def waits(room: Room, members: list[Member]) -> str:
    """Say by name which of some members are waiting for a seat, and who has one coming."""
    after = reseated(room) if any(member in room.waiting for member in members) else room
    coming, none = _("{name} sits down at the next deal."), _("{name} is waiting for a seat.")
    return " ".join(
        (none if after.seat_of(member.id) is None else coming).format(name=member.name)
        for member in members
        if member in room.waiting
    )


def news(before: Room, now: Room) -> str:
    """Tell of a new host, a second pack, or who has left or come late, since `before`."""
    if before.host not in (now.host, UNKNOWN_HOST):
        return _("{name} is now the host.").format(name=now.host_name)
    if (said := second_pack(now.next_terms)) and before.next_terms.rules.packs == 1:
        return said
    staying = {member.id for member in now.present}
    if gone := [member.name for member in before.present if member.id not in staying]:
        said = ngettext("{names} has left.", "{names} have left.", len(gone))
        return said.format(names=listed(gone))
    known = {member.id for member in before.present}
    if now.playing and (late := [member.name for member in now.waiting if member.id not in known]):
        said = ngettext("{names} has arrived.", "{names} have arrived.", len(late))
        return said.format(names=listed(late))
    return ""


def new_seats(room: Room, sheet: ScoreSheet) -> str:
    """Say that a change in the number of seats takes away the titles of `sheet`."""
    players = room.next_terms.rules.players
    if players == len(room.seats) or sheet.next_titles() is None:
        return ""
    return _("The table changes to {n} seats, so the next hand has no exchange.").format(n=players)


def sharing(room: Room, member: Member) -> str:
    """Say whose device a member plays on, if it is not their own."""
    owner = next(iter(room.members_at(member.device)), member)
    return "" if owner == member else _("Shares a device with {name}").format(name=owner.name)


def rotation(room: Room, sheet: ScoreSheet) -> str:
    """Say who gives up a seat to whom after the last hand of `sheet`, and with what title."""
    if not (room.terms.rotates and room.waiting):
        return ""
    last = room.seats[sheet.last_order[-1]]
    after = reseated(room, last.id)
    if room.planned or last.id not in {member.id for member in after.waiting}:
        return ""
    names = {"name": last.name, "other": after.seats[sheet.last_order[-1]].name}
    if sheet.winners() or sheet.next_titles() is None:
        return _("{name} makes way for {other}.").format(**names)
    title = Names(Settings(), titles=room.terms.titles).title(Title.VAGABOND)
    said = _("{name} makes way for {other}, who starts from last place: {title}.")
    return said.format(**names, title=title)
