"""An update as text, for a seat that is somewhere else (docs/contributors/formats.md).

It holds the public moves and the seat's own cards. The reader plays the moves again, so the table
and the events that it gives are ones that the rules allow.
"""

from collections import deque
from dataclasses import replace
from typing import Annotated, NamedTuple

from game.formats.codec import Format, Json
from game.formats.errors import Cause, FormatError
from game.formats.fields import (
    SoundSheet,
    each_seat_once,
    old_seats,
    old_sheet,
    read_cards,
    read_move,
    require,
    write_move,
)
from game.match.players import MOST_SEATS
from game.rules.cards import Cards, in_order
from game.rules.errors import IllegalMoveError
from game.rules.events import Events, Gave
from game.rules.exchange import gifts_due
from game.rules.moves import Cut
from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.reasons import FirstLead, LeadReason
from game.rules.switches import leads
from game.rules.table import Table
from game.rules.titles import Titles
from game.rules.update import Update
from game.rules.view import ONLOOKER, View


class _StoredUpdate(NamedTuple):
    number: int
    sheet: SoundSheet
    seat: Annotated[int, range(ONLOOKER, MOST_SEATS)]
    dealt: tuple[int, ...]
    leader: int
    circle: tuple[int, ...] = ()
    titles: tuple[int, ...] = ()
    right: Annotated[str, tuple(LeadReason.__members__)] | None = None
    gifts: int = 0
    moves: tuple[str, ...] = ()
    cutters: tuple[int, ...] = ()
    moved: bool = False
    hand: str = ""
    gave: str = ""
    got: str = ""
    absent: str = ""
    can_undo: bool = False
    can_redo: bool = False
    assisted: bool = False
    due: str = ""


class _Replayed(NamedTuple):
    """Some moves from an opening table, and where they led."""

    opening: Table
    moves: tuple[str, ...]
    cutters: tuple[int, ...]
    table: Table
    events: Events

    def leads_to(self, opening: Table, stored: _StoredUpdate) -> bool:
        moves, cutters = stored.moves[: len(self.moves)], stored.cutters[: len(self.cutters)]
        return (opening, moves, cutters) == (self.opening, self.moves, self.cutters)


_LATEST: deque[_Replayed] = deque(maxlen=1)
"""The next update mostly goes on from the last, and a large table's hand has hundreds of moves."""


def _dump(update: Update) -> _StoredUpdate:
    view, table = update.view, update.view.table
    return _StoredUpdate(
        update.number,
        update.sheet,
        view.seat,
        table.dealt,
        table.moves[0].seat if table.moves else table.trick.waiting[0],
        table.circle,
        view.titles or (),
        update.opened.right.name if update.opened else None,
        view.move_count - len(table.moves),
        tuple(write_move(move.cards) for move in table.moves),
        tuple(move.seat for move in table.moves if isinstance(move.cards, Cut)),
        bool(update.events),
        "".join(view.hand),
        "".join(view.gave),
        "".join(view.got),
        "".join(table.absent),
        update.can_undo,
        update.can_redo,
        update.assisted,
        table.trick.due or "",
    )


def _load(stored: _StoredUpdate) -> Update:
    rules, seat = stored.sheet.rules, stored.seat
    require(max(seat, stored.leader) < rules.players, "seat")
    titles = each_seat_once(stored.titles, rules.players, "titles") if stored.titles else None
    gifts = gifts_due(rules, titles)
    require(stored.gifts == len(gifts) or (stored.gifts < len(gifts) and not stored.moves), "gifts")
    table, events = _played(stored, titles)
    hand, gave, got = (_cards(text, rules) for text in (stored.hand, stored.gave, stored.got))
    require(len(hand) == (0 if seat == ONLOOKER else table.sizes[seat]), "hand")
    opened = FirstLead(stored.leader, LeadReason[stored.right]) if stored.right else None
    if opened and opened.right is LeadReason.CARD:
        require(rules.first_lead in pack(rules), "right")
    return Update(
        stored.number,
        View(seat, hand, table, titles, gave, got, next(iter(gifts[stored.gifts :]), None)),
        stored.sheet,
        events if stored.moved else (),
        opened,
        stored.can_undo,
        stored.can_redo,
        stored.assisted,
    )


def _played(stored: _StoredUpdate, titles: Titles | None) -> tuple[Table, Events]:
    """Replay the gifts and the moves. Give the table, and the events of the last of them."""
    rules, sizes = stored.sheet.rules, list(stored.dealt)
    require(len(sizes) == rules.players and min(sizes) > 0, "dealt")
    events: Events = ()
    for gift in gifts_due(rules, titles)[: stored.gifts]:
        sizes[gift.seat] -= gift.count
        sizes[gift.to] += gift.count
        events = (Gave(gift.seat, gift.to, gift.count),)
    circle = stored.circle and each_seat_once(stored.circle, rules.players, "circle")
    due = leads.opening_card(rules) if stored.due else None
    require(stored.due == (due or ""), "due")
    table = Table.opening(rules, stored.dealt, stored.leader, titles, circle, due)
    table = replace(table, sizes=tuple(sizes), absent=_cards(stored.absent, rules))
    start = _Replayed(table, (), (), table, events)
    done = next((one for one in _LATEST if one.leads_to(table, stored)), start)
    table, events, cutters = done.table, done.events, [*stored.cutters[len(done.cutters) :]]
    plays = [read_move(move, rules) for move in stored.moves[len(done.moves) :]]
    laid = (*(move.cards for move in table.moves), *plays)
    _cards("".join(card for play in laid for card in play), rules)
    require(len(cutters) == sum(isinstance(play, Cut) for play in plays), "cutters")
    require(set(cutters) <= set(table.circle), "cutters")
    try:
        for play in plays:
            table, events = table.apply(play, cutters.pop(0) if isinstance(play, Cut) else None)
            require(min(table.sizes) >= 0, "moves")
    except IllegalMoveError:
        raise FormatError(Cause.DAMAGED, field="moves") from None
    if plays:
        _LATEST.append(_Replayed(start.opening, stored.moves, stored.cutters, table, events))
    return table, events


def _cards(text: str, rules: Rules) -> Cards:
    return in_order(read_cards(text, rules, "cards"))


def _from_version_2(document: Json) -> Json:
    seats = {name: old_seats(document.get(name)) for name in ("titles", "circle")}
    return document | seats | {"sheet": old_sheet(document)}


UPDATE = Format[Update](_StoredUpdate, 3, {2: _from_version_2}, load=_load, dump=_dump)
