"""Which room a player comes to: one that is stored, a new one, or one in place of a lost one."""

from dataclasses import replace

from game.features.room.feature import AS_HOST
from game.features.room.state import CarriedScore, Room, RoomRules
from game.features.room.stored import GuestState, HostState, hosting_document, visit_document
from game.formats.settings import Settings
from game.match.players import bot
from game.rules.match import ScoreSheet
from game.storage.profile import Profile

_STALE = 24 * 3600
"""A room that has been silent for so many seconds is not gone back to unasked."""


def stored_room(
    profile: Profile, key: str, secret: str
) -> tuple[GuestState, HostState | None] | None:
    """Give the room under `key`: if it is that of `secret`, or with no secret if it is recent."""
    visit = (stored := visit_document(profile, key)).load()
    hosting = hosting_document(profile).load() if key == AS_HOST else None
    if visit is None or (secret and visit.secret != secret):
        return None
    stale = not secret and profile.world.time() - visit.time > _STALE
    if stale or (key == AS_HOST and hosting is None):
        stored.erase()
        return None
    return visit, hosting


def room_as_in_the_menu(settings: Settings) -> Room:
    """Make a room with the menu's rules, length and level, which grows as friends arrive."""
    rules, length = settings.match.rules, settings.match.length
    terms = RoomRules(rules, length, settings.levels[0], titles=settings.titles_under(rules))
    return replace(Room.empty(terms), grows=True)


def room_after(lost: Room, sheet: ScoreSheet) -> Room:
    """Make a room with the terms and bots of a lost one, and its score if the match was not over.

    Until a person is back, a bot with their face has their seat.
    """
    names = tuple(player.name for player in lost.seats)
    carried = CarriedScore() if sheet.winners() else CarriedScore(sheet.results, names)
    seats = tuple(bot(player.face, lost.terms.level) for player in lost.seats)
    return Room(lost.terms, seats, carried=carried)
