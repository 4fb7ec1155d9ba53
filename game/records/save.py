"""A match in progress, and its stored form (docs/formats.md)."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.records import fields
from game.records.hands import read_hand, read_seats, write_hand, write_seats
from game.rules.hand import Hand
from game.rules.match import Match

VERSION = 1


@dataclass(frozen=True, slots=True)
class Save:
    seed: str
    """Decides the deals to come, so no seat may see it."""
    levels: tuple[str, ...]
    """The level of each opponent, from seat 1."""
    match: Match
    """The score sheet before `hand`."""
    hand: Hand

    @classmethod
    def begin(cls, seed: str, levels: tuple[str, ...], match: Match) -> "Save":
        return cls(seed, levels, match, Hand.start(match.next_deal(seed)))

    @property
    def sheet(self) -> Match:
        """The score sheet, with `hand` on it once that is over."""
        over = self.hand.turn is None
        return self.match.after(self.hand.table.finished) if over else self.match

    def next_hand(self) -> "Save":
        sheet = self.sheet
        return replace(self, match=sheet, hand=Hand.start(sheet.next_deal(self.seed)))


def write_save(save: Save) -> str:
    document = {
        "seed": save.seed,
        "levels": save.levels,
        "rules": save.match.rules.changes(),
        "length": fields.write_length(save.match.length),
        "results": [write_seats(order) for order in save.match.results],
        "hand": write_hand(save.hand),
    }
    return fields.write_document(VERSION, document)


def read_save(text: str, known_levels: Collection[str]) -> Save:
    """Raises FormatError, and nothing else, for text that is not a sound save."""
    document = fields.read_document(text, VERSION)
    rules = fields.read_rules(fields.field(document, "rules", dict))
    levels = fields.list_of(document, "levels", str)
    fields.require(len(levels) == rules.players - 1, "levels")
    results = fields.list_of(document, "results", str)
    match = Match(
        rules,
        fields.read_length(fields.field(document, "length", dict)),
        tuple(read_seats(order, rules.players, "results") for order in results),
    )
    return Save(
        fields.field(document, "seed", str),
        tuple(fields.one_of(level, known_levels, "level") for level in levels),
        match,
        read_hand(fields.field(document, "hand", dict), rules),
    )
