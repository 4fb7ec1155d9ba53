"""What the host tells one device: whether it is let in, and then only what its seats may know."""

from game.features.room.messages import GuestStatus, Snapshot
from game.features.room.stored import HostState
from game.match.runner import MatchRunner


def status_of(device: str, state: HostState) -> GuestStatus:
    """Say how a device stands. `OUTSIDE` is for one that would be let in."""
    if state.room.members_at(device):
        return GuestStatus.IN
    if device in state.removed:
        return GuestStatus.REMOVED
    if state.room.locked:
        return GuestStatus.LOCKED
    return GuestStatus.FULL if state.room.is_full else GuestStatus.OUTSIDE


def snapshot_for(
    device: str, heading: Snapshot, state: HostState, runner: MatchRunner | None
) -> Snapshot:
    room, seats = state.room, state.room.seats_at(device)
    updates = tuple(runner.updates_for(seats)) if runner and seats else ()
    owner = room.members_at(device)[0].id
    finished = tuple(past.record for past in state.finished if past.member == owner)
    return heading._replace(you=device, room=room, updates=updates, finished=finished)
