import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.levels import LEVELS
from game.formats.errors import Cause, FormatError
from game.match.players import Player, Sharing, against
from game.match.state import MatchState, read_save, write_save
from game.rules.deal import next_deal
from game.rules.match import ScoreSheet
from game.rules.options import Rules
from tests.helpers import FIXTURES
from tests.strategies import positions, with_one_value_changed

FIXTURE = (FIXTURES / "match-v1.json").read_text()
SHARED = (FIXTURES / "match-v2.json").read_text()
LATER = (FIXTURES / "match-v3.json").read_text()


def refusal(**changes):
    with pytest.raises(FormatError) as caught:
        read_save(json.dumps(json.loads(FIXTURE) | changes), LEVELS)
    return caught.value.cause, caught.value.details


@given(positions())
def test_any_position_survives_a_round_trip(hand):
    rules = hand.deal.rules
    save = MatchState("seed", against(("casual",) * (rules.players - 1)), ScoreSheet(rules), hand)
    assert read_save(write_save(save), LEVELS) == save


def test_a_version_1_save_opens_whole_with_unnamed_rules_classic():
    save = read_save(FIXTURE, LEVELS)
    assert save.match.rules == Rules(revolution=True, equal="skips")
    assert save.match.scores() == (6, 4, 6, 4)
    assert save.levels == ("casual", "beginner", "casual")
    assert len(save.hand.moves) == 12
    assert save.hand.deal == next_deal(save.match, save.seed)


def test_a_version_2_save_opens_whole_and_a_match_against_bots_stays_version_1():
    shared = read_save(SHARED, LEVELS)
    assert shared.players == (Player(name="Ana"), Player("strong"), Player(name="Zoé"), Player())
    assert (shared.sharing, shared.begun) == (Sharing(helps=True), 1_800_000_000)
    assert json.loads(write_save(shared)) == json.loads(SHARED)
    assert json.loads(write_save(read_save(FIXTURE, LEVELS)))["version"] == 1


def test_a_refusal_names_its_cause():
    assert refusal(version=4) == (Cause.NEWER, {})
    assert refusal(rules={"trumps": 1}) == (Cause.UNKNOWN_RULE, {"name": "trumps"})
    assert refusal(rules={"equal": "x"}) == (Cause.UNKNOWN_VALUE, {"name": "equal", "value": "x"})
    assert refusal(results=["0012"]) == (Cause.DAMAGED, {"field": "results"})
    hand = json.loads(FIXTURE)["hand"]
    assert refusal(hand=hand | {"moves": ["3c3c"]}) == (Cause.DAMAGED, {"field": "moves"})


@settings(max_examples=500)
@given(st.one_of([with_one_value_changed(json.loads(text)) for text in (FIXTURE, SHARED, LATER)]))
def test_a_mutated_save_opens_or_raises_only_the_formats_error(document):
    try:
        save = read_save(json.dumps(document), LEVELS)
    except FormatError:
        return
    assert read_save(write_save(save), LEVELS) == save
