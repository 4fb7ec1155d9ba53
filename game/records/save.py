"""A match in progress, and its stored form (docs/formats.md)."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.records import fields
from game.records.hands import read_hand, read_seats, replay, write_hand, write_seats
from game.rules.cards import Cards
from game.rules.deal import next_deal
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
    undone: tuple[Cards, ...] = ()
    """The moves that redo would make again."""
    assisted: tuple[int, ...] = ()
    """The hands, counted from 0, in which undo or help was used."""
    begun: int = 0
    """Seconds since 1970. It tells apart the matches that one link starts."""

    @classmethod
    def begin(cls, seed: str, levels: tuple[str, ...], match: Match, begun: int = 0) -> "Save":
        return cls(seed, levels, match, Hand.start(next_deal(match, seed)), begun=begun)

    @property
    def score_sheet(self) -> Match:
        """The score sheet, with `hand` on it once that is over."""
        over = self.hand.turn is None
        return self.match.after(self.hand.table.finished) if over else self.match

    @property
    def is_assisted(self) -> bool:
        return len(self.match.results) in self.assisted

    @property
    def set_up(self) -> tuple[object, ...]:
        """What decides the deals and the bots' moves."""
        return self.seed, self.levels, self.match.rules, self.match.length

    @property
    def identity(self) -> tuple[object, ...]:
        """What stays the same however far, and on whichever device, the match is played."""
        return self.begun, *self.set_up

    def with_help(self) -> "Save":
        if self.is_assisted:
            return self
        return replace(self, assisted=(*self.assisted, len(self.match.results)))

    def next_hand(self) -> "Save":
        sheet = self.score_sheet
        return replace(self, match=sheet, hand=Hand.start(next_deal(sheet, self.seed)))


def write_save(save: Save) -> str:
    document = {
        "seed": save.seed,
        "levels": save.levels,
        "rules": save.match.rules.changes(),
        "length": fields.write_length(save.match.length),
        "results": [write_seats(order) for order in save.match.results],
        "hand": write_hand(save.hand),
        "undone": ["".join(move) for move in save.undone],
        "assisted": save.assisted,
        "begun": save.begun,
    }
    return fields.write_document(VERSION, document)


def read_save(text: str, known_levels: Collection[str]) -> Save:
    """Raises FormatError, and nothing else, for text that is not a sound save."""
    document = {"undone": [], "assisted": [], "begun": 0} | fields.read_document(text, VERSION)
    rules = fields.read_rules(fields.field(document, "rules", dict))
    levels = fields.list_of(document, "levels", str)
    fields.require(len(levels) == rules.players - 1, "levels")
    results = fields.list_of(document, "results", str)
    match = Match(
        rules,
        fields.read_length(fields.field(document, "length", dict)),
        tuple(read_seats(order, rules.players, "results") for order in results),
    )
    hand = read_hand(fields.field(document, "hand", dict), rules)
    undone = replay(hand, fields.list_of(document, "undone", str)).moves[len(hand.moves) :]
    return Save(
        fields.field(document, "seed", str),
        tuple(fields.one_of(level, known_levels, "level") for level in levels),
        match,
        hand,
        undone,
        fields.list_of(document, "assisted", int),
        fields.one_of(fields.field(document, "begun", int), range(10**11), "begun"),
    )
