"""What the host tells one key: whether it is let in, and then only what its seat may know."""

from game.room.match import RoomMatch
from game.room.messages import Snapshot, Status
from game.room.stored import Hosting


def status_of(id_: str, hosting: Hosting) -> Status:
    """`OUTSIDE` is for someone who would be let in."""
    if hosting.room.member(id_):
        return Status.IN
    if id_ in hosting.removed:
        return Status.REMOVED
    if hosting.room.locked:
        return Status.LOCKED
    return Status.FULL if hosting.room.is_full else Status.OUTSIDE


def box_for(id_: str, heading: Snapshot, hosting: Hosting, match: RoomMatch | None) -> Snapshot:
    seats = hosting.room.seats
    update = match.updates[seats.index(id_)] if match and id_ in seats else None
    finished = tuple(hand for owner, hand in hosting.finished if owner == id_)
    return heading._replace(you=id_, room=hosting.room, update=update, finished=finished)
