"""Checked reading of the JSON documents that the game stores."""

import json
from collections.abc import Collection
from typing import Any, TypeVar

from game.formats.errors import Cause, FormatError
from game.rules.cards import Card, Cards, as_move
from game.rules.errors import UnknownRuleError, UnknownValueError
from game.rules.match import LENGTH_KINDS, LONGEST, Length, ScoreSheet
from game.rules.moves import Cut, Move, Run
from game.rules.options import CLASSIC, Rules
from game.rules.pack import pack
from game.rules.ranking import ranking
from game.rules.shapes import run_of
from game.rules.titles import Titles

T = TypeVar("T")


def write_document(version: int, fields: dict[str, Any]) -> str:
    return json.dumps({"version": version, **fields}, separators=(",", ":"))


def read_object(text: str) -> dict[str, Any]:
    try:
        return typed(json.loads(text), dict, "document")
    except (ValueError, RecursionError):
        raise FormatError(Cause.DAMAGED, field="JSON") from None


def read_document(text: str, version: int) -> dict[str, Any]:
    """Parse a JSON object whose format is no newer than `version`."""
    document = read_object(text)
    found = field(document, "version", int)
    if found > version:
        raise FormatError(Cause.NEWER)
    require(found >= 1, "version")
    return document


def require(condition: bool, name: str) -> None:
    if not condition:
        raise FormatError(Cause.DAMAGED, field=name)


def typed(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise FormatError(Cause.DAMAGED, field=name)
    return value


def field(document: dict[str, Any], name: str, kind: type[T]) -> T:
    return typed(document.get(name), kind, name)


def list_of(document: dict[str, Any], name: str, kind: type[T]) -> tuple[T, ...]:
    return tuple(typed(item, kind, name) for item in field(document, name, list))


def one_of(value: T, choices: Collection[T], name: str) -> T:
    if value not in choices:
        raise FormatError(Cause.UNKNOWN_VALUE, name=name, value=value)
    return value


def read_rules(changes: dict[str, Any], base: Rules = CLASSIC) -> Rules:
    try:
        return base.with_changes(changes)
    except UnknownRuleError as error:
        raise FormatError(Cause.UNKNOWN_RULE, name=error.name) from None
    except UnknownValueError as error:
        raise FormatError(Cause.UNKNOWN_VALUE, name=error.name, value=error.value) from None


def write_length(length: Length) -> dict[str, Any]:
    return {"kind": length.kind, "count": length.count}


def read_length(fields: dict[str, Any]) -> Length:
    kind = one_of(field(fields, "kind", str), LENGTH_KINDS, "length")
    return Length(kind, one_of(field(fields, "count", int), range(1, LONGEST + 1), "length"))


def write_seats(seats: tuple[int, ...]) -> str:
    return "".join(map(str, seats))


def read_seats(text: str, players: int, name: str) -> tuple[int, ...]:
    """Read one digit a seat, such as ``"2031"``, with each digit once."""
    require(sorted(text) == [str(seat) for seat in range(players)], name)
    return tuple(map(int, text))


def split_cards(text: str) -> Cards:
    """Read names run together, such as ``"7c7h"``."""
    try:
        return tuple([Card(text[at : at + 2]) for at in range(0, len(text), 2)])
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


def read_titles(document: dict[str, Any], players: int) -> Titles | None:
    if document.get("titles") is None:
        return None
    return read_seats(field(document, "titles", str), players, "titles")


def read_circle(document: dict[str, Any], players: int) -> tuple[int, ...]:
    """Read the order of play, which is written only if players have changed chairs."""
    if "circle" not in document:
        return ()
    return read_seats(field(document, "circle", str), players, "circle")


def read_sheet(document: dict[str, Any]) -> ScoreSheet:
    rules, results = read_rules(field(document, "rules", dict)), list_of(document, "results", str)
    orders = tuple(read_seats(order, rules.players, "results") for order in results)
    return ScoreSheet(rules, read_length(field(document, "length", dict)), orders)
