"""What the host tells one key: whether it is let in, and then only what its seat may know."""

from game.features.room.match import RoomMatch
from game.features.room.messages import GuestStatus, Snapshot
from game.features.room.stored import HostState


def status_of(id_: str, hosting: HostState) -> GuestStatus:
    """`OUTSIDE` is for someone who would be let in."""
    if hosting.room.member(id_):
        return GuestStatus.IN
    if id_ in hosting.removed:
        return GuestStatus.REMOVED
    if hosting.room.locked:
        return GuestStatus.LOCKED
    return GuestStatus.FULL if hosting.room.is_full else GuestStatus.OUTSIDE


def box_for(id_: str, heading: Snapshot, hosting: HostState, match: RoomMatch | None) -> Snapshot:
    seats = hosting.room.seats
    update = match.updates[seats.index(id_)] if match and id_ in seats else None
    finished = tuple(hand for owner, hand in hosting.finished if owner == id_)
    return heading._replace(you=id_, room=hosting.room, update=update, finished=finished)
