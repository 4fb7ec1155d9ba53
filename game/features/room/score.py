"""The evening's score, and the finished hands that the host holds for each member's history."""

from game.features.room.messages import Finished
from game.features.room.stored import HostState
from game.formats.hand_code import write_code
from game.match.state import MatchState
from game.rules.titles import points

_HANDS_KEPT = 4
"""So many finished hands wait for someone who is away."""


def scored(hosting: HostState, save: MatchState) -> HostState:
    """Add the hand that has just ended in `save`."""
    room, number = hosting.room, hosting.hands + 1
    order, code = save.hand.table.finished, write_code(save.hand)
    finished = [kept for kept in hosting.finished if kept[1].number > number - _HANDS_KEPT]
    for seat, member in enumerate(room.seated()):
        if member:
            total = member.points + points(order.index(seat), len(order))
            wins = member.wins + (seat in save.score_sheet.winners())
            room = room.with_member(member.id, points=total, wins=wins)
            finished.append((member.id, Finished(number, seat, save.is_assisted, code)))
    return hosting._replace(room=room, hands=number, finished=tuple(finished))
