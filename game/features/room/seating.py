"""Who comes into a room, who leaves it, and who sits where at the next deal."""

import re
from dataclasses import replace
from itertools import count

from game.features.room.state import Member, Room, RoomRules, room_name
from game.match.faces import FACES, bot_name
from game.match.players import MOST_SEATS, Player, bot
from game.match.typed_names import shortened

_LEAVERS_KEPT = 8


def empty_room(terms: RoomRules, grows: bool = False) -> Room:
    return with_terms(Room(terms, grows=grows), terms)


def with_terms(room: Room, terms: RoomRules) -> Room:
    """Take up new terms: the timer and the rotation now, and in a match the rest at the deal."""
    titles = terms.titles._replace(typed=tuple(map(room_name, terms.titles.typed)))
    terms = terms._replace(titles=titles)
    now = room.terms._replace(timer=terms.timer, rotates=terms.rotates)
    grows = room.grows and terms.rules.players == room.terms.rules.players
    return settled(replace(room, terms=now, planned=None if terms == now else terms, grows=grows))


def left_out(room: Room) -> list[Member]:
    """List those who are here and would have no seat at the next deal."""
    return [member for member in reseated(room).waiting if not member.away] if room.waiting else []


def with_seats_for_all(room: Room) -> RoomRules:
    """Give the next terms with a seat more for each who is left out, as far as a table goes."""
    terms = room.next_terms
    players = min(terms.rules.players + len(left_out(room)), MOST_SEATS)
    return terms.under(replace(terms.chosen or terms.rules, players=players))


def free_name(room: Room, name: str) -> str:
    """Give `name`, with a number if someone in the room has it."""
    taken, stem = {m.name.casefold() for m in room.members}, shortened(name[:50], 17).strip()
    names = (name if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def joined_by(room: Room, device: str, player: Player, watches: bool = False) -> Room:
    """Let someone in, under an id and a name of their own, and if possible a face."""
    worn = {member.player.face for member in room.present}
    is_id = player.is_known_by_name or re.fullmatch("[0-9a-f]{16}", player.id)
    spare_ids = (f"device/{device}/{number}" for number in count(1))
    new = Player(
        player.id
        if is_id and not room.member(player.id)
        else next(id_ for id_ in spare_ids if not room.member(id_)),
        free_name(room, player.name),
        next((face for face in (player.face, *FACES) if face not in worn), player.face),
    )
    return settled(replace(room, members=(*room.members, Member(new, device, watches))))


def left_by(room: Room, id_: str) -> Room:
    """Let a member go. In a match their name keeps the seat, played by a bot, until the deal."""
    return settled(room.with_member(id_, gone=True, stood_in=True, away=False))


def back_at(room: Room, device: str, member: Member) -> Room:
    """Move an absent member to a new device, with whoever was sharing their old one."""
    together = room.members_at(member.device) if not member.gone else [member]
    for one in together:
        room = room.with_member(one.id, device=device, away=False, gone=False, stood_in=False)
    return settled(room)


def with_outfit(room: Room, member: Member, outfit: str) -> Room:
    player = member.player._replace(outfit=outfit)
    seats = tuple(player if sitter.id == player.id else sitter for sitter in room.seats)
    return replace(room.with_member(member.id, player=player), seats=seats)


def last_in_line(room: Room, id_: str) -> Room:
    return replace(room, members=tuple(sorted(room.members, key=lambda m: m.id == id_)))


def with_seats_swapped(room: Room, seat: int, other: int) -> Room:
    seats = list(room.seats)
    seats[seat], seats[other] = seats[other], seats[seat]
    return replace(room, seats=tuple(seats))


def settled(room: Room) -> Room:
    """Carry out every change of seats, unless it must wait for the next deal."""
    return _without_leavers(room) if room.playing else reseated(room)


def reseated(room: Room, last_place: str = "") -> Room:
    """Take up the planned terms, and seat all who can be. Bots that stay are as they were.

    Under rotation, the person whose id is `last_place` makes way for one who is still waiting.
    """
    terms = room.next_terms
    if room.grows:
        wanted = min(sum(member.wants_seat for member in room.members), MOST_SEATS)
        if wanted > terms.rules.players:
            terms = terms.under(replace(terms.chosen or terms.rules, players=wanted))
    seats = _kept_seats(room, terms)
    waiting = [m for m in room.waiting if not (m.away and room.playing)]
    room = replace(room, terms=terms, planned=None)
    for member in waiting:
        free = [at for at, sitter in enumerate(seats) if sitter is None or sitter.level]
        if not free and terms.rotates:
            free = [at for at, sitter in enumerate(seats) if sitter and sitter.id == last_place]
            room = last_in_line(room, last_place) if free else room
        if free:
            seat = min(free, key=lambda at: _unsuited(member.player, seats[at]))
            room = _with_score_taken_over(room, member.id, seats[seat])
            seats[seat] = player = _with_own_face(room, member.player, seats, seat)
            room = room.with_member(member.id, player=player)
    for at, sitter in enumerate(seats):
        seats[at] = sitter or _new_bot(room, seats)
    return _without_leavers(replace(room, seats=tuple(filter(None, seats))))


def _kept_seats(room: Room, terms: RoomRules) -> list[Player | None]:
    """List who stays where, with None for an empty seat. Empty ones go first, and then bots."""
    seats: list[Player | None] = [
        (player if member.wants_seat else None) if member else bot(player.face, terms.level)
        for player, member in zip(room.seats, room.seated(), strict=True)
    ]
    while len(seats) > terms.rules.players:
        claims = [(bool(p), bool(p and not p.level), -at) for at, p in enumerate(seats)]
        del seats[claims.index(min(claims))]
    return seats + [None] * (terms.rules.players - len(seats))


def _unsuited(player: Player, sitter: Player | None) -> tuple[bool, ...]:
    """Rank a seat for a newcomer: an empty one suits best, then a bot's with their name or face."""
    if sitter is None:
        return ()
    return bot_name(sitter.face).casefold() != player.name.casefold(), sitter.face != player.face


def _with_score_taken_over(room: Room, id_: str, sitter: Player | None) -> Room:
    """Give someone new to the match the score of a bot whose seat they take, never a person's."""
    scores = dict(room.scores)
    if id_ in scores or not (sitter and sitter.level and sitter.id in scores):
        return room
    return replace(room, scores=(*room.scores, (id_, scores[sitter.id])))


def _with_own_face(room: Room, player: Player, seats: list[Player | None], seat: int) -> Player:
    """Give a newcomer another face if someone at another seat has theirs."""
    seated = {other.face for at, other in enumerate(seats) if other and at != seat}
    if player.face not in seated:
        return player
    worn = {member.player.face for member in room.present}
    return player._replace(face=min(FACES, key=lambda face: (face in seated, face in worn)))


def _new_bot(room: Room, seats: list[Player | None]) -> Player:
    """Make a bot with a face that is not at `seats`, and if possible nobody's name or face."""
    people = [member.player for member in room.members]
    seated, worn = {player.face for player in seats if player}, {player.face for player in people}
    names = {player.name.casefold() for player in people}
    face = min(FACES, key=lambda f: (f in seated, bot_name(f).casefold() in names, f in worn))
    return bot(face, room.terms.level)


def _without_leavers(room: Room) -> Room:
    """Forget those who have left and have no seat, except the few with most points."""
    leavers = [m for m in room.members if m.gone and room.seat_of(m.id) is None]
    kept = sorted((m for m in leavers if m.was_dealt), key=lambda m: -m.points)[:_LEAVERS_KEPT]
    members = tuple(m for m in room.members if m not in leavers or m in kept)
    ids = {*(member.id for member in members), *(player.id for player in room.seats)}
    return replace(room, members=members, scores=tuple(s for s in room.scores if s[0] in ids))
