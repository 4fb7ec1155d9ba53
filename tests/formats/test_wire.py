import json
import random

import pytest
from hypothesis import given, settings

from game.formats.errors import FormatError
from game.formats.update import read_update, write_update
from game.rules.cards import as_move
from tests.helpers import FIXTURES
from tests.match.test_referee import refereeing
from tests.strategies import with_one_value_changed
from tools.random_play import random_move, random_rules, random_start

FIXTURE = (FIXTURES / "update-v1.json").read_text()
LATER = (FIXTURES / "update-v2.json").read_text()


@pytest.mark.parametrize("seed", range(8))
def test_every_update_of_a_hand_survives_a_round_trip(seed):
    rng = random.Random(seed)
    referee, heard = refereeing(random_start(random_rules(rng), seed))
    while (hand := referee.save.hand).turn is not None:
        move = as_move(random_move(hand, rng))
        assert referee.submit(hand.mover(move), referee.number, move) is None
    updates = heard[seed % len(heard)]
    assert [read_update(write_update(update)) for update in updates] == updates


def test_a_version_1_update_opens_whole():
    assert json.loads(write_update(read_update(FIXTURE))) == json.loads(FIXTURE)


def test_a_right_to_open_that_the_rules_do_not_give_is_refused():
    with pytest.raises(FormatError):
        read_update(json.dumps(json.loads(FIXTURE) | {"right": "CARD"}))


@settings(max_examples=500)
@given(with_one_value_changed(json.loads(FIXTURE)) | with_one_value_changed(json.loads(LATER)))
def test_a_mutated_update_opens_or_raises_only_the_formats_error(document):
    try:
        update = read_update(json.dumps(document))
    except FormatError:
        return
    assert read_update(write_update(update)).view.hand == update.view.hand
