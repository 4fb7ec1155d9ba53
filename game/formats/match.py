"""A match in progress, as stored (docs/contributors/formats.md)."""

import json
from typing import Annotated, NamedTuple

from game.formats.codec import Format, Json, to_json
from game.formats.fields import (
    SoundSheet,
    old_seats,
    old_sheet,
    read_move,
    require,
    split_cards,
    write_move,
)
from game.formats.hands import StoredHand, dump_hand, load_hand, replay
from game.match.challenger import ChallengeScore
from game.match.faces import FACES
from game.match.ids import Id, id_from
from game.match.info import TitleNames
from game.match.players import ME, MIXED, Player, Players, Sharing, bot, friend, is_shared, people
from game.match.state import MatchState
from game.rules.deal import Shuffles
from game.rules.match import Length, ScoreSheet
from game.rules.pack import pack

DERIVED = "old-"
"""What an id begins with if it was derived for data that had none."""


class _StoredShuffles(NamedTuple):
    dealer: int
    packs: tuple[str, ...]


class _MatchDocument(NamedTuple):
    id: Id
    players: Players
    sheet: SoundSheet
    hand: StoredHand
    seed: str = ""
    shuffles: _StoredShuffles | None = None
    titles: TitleNames = TitleNames()
    in_character: bool = False
    undone: tuple[str, ...] = ()
    assisted: tuple[int, ...] = ()
    begun: Annotated[int, range(10**11)] = 0
    sharing: Sharing = Sharing()
    rival: ChallengeScore | None = None
    stage: str = ""
    automatic: frozenset[int] = frozenset()


_CONVERTED = ("hand", "seed", "shuffles", "undone")
_AS_THEY_ARE = [name for name in _MatchDocument._fields if name not in _CONVERTED]


def _dump(state: MatchState) -> _MatchDocument:
    seed, shuffles = state.seed, None
    if isinstance(seed, Shuffles):
        shuffles = _StoredShuffles(seed.dealer, tuple(map("".join, seed.packs)))
        seed = ""
    return _MatchDocument(
        hand=dump_hand(state.hand),
        seed=seed,
        shuffles=shuffles,
        undone=tuple(map(write_move, state.undone)),
        **{name: getattr(state, name) for name in _AS_THEY_ARE},
    )


def _load(stored: _MatchDocument) -> MatchState:
    """Check that the parts fit each other, and replay the hand."""
    sheet, players, rules = stored.sheet, stored.players, stored.sheet.rules
    require(len(players) == rules.players and bool(people(players)), "players")
    faces = [player.face for player in players if player.face]
    require(len({*faces}) == len(faces), "players")
    require(len(faces) == len(players) or not stored.in_character, "players")
    require(all(player.level != MIXED for player in players), "level")
    if rival := stored.rival:
        require(_lasts(sheet, len(rival.places)) and max(rival.places) < rules.players, "rival")
    hand = load_hand(stored.hand, rules)
    ahead = replay(hand, (read_move(move, rules) for move in stored.undone))
    return MatchState(
        seed=_shuffles(stored.shuffles, sheet) if stored.shuffles else stored.seed,
        hand=hand,
        undone=ahead.moves[len(hand.moves) :],
        **{name: getattr(stored, name) for name in _AS_THEY_ARE},
    )


def _lasts(sheet: ScoreSheet, hands: int) -> bool:
    """Tell whether the match is one of so many hands, with at least one still to score."""
    return sheet.length == Length("hands", hands) and len(sheet.results) < hands


def _shuffles(stored: _StoredShuffles, sheet: ScoreSheet) -> Shuffles:
    packs, whole = tuple(map(split_cards, stored.packs)), sorted(pack(sheet.rules))
    require(_lasts(sheet, len(packs)) and all(sorted(cards) == whole for cards in packs), "seed")
    require(stored.dealer < sheet.rules.players, "dealer")
    return Shuffles(stored.dealer, packs)


def _from_version_1(document: Json) -> Json:
    """Seat one person at 0 among the bots, whose levels are all that version 1 listed."""
    players = [{"level": level, "name": ""} for level in ("", *document["levels"])]
    return document | {"players": players, "helps": False, "quick_passes": False}


def _from_version_3(document: Json) -> Json:
    """Derive the ids from what never changed in a match, and name the faces."""
    seats, cast, hand = document["players"], document.get("cast", []), document["hand"]
    require(min(cast, default=0) >= 0 and len(cast) in (0, len(seats)), "cast")
    faces, levels = [FACES[at] for at in cast] or [""] * len(seats), [s["level"] for s in seats]
    players = [
        bot(face, seat["level"]) if seat["level"] else friend(seat["name"], face)
        for seat, face in zip(seats, faces, strict=True)
    ]
    owner = levels.index("")
    players[owner] = Player(ME, players[owner].name, players[owner].face)
    lasting = [document.get(name) or None for name in ("begun", "seed", "rules", "length", "rival")]
    sharing = {name: document[name] for name in Sharing._fields}
    return document | {
        "id": DERIVED + id_from(json.dumps([*lasting, levels], sort_keys=True)),
        "players": [*map(to_json, players)],
        "in_character": bool(cast),
        "sheet": old_sheet(document),
        "hand": hand | {name: old_seats(hand.get(name)) for name in ("titles", "circle")},
        "sharing": sharing if is_shared(tuple(players)) else {},
    }


MATCH = Format[MatchState](
    _MatchDocument, 4, {1: _from_version_1, 3: _from_version_3}, load=_load, dump=_dump
)
