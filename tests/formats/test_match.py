import json

import pytest
from hypothesis import given

from game.formats.errors import Cause, FormatError
from game.formats.match import MATCH
from game.match.players import ME, Player, Sharing, against, bot, friend
from game.match.state import MatchState
from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.rules.options import Rules
from tests.helpers import FIXTURES
from tests.strategies import positions

FIRST, SHARED, CAST, NEWEST = (
    json.loads((FIXTURES / f"match-{name}.json").read_text()) for name in ("v1", "v2", "cast", "v4")
)


def refusal(document=FIRST, **changes):
    with pytest.raises(FormatError) as caught:
        MATCH.from_json(document | changes)
    return caught.value.cause, caught.value.details


@given(positions())
def test_any_position_survives_a_round_trip(hand):
    rules = hand.deal.rules
    state = MatchState("seed", against(("casual",) * (rules.players - 1)), ScoreSheet(rules), hand)
    assert MATCH.read(MATCH.write(state)) == state


def test_version_1_opens_whole_with_unnamed_rules_classic():
    state = MATCH.from_json(FIRST)
    assert state.sheet.rules == Rules(revolution=True, equal="skips")
    assert state.sheet.scores() == (6, 4, 6, 4)
    assert state.levels == ("casual", "beginner", "casual")
    assert len(state.hand.moves) == 12
    assert state.hand.deal == next_deal(state.sheet, state.seed)


def test_version_2_opens_whole():
    shared = MATCH.from_json(SHARED)
    assert shared.players == (Player(ME, "Ana"), bot("", "strong"), friend("Zoé"), friend(""))
    assert (shared.sharing, shared.begun) == (Sharing(helps=True), 1_800_000_000)
    assert (shared.sheet.results, len(shared.hand.moves)) == (((2, 0, 3, 1),), 11)
    assert shared.hand.deal == next_deal(shared.sheet, shared.seed)


def test_numbered_faces_are_named_and_the_bots_stay_in_character():
    state = MATCH.from_json(CAST)
    assert state.players == against(("casual",) * 3, faces=("panda", "lion", "fox", "owl"))
    assert (state.in_character, MATCH.from_json(FIRST).in_character) == (True, False)


def test_two_devices_derive_one_id_for_an_old_match_however_far_each_has_played_it():
    earlier = FIRST | {"results": ["0123"], "hand": FIRST["hand"] | {"moves": []}}
    rewritten = FIRST | {"begun": 0, "undone": [], "assisted": [2]}
    reordered = FIRST | {"rules": dict(reversed(FIRST["rules"].items()))}
    ids = {MATCH.from_json(copy).id for copy in (FIRST, earlier, rewritten, reordered)}
    assert ids == {"old-416ef523492d2762"}


@pytest.mark.parametrize(
    "change",
    [
        {"seed": "other"},
        {"begun": 1},
        {"levels": ["casual"] * 3},
        {"length": {"kind": "points", "count": 20}},
        {"rules": FIRST["rules"] | {"four_closes": True}},
    ],
)
def test_another_old_match_gets_another_id(change):
    assert MATCH.from_json(FIRST | change).id != MATCH.from_json(FIRST).id


def test_a_refusal_names_its_cause():
    assert refusal(version=5) == (Cause.NEWER, {})
    assert refusal(rules={"trumps": 1}) == (Cause.UNKNOWN_RULE, {"name": "trumps"})
    assert refusal(rules={"equal": "x"}) == (Cause.UNKNOWN_VALUE, {"name": "equal", "value": "x"})
    assert refusal(results=["0012"]) == (Cause.DAMAGED, {"field": "results"})
    assert refusal(hand=FIRST["hand"] | {"moves": ["3c3c"]}) == (Cause.DAMAGED, {"field": "moves"})
    me, first, *others = NEWEST["players"]
    for players in ([me, first], [first, first, *others], [me, me, *others]):
        assert refusal(NEWEST, players=players) == (Cause.DAMAGED, {"field": "players"})
