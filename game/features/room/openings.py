"""Which room a player comes to: one that is stored, or a new one."""

from game.features.room.feature import AS_GUEST, AS_HOST, STALE
from game.features.room.seating import empty_room
from game.features.room.state import Room, RoomRules
from game.features.room.stored import GuestState, HostState, hosting_document, visit_document
from game.formats.settings import Settings
from game.storage.profile import Profile


def stored_room(
    profile: Profile, key: str, secret: str
) -> tuple[GuestState, HostState | None] | None:
    """Give the room under `key`: if it is that of `secret`, or with no secret if it is recent."""
    visit = (stored := visit_document(profile, key)).load()
    hosting = hosting_document(profile).load() if key == AS_HOST else None
    if visit is None or (secret and visit.secret != secret):
        return None
    stale = not secret and profile.world.time() - visit.time > STALE[key]
    if key == AS_HOST and (stale or hosting is None):
        stored.erase()
        hosting_document(profile).erase()
        if stale or visit.beacon is None:
            return None
        # The room could not be saved here, so its host comes back as a guest.
        visit_document(profile, AS_GUEST).save(visit)
    elif stale:
        return None
    return visit, hosting


def room_as_in_the_menu(settings: Settings) -> Room:
    """Make a room with the menu's rules, length and level, which grows as friends arrive."""
    rules, length = settings.match.rules, settings.match.length
    terms = RoomRules(rules, length, settings.levels[0], titles=settings.titles_under(rules))
    return empty_room(terms.under(settings.rules), grows=True)
