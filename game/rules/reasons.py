"""Why the table stands as it does, told from the position alone."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.rules import judge
from game.rules.cards import groups_in, without
from game.rules.errors import Objection
from game.rules.events import Events
from game.rules.pack import pack
from game.rules.ranking import ranking
from game.rules.table import Table
from game.rules.trick import Trick
from game.rules.view import View


class Right(Enum):
    """What gives a seat the first lead."""

    TITLE = auto()
    CARD = auto()
    AFTER_DEALER = auto()


class Opened(NamedTuple):
    seat: int
    right: Right


def obstacle(view: View) -> Objection:
    """Say what stops a seat that can only pass, by the cards that come nearest to answering."""
    objections = {view.objection(group) for group in groups_in(view.hand)}
    nearest = (Objection.MUST_EQUAL, Objection.WRONG_COUNT)
    return next((one for one in nearest if one in objections), Objection.TOO_WEAK)


def is_plainly_forced(view: View) -> bool:
    """Tell whether the seat to move could not answer with any of the cards not yet laid."""
    table = view.table
    gone = (*table.absent, *(card for move in table.moves for card in move.cards))
    answers = table.legal_moves(without(pack(view.rules), gone))
    return not any(0 < len(play) <= table.sizes[view.seat] for play in answers)


def events_since(table: Table, moves: int) -> Events:
    """List what was caused by all but the first so many `moves`."""
    if not table.moves[moves:]:
        return ()
    replayed, caused = Table.opening(table.rules, table.dealt, table.moves[0].seat), []
    for move in table.moves:
        replayed, events = replayed.apply(move.cards)
        caused.append(events)
    return tuple(event for events in caused[moves:] for event in events)


def latest_trick(table: Table) -> list[Events]:
    """List what each move caused, in the latest trick that has a play."""
    trick = table.trick if table.trick.plays else table.last_trick
    if trick is None:
        return []
    moves = table.moves[table.moves.index(trick.plays[0]) :]
    table, caused = _before(table, trick), []
    for move in moves:
        table, events = table.apply(move.cards)
        caused.append(events)
    return caused


def _before(table: Table, trick: Trick) -> Table:
    """Take back the latest trick, which costs a phone far less than replaying the whole hand."""
    sizes, reversed_ = list(table.sizes), table.reversed
    for seat, cards in trick.plays:
        sizes[seat] += len(cards)
        reversed_ ^= judge.reverses(table.rules, cards)
    fouled = tuple(seat for seat in table.fouled if not sizes[seat])
    return replace(
        table,
        sizes=tuple(sizes),
        order=ranking(table.rules, reversed_),
        trick=Trick(waiting=(trick.plays[0].seat,)),
        moves=table.moves[: table.moves.index(trick.plays[0])],
        finished=tuple(seat for seat in table.finished if not sizes[seat] and seat not in fouled),
        fouled=fouled,
    )
