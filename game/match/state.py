"""A match in progress, and its stored form (docs/formats.md)."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from game.formats import fields, first_release
from game.formats.hands import read_hand, replay, write_hand
from game.match.challenger import ChallengeScore
from game.match.faces import Cast, is_cast
from game.match.players import Player, Players, Sharing, against, is_shared, people
from game.match.typed_names import tidy_name
from game.rules.deal import next_deal
from game.rules.hand import Hand
from game.rules.match import Length, ScoreSheet
from game.rules.moves import Move

VERSION = 3
_SOLO_VERSION, _SHARED_VERSION = 1, 2
"""Under the first release's rules, one person at seat 0 is still written as it wrote them."""


@dataclass(frozen=True, slots=True)
class MatchState:
    seed: str
    """Decides the deals to come, so no seat may see it."""
    players: Players
    match: ScoreSheet
    """The score sheet before `hand`."""
    hand: Hand
    undone: tuple[Move, ...] = ()
    """The moves that redo would make again."""
    assisted: tuple[int, ...] = ()
    """The hands, counted from 0, in which undo or help was used."""
    begun: int = 0
    """Seconds since 1970. It tells apart the matches that one link starts."""
    sharing: Sharing = Sharing()
    rival: ChallengeScore | None = None
    """In a challenge, the run to beat."""
    cast: Cast = ()
    stage: str = ""
    """In the career, the stage's name."""

    @classmethod
    def begin(cls, seed: str, players: Players, match: ScoreSheet) -> "MatchState":
        return cls(seed, players, match, Hand.start(next_deal(match, seed)))

    @property
    def levels(self) -> tuple[str, ...]:
        """The level of each bot, clockwise from seat 0."""
        return tuple(player.level for player in self.players if player.level)

    @property
    def allows_help(self) -> bool:
        return not self.stage and (self.sharing.helps or not is_shared(self.players))

    @property
    def score_sheet(self) -> ScoreSheet:
        """The score sheet, with `hand` on it once that is over."""
        over = self.hand.turn is None
        return self.match.after(self.hand.table.finished) if over else self.match

    @property
    def is_assisted(self) -> bool:
        return len(self.match.results) in self.assisted

    @property
    def set_up(self) -> tuple[object, ...]:
        """What decides the deals and the bots' moves, and what there is to beat."""
        return self.seed, self.players, self.match.rules, self.match.length, self.rival, self.cast

    @property
    def identity(self) -> tuple[object, ...]:
        """What stays the same however far, and on whichever device, the match is played."""
        return self.begun, *self.set_up

    def with_help(self) -> "MatchState":
        if self.is_assisted:
            return self
        return replace(self, assisted=(*self.assisted, len(self.match.results)))

    def next_hand(self) -> "MatchState":
        sheet = self.score_sheet
        return replace(self, match=sheet, hand=Hand.start(next_deal(sheet, self.seed)))


def write_save(save: MatchState) -> str:
    document = {
        "seed": save.seed,
        "rules": save.match.rules.changes(),
        "length": fields.write_length(save.match.length),
        "results": [fields.write_seats(order) for order in save.match.results],
        "hand": write_hand(save.hand),
        "undone": [*map(fields.write_move, save.undone)],
        "assisted": save.assisted,
        "begun": save.begun,
    }
    if save.rival:
        document["rival"] = save.rival._asdict()
    if save.cast:
        document["cast"] = save.cast
    if save.stage:
        document["stage"] = save.stage
    is_old = first_release.knows_deal(save.hand.deal)
    if is_old and save.players == against(save.levels):
        return fields.write_document(_SOLO_VERSION, document | {"levels": save.levels})
    seated = {"players": [player._asdict() for player in save.players], **save.sharing._asdict()}
    return fields.write_document(_SHARED_VERSION if is_old else VERSION, document | seated)


def read_save(text: str, known_levels: Collection[str]) -> MatchState:
    """Raises FormatError, and nothing else, for text that is not a sound save."""
    unsaid = {"undone": [], "assisted": [], "begun": 0, "cast": [], "stage": ""}
    document = unsaid | fields.read_document(text, VERSION)
    match = fields.read_sheet(document)
    rules = match.rules
    players, sharing = _read_players(document, known_levels)
    fields.require(len(players) == rules.players and bool(people(players)), "levels")
    hand = read_hand(fields.field(document, "hand", dict), rules)
    ahead = (fields.read_move(move, rules) for move in fields.list_of(document, "undone", str))
    undone = replay(hand, ahead).moves[len(hand.moves) :]
    cast = fields.list_of(document, "cast", int)
    fields.require(not cast or is_cast(cast, rules.players), "cast")
    return MatchState(
        fields.field(document, "seed", str),
        players,
        match,
        hand,
        undone,
        fields.list_of(document, "assisted", int),
        fields.one_of(fields.field(document, "begun", int), range(10**11), "begun"),
        sharing,
        _read_rival(fields.field(document, "rival", dict), match) if "rival" in document else None,
        cast,
        fields.field(document, "stage", str),
    )


def _read_rival(rival: dict[str, Any], match: ScoreSheet) -> ChallengeScore:
    places = fields.list_of(rival, "places", int)
    fits = match.length == Length("hands", len(places)) and len(match.results) < len(places)
    fields.require(fits and all(0 <= place < match.rules.players for place in places), "rival")
    name = tidy_name(fields.field(rival, "name", str))
    return ChallengeScore(name, places, fields.field(rival, "assisted", bool))


def _read_players(document: dict[str, Any], known: Collection[str]) -> tuple[Players, Sharing]:
    if document["version"] == _SOLO_VERSION:
        levels = fields.list_of(document, "levels", str)
        return against([fields.one_of(level, known, "level") for level in levels]), Sharing()
    players = tuple(
        Player(
            fields.one_of(fields.field(seat, "level", str), ("", *known), "level"),
            tidy_name(fields.field(seat, "name", str)),
        )
        for seat in fields.list_of(document, "players", dict)
    )
    sharing = Sharing(*(fields.field(document, name, bool) for name in Sharing._fields))
    return players, sharing if is_shared(players) else Sharing()
