"""Hands that the player walked away from, which the rating still counts."""

from collections.abc import Iterable, Sequence

from game.formats.facts import Facts, others_of
from game.formats.hand_code import write_code
from game.formats.history import RATED, HandRecord
from game.match.faces import line_up
from game.match.players import company, people
from game.match.state import MatchState

Forfeits = tuple[HandRecord, ...]


def forfeit_of(save: MatchState | None, time: int) -> HandRecord | None:
    """Give what leaving `save` would add to the rating: the worst place still open.

    A hand in which the player has laid no card is not counted, since the deal is allowed for.
    """
    if save is None or people(save.players) != (0,) or save.is_assisted or save.hand.turn is None:
        return None
    table, players = save.hand.table, save.players
    if not any(move.seat == 0 and move.cards for move in table.moves):
        return None
    place = len(players) - 1 - [*table.fouled, 0].index(0)
    if 0 in table.finished:
        place = table.finished.index(0)
    facts = Facts((), others_of(0, players, save.cast or line_up(0)))
    return HandRecord(time, place, False, company(players), write_code(save.hand), (), facts)


def joined_forfeits(other: Iterable[HandRecord], forfeits: Sequence[HandRecord]) -> Forfeits:
    both = sorted(dict.fromkeys((*forfeits, *other)), key=lambda entry: entry.time)
    return tuple(both[-RATED:])
