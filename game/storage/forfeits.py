"""Hands that the player walked away from, which the rating still counts."""

from game.formats.hand_record import HANDS, RATED, HandRecord, first_of, record_of
from game.match.info import MatchKind
from game.match.players import people
from game.match.state import MatchState
from game.storage.parts import Mergeable

Forfeits = tuple[HandRecord, ...]


def forfeit_of(state: MatchState | None, kind: MatchKind, time: int) -> HandRecord | None:
    """Give the record that leaving `state` would add: the worst place still open.

    A hand in which the player has laid no card has none, since the deal is allowed for. An assisted
    one has a record that is not rated, by which its cards are known to have been seen.
    """
    if state is None or people(state.players) != (0,) or state.hand.turn is None:
        return None
    if not (state.has_laid(0) or state.is_assisted):
        return None
    return record_of(
        state.info(kind), state.sheet, state.hand, 0, time, state.is_assisted, state.automatic
    )


class _ForfeitsDocument(Mergeable[Forfeits]):
    """The document of the latest forfeits, with one for each hand at most."""

    key, format, empty = "forfeits", HANDS, ()

    def join(self, one: Forfeits, other: Forfeits) -> Forfeits:
        by_id: dict[str, HandRecord] = {}
        for hand in (*one, *other):
            by_id[hand.id] = first_of(hand, by_id.get(hand.id, hand))
        return tuple(sorted(by_id.values(), key=lambda hand: (hand.time, hand.id))[-RATED:])


FORFEITS = _ForfeitsDocument()
