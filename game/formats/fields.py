"""The checks and the small parts that many formats share: seats, cards, moves and rules."""

import re
from collections.abc import Collection, Sequence
from typing import Annotated, Any, TypeAlias, TypeVar

from game.formats.errors import Cause, FormatError
from game.rules.cards import Card, Cards, as_move
from game.rules.errors import UnknownRuleError, UnknownValueError
from game.rules.match import ScoreSheet
from game.rules.moves import Cut, Move, Run
from game.rules.options import CLASSIC, Rules
from game.rules.pack import pack
from game.rules.ranking import ranking
from game.rules.shapes import run_of

T = TypeVar("T")
_NAME = re.compile("..?(?:2(?![cdsh]))?", re.DOTALL)
"""A 2 that no suit follows marks the second pack's copy."""


def require(condition: bool, name: str) -> None:
    """Refuse the data as damaged, blaming the field `name`, unless `condition` holds."""
    if not condition:
        raise FormatError(Cause.DAMAGED, field=name)


def typed(value: object, kind: type[T], name: str) -> T:
    """Give `value` if it is of exactly that type, and otherwise refuse the data."""
    if type(value) is not kind:
        raise FormatError(Cause.DAMAGED, field=name)
    return value


def one_of(value: T, choices: Collection[T], name: str) -> T:
    """Give `value` if it is among `choices`, and otherwise refuse the data."""
    if value not in choices:
        raise FormatError(Cause.UNKNOWN_VALUE, name=name, value=value)
    return value


def read_rules(changes: dict[str, Any]) -> Rules:
    """Apply `changes` to Classic. An unknown rule or value is refused by name."""
    try:
        return CLASSIC.with_changes(changes)
    except UnknownRuleError as error:
        raise FormatError(Cause.UNKNOWN_RULE, name=error.name) from None
    except UnknownValueError as error:
        raise FormatError(Cause.UNKNOWN_VALUE, name=error.name, value=error.value) from None


def each_seat_once(seats: Sequence[int], players: int, name: str) -> tuple[int, ...]:
    """Check an order of seats, or of places."""
    require(sorted(seats) == [*range(players)], name)
    return tuple(seats)


def split_cards(text: str) -> Cards:
    """Read names run together, such as ``"7c7h"``, or ``"7c7c2"`` with two packs."""
    try:
        return tuple(map(Card, _NAME.findall(text)))
    except ValueError:
        raise FormatError(Cause.DAMAGED, field="cards") from None


def write_move(play: Cards) -> str:
    """Write a move as its cards, with hyphens between those of a run, and `!` before a cut."""
    return "!" * isinstance(play, Cut) + ("-" if isinstance(play, Run) else "").join(play)


def read_cards(text: str, rules: Rules, name: str) -> Cards:
    """Read cards of the pack, each once, in the order in which they are written."""
    cards = split_cards(text)
    require(len(set(cards).intersection(pack(rules))) == len(cards), name)
    return cards


def read_move(text: str, rules: Rules, name: str = "moves") -> Move:
    """Read what `write_move` wrote. Whether it is a legal move is for the table to say."""
    cards = read_cards(text.removeprefix("!").replace("-", ""), rules, name)
    if "-" not in text:
        return as_move(Cut(cards) if text.startswith("!") else cards)
    if (run := run_of(cards, ranking(rules))) is None or write_move(run) != text:
        raise FormatError(Cause.DAMAGED, field=name)
    return run


def _sound(sheet: ScoreSheet) -> ScoreSheet:
    require(sheet.rules.fits, "packs")
    require(len(sheet.earlier_scores) in (0, sheet.rules.players), "earlier_scores")
    for order in (*sheet.results, *[sheet.earlier_order] * bool(sheet.earlier_order)):
        each_seat_once(order, sheet.rules.players, "results")
    return sheet


SoundSheet: TypeAlias = Annotated[ScoreSheet, _sound]


def old_seats(digits: str | None) -> list[int]:
    """Read seats as the older versions wrote them, such as ``"2031"``."""
    return [*map(int, typed(digits, str, "seats"))] if digits is not None else []


def old_sheet(document: dict[str, Any]) -> dict[str, Any]:
    """Gather a score sheet from the fields that the older versions kept it in."""
    results = [*map(old_seats, typed(document["results"], list, "results"))]
    return {"rules": document["rules"], "length": document["length"], "results": results}
