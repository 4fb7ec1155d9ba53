"""What the history keeps beside a hand's code, for the record and the rating (docs/formats.md)."""

import json
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from game.formats import fields
from game.match.faces import CAST
from game.match.players import Player, Players
from game.rules.match import ScoreSheet

_MOST_CHARACTERS = 500
"""Of a name. One of joined emoji is long."""


class Facts(NamedTuple):
    """Seats are counted from the player's."""

    order: tuple[int, ...]
    """The seats as they finished; empty if the hand was left."""
    others: Players
    """From seat 1. A bot is named by its face, as in `CAST`."""
    reign: int = 0
    """The hands running that the player has won in this match, up to this one."""
    won: bool | None = None
    """Whether the player won the match, if this hand ended one."""
    behind: int = 0
    """In a match won, the most points by which the player had trailed."""
    challenger: tuple[str, int] | None = None
    """The friend who had played the same cards, and their place."""


def facts_on(sheet: ScoreSheet, seat: int, players: Players, faces: Sequence[int]) -> Facts:
    """Give those of the last hand on `sheet`, for the player at `seat`."""
    winners = sheet.winners()
    totals = sheet.running_scores() if seat in winners else ()
    return Facts(
        tuple((other - seat) % len(players) for other in sheet.results[-1]),
        others_of(seat, players, faces),
        len([*takewhile(lambda order: order[0] == seat, reversed(sheet.results))]),
        seat in winners if winners else None,
        max((max(scores) - scores[seat] for scores in totals), default=0),
    )


def others_of(seat: int, players: Players, faces: Sequence[int]) -> Players:
    named = [
        Player(player.level, CAST[faces[at]]) if player.level else player
        for at, player in enumerate(players)
    ]
    return *named[seat + 1 :], *named[:seat]


def write_facts(facts: Facts) -> str:
    usual = Facts._field_defaults
    told = {name: value for name, value in facts._asdict().items() if usual.get(name, ...) != value}
    return json.dumps(told | {"order": fields.write_seats(facts.order)}, separators=(",", ":"))


def read_facts(text: str, players: int) -> Facts:
    document = Facts._field_defaults | fields.read_object(text)
    order, won = fields.field(document, "order", str), document["won"]
    others = tuple(Player(*_pair(other, str)) for other in fields.field(document, "others", list))
    fields.require(len(others) == players - 1, "others")
    fields.require(all(other.name in CAST for other in others if other.level), "others")
    challenger = document["challenger"]
    return Facts(
        fields.read_seats(order, players, "order") if order else (),
        others,
        fields.one_of(fields.field(document, "reign", int), range(10**6), "reign"),
        None if won is None else fields.typed(won, bool, "won"),
        fields.one_of(fields.field(document, "behind", int), range(10**6), "behind"),
        None if challenger is None else _pair(challenger, int),
    )


def _pair(value: object, second: type) -> tuple[str, Any]:
    pair = fields.typed(value, list, "others")
    fields.require([*map(type, pair)] == [str, second], "others")
    fields.require(all(len(str(item)) <= _MOST_CHARACTERS for item in pair), "others")
    return pair[0], pair[1]
