import json

import pytest

from game.records.code import read_code
from game.table.scene import Phase
from tests.fakes import Tab, past_hands
from tests.helpers import FIXTURES

RECORDED = json.loads((FIXTURES / "linked-matches-v1.json").read_text())


def played(match):
    tab = Tab().follow(**match["link"])
    for _ in match["hands"]:
        tab.play_to(Phase.HAND_OVER)
    return [entry.code for entry in past_hands(tab.profile)]


@pytest.mark.parametrize("match", RECORDED, ids=lambda match: match["link"]["level"])
def test_the_same_link_gives_the_cards_of_the_first_release(match):
    now, then = ([read_code(c).deal.hands for c in cs] for cs in (played(match), match["hands"]))
    assert now == then


@pytest.mark.parametrize("match", RECORDED[:2], ids=lambda match: match["link"]["level"])
def test_and_the_same_moves_get_the_same_answers(match):
    """That release's `strong` and `expert` made silly moves, which are not to be repeated."""
    assert played(match) == match["hands"]
