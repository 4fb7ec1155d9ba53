"""What comes of a guest's requests about people: sharing a device, sitting, watching, nudging."""

from game.features.room.messages import GuestRequest, MemberRequest
from game.features.room.seating import free_name, joined_by, last_in_line, left_by, settled
from game.features.room.state import MOST_PEOPLE, Member, Room, room_name
from game.match.faces import FACES
from game.match.players import Player, friend


def granted(room: Room, device: str, request: GuestRequest) -> Room:
    """Give the room after a request. One that is repeated, or not allowed, changes nothing."""
    here, member = room.members_at(device), room.member(request.member)
    if request.kind == MemberRequest.ADD_PERSON:
        return _with_person(room, device, room_name(request.name))
    if member is None or member not in here:
        return room
    if request.kind == MemberRequest.DROP_PERSON and len(here) > 1:
        return left_by(room, member.id)
    if request.kind == MemberRequest.WATCH:
        return settled(room.with_member(member.id, watches=True))
    if request.kind == MemberRequest.SIT and member.watches:
        return settled(last_in_line(_as_player(room, member, room_name(request.name)), member.id))
    return (
        room.with_member(member.id, stood_in=False)
        if request.kind == MemberRequest.RESUME
        else room
    )


def _with_person(room: Room, device: str, name: str) -> Room:
    """Add someone to a device. One who had been at it before has their place back."""
    theirs = (m for m in room.members if m.device == device)
    ids = friend(name).id, friend(f"{name}/{device}").id
    known = next((m for m in theirs if m.name == name or m.id in ids), None)
    if not name or len(room.present) >= MOST_PEOPLE or (known and not known.gone):
        return room
    if known:
        return settled(room.with_member(known.id, gone=False, stood_in=False))
    worn = {player.face for player in (*room.seats, *(m.player for m in room.present))}
    id_ = ids[1] if room.member(ids[0]) else ids[0]
    return joined_by(room, device, Player(id_, name, min(FACES, key=worn.__contains__)))


def _as_player(room: Room, member: Member, name: str) -> Room:
    """Have a watcher want a seat. One who has never played may take a name with it."""
    player = member.player
    if name and name != player.name and not member.was_dealt:
        player = player._replace(name=free_name(room, name))
    return room.with_member(member.id, watches=False, player=player)
