"""An update as text, for a seat that is somewhere else (docs/formats.md).

It holds the public moves and the seat's own cards. The reader plays the moves again, so the table
and the events that it gives are ones that the rules allow.
"""

from dataclasses import replace
from typing import Any

from game.formats import fields, first_release
from game.formats.errors import Cause, FormatError
from game.formats.text import refuse_beyond
from game.rules.cards import Cards, in_order
from game.rules.errors import IllegalMoveError
from game.rules.events import Events, Gave
from game.rules.exchange import gifts_due
from game.rules.moves import Cut
from game.rules.options import Rules
from game.rules.pack import pack
from game.rules.reasons import FirstLead, LeadReason
from game.rules.table import Table
from game.rules.titles import Titles
from game.rules.update import Update
from game.rules.view import View

VERSION = 2
LARGEST = 100_000
_FLAGS = ("can_undo", "can_redo", "assisted")


def write_update(update: Update) -> str:
    view, table = update.view, update.view.table
    document = {
        "number": update.number,
        "rules": view.rules.changes(),
        "length": fields.write_length(update.sheet.length),
        "results": [fields.write_seats(order) for order in update.sheet.results],
        "titles": view.titles and fields.write_seats(view.titles),
        "dealt": table.dealt,
        "leader": table.moves[0].seat if table.moves else table.turn,
        "right": update.opened and update.opened.right.name,
        "gifts": view.move_count - len(table.moves),
        "moves": [fields.write_move(move.cards) for move in table.moves],
        "moved": bool(update.events),
        "seat": view.seat,
        **{name: "".join(getattr(view, name)) for name in ("hand", "gave", "got")},
        "absent": "".join(table.absent),
        **{name: getattr(update, name) for name in _FLAGS},
    }
    if first_release.knows_rules(view.rules) and table.circle == tuple(sorted(table.circle)):
        return fields.write_document(1, document)
    cutters = [move.seat for move in table.moves if isinstance(move.cards, Cut)]
    seats = {"cutters": cutters, "circle": fields.write_seats(table.circle)}
    return fields.write_document(VERSION, document | seats)


def read_update(text: str) -> Update:
    """Raises FormatError, and nothing else, for text that is not a sound update."""
    refuse_beyond(len(text), LARGEST)
    document = fields.read_document(text, VERSION)
    document.setdefault("cutters", [])
    sheet = fields.read_sheet(document)
    rules, seats = sheet.rules, range(sheet.rules.players)
    titles = fields.read_titles(document, rules.players)
    seat, leader = (_one_of(document, name, seats) for name in ("seat", "leader"))
    gifts = gifts_due(rules, titles)
    given = _one_of(document, "gifts", range(len(gifts) + 1))
    table, events = _played(document, rules, leader, titles, given)
    hand, gave, got = (_cards(document.get(name), rules) for name in ("hand", "gave", "got"))
    fields.require(len(hand) == table.sizes[seat], "hand")
    opened = None
    if document.get("right") is not None:
        right = fields.one_of(fields.field(document, "right", str), LeadReason.__members__, "right")
        opened = FirstLead(leader, LeadReason[right])
        fields.require(
            opened.right is not LeadReason.CARD or rules.first_lead in pack(rules), "right"
        )
    return Update(
        fields.field(document, "number", int),
        View(seat, hand, table, titles, gave, got, next(iter(gifts[given:]), None)),
        sheet,
        events if fields.field(document, "moved", bool) else (),
        opened,
        *(fields.field(document, name, bool) for name in _FLAGS),
    )


def _played(
    document: dict[str, Any], rules: Rules, leader: int, titles: Titles | None, given: int
) -> tuple[Table, Events]:
    dealt, moves = fields.list_of(document, "dealt", int), fields.list_of(document, "moves", str)
    fields.require(len(dealt) == rules.players and min(dealt) > 0, "dealt")
    fields.require(not moves or given == len(gifts_due(rules, titles)), "gifts")
    sizes = list(dealt)
    events: Events = ()
    for gift in gifts_due(rules, titles)[:given]:
        sizes[gift.seat] -= gift.count
        sizes[gift.to] += gift.count
        events = (Gave(gift.seat, gift.to, gift.count),)
    absent = _cards(document.get("absent"), rules)
    circle = fields.read_circle(document, rules.players)
    table = Table.opening(rules, dealt, leader, titles, circle)
    table = replace(table, sizes=tuple(sizes), absent=absent)
    plays = [fields.read_move(move, rules) for move in moves]
    _cards("".join(card for play in plays for card in play), rules)
    cutters = list(fields.list_of(document, "cutters", int))
    fields.require(len(cutters) == sum(isinstance(play, Cut) for play in plays), "cutters")
    fields.require(set(cutters) <= set(table.circle), "cutters")
    try:
        for play in plays:
            table, events = table.apply(play, cutters.pop(0) if isinstance(play, Cut) else None)
            fields.require(min(table.sizes) >= 0, "moves")
    except IllegalMoveError:
        raise FormatError(Cause.DAMAGED, field="moves") from None
    return table, events


def _one_of(document: dict[str, Any], name: str, numbers: range) -> int:
    return fields.one_of(fields.field(document, name, int), numbers, name)


def _cards(text: object, rules: Rules) -> Cards:
    return in_order(fields.read_cards(fields.typed(text, str, "cards"), rules, "cards"))
