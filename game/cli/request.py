"""Reading the fields of a protocol message, where cards are rank letters with no suit."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.rules.cards import RANKS, Cards, grouped, in_order, ranks_of
from game.rules.errors import UnknownRuleError, UnknownValueError
from game.rules.options import CHOICES, CLASSIC, PLAY_RULES, Rules
from game.rules.pack import pack


class RequestError(ValueError):
    """A request that cannot be answered; the message names the cause."""


def shown(value: object) -> str:
    return f"{json.dumps(value):.40}"


def move_text(cards: Cards) -> str:
    return ranks_of(cards) or "pass"


def rank_letters(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise RequestError(f"{what} must be a string of rank letters, not {shown(value)}")
    for letter in value:
        if letter not in RANKS:
            raise RequestError(f"{what} has {shown(letter)}, which is none of the ranks {RANKS}")
    return value


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise RequestError(f"{what} must be a whole number, {least} to {most}, not {shown(value)}")
    return value


class Stock:
    """Lends real cards to rank letters, and no card twice."""

    def __init__(self, rules: Rules) -> None:
        self._pack, self._taken = _pack_by_rank(rules), dict.fromkeys(RANKS, 0)

    def take(self, ranks: str, what: str) -> Cards:
        cards = []
        for rank in ranks:
            group, taken = self._pack.get(rank, ()), self._taken[rank]
            if taken == len(group):
                raise RequestError(f"{what}: too many cards of rank {rank}; the pack holds {taken}")
            cards.append(group[taken])
            self._taken[rank] += 1
        return in_order(cards)


@cache
def _pack_by_rank(rules: Rules) -> dict[str, Cards]:
    return grouped(pack(rules))


@dataclass(frozen=True)
class Request:
    fields: dict[str, Any]

    def required(self, key: str) -> object:
        if key not in self.fields:
            raise RequestError(f'"{key}" is missing')
        return self.fields[key]

    def seat(self, key: str, players: int) -> int:
        return whole_number(self.required(key), f'"{key}"', 0, players - 1)

    def per_seat(self, key: str) -> list[object]:
        values = self.required(key)
        if not isinstance(values, list) or len(values) not in CHOICES["players"]:
            raise RequestError(f'"{key}" must be a list with one entry for each of 3 to 6 seats')
        return values

    def rules(self, players: int) -> Rules:
        changes = self.fields.get("rules", {})
        if not isinstance(changes, dict):
            raise RequestError('"rules" must be an object')
        try:
            for name in changes:
                if name not in PLAY_RULES:
                    raise UnknownRuleError(name)
            return CLASSIC.with_changes(changes | {"players": players})
        except UnknownRuleError as error:
            raise RequestError(f"{error}; the rules are {', '.join(PLAY_RULES)}") from None
        except UnknownValueError as error:
            raise RequestError(
                f'unknown value {shown(error.value)} for the rule "{error.name}"; '
                f"it takes {json.dumps(error.choices)}"
            ) from None

    def moves(self) -> list[tuple[str, str]]:
        """List each move's rank letters, empty for a pass, with a name for error messages."""
        moves = self.fields.get("moves", [])
        if not isinstance(moves, list):
            raise RequestError('"moves" must be a list')
        named = []
        for number, move in enumerate(moves, 1):
            what = f"move {number} ({move!r:.40})"
            if move == "":
                raise RequestError(f'{what} is empty; a pass is written "pass"')
            named.append(("" if move == "pass" else rank_letters(move, what), what))
        return named
